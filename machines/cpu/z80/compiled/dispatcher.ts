// The WebAssembly that runs a slice: in regions where PC has an entry, and in the loop elsewhere.

import { type Code, compile, getLocal, load, NOTHING, OP, setLocal, store } from "../../wasm/module.ts";
import { add, codeOf, equal, isZero, less, or, shiftRight, subtract } from "../../wasm/values.ts";
import { BOARD_BYTES, ENTRIES, MARKS, wasmPagesFor } from "../layout.ts";
import { CYCLES, PC, SLICE_END } from "../registers.ts";
import { LoopWriter } from "./loop.ts";
import { REGION_SHIFT } from "./region.ts";
import { IMPORTS, markOf } from "./wasm-writer.ts";

export const MEMORY_PAGES = wasmPagesFor(BOARD_BYTES);

/** Functions are numbered in order, after the import, and their types by their parameters. */
const [LOOP_FUNCTION, REGION_TYPE] = [1, 0];

function sliceBody(): Code {
  const [BEFORE, IN_LOOP] = [0, 1];
  const [before, inLoop] = [getLocal(BEFORE), getLocal(IN_LOOP)];
  const cycles = load(32, CYCLES.offset);
  const mark = markOf(load(16, PC.offset));
  const entry = load(16, ENTRIES, mark);
  const isLate = isZero(less(cycles, load(32, SLICE_END.offset)));
  return [
    // The loop runs its first instruction even when time is up, as a slice must.
    [OP.loop, NOTHING, setLocal(BEFORE, cycles), or(isZero(entry), isLate), OP.if, NOTHING],
    [OP.call, LOOP_FUNCTION, OP.drop, setLocal(IN_LOOP, codeOf(add(inLoop, subtract(cycles, before))))],
    [OP.else, shiftRight(entry, REGION_SHIFT), OP.callIndirect, REGION_TYPE, 0, OP.drop],
    // A region that runs nothing has found another opcode there.
    [equal(cycles, before), OP.if, NOTHING, store(16, ENTRIES, codeOf(0), mark), OP.end, OP.end],
    [isZero(or(load(16, MARKS, mark), isLate)), OP.brIf, 0, OP.end],
    inLoop,
  ];
}

let module: WebAssembly.Module | undefined;

/** Its export `runSlice` returns the T-states that the loop ran. It is compiled once, for all the cores in a process. */
export function dispatcherModule(): WebAssembly.Module {
  module ??= compile({
    imported: IMPORTS,
    exported: { loop: new LoopWriter().writeFunction(), runSlice: { parameters: 0, locals: 2, body: sliceBody() } },
    importsTable: true,
    memoryPages: MEMORY_PAGES,
  });
  return module;
}
