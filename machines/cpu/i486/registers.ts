// The 486's registers. They live in one block of bytes, which the interpreter and translated code both work on.

import type { Bits } from "../wasm/module.ts";
import { and, hasEvenParity, isZero, not, or, select, shiftLeft, shiftRight, type Value } from "../wasm/values.ts";
import type { Real } from "./x87/reals.ts";

export type { Bits };

/** What the block offers, and the translator too. Code written to this serves both. */
export interface RegisterAccess {
  /** 8 and 16 bits come zero-extended. */
  get(slot: Value, bits: Bits): Value;
  set(slot: Value, bits: Bits, value: Value): void;
  getReal(slot: Value): Real;
  setReal(slot: Value, value: Real): void;
  /** Works out a value now, so that using it again costs nothing. */
  keep(value: Value): Value;
  keepReal(value: Real): Real;
  when(condition: Value, action: () => void): void;
}

/** In the order that instructions number them. */
const GENERAL_NAMES = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"] as const;
const BYTE_NAMES = ["al", "cl", "dl", "bl", "ah", "ch", "dh", "bh"] as const;
export const SEGMENT_NAMES = ["es", "cs", "ss", "ds", "fs", "gs"] as const;

// Each register's slot: its offset in the block. A slot has four bytes, the lowest first.
export const [AX, CX, DX, BX, SP, BP, SI, DI] = [0, 4, 8, 12, 16, 20, 24, 28];
export const AH = AX + 1;
export const [ES, CS, SS, DS] = [32, 36, 40, 44];
export const IP = 56;

// The arithmetic flags are kept in the forms that are quickest to set, since most are never read.
/** CF, as 0 or 1. */
export const CARRY = 60;
/** OF is its top bit. */
export const OVERFLOW = 64;
/** ZF is set when this is 0. */
export const NONZERO = 68;
/** SF is its top bit, and PF the parity of its low byte. */
export const SIGN_AND_PARITY = 72;
/** AF is its bit 4. */
export const HALF_CARRY = 76;
/** The other flags, in their places. */
export const CONTROL = 80;
/** 1 while the string instruction at CS:IP has done some of its repetitions. */
export const REPEATING = 84;
/** The x87's words and registers: see x87/stack.ts. */
export const X87_STATE = 88;
/** The vector table's address and its last offset, which LIDT sets. */
export const [IDT_BASE, IDT_LIMIT] = [320, 324];
/** 1 if the instruction began with TF set, and has not entered an interrupt handler. */
export const WILL_TRAP = 328;
export const REGISTER_BYTES = 332;
/** Cycles that may pass before the core must look at the clock and the interrupt line again. */
export const CYCLES_LEFT = REGISTER_BYTES;
/** 1 if an interrupt was pending when those cycles were allowed. That holds until they run out. */
export const IS_PENDING = CYCLES_LEFT + 4;
/** Of the cycles spent since the clock was last up to date, the wait states of ports and of memory. */
export const [PORT_WAITS, MEMORY_WAITS] = [CYCLES_LEFT + 8, CYCLES_LEFT + 12];

export const FLAG = {
  carry: 0x1,
  alwaysSet: 0x2,
  parity: 0x4,
  halfCarry: 0x10,
  zero: 0x40,
  sign: 0x80,
  trap: 0x100,
  interrupts: 0x200,
  direction: 0x400,
  overflow: 0x800,
  privilege: 0x3000,
  nested: 0x4000,
  alignment: 0x40000,
} as const;

/** The ID flag is not among them: this 486 is one of those without CPUID. */
const CONTROL_FLAGS = FLAG.trap | FLAG.interrupts | FLAG.direction | FLAG.privilege | FLAG.nested | FLAG.alignment;

export function parityFlag(x: RegisterAccess): Value {
  return hasEvenParity(x.get(SIGN_AND_PARITY, 32));
}

export function readFlags(x: RegisterAccess): Value {
  let flags = or(x.get(CONTROL, 32), FLAG.alwaysSet);
  flags = or(flags, x.get(CARRY, 32));
  flags = or(flags, select(parityFlag(x), FLAG.parity, 0));
  flags = or(flags, and(x.get(HALF_CARRY, 32), FLAG.halfCarry));
  flags = or(flags, select(x.get(NONZERO, 32), 0, FLAG.zero));
  flags = or(flags, select(shiftRight(x.get(SIGN_AND_PARITY, 32), 31), FLAG.sign, 0));
  return or(flags, select(shiftRight(x.get(OVERFLOW, 32), 31), FLAG.overflow, 0));
}

/** Sets the flags that lie in the low `bits` bits. */
export function writeFlags(x: RegisterAccess, bits: Bits, flags: Value): void {
  x.set(CARRY, 32, and(flags, FLAG.carry));
  x.set(HALF_CARRY, 32, flags);
  x.set(NONZERO, 32, and(not(flags), FLAG.zero));
  x.set(SIGN_AND_PARITY, 32, or(shiftLeft(and(flags, FLAG.sign), 24), isZero(and(flags, FLAG.parity))));
  if (bits === 8) return;
  x.set(OVERFLOW, 32, select(and(flags, FLAG.overflow), -1, 0));
  x.set(CONTROL, bits, and(flags, CONTROL_FLAGS));
}

export const generalSlot = (number: number, bits: Bits): number =>
  bits === 8 ? 4 * (number & 3) + (number >> 2) : 4 * number;
export const segmentSlot = (number: number): number => ES + 4 * number;

type General = (typeof GENERAL_NAMES)[number];
type RegisterName = General | `e${General}` | (typeof BYTE_NAMES)[number] | (typeof SEGMENT_NAMES)[number] | "ip";
type FlagName = "carry" | "zero" | "trap" | "interrupts" | "direction";

export const NAMED_REGISTERS = new Map<string, { slot: number; bits: Bits }>([
  ...GENERAL_NAMES.map((name, number) => [`e${name}`, { slot: generalSlot(number, 32), bits: 32 }] as const),
  ...GENERAL_NAMES.map((name, number) => [name, { slot: generalSlot(number, 16), bits: 16 }] as const),
  ...BYTE_NAMES.map((name, number) => [name, { slot: generalSlot(number, 8), bits: 8 }] as const),
  ...SEGMENT_NAMES.map((name, number) => [name, { slot: segmentSlot(number), bits: 16 }] as const),
  ["ip", { slot: IP, bits: 16 }],
]);

class RegisterBlock implements RegisterAccess {
  /** Both show the whole of the memory that the block starts: see layout.ts. */
  readonly bytes: Uint8Array;
  readonly view: DataView;

  constructor(buffer: ArrayBuffer) {
    this.bytes = new Uint8Array(buffer);
    this.view = new DataView(buffer);
    this.eflags = 0;
  }

  /** 32 bits come back signed. */
  get(slot: number, bits: Bits): number {
    if (bits === 16) return this.view.getUint16(slot, true);
    return bits === 8 ? this.view.getUint8(slot) : this.view.getInt32(slot, true);
  }

  set(slot: number, bits: Bits, value: number): void {
    if (bits === 16) this.view.setUint16(slot, value, true);
    else if (bits === 8) this.view.setUint8(slot, value);
    else this.view.setInt32(slot, value, true);
  }

  getReal(slot: number): number {
    return this.view.getFloat64(slot, true);
  }

  setReal(slot: number, value: number): void {
    this.view.setFloat64(slot, value, true);
  }

  keep(value: number): number {
    return value;
  }

  keepReal(value: number): number {
    return value;
  }

  when(condition: number, action: () => void): void {
    if (condition) action();
  }

  get eflags(): number {
    return readFlags(this) as number;
  }

  set eflags(flags: number) {
    writeFlags(this, 32, flags);
  }

  get flags(): number {
    return this.eflags & 0xffff;
  }

  set flags(flags: number) {
    writeFlags(this, 16, flags);
  }
}

for (const [name, { slot, bits }] of NAMED_REGISTERS) {
  Object.defineProperty(RegisterBlock.prototype, name, {
    get(this: RegisterBlock): number {
      return this.get(slot, bits) >>> 0;
    },
    set(this: RegisterBlock, value: number): void {
      this.set(slot, bits, value);
    },
  });
}

for (const name of ["carry", "zero", "trap", "interrupts", "direction"] satisfies FlagName[]) {
  Object.defineProperty(RegisterBlock.prototype, name, {
    get(this: RegisterBlock): boolean {
      return (this.eflags & FLAG[name]) !== 0;
    },
    set(this: RegisterBlock, isSet: boolean): void {
      this.eflags = isSet ? this.eflags | FLAG[name] : this.eflags & ~FLAG[name];
    },
  });
}

/** Registers by name read unsigned, and keep as many bits as they have: `regs.al = -1` stores FFh. */
export type Registers = RegisterBlock & Record<RegisterName, number> & Record<FlagName, boolean>;

export const createRegisters = (buffer: ArrayBuffer): Registers => new RegisterBlock(buffer) as Registers;
