// From a guest's source, level and art to a ROM.

import { existsSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import type { MachineId } from "../../machines/machine.ts";
import { InputError } from "../common/errors.ts";
import { remember } from "../common/memo.ts";
import { matchWord, unknownWord } from "../common/spelling.ts";
import { Files } from "../files/files.ts";
import type { ScriptMachineId } from "../guests/script/machine.ts";
import * as packLibrary from "../pack.ts";
import { type PackedData, packData } from "../rom/data.ts";
import type { MeteredCode } from "../rom/metered.ts";
import type { Code, Rom } from "../rom/rom.ts";
import { bundledPackSteps, prebuiltMetered } from "./bundled.ts";
import { compile } from "./compile.ts";
import { checkDeclaration, type Declaration } from "./declaration.ts";
import { HostedModule } from "./hosted-module.ts";
import { type PackStep, packTools } from "./pack-tools.ts";

export interface BuildOptions {
  /** One of the program's level names, or a path. */
  level?: string;
  /** Seconds that loading may take; 0 for no limit. */
  timeout: number;
  /** Collects the paths that the build depends on, also when it fails. */
  files?: Files;
  /** Receives what the pack step logs. */
  log?(text: string): void;
}

/** A pack step reads large models and maps, so it gets this many times the timeout of a frame. */
const PACK_TIME_FACTOR = 10;

/** A bundled engine's pack step is compiled once. It is evaluated once too, so that the next level finds it optimised. */
const packSteps = new WeakMap<Code, HostedModule>();
/** A level or a picture that is saved under `serve` leaves the code as it was. */
let lastInstrumented: { key: string; metered: MeteredCode } | undefined;

export async function buildFromSource(entry: string, options: BuildOptions): Promise<Rom> {
  const { files = new Files() } = options;
  const code = await compile(entry, files);
  code.metered ??= prebuiltMetered(entry, code) ?? (await instrumented(code, entry));
  const guest = new HostedModule(code, options.timeout);
  const declaration = checkDeclaration(guest.exported, entry);
  const { about, machines, refuses, lcd, settings, levels, pack } = declaration;
  const name = programName(entry);
  const level = chooseLevel(declaration, options.level, entry, files);

  let [packer, step] = [guest, pack as unknown];
  if (typeof pack === "object") {
    const file = bundledPackSteps().get(pack.file) ?? files.find(pack.file, { file: entry });
    const packCode = await compile(file, files, "pack step");
    packer = remember(packSteps, packCode, () => new HostedModule(packCode, options.timeout, () => packLibrary));
    step = packer.exported;
    if (typeof step !== "function") throw new InputError("the default export must be the pack step", { file });
  }

  const packed = new Map<MachineId, PackedData>();
  const runPackStep = (machine: MachineId): PackedData => {
    let isLevelIgnored = options.level !== undefined;
    const askForLevel = (): string | undefined => {
      isLevelIgnored = false;
      return level.file;
    };
    packer.log = options.log;
    const data = packer.run(`${machine}, pack step`, options.timeout * PACK_TIME_FACTOR, () =>
      packData(
        (step as PackStep<unknown> | undefined)?.(packTools(machine as ScriptMachineId, askForLevel, entry, files)),
      ),
    );
    if (isLevelIgnored) throw new InputError(`${name} takes no --level: it has no pack step that reads one`);
    return data;
  };
  return {
    name,
    about,
    machines: [...new Set(machines)],
    refuses,
    lcd,
    settings,
    presets: {},
    levels: Object.keys(levels),
    demo: level.demo && files.text(level.demo),
    levelFile: level.file,
    warnings: files.warnings,
    code,
    dataFor: (machine) => remember(packed, machine, () => runPackStep(machine)),
  };
}

async function instrumented(code: Code, entry: string): Promise<MeteredCode> {
  const key = JSON.stringify([code.text, code.mappings, code.sources]);
  if (lastInstrumented?.key !== key) {
    const { instrument } = await import("./instrument/index.ts");
    lastInstrumented = { key, metered: instrument(code, entry) };
  }
  return lastInstrumented.metered;
}

/** A file's name, or its folder's if it is a `main.ts`. */
function programName(entry: string): string {
  const stem = basename(entry, extname(entry));
  return stem === "main" ? basename(dirname(resolve(entry))) : stem;
}

function chooseLevel({ levels }: Declaration, wanted: string | undefined, entry: string, files: Files) {
  const names = Object.keys(levels);
  const name = wanted === undefined ? names[0] : matchWord(wanted, names);
  if (name !== undefined) {
    const { file, demo } = levels[name];
    return { file: files.find(file, { file: entry }), demo: demo && files.find(demo, { file: entry }) };
  }
  if (wanted === undefined) return {};
  const looksLikeName = names.length > 0 && !/[./\\]/.test(wanted) && !existsSync(wanted);
  if (looksLikeName) throw new InputError(unknownWord("level", wanted, names));
  return { file: files.findArgument(wanted) };
}
