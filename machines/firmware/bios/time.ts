// Time: the tick (int 08h), the clocks (int 1Ah), and the waits of int 15h, which the CMOS clock's interrupt counts down.

import { PORT } from "../../pc/chipset.ts";
import { CMOS, FLAGS, MODE, PERIODIC } from "../../pc/cmos.ts";
import { BDA } from "./data-area.ts";
import * as op from "./opcodes.ts";
import { far, linearOfFar } from "./real-memory.ts";
import type { BiosRom, Call } from "./rom.ts";

export const TICKS_PER_DAY = 0x1800b0;
const USER_TICK_VECTOR = 0x1c;

/** One period of the CMOS clock's 1,024 Hz. */
const EVENT_STEP_MICROSECONDS = 976;
const [EVENT_PENDING, EVENT_POSTED] = [0x01, 0x80];
/** Which CMOS register each of the CPU's carries. */
const TIME_FIELDS = { ch: CMOS.hour, cl: CMOS.minute, dh: CMOS.second };
const DATE_FIELDS = { ch: CMOS.century, cl: CMOS.year, dh: CMOS.month, dl: CMOS.day };
type Fields = Partial<Record<keyof typeof DATE_FIELDS, number>>;

export function installTick(rom: BiosRom): void {
  const { memory } = rom;
  const tick = (): void => {
    const ticks = memory.u32(BDA.ticks) + 1;
    memory.setU32(BDA.ticks, ticks < TICKS_PER_DAY ? ticks : 0);
    if (ticks >= TICKS_PER_DAY) memory.setU8(BDA.midnight, 1);
  };
  // Handlers of int 1Ch count on the BIOS to keep these three registers.
  const [save, restore] = [
    [op.PUSH_DS, op.PUSH_AX, op.PUSH_DX],
    [op.POP_DX, op.POP_AX, op.POP_DS],
  ];
  rom.handle(0x08, tick, save, op.INT, USER_TICK_VECTOR, op.CLI, op.END_INTERRUPT, restore, op.IRET);
}

export function clockCalls(rom: BiosRom): Call[] {
  const { cpu, memory } = rom;
  const takeTicks = (): void => {
    cpu.cx = memory.u16(BDA.ticks + 2);
    cpu.dx = memory.u16(BDA.ticks);
    cpu.al = memory.u8(BDA.midnight);
    memory.setU8(BDA.midnight, 0);
  };
  const setTicks = (): void => {
    memory.setU32(BDA.ticks, far(cpu.cx, cpu.dx));
    memory.setU8(BDA.midnight, 0);
  };
  const read = (fields: Fields) => (): void => {
    cpu.dl = 0;
    for (const [name, register] of Object.entries(fields)) cpu[name as keyof Fields] = readCmos(rom, register);
    rom.setCarry(false);
  };
  const write = (fields: Fields) => (): void => {
    for (const [name, register] of Object.entries(fields)) writeCmos(rom, register, cpu[name as keyof Fields]);
    rom.setCarry(false);
  };
  const absent = (): void => rom.setCarry(true);

  return [
    [0x00, "read the tick count", takeTicks],
    [0x01, "set the tick count", setTicks],
    [0x02, "read the CMOS time", read(TIME_FIELDS)],
    [0x03, "set the CMOS time", write(TIME_FIELDS)],
    [0x04, "read the CMOS date", read(DATE_FIELDS)],
    [0x05, "set the CMOS date", write(DATE_FIELDS)],
    [0x81, "is there Tandy sound?", absent],
    [0xb1, "is there a PCI bus?", absent],
  ];
}

/** Installs int 70h, and returns the functions of int 15h that use it. */
export function waitCalls(rom: BiosRom): Call[] {
  const { cpu, memory, bus } = rom;
  const runClock = (on: boolean): void => {
    memory.setU8(BDA.eventState, on ? EVENT_PENDING : 0);
    writeCmos(rom, MODE, (readCmos(rom, MODE) & ~PERIODIC) | (on ? PERIODIC : 0));
  };
  const isPending = (): boolean => (memory.u8(BDA.eventState) & EVENT_PENDING) !== 0;

  const countDown = (): void => {
    if (!(readCmos(rom, FLAGS) & PERIODIC) || !isPending()) return;
    const left = memory.u32(BDA.eventMicroseconds) - EVENT_STEP_MICROSECONDS;
    memory.setU32(BDA.eventMicroseconds, left);
    if (left >= 0) return;
    runClock(false);
    memory.setBits(linearOfFar(memory.u32(BDA.eventFlagPointer)), EVENT_POSTED, true);
  };
  rom.handle(0x70, countDown, op.PUSH_AX, op.END_SECOND_INTERRUPT, op.POP_AX, op.IRET);

  /** There is one event at a time: the carry says that another is pending. */
  const startEvent = (flagPointer: number): boolean => {
    rom.setCarry(isPending());
    if (isPending()) return false;
    memory.setU32(BDA.eventFlagPointer, flagPointer);
    memory.setU32(BDA.eventMicroseconds, far(cpu.cx, cpu.dx));
    bus.out(PORT.secondPicMask, bus.in(PORT.secondPicMask) & ~1);
    readCmos(rom, FLAGS);
    runClock(true);
    return true;
  };
  const waitForEvent = rom.add("int 15h", () => isPending() && rom.wait(), op.IRET);

  return [
    [0x8300, "set a flag after CX:DX microseconds", () => startEvent(far(cpu.es, cpu.bx))],
    [0x8301, "cancel the flag", () => runClock(false)],
    [0x86, "wait CX:DX microseconds", () => startEvent(far(0, BDA.eventState)) && rom.jump(waitForEvent)],
  ];
}

function readCmos({ bus }: BiosRom, register: number): number {
  bus.out(PORT.cmosAddress, register);
  return bus.in(PORT.cmosData);
}

function writeCmos({ bus }: BiosRom, register: number, value: number): void {
  bus.out(PORT.cmosAddress, register);
  bus.out(PORT.cmosData, value);
}
