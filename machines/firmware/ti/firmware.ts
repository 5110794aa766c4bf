// The TI-83's and TI-83 Plus's OS and shells, running one program.

import type { Instruction, Wiring } from "../../cpu/core.ts";
import type { Z80 } from "../../cpu/z80/z80.ts";
import { INDIRECT, PAGE_BITS } from "../../parts/memory-map.ts";
import type { Firmware, FirmwareHost } from "../firmware.ts";
import type { Variable } from "../link-file/variable.ts";
import { boot } from "./boot.ts";
import { byKey, VariableDisk } from "./disk.ts";
import { Dispatcher } from "./dispatcher.ts";
import { type Model, RAM_START } from "./layout.ts";
import { Os } from "./os.ts";
import { readVariables, VariableWatch } from "./variables/snapshot.ts";
import { freeRam, keyOf } from "./variables/vat.ts";

export interface Calculator extends Wiring {
  readonly model: Model;
}

type State = ReturnType<Os["save"]>;

export class TiFirmware implements Firmware {
  readonly #os: Os;
  readonly #dispatcher: Dispatcher;
  readonly #disk: VariableDisk;
  /** A shell's program is its variable, and is written back only when it ends. */
  readonly #keyWhileRunning: string | undefined;
  /** The variables as the disk has them. */
  #recorded: Map<string, Variable>;
  /** Of those, while the program runs. */
  #watch: VariableWatch | undefined;

  /** Throws `TooBig` if they do not fit. */
  constructor(board: Calculator, cpu: Z80, program: Variable, others: Variable[], host: FirmwareHost) {
    const key = keyOf(program);
    this.#os = new Os(board.model, cpu, board);
    this.#disk = new VariableDisk(host.disk, [...others, program]);
    const variables = this.#disk.variables();
    const saved = variables.get(key) ?? program;
    variables.delete(key);

    const { shell } = this.#os.inNoTime(() => boot(this.#os, saved, [...variables.values()]));
    this.#dispatcher = new Dispatcher(this.#os, shell, host);
    this.#keyWhileRunning = shell === "none" ? undefined : key;
    this.#recorded = byKey(readVariables(this.#os) ?? []);
    cpu.addStop(0, RAM_START);
  }

  get exitCode(): number | undefined {
    return this.#os.state.hasExited ? 0 : undefined;
  }

  /** What the program and the variables take. */
  get ramUsed(): number {
    const { symTable, userMem } = this.#os.ram;
    return Math.max(0, symTable + 1 - userMem - freeRam(this.#os));
  }

  enter(address: number): boolean {
    const isRam = address >= RAM_START || this.#os.board.memory.writePages[address >> PAGE_BITS] !== INDIRECT;
    if (!isRam) this.#dispatcher.serve(address);
    return !isRam;
  }

  takeDisk(): Uint8Array | undefined {
    const { hasExited } = this.#os.state;
    if (!hasExited && this.#watch?.hasChanged === false) return undefined;
    const running = hasExited ? undefined : this.#keyWhileRunning;
    const variables = readVariables(this.#os, running);
    if (!variables) return undefined;
    const [before, after] = [this.#recorded, byKey(variables)];
    if (running && before.has(running)) after.set(running, before.get(running) as Variable);
    this.#recorded = after;
    this.#watch = hasExited ? undefined : new VariableWatch(this.#os, running);
    return this.#disk.record(before, after);
  }

  labelOf(address: number): string | undefined {
    return this.#dispatcher.labelOf(address);
  }

  callAt(address: number): Instruction | undefined {
    return this.#dispatcher.callAt(address);
  }

  save(): State {
    return this.#os.save();
  }

  restore(state: State): void {
    this.#os.restore(state);
  }
}
