// Evaluates a guest afresh, with the globals that would make two runs differ replaced. It is no security boundary:
// a guest is trusted code. The globals are shadowed, since a guest in a context of its own runs ten times slower.

import { PORTABLE_MATH } from "../../../machines/parts/portable-math.ts";
import type { Code } from "../../rom/rom.ts";

/** The name under which a guest's lines appear in stack traces. */
export const GUEST_URL = "retrocast-guest";
/** The compiler puts a call to this in each `throw`, so that a thrown string has a line too. */
export const THROW_MARK = "$throw";

const USE_THE_CLOCK = "read the time from m.cycles";
const STAY_IN_THE_FRAME = "a guest runs only in boot, its frame function and its interrupt handlers";
const USE_THE_ROM = "bring data in with a pack step";
const WRITE_IT_OUT = "all of a guest's code is compiled in advance";

/** The host's globals whose work ends in a promise or an event, after the frame. */
// biome-ignore format: a table
const ASYNCHRONOUS = [
  "Promise", "setTimeout", "setInterval", "setImmediate", "queueMicrotask", "requestAnimationFrame",
  "Request", "Response", "Blob", "File", "AbortSignal", "MessageChannel", "BroadcastChannel", "ReadableStream",
  "WritableStream", "TransformStream", "CompressionStream", "DecompressionStream", "TextEncoderStream", "TextDecoderStream",
];

const WITHHELD: Record<string, string> = {
  Date: USE_THE_CLOCK,
  Temporal: USE_THE_CLOCK,
  performance: USE_THE_CLOCK,
  Intl: "it depends on the host's locale and clock",
  crypto: "Math.random() is seeded, and repeats",
  ...Object.fromEntries(ASYNCHRONOUS.map((name) => [name, STAY_IN_THE_FRAME])),
  WeakRef: "it depends on the host's garbage collector",
  FinalizationRegistry: "it depends on the host's garbage collector",
  process: USE_THE_ROM,
  navigator: USE_THE_ROM,
  fetch: USE_THE_ROM,
  require: USE_THE_ROM,
  eval: WRITE_IT_OUT,
};

interface SandboxHooks {
  log(...values: unknown[]): void;
  /** Called just before the guest throws. */
  throwing(): void;
  /** Supplies the modules that the compiler left out. */
  require?(name: string): unknown;
  /** What instrumented code calls. */
  meter?: unknown[];
  /** An empty object to be the guest's `globalThis`. It comes to own only what the guest puts there. */
  global?: object;
  /** To be the guest's `Proxy`. */
  proxy?: ProxyConstructor;
}

const vm = globalThis.process?.getBuiltinModule("node:vm");
let evaluations = 0;

/**
 * Boards that shared V8's type feedback would slow each other. A script that Node runs again shares only its bytecode, so
 * a second board need not compile it. A browser's `eval` would share both, unless the texts differ.
 */
function runScript(text: string): (scope: object) => void {
  // biome-ignore lint/security/noGlobalEval: running the guest is the point
  return vm ? vm.runInThisContext(text, { filename: GUEST_URL }) : globalThis.eval(`${text}\n// ${++evaluations}`);
}

/** Returns the module's default export. */
export function evaluate(code: Code, hooks: SandboxHooks): unknown {
  const module: { exports: { default?: unknown } } = { exports: {} };
  const scope: Record<string, unknown> = {
    ...Object.fromEntries(Object.entries(WITHHELD).map(([name, advice]) => [name, withheld(name, advice)])),
    ...(hooks.require && { require: hooks.require }),
    Function: new Proxy(Function, {
      apply: refusal("Function", WRITE_IT_OUT),
      construct: refusal("Function", WRITE_IT_OUT),
    }),
    Proxy: hooks.proxy ?? Proxy,
    Math: { __proto__: Math, ...PORTABLE_MATH, random: seededRandom() },
    WebAssembly: without("WebAssembly", ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]),
    Atomics: without("Atomics", ["waitAsync"]),
    console: guestConsole(hooks.log),
  };
  const builtIns = Object.create(globalThis, Object.getOwnPropertyDescriptors(scope));
  const global = Object.setPrototypeOf(hooks.global ?? {}, builtIns);
  Object.assign(scope, {
    globalThis: global,
    global,
    self: global,
    window: global,
    module,
    [THROW_MARK]: hooks.throwing,
    $$hooks: hooks.meter,
  });

  // The guest's line 1 is line 2.
  const head = `(function (scope) { const { ${Object.keys(scope).join(", ")} } = scope; (function () { "use strict";`;
  const tail = `})(); })\n//# sourceURL=${GUEST_URL}${sourceMapOf(code)}`;
  runScript(`${head}\n${code.text}\n${tail}`)(scope);
  return module.exports.default;
}

function sourceMapOf({ originals, mappings }: Code): string {
  if (!originals) return "";
  const [sources, sourcesContent] = [originals.map(({ url }) => url), originals.map(({ text }) => text)];
  const map = JSON.stringify({ version: 3, sources, sourcesContent, names: [], mappings: `;${mappings}` });
  // Only Node's builds have originals.
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString("base64")}`;
}

/** Every method logs, and `assert` only when it fails. */
function guestConsole(log: SandboxHooks["log"]): unknown {
  const assert = (holds: unknown, ...values: unknown[]) => void (holds || log("assertion failed:", ...values));
  return new Proxy({}, { get: (_, method) => (method === "assert" ? assert : log) });
}

function refusal(name: string, advice: string): () => never {
  return () => {
    throw new Error(`${name} is not available to a guest, whose runs must repeat exactly: ${advice}`);
  };
}

function withheld(name: string, advice: string): unknown {
  const refuse = refusal(name, advice);
  return new Proxy(class {}, { get: refuse, apply: refuse, construct: refuse });
}

/** A built-in namespace without its members that return a promise. */
function without(name: "WebAssembly" | "Atomics", members: string[]): unknown {
  const refusals = members.map((member) => [member, refusal(`${name}.${member}`, STAY_IN_THE_FRAME)]);
  return Object.setPrototypeOf(Object.fromEntries(refusals), globalThis[name]);
}

/** Marsaglia's 32-bit xorshift, from the same seed on every board. */
function seededRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
