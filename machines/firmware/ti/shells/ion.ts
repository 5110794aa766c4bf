// Ion's eight routines, which MirageOS and Venus offer too. Each takes the T-states that Ion 1.6's own does, counted from
// its listing with the RET, and leaves the same registers. The OS calls that `detect` makes are estimates.

import { HEIGHT } from "../../../ti83/lcd.ts";
import { PORT } from "../../../ti83/ports.ts";
import { Command } from "../display/lcd-driver.ts";
import { bufferAddress, maskOf } from "../display/paint.ts";
import { BUFFER_BYTES, ROW_BYTES } from "../layout.ts";
import { after, COPY_CYCLES_PER_BYTE, type Os, type Routine, type Routines } from "../os.ts";
import { dataOf } from "../variables/archive.ts";
import { entries, freeRam } from "../variables/vat.ts";

/** From cmdShadow: a JP for each routine, and then the random seed. */
export const ION_VECTORS = 80;
export const JUMP_BYTES = 3;
const ROUTINE_COUNT = 8;
const VERSION = 0x0106;

/** The shells' `fastCopy` differ in the T-states before the first access to the LCD, and from one byte to the next. */
export interface CopyPace {
  start: number;
  perByte: number;
}

const ION_PACE: CopyPace = { start: 22, perByte: 66 };
/** What they share: the T-states up to a column's command, the extra before its first byte, and those after the last. */
const COPY = { toFirstColumn: 65, toColumn: 69, firstByte: 2, end: 42 };

/** In `detect`: for an entry of an odd type, one that differs, the one found, and each byte of signature that matches. */
const DETECT = {
  ti83: { odd: 117, differs: 244, found: 238, perMatch: 49 },
  ti83plus: { odd: 120, differs: 345, found: 353, perMatch: 55 },
};
const [DETECT_END_CYCLES, DETECT_CYCLES_PER_LETTER] = [48, 19];
/** It copies the start of an archived variable to compare it, and then all of the one found. Each takes two OS calls. */
const FROM_ARCHIVE = { startBytes: 64, startCycles: 246, allCycles: 106, calls: 2 };

/** A count of 0 in a byte register loops 256 times. */
export const loops = (count: number): number => count || 256;

/** A sprite's byte is shifted into place a bit at a time. */
const shiftCycles = (bits: number): number => (bits === 0 ? 12 : 2 + 32 * bits);

/** XORs the sprite at IX into the graph buffer at (A, L), with no clipping. Returns the last byte written. */
function xorSprite(os: Os, width: number): number {
  const { cpu } = os;
  const shift = cpu.a & 7;
  let [address, last] = [bufferAddress(os, cpu.a, cpu.l), 0];
  for (let row = loops(cpu.b); row > 0; row--, address += ROW_BYTES) {
    for (let at = address; at < address + width; at++) {
      const bits = (os.read(cpu.ix++) << 8) >> shift;
      os.write(at, os.read(at) ^ (bits >> 8));
      last = os.read(at + 1) ^ (bits & 0xff);
      os.write(at + 1, last);
    }
  }
  [cpu.hl, cpu.b, cpu.c] = [address, 0, shift];
  return last;
}

export function putSprite(os: Os): void {
  const { cpu } = os;
  os.spend(135 + loops(cpu.b) * (120 + shiftCycles(cpu.a & 7)));
  cpu.a = xorSprite(os, 1);
  cpu.de = ROW_BYTES - 1;
  os.compare(cpu.a, 0);
}

export function largeSprite(os: Os): void {
  const { cpu } = os;
  const width = cpu.c;
  os.enableInterrupts(false);
  os.spend(172 + loops(cpu.b) * (75 + loops(width) * (131 + shiftCycles(cpu.a & 7))));
  xorSprite(os, loops(width));
  [cpu.a, cpu.de] = [width, ROW_BYTES];
  cpu.af2 = cpu.af;
}

export const getPixelCycles = (x: number): number => 170 + 17 * (x & 7);

/** HL gets the byte of pixel (A, E), and A its bit. */
export function getPixel(os: Os): void {
  const { cpu } = os;
  const x = cpu.a;
  os.spend(getPixelCycles(x));
  [cpu.hl, cpu.a, cpu.bc, cpu.de] = [bufferAddress(os, x, cpu.e), maskOf(x), x >> 3, os.ram.plotSScreen];
  os.setCarry((x & 7) === 0);
}

function send(os: Os, cycles: number, port: number, byte: number): void {
  os.spend(cycles);
  os.board.bus.out(port, byte);
}

/** A step for each column. It sets the row only once, so the driver must be in its usual mode. */
export function copyToLcd(os: Os, buffer: number, column: number, pace: CopyPace): ReturnType<Routine> {
  if (column === 0) send(os, pace.start, PORT.lcdControl, Command.row);
  send(os, column === 0 ? COPY.toFirstColumn : COPY.toColumn, PORT.lcdControl, Command.column + column);
  for (let row = 0; row < HEIGHT; row++)
    send(os, pace.perByte + (row === 0 ? COPY.firstByte : 0), PORT.lcdData, os.read(buffer + row * ROW_BYTES + column));
  if (column < ROW_BYTES - 1) return "again";
  os.spend(COPY.end);
}

export function fastCopy(os: Os, column: number, pace: CopyPace): ReturnType<Routine> {
  const { cpu, ram } = os;
  if (copyToLcd(os, ram.plotSScreen, column, pace)) return "again";
  [cpu.hl, cpu.de, cpu.bc] = [ram.plotSScreen + BUFFER_BYTES - 1, 10, Command.column + ROW_BYTES];
  cpu.a = cpu.c;
  os.compare(0, 0);
}

/** From 0 to `bound` - 1. Ion's own sequence depends on the ROM's bytes, so ours is different. It also mixes in R. */
export function randomBelow(os: Os, bound: number): number {
  const address = os.ram.cmdShadow + ION_VECTORS + ROUTINE_COUNT * JUMP_BYTES;
  const seed = (os.readWord(address) * 25173 + 13849 + os.cpu.r) & 0xffff;
  os.writeWord(address, seed);
  os.spend(140 + 24 * bound);
  return ((seed >> 8) * bound) >> 8;
}

/** A gets a number below B. This is MirageOS's time; Ion's is 5 T-states more. */
export function random(os: Os): void {
  [os.cpu.a, os.cpu.b] = [randomBelow(os, loops(os.cpu.b)), 0];
  os.compare(0, 0);
}

function spendOnArchive(os: Os, cycles: number, bytes: number): void {
  os.spend(cycles + bytes * COPY_CYCLES_PER_BYTE);
  os.spendOnCalls(FROM_ARCHIVE.calls);
}

/** The next even-typed variable from HL that starts with the string at IX. An archived one is copied to free RAM. */
function detect(os: Os): void {
  const { cpu } = os;
  const signature = os.readString(cpu.ix);
  const cycles = DETECT[os.model];
  for (const entry of entries(os, cpu.hl)) {
    os.spendOnCalls(1);
    os.spend(entry.name.length * DETECT_CYCLES_PER_LETTER);
    if (entry.type % 2 === 1) {
      os.spend(cycles.odd);
      continue;
    }
    const contents = dataOf(os, entry).subarray(2);
    const differsAt = signature.findIndex((byte, index) => contents[index] !== byte);
    const isArchived = entry.page !== 0;
    const isFound = differsAt < 0 && !(isArchived && contents.length > freeRam(os));
    if (isArchived) spendOnArchive(os, FROM_ARCHIVE.startCycles, FROM_ARCHIVE.startBytes);
    os.spend(
      (isFound ? cycles.found : cycles.differs) + cycles.perMatch * (differsAt < 0 ? signature.length : differsAt),
    );
    if (!isFound) continue;
    cpu.hl = isArchived ? os.readWord(os.ram.fps) : entry.data + 2 + signature.length;
    if (isArchived) {
      os.writeBytes(cpu.hl, contents.subarray(signature.length));
      spendOnArchive(os, FROM_ARCHIVE.allCycles, contents.length);
    }
    [cpu.de, cpu.a] = [entry.address - entry.length, 0];
    os.compare(0, 0);
    return;
  }
  os.spendOnCalls(1);
  os.spend(DETECT_END_CYCLES);
  cpu.hl = cpu.de = os.readWord(os.ram.pTemp);
  os.compare(1, 0);
}

/** B bytes at HL become 8, 4 or 2 bytes each at DE, by the mask in C. */
function decompress(os: Os): void {
  const { cpu } = os;
  const [bits, cyclesPerByte] = cpu.c === 1 ? [1, 948] : cpu.c === 3 ? [2, 673] : [4, 459];
  os.enableInterrupts(false);
  os.spend(9 + loops(cpu.b) * cyclesPerByte);
  for (let count = loops(cpu.b); count > 0; count--) {
    const byte = os.read(cpu.hl++);
    for (let shift = bits; shift <= 8; shift += bits) {
      cpu.a = ((byte << shift) | (byte >> (8 - shift))) & cpu.c;
      os.write(cpu.de++, cpu.a);
    }
  }
  cpu.b = 0;
  os.compare(cpu.a, 0);
}

/** In the order of their vectors. */
export const ION_ROUTINES: Routines = {
  ionVersion(os) {
    [os.cpu.hl, os.cpu.de, os.cpu.a] = [VERSION, ROUTINE_COUNT, 0];
    os.spend(37);
  },
  ionRandom: after(5, random),
  ionPutSprite: putSprite,
  ionLargeSprite: largeSprite,
  ionGetPixel: getPixel,
  ionFastCopy(os, column) {
    os.enableInterrupts(false);
    return fastCopy(os, column, ION_PACE);
  },
  ionDetect: detect,
  ionDecompress: decompress,
};
