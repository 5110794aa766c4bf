// Writes all the instructions as one loop in WebAssembly. It fetches and decodes as the interpreter does, so it is the
// same for every program, and a program that rewrites itself needs no care.
//
//   loop $next
//     block $done
//       block $last ... block $first
//         fetch an opcode, br_table to its instruction
//       end, the first instruction, br $done ... end, the last instruction
//     end
//     br_if $next, while the slice has time left and PC is at neither a stop nor an entry of a region

import { getLocal, load, NOTHING, OP, setLocal, unsigned, vector } from "../../wasm/module.ts";
import { codeOf, isZero, type Value } from "../../wasm/values.ts";
import type { Opcode } from "../executor.ts";
import { runInstruction, TABLES } from "../instructions/tables.ts";
import { MARKS } from "../layout.ts";
import { PC } from "../registers.ts";
import { FRAME_LOCAL, markOf, WasmWriter } from "./wasm-writer.ts";

/** Opcodes that share an action share its code. A branch can only go forward, so prefixes come first. */
function distinctInstructions(): Opcode[] {
  const all = [...new Map(TABLES.flat().map((opcode) => [opcode.run, opcode])).values()];
  return [...all.filter(({ text }) => text === ""), ...all.filter(({ text }) => text !== "")];
}

export class LoopWriter extends WasmWriter {
  readonly opcode = getLocal(FRAME_LOCAL);

  readonly #instructions = distinctInstructions();
  readonly #places = new Map(this.#instructions.map(({ run }, place) => [run, place]));
  /** How many of the instructions' blocks have ended. */
  #ended = 0;

  protected writeBody(): void {
    const instructions = this.#instructions;
    this.emit(OP.loop, NOTHING, OP.block, NOTHING);
    this.emit(instructions.map(() => [OP.block, NOTHING]));
    runInstruction(this);
    for (const instruction of instructions) {
      this.beginInstruction();
      this.#ended++;
      this.execute(instruction);
      this.emit(OP.br, unsigned(instructions.length - this.#ended));
    }
    this.emit(OP.end);
    const isClear = isZero(load(32, MARKS, markOf(this.get(PC))));
    const hasTime = this.hasTime();
    this.emit(codeOf(isClear), OP.if, NOTHING, codeOf(hasTime), OP.brIf, 1, OP.end, OP.end);
  }

  dispatch(table: readonly Opcode[], code: Value): void {
    const labels = table.map(({ run }) => unsigned((this.#places.get(run) as number) - this.#ended));
    this.emit(setLocal(FRAME_LOCAL, codeOf(code)), this.opcode, OP.brTable, vector(labels), labels[0]);
  }
}
