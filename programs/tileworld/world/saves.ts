// Saved games: a 16-byte header, then the world's memory as it stands. docs/tileworld.md gives the layout.

import { type Board, cyclesOf } from "../cycles.ts";
import { HERO, SECTOR_BYTES } from "../rom.ts";
import type { World } from "./world.ts";

/** "TWSV" as a little-endian number. */
const MAGIC = 0x5653_5754;
const VERSION = 1;
const Header = { magic: 0, version: 4, checksum: 8, worldId: 12, bytes: 16 } as const;
const CRC32_POLYNOMIAL = 0xedb8_8320;

const bytesOf = (part: ArrayBufferView): Uint8Array => new Uint8Array(part.buffer, part.byteOffset, part.byteLength);

export class Saves {
  readonly #m: Board;
  readonly #world: World;
  readonly #worldId: number;
  readonly #sector: Uint8Array;
  readonly #fields: DataView;

  constructor(m: Board, world: World, worldId: number) {
    this.#m = m;
    this.#world = world;
    this.#worldId = worldId;
    this.#sector = m.ram.u8(SECTOR_BYTES);
    this.#fields = new DataView(this.#sector.buffer, this.#sector.byteOffset);
  }

  /** One write, which the disk takes whole or not at all. */
  save(): void {
    const { memory } = this.#world;
    this.#fields.setUint32(Header.magic, MAGIC, true);
    this.#fields.setUint32(Header.version, VERSION, true);
    this.#fields.setUint32(Header.worldId, this.#worldId, true);
    let crc = this.#crc(0, this.#sector.subarray(Header.worldId, Header.bytes));
    for (const part of memory) crc = this.#crc(crc, bytesOf(part));
    this.#fields.setUint32(Header.checksum, crc, true);
    this.#m.disk.write(this.#sector.subarray(0, Header.bytes), ...memory);
  }

  /** False if the disk is blank. Anything but a sound save of this world is refused before a byte of it is used. */
  load(): boolean {
    const { disk } = this.#m;
    if (disk.size === 0) return false;
    const { memory, window, things } = this.#world;
    this.#verify(memory.reduce<number>((sum, part) => sum + part.byteLength, Header.bytes));
    let offset = Header.bytes;
    for (const part of memory) offset += disk.read(bytesOf(part), offset);
    // The lists were saved as they stood, so only the map needs paging.
    window.centreOn(things.x[HERO], things.y[HERO]);
    return true;
  }

  #verify(size: number): void {
    const { disk } = this.#m;
    const length = disk.read(this.#sector);
    const field = (offset: number): number => this.#fields.getUint32(offset, true);
    if (length < Header.version || field(Header.magic) !== MAGIC) disk.refuse("this is not a tileworld saved game");
    if (length < Header.bytes) disk.refuse("the saved game is damaged: it is cut short");
    const [version, checksum, worldId] = [field(Header.version), field(Header.checksum), field(Header.worldId)];
    if (version !== VERSION) disk.refuse(`the saved game is version ${version}; this program reads version ${VERSION}`);
    let crc = 0;
    for (let offset = Header.worldId; offset < disk.size; offset += SECTOR_BYTES) {
      crc = this.#crc(crc, this.#sector.subarray(0, disk.read(this.#sector, offset)));
    }
    if (crc !== checksum) disk.refuse("the saved game is damaged: its checksum is wrong");
    if (worldId !== this.#worldId || disk.size !== size) disk.refuse("the saved game is from another world");
  }

  /** A bit at a time, since a table would cost the TI-83 a kilobyte. */
  #crc(before: number, bytes: Uint8Array): number {
    let crc = ~before;
    for (const byte of bytes) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
    }
    this.#m.work(bytes.length * cyclesOf(this.#m).checkedByte);
    return ~crc >>> 0;
  }
}
