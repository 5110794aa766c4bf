// Ports, halting, and the system registers as far as real mode uses them.

import { Fault } from "../../../parts/fault.ts";
import { add, and, type Value } from "../../wasm/values.ts";
import { CpuException, VECTOR } from "../exceptions.ts";
import type { Description, Descriptions, Executor, Routine } from "../executor.ts";
import type { Decoded } from "../instruction.ts";
import type { Processor } from "../processor.ts";
import { IDT_BASE, IDT_LIMIT } from "../registers.ts";

const CR0 = { protection: 0x1, emulateX87: 0x4, taskSwitched: 0x8, hasX87: 0x10, paging: 1 << 31 };
/** The bits of CR0 that LMSW loads. */
const STATUS_WORD = 0xf;
const DEBUG_CONTROL = 7;
const BREAKPOINT_ENABLES = 0xff;

export const readPort: Routine = (cpu, port, bits) => cpu.in(port, bits);
export const writePort: Routine = (cpu, port, bits, value) => cpu.out(port, bits, value);

const halt: Routine = (cpu) => {
  cpu.status.isHalted = true;
  cpu.plan();
};

function readControl(cpu: Processor, number: number): number {
  if (number === 1 || number >= cpu.status.controlRegisters.length) throw new CpuException(VECTOR.invalidOpcode);
  return cpu.status.controlRegisters[number];
}

function writeControl(cpu: Processor, number: number, value: number): void {
  readControl(cpu, number);
  if (number === 0 && value & (CR0.protection | CR0.paging))
    throw new Fault(
      "the program switches to protected mode, as DOS extenders do. The 486 is modelled in real mode only",
    );
  if (number === 0 && value & (CR0.emulateX87 | CR0.taskSwitched))
    throw new Fault("the program sets CR0 to trap x87 instructions, which is not modelled");
  cpu.status.controlRegisters[number] = number === 0 ? value | CR0.hasX87 : value;
}

const loadStatusWord: Routine = (cpu, word) =>
  writeControl(cpu, 0, (readControl(cpu, 0) & ~STATUS_WORD) | (word & STATUS_WORD));

const readDebug: Routine = (cpu, number) => cpu.status.debugRegisters[number];

const writeDebug: Routine = (cpu, number, value) => {
  if (number === DEBUG_CONTROL && value & BREAKPOINT_ENABLES)
    throw new Fault("the program sets a breakpoint in DR7, which is not modelled");
  cpu.status.debugRegisters[number] = value;
};

const useTestRegister: Routine = () => {
  throw new Fault("the program uses the 486's test registers, which are not modelled");
};

const READERS: Record<string, Routine> = { cr: readControl, dr: readDebug, tr: useTestRegister };
const WRITERS: Record<string, Routine> = { cr: writeControl, dr: writeDebug, tr: useTestRegister };

const loadGdt: Routine = (cpu, limit, base) => {
  cpu.status.gdt = { limit, base };
};
const gdtLimit: Routine = (cpu) => cpu.status.gdt.limit;
const gdtBase: Routine = (cpu) => cpu.status.gdt.base;

/** A descriptor table's limit and base. */
function readTable(x: Executor, { operandBits }: Decoded): [Value, Value] {
  return [x.load(x.address, 16), and(x.load(add(x.address, 2), 32), operandBits === 32 ? -1 : 0xff_ffff)];
}

function writeTable(x: Executor, limit: Value, base: Value): void {
  x.store(x.address, 16, limit);
  x.store(add(x.address, 2), 32, base);
}

/** There is no cache to empty, no task to switch, and no x87 work to wait for. */
const nothing: Description = () => {};

export const SYSTEM: Descriptions = {
  in: (x, { operands: [target, port] }) => x.write(target, x.call(readPort, x.read(port), target.bits)),
  out: (x, { operands: [port, source] }) => x.call(writePort, x.read(port), source.bits, x.read(source)),
  hlt: (x) => x.call(halt),
  lgdt: (x, instruction) => x.call(loadGdt, ...readTable(x, instruction)),
  sgdt: (x) => writeTable(x, x.call(gdtLimit), x.call(gdtBase)),
  sidt: (x) => writeTable(x, x.get(IDT_LIMIT, 32), x.get(IDT_BASE, 32)),
  smsw: (x, { operands: [target] }) => x.write(target, x.call(readControl, 0)),
  lmsw: (x, { operands: [source] }) => x.call(loadStatusWord, x.read(source)),
  invd: nothing,
  wbinvd: nothing,
  invlpg: nothing,
  clts: nothing,
  wait: nothing,

  lidt(x, instruction) {
    const [limit, base] = readTable(x, instruction);
    x.set(IDT_LIMIT, 32, limit);
    x.set(IDT_BASE, 32, base);
  },

  /** MOV to or from a control, debug or test register. */
  movsys(x, { operands: [target, source] }) {
    if (target.kind === "other") x.call(WRITERS[target.type], target.slot, x.read(source));
    else x.write(target, x.call(READERS[source.type], source.slot));
  },
};
