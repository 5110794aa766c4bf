// MTL files: each material's diffuse colour, opacity and diffuse map.

import { win32 } from "node:path";
import { distance } from "fastest-levenshtein";
import { InputError, type Place } from "../../common/errors.ts";
import { checkLimit, LIMITS } from "../../common/limits.ts";
import { unknownWord } from "../../common/spelling.ts";
import type { Files } from "../../files/files.ts";
import { Scanner } from "./scanner.ts";

interface ObjTexture {
  /** A file that exists, for `readImage`. */
  file: string;
  scale: [number, number];
  offset: [number, number];
  clamp: boolean;
}

export interface ObjMaterial {
  name: string;
  /** `Kd`: red, green and blue from 0 to 1. */
  colour?: [number, number, number];
  opacity?: number;
  texture?: ObjTexture;
}

const USED = ["newmtl", "Kd", "d", "Tr", "map_Kd"];
/** Exporters add statements freely, so only one that is nearly a word above, and none of these, is a misspelling. */
const LOOKALIKES = /^(k[a-z]|t[fr]|[np][a-z]|map_(k[a-z]|[a-z]|[npt][a-z]|ao))$/;

/** The options of a map that take one word, and all the rest. */
const IGNORED_OPTIONS = ["-blendu", "-blendv", "-bm", "-boost", "-cc", "-colorspace", "-imfchan", "-texres", "-type"];
const OPTIONS = ["-s", "-o", "-t", "-mm", "-clamp", ...IGNORED_OPTIONS];

const TAIL_LENGTHS = [3, 2, 1];
/** Scripts write colours from 0 to 255. No overbright material comes near this. */
const LEAST_BYTE_COLOUR = 16;

export function readMaterials(files: Files, file: string): ObjMaterial[] {
  const scanner = new Scanner(file, files.text(file));
  const materials: ObjMaterial[] = [];
  const current = (): ObjMaterial => {
    if (materials.length === 0) throw scanner.error('this comes before any "newmtl"');
    return materials[materials.length - 1];
  };
  for (let keyword = scanner.nextStatement(); keyword !== undefined; keyword = scanner.nextStatement()) {
    if (keyword === "newmtl") materials.push({ name: scanner.materialName() });
    else if (keyword === "kd") current().colour = readColour(scanner);
    else if (keyword === "map_kd") current().texture = readMap(files, scanner);
    else if (keyword === "d") {
      if (scanner.peek().toLowerCase() === "-halo") scanner.word();
      current().opacity = share(scanner.number());
    } else if (keyword === "tr") {
      // Exporters disagree on which way Tr runs, so d has the last word. MeshLab long wrote 1 for opaque.
      current().opacity ??= 1 - share(scanner.number()) || 1;
    } else if (isMisspelt(keyword)) throw scanner.error(unknownWord("statement", keyword, USED));
    checkLimit("up to here the file", materials.length, "materials", LIMITS.materials, scanner.place);
  }
  return materials;
}

/** A path as exporters write it: perhaps quoted or followed by a comment, or absolute on the artist's computer. */
export function findNamedFile(files: Files, written: string, from: Place): string {
  const name = written.replace(/(?<=\.\w{3,4}"?)\s+#[^.]*$|(?<=\.\w{3,4}"?)\s+#\s.*/, "").replace(/^"(.*)"$/, "$1");
  const steps = name.split(/[\\/]+/);
  // Such a path's last steps may still lead to the file from here: textures\wall.png, or just wall.png.
  const tails = win32.isAbsolute(name) ? TAIL_LENGTHS.map((length) => steps.slice(-length).join("/")) : [];
  let firstError: InputError | undefined;
  for (const path of [name, ...tails]) {
    try {
      return files.find(path, from);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

const share = (value: number): number => Math.min(Math.max(value, 0), 1);

function isMisspelt(keyword: string): boolean {
  if (LOOKALIKES.test(keyword) || keyword.length > 10) return false;
  return USED.some((word) => distance(keyword, word.toLowerCase()) <= (word.length > 2 ? 2 : 1));
}

function readColour(scanner: Scanner): [number, number, number] {
  const red = scanner.number();
  const [green, blue] = scanner.hasMore() ? [scanner.number(), scanner.number()] : [red, red];
  const full = Math.max(red, green, blue) >= LEAST_BYTE_COLOUR ? 255 : 1;
  return [share(red / full), share(green / full), share(blue / full)];
}

function readMap(files: Files, scanner: Scanner): ObjTexture | undefined {
  const map: Omit<ObjTexture, "file"> = { scale: [1, 1], offset: [0, 0], clamp: false };
  // A word with a dot in it is the file's name, even if it starts with a dash.
  while (/^-[a-z]+$/i.test(scanner.peek())) {
    const option = scanner.word().toLowerCase();
    if (!OPTIONS.includes(option)) throw scanner.error(unknownWord("option", option, OPTIONS));
    if (option === "-clamp") map.clamp = scanner.word().toLowerCase() === "on";
    else if (IGNORED_OPTIONS.includes(option)) scanner.word();
    else {
      const values = [scanner.number()];
      while (values.length < (option === "-mm" ? 2 : 3) && scanner.hasNumber()) values.push(scanner.number());
      if (option === "-s") map.scale = [values[0], values[1] ?? 1];
      if (option === "-o") map.offset = [values[0], values[1] ?? 0];
    }
  }
  const name = scanner.name();
  // Blender writes "." for an image that was never saved.
  if (name === "" || name === ".") return undefined;
  return { ...map, file: findNamedFile(files, name, scanner.place) };
}
