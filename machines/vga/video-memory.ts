// The VGA's 256 KB: four planes, their latches, and the logic between them and the CPU. Source: the VGAREGS Norton
// Guide, checked in DOSBox.
//
// The four bytes at one address are handled as one 32-bit number, with plane 0 lowest.
//
// Unconfirmed, because cards and emulators differ: under chain-4 a byte sits at its address with the low two bits
// cleared, and the masks and write modes still apply.

import type { MemoryDevice } from "../parts/memory-map.ts";
import { ACCESS, ACCESS_WORDS, CELLS, EVERY_PLANE, type Planes } from "../parts/planes.ts";
import { copyOf, type Stateful } from "../parts/state.ts";
import * as Graphics from "./graphics.ts";
import { CHAIN_4, MAP_MASK, MEMORY_ENABLED, MEMORY_MODE, NO_ODD_EVEN_WRITES } from "./sequencer.ts";

export const PLANE_BYTES = CELLS;

/** The part of A0000h-BFFFFh that each memory map answers in. */
const WINDOWS = [
  { start: 0, length: 0x20000 },
  { start: 0, length: 0x10000 },
  { start: 0x10000, length: 0x8000 },
  { start: 0x18000, length: 0x8000 },
];

/** For four bits, one to a plane: each spread over its plane's byte. */
const SPREAD = Int32Array.from({ length: 16 }, (_, bits) =>
  [0, 1, 2, 3].reduce((all, plane) => (bits & (1 << plane) ? all | (0xff << (plane * 8)) : all), 0),
);
const CHAINED_ADDRESSES = PLANE_BYTES - 4;
const [COPY_LATCHES, COLOUR_IN_BYTE, MASK_IN_BYTE] = [1, 2, 3];
/** Replace, AND, OR and XOR, as `ACCESS.operation` has them. */
// biome-ignore format: a table
const OPERATIONS = [[~0, ~0, 0], [0, ~0, ~0], [~0, 0, ~0], [~0, 0, 0]];

/** The values of the registers that steer an access. */
export interface AccessRegisters {
  sequencer: Uint8Array;
  graphics: Uint8Array;
  miscellaneous: Uint8Array;
}

interface MemoryState {
  planes: Int32Array;
  latches: number;
}

export class VideoMemory implements MemoryDevice, Planes, Stateful<MemoryState> {
  planes: Int32Array = new Int32Array(PLANE_BYTES);

  readonly #registers: AccessRegisters;
  #access: Int32Array = new Int32Array(ACCESS_WORDS);

  constructor(registers: AccessRegisters) {
    this.#registers = registers;
    this.configure();
  }

  /** Segment A000 reads as 65,536 bytes in a row, as in mode 13h. */
  get readsLinearly(): boolean {
    const { sequencer, graphics } = this.#registers;
    const isMapped = this.#access[ACCESS.start] === 0 && this.#access[ACCESS.writable] > 0;
    const compares = graphics[Graphics.GRAPHICS_MODE] & Graphics.READ_COMPARES;
    return isMapped && !compares && (sequencer[MEMORY_MODE] & CHAIN_4) !== 0;
  }

  /** Whatever byte is written is the one stored, in any plane. */
  get writesPlainly(): boolean {
    return this.#access[ACCESS.isUnchanged] === 1 && this.#registers.sequencer[MAP_MASK] === 0x0f;
  }

  moveTo(planes: Int32Array, access: Int32Array): void {
    planes.set(this.planes);
    access.set(this.#access);
    this.planes = planes;
    this.#access = access;
  }

  /** Call after one of its registers has changed. */
  configure(): void {
    const { sequencer, graphics, miscellaneous } = this.#registers;
    const access = this.#access;
    const mapping = graphics[Graphics.GRAPHICS_MISCELLANEOUS];
    const { start, length } = WINDOWS[(mapping & Graphics.MEMORY_MAP) >> 2];
    access[ACCESS.start] = start;
    access[ACCESS.writable] = miscellaneous[0] & MEMORY_ENABLED ? length : 0;

    const mode = graphics[Graphics.GRAPHICS_MODE];
    const readMap = graphics[Graphics.READ_MAP];
    const isChained = sequencer[MEMORY_MODE] & CHAIN_4;
    access[ACCESS.cellMask] = isChained ? CHAINED_ADDRESSES : PLANE_BYTES - (mapping & Graphics.CHAIN_ODD_EVEN ? 2 : 1);
    for (let low = 0; low < 4; low++) {
      const read = isChained ? low : mode & Graphics.ODD_EVEN_READS ? (readMap & 2) | (low & 1) : readMap;
      access[ACCESS.readShift + low] = read * 8;
    }
    access[ACCESS.readable] = mode & Graphics.READ_COMPARES ? 0 : access[ACCESS.writable];

    const writeMode = mode & Graphics.WRITE_MODE;
    const fromSetReset =
      writeMode === MASK_IN_BYTE ? ~0 : writeMode === 0 ? SPREAD[graphics[Graphics.ENABLE_SET_RESET]] : 0;
    access[ACCESS.fromByte] = writeMode === 0 ? ~fromSetReset : 0;
    access[ACCESS.fromColour] = writeMode === COLOUR_IN_BYTE ? ~0 : 0;
    access[ACCESS.ones] = fromSetReset & SPREAD[graphics[Graphics.SET_RESET]];
    access[ACCESS.rotation] = graphics[Graphics.DATA_ROTATE] & 7;
    access.set(OPERATIONS[graphics[Graphics.DATA_ROTATE] >> 3], ACCESS.operation);
    access[ACCESS.bitMask] = writeMode === COPY_LATCHES ? 0 : Math.imul(graphics[Graphics.BIT_MASK], EVERY_PLANE);
    access[ACCESS.unmaskedByByte] = writeMode === MASK_IN_BYTE ? 0 : ~0;
    access[ACCESS.isUnchanged] = Number(
      graphics[Graphics.DATA_ROTATE] === 0 && (access[ACCESS.fromByte] & access[ACCESS.bitMask]) === ~0,
    );
    this.applyMapMask();
  }

  /** Enough when only that register has changed, which some programs do for each pixel. */
  applyMapMask(): void {
    const { sequencer } = this.#registers;
    const access = this.#access;
    const mask = sequencer[MAP_MASK];
    const isChained = sequencer[MEMORY_MODE] & CHAIN_4;
    const isOddEven = !(sequencer[MEMORY_MODE] & NO_ODD_EVEN_WRITES);
    for (let low = 0; low < 4; low++)
      access[ACCESS.reached + low] = SPREAD[mask & (isChained ? 1 << low : isOddEven ? 0b0101 << (low & 1) : 0b1111)];
  }

  read(offset: number): number {
    const access = this.#access;
    const address = offset - access[ACCESS.start];
    if (address < 0 || address >= access[ACCESS.writable]) return 0xff;
    const latches = this.planes[address & access[ACCESS.cellMask]];
    access[ACCESS.latches] = latches;
    if (access[ACCESS.readable]) return (latches >> access[ACCESS.readShift + (address & 3)]) & 0xff;

    const { graphics } = this.#registers;
    const differing = (latches ^ SPREAD[graphics[Graphics.COLOUR_COMPARE]]) & SPREAD[graphics[Graphics.COLOUR_CARE]];
    return ~(differing | (differing >> 8) | (differing >> 16) | (differing >> 24)) & 0xff;
  }

  write(offset: number, byte: number): void {
    const access = this.#access;
    const address = offset - access[ACCESS.start];
    if (address < 0 || address >= access[ACCESS.writable]) return;
    const data = access[ACCESS.isUnchanged] ? Math.imul(byte, EVERY_PLANE) : this.#combine(byte);
    const at = address & access[ACCESS.cellMask];
    this.planes[at] ^= (this.planes[at] ^ data) & access[ACCESS.reached + (address & 3)];
  }

  writeAll(offset: number, source: DataView, start: number, length: number): void {
    const access = this.#access;
    const address = offset - access[ACCESS.start];
    let done = 0;
    const isPlain = access[ACCESS.isUnchanged] && this.#answersAt(address, length);
    if (isPlain && access[ACCESS.cellMask] !== CHAINED_ADDRESSES) {
      this.#writeUnchained(address, source, start, length);
      done = length;
    } else if (isPlain) {
      for (; done < length && (address + done) & 3; done++) this.write(offset + done, source.getUint8(start + done));
      const cells = (length - done) >> 2;
      this.#writeChained(address + done, source, start + done, cells);
      done += 4 * cells;
    }
    for (; done < length; done++) this.write(offset + done, source.getUint8(start + done));
  }

  copyAll(to: number, from: number, length: number): void {
    const { planes } = this;
    const access = this.#access;
    const target = to - access[ACCESS.start];
    const source = from - access[ACCESS.start];
    const copiesLatches = access[ACCESS.bitMask] === 0;
    let done = 0;
    if (copiesLatches && this.#answersAt(target, length) && this.#answersAt(source, length)) {
      // The last byte is left, to load the latches.
      for (const cellMask = access[ACCESS.cellMask]; done < length - 1; done++) {
        const at = (target + done) & cellMask;
        planes[at] ^=
          (planes[at] ^ planes[(source + done) & cellMask]) & access[ACCESS.reached + ((target + done) & 3)];
      }
    }
    for (; done < length; done++) this.write(to + done, this.read(from + done));
  }

  #answersAt(address: number, length: number): boolean {
    return address >= 0 && address + length <= this.#access[ACCESS.writable];
  }

  /** Four bytes in a row go to the four planes at one address. */
  #writeChained(address: number, source: DataView, start: number, cells: number): void {
    const { planes } = this;
    const reached = SPREAD[this.#registers.sequencer[MAP_MASK]];
    let done = 0;
    // Four cells a turn, since V8 looks an array up afresh at each.
    for (; reached === ~0 && done + 16 <= 4 * cells; done += 16) {
      planes[(address + done) & CHAINED_ADDRESSES] = source.getInt32(start + done, true);
      planes[(address + done + 4) & CHAINED_ADDRESSES] = source.getInt32(start + done + 4, true);
      planes[(address + done + 8) & CHAINED_ADDRESSES] = source.getInt32(start + done + 8, true);
      planes[(address + done + 12) & CHAINED_ADDRESSES] = source.getInt32(start + done + 12, true);
    }
    for (; done < 4 * cells; done += 4) {
      const at = (address + done) & CHAINED_ADDRESSES;
      planes[at] ^= (planes[at] ^ source.getInt32(start + done, true)) & reached;
    }
  }

  #writeUnchained(address: number, source: DataView, start: number, length: number): void {
    const { planes } = this;
    const access = this.#access;
    const cellMask = access[ACCESS.cellMask];
    for (let done = 0; done < length; done++) {
      const at = (address + done) & cellMask;
      const data = Math.imul(source.getUint8(start + done), EVERY_PLANE);
      planes[at] ^= (planes[at] ^ data) & access[ACCESS.reached + ((address + done) & 3)];
    }
  }

  save(spare?: MemoryState): MemoryState {
    return { planes: copyOf(this.planes, spare?.planes), latches: this.#access[ACCESS.latches] };
  }

  /** Restore the registers first. */
  restore({ planes, latches }: MemoryState): void {
    this.planes.set(planes);
    this.#access[ACCESS.latches] = latches;
    this.configure();
  }

  /** What the write mode makes of the CPU's byte and the latches. */
  #combine(byte: number): number {
    const access = this.#access;
    const latches = access[ACCESS.latches];
    if (access[ACCESS.bitMask] === 0) return latches;

    const rotated = Math.imul(((byte * 0x101) >> access[ACCESS.rotation]) & 0xff, EVERY_PLANE);
    const data =
      (rotated & access[ACCESS.fromByte]) | (SPREAD[byte & 15] & access[ACCESS.fromColour]) | access[ACCESS.ones];
    const changes =
      (data & access[ACCESS.operation]) ^
      (latches & access[ACCESS.operation + 1]) ^
      (data & latches & access[ACCESS.operation + 2]);
    return latches ^ (changes & access[ACCESS.bitMask] & (rotated | access[ACCESS.unmaskedByByte]));
  }
}
