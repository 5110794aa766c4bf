// As much of WebAssembly's binary format as the cores write (Core Specification 1.0, chapter 5).

export type Bits = 8 | 16 | 32;

/** Bytes, in lists that nest so that joining them copies nothing. */
export type Code = readonly (number | Code)[];

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  const: 0x41,
  const64: 0x42,
  eqz: 0x45,
  eq: 0x46,
  ne: 0x47,
  ltS: 0x48,
  ltU: 0x49,
  clz: 0x67,
  add: 0x6a,
  sub: 0x6b,
  mul: 0x6c,
  remU: 0x70,
  and: 0x71,
  or: 0x72,
  xor: 0x73,
  shl: 0x74,
  shrS: 0x75,
  shrU: 0x76,
  mul64: 0x7e,
  divU64: 0x80,
  or64: 0x84,
  shl64: 0x86,
  shrU64: 0x88,
  wrap64: 0xa7,
  extendS: 0xac,
  extendU: 0xad,
} as const;

/** Types of values, and of what a block leaves behind. */
export const I32 = 0x7f;
export const F64 = 0x7c;
export const NOTHING = 0x40;

const LOAD = { 8: 0x2d, 16: 0x2f, 32: 0x28 };
const STORE = { 8: 0x3a, 16: 0x3b, 32: 0x36 };
const UNALIGNED = 0;

/** LEB128. */
export function unsigned(number: number): Code {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, unsigned(number >>> 7)];
}

function signed(number: number): Code {
  return number >= -0x40 && number < 0x40 ? [number & 0x7f] : [(number & 0x7f) | 0x80, signed(number >> 7)];
}

export const constant = (number: number): Code => [OP.const, signed(number | 0)];
export const getLocal = (local: number): Code => [OP.localGet, unsigned(local)];
export const setLocal = (local: number, value: Code): Code => [value, OP.localSet, unsigned(local)];
export const vector = (items: readonly (number | Code)[]): Code => [unsigned(items.length), items];

export function load(bits: Bits, offset: number, index = constant(0)): Code {
  return [index, LOAD[bits], UNALIGNED, unsigned(offset)];
}

export function store(bits: Bits, offset: number, value: Code, index = constant(0)): Code {
  return [index, value, STORE[bits], UNALIGNED, unsigned(offset)];
}

/** Every function takes whole numbers and returns one, so its type is numbered by how many it takes. */
const MOST_PARAMETERS = 6;

export interface WasmFunction {
  parameters: number;
  /** How many whole numbers it needs besides its parameters, or the type of each local. */
  locals: number | number[];
  body: Code;
}

interface ModuleParts {
  /** How many parameters each imported function has. They are numbered from 0, in this order. */
  imported: Record<string, number>;
  exported: Record<string, WasmFunction>;
  importsTable?: boolean;
  /** The least that the memory has. Accesses that must lie within them are not checked. */
  memoryPages?: number;
}

const HEADER = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const KIND = { function: 0, table: 1, memory: 2 };
const FUNCTION_TYPE = 0x60;
const FUNCTION_REFERENCE = 0x70;
const NO_MAXIMUM = 0;

function flatten(code: Code, bytes: number[] = []): number[] {
  for (let index = 0; index < code.length; index++) {
    const part = code[index];
    if (typeof part === "number") bytes.push(part);
    else flatten(part, bytes);
  }
  return bytes;
}

const sized = (code: Code): Code => vector(flatten(code));
const text = (name: string): Code => vector([...name].map((letter) => letter.charCodeAt(0)));
const declare = (locals: number | number[]): Code =>
  vector(typeof locals === "number" ? [[unsigned(locals), I32]] : locals.map((type) => [1, type]));
const section = (id: number, items: (number | Code)[]): Code => [id, sized(vector(items))];

export function compile({ imported, exported, importsTable, memoryPages = 0 }: ModuleParts): WebAssembly.Module {
  const imports = Object.entries(imported);
  const functions = Object.values(exported);
  const types = Array.from({ length: MOST_PARAMETERS + 1 }, (_, count) => [
    FUNCTION_TYPE,
    vector(new Array(count).fill(I32)),
    vector([I32]),
  ]);
  const importList = [
    ...imports.map(([name, parameters]) => [text("core"), text(name), KIND.function, parameters]),
    [text("core"), text("memory"), KIND.memory, NO_MAXIMUM, unsigned(memoryPages)],
    ...(importsTable ? [[text("core"), text("table"), KIND.table, FUNCTION_REFERENCE, NO_MAXIMUM, 0]] : []),
  ];
  const signatures = functions.map(({ parameters }) => parameters);
  const exportList = Object.keys(exported).map((name, index) => [text(name), KIND.function, imports.length + index]);
  const bodies = functions.map(({ locals, body }) => sized([declare(locals), body, OP.end]));
  const bytes = flatten([
    HEADER,
    section(SECTION.type, types),
    section(SECTION.import, importList),
    section(SECTION.function, signatures),
    section(SECTION.export, exportList),
    section(SECTION.code, bodies),
  ]);
  return new WebAssembly.Module(new Uint8Array(bytes));
}

/** `imports` holds the imported functions by their names, `memory`, and `table` if the module imports one. */
export function instantiate(module: WebAssembly.Module, imports: WebAssembly.ModuleImports): WebAssembly.Exports {
  return new WebAssembly.Instance(module, { core: imports }).exports;
}
