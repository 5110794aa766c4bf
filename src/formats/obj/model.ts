// Wavefront OBJ files, as exporters write them, to triangles. docs/scene.md lists what is read and what is passed over.

import { InputError, unknownWord } from "../../errors.ts";
import type { Files } from "../../files/files.ts";
import { checkLimit, LIMITS } from "../../limits.ts";
import { List } from "./list.ts";
import { findNamedFile, type ObjMaterial, readMaterials } from "./materials.ts";
import { Scanner } from "./scanner.ts";
import { triangulate } from "./triangulate.ts";

export interface ObjModel {
  /** x, y and z for each vertex. */
  positions: Float64Array;
  /** Red, green and blue from 0 to 1 for each vertex, white where it has none; empty if no vertex has any. */
  colours: Float64Array;
  /** Pairs, with v upwards. */
  uvs: Float64Array;
  normals: Float64Array;
  /** Nine indices a triangle: each corner's position, uv and normal, from 0. One that is left out is -1. */
  corners: Int32Array;
  /** For each triangle, an index into `materials`. */
  triangleMaterials: Int32Array;
  /** Those that faces use. One that no MTL defines has only its name. */
  materials: ObjMaterial[];
}

const READ = ["v", "vt", "vn", "f", "mtllib", "usemtl"];
const PASSED_OVER = `o g s l p vp mg lod bevel c_interp d_interp maplib usemap shadow_obj trace_obj
  cstype deg bmat step curv curv2 parm trim hole scrv sp end con ctech stech`.split(/\s+/);

/** What each of a corner's three indices refers to, and how many numbers one of those has. */
const KINDS = ["vertex", "texture coordinate", "normal"];
const WIDTHS = [3, 2, 3];

export function readObj(files: Files, file: string): ObjModel {
  return new ObjReader(files, file).read();
}

class ObjReader {
  readonly #files: Files;
  readonly #file: string;
  readonly #scanner: Scanner;
  /** Positions, uvs and normals. */
  readonly #tables = WIDTHS.map(() => new List(Float64Array));
  readonly #colours = new List(Float64Array);
  readonly #corners = new List(Int32Array);
  /** A count of corners and a material for each face. */
  readonly #faces = new List(Int32Array);
  /** A kind, an index and a line for each reference to something that was yet to come. */
  readonly #early = new List(Float64Array);
  readonly #highest = [0, 0, 0];
  readonly #indices = new Float64Array(3);
  readonly #libraries = new Map<string, ObjMaterial[]>();
  readonly #usedMaterials = new Map<string, number>();
  #material = "";
  #triangles = 0;

  constructor(files: Files, file: string) {
    this.#files = files;
    this.#file = file;
    this.#scanner = new Scanner(file, files.text(file));
  }

  read(): ObjModel {
    const scanner = this.#scanner;
    for (let keyword = scanner.nextStatement(); keyword !== undefined; keyword = scanner.nextStatement()) {
      if (keyword === "v") this.#readVertex();
      else if (keyword === "f") this.#readFace();
      else if (keyword === "vt") this.#readEntry(1, 1);
      else if (keyword === "vn") this.#readEntry(2, 3);
      else if (keyword === "usemtl") this.#material = scanner.name();
      else if (keyword === "mtllib") this.#readLibraries();
      else if (keyword === "surf") throw scanner.error("free-form surfaces are not supported; export polygons");
      else if (!PASSED_OVER.includes(keyword)) throw scanner.error(unknownWord("statement", keyword, READ));
    }
    this.#checkEarlyReferences();

    const [positions, uvs, normals] = this.#tables.map((table) => table.filled());
    return { positions, uvs, normals, colours: this.#allColours(), ...this.#cutFaces(), materials: this.#materials() };
  }

  #count(kind: number): number {
    return this.#tables[kind].length / WIDTHS[kind];
  }

  /** Numbers past the first `required` may be left out. Only a position may not be NaN. */
  #readEntry(kind: number, required: number): void {
    const scanner = this.#scanner;
    for (let part = 0; part < WIDTHS[kind]; part++) {
      this.#tables[kind].push(part < required || scanner.hasMore() ? scanner.number(kind > 0) : 0);
    }
    this.#checkLimit(this.#count(kind), "vertices", 3 * LIMITS.triangles);
  }

  /** After x, y and z comes a weight, which only curves use, or a colour with or without alpha. */
  #readVertex(): void {
    const scanner = this.#scanner;
    this.#readEntry(0, 3);
    if (!scanner.hasMore()) return;
    const red = scanner.number();
    if (!scanner.hasMore()) return;
    while (this.#colours.length < this.#tables[0].length - 3) this.#colours.push(Number.NaN);
    this.#colours.push(red);
    this.#colours.push(scanner.number());
    this.#colours.push(scanner.number());
  }

  #readFace(): void {
    const scanner = this.#scanner;
    let count = 0;
    while (scanner.hasMore()) {
      scanner.corner(this.#indices);
      for (let kind = 0; kind < 3; kind++) this.#corners.push(this.#resolve(kind));
      if (++count > LIMITS.faceCorners)
        throw scanner.error(`the face has over ${LIMITS.faceCorners} corners, the limit`);
    }
    if (count < 2) throw scanner.error("a face needs three corners");
    if (count === 2) {
      // Old versions of Blender write a loose edge so.
      this.#corners.length -= 6;
      return;
    }
    if (!this.#usedMaterials.has(this.#material)) this.#usedMaterials.set(this.#material, this.#usedMaterials.size);
    this.#faces.push(count);
    this.#faces.push(this.#usedMaterials.get(this.#material) as number);
    this.#triangles += count - 2;
    this.#checkLimit(this.#triangles, "triangles", LIMITS.triangles);
    this.#checkLimit(this.#usedMaterials.size, "materials", LIMITS.materials);
  }

  #checkLimit(amount: number, unit: string, limit: number): void {
    if (amount > limit) checkLimit("up to here the model", amount, unit, limit, this.#scanner.place);
  }

  /** Indices count from 1, or back from the latest entry. */
  #resolve(kind: number): number {
    const index = this.#indices[kind];
    if (Number.isNaN(index)) return -1;
    const count = this.#count(kind);
    if (index === 0 || index < -count) throw this.#outOfRange(kind, index, this.#scanner.line);
    if (index > count && index > this.#highest[kind]) {
      this.#highest[kind] = index;
      for (const value of [kind, index, this.#scanner.line]) this.#early.push(value);
    }
    return index < 0 ? count + index : index - 1;
  }

  #checkEarlyReferences(): void {
    const early = this.#early.filled();
    for (let at = 0; at < early.length; at += 3) {
      if (early[at + 1] > this.#count(early[at])) throw this.#outOfRange(early[at], early[at + 1], early[at + 2]);
    }
  }

  #outOfRange(kind: number, index: number, line: number): InputError {
    const range = index === 0 ? "indices start at 1" : `there are ${this.#count(kind)}${index < 0 ? " so far" : ""}`;
    return new InputError(`${KINDS[kind]} index ${index} is out of range: ${range}`, { file: this.#file, line });
  }

  /** One statement may name several files, and a name may hold spaces. */
  #readLibraries(): void {
    const scanner = this.#scanner;
    for (const name of scanner.name().split(/(?<=\.mtl"?)\s+/i)) {
      if (name === "" || name.startsWith("#")) return;
      const file = findNamedFile(this.#files, name, scanner.place);
      if (!this.#libraries.has(file)) this.#libraries.set(file, readMaterials(this.#files, file));
    }
  }

  #materials(): ObjMaterial[] {
    const loosely = (name: string): string =>
      name
        .replace(/\s#\s.*/, "")
        .trim()
        .toLowerCase();
    const defined = [...this.#libraries.values()].flat();
    const byName = new Map(defined.map((material) => [material.name, material]));
    const byLooseName = new Map(defined.map((material) => [loosely(material.name), material]));
    return [...this.#usedMaterials.keys()].map(
      (name) => byName.get(name) ?? byLooseName.get(loosely(name)) ?? { name },
    );
  }

  #allColours(): Float64Array {
    const colours = this.#colours;
    while (colours.length > 0 && colours.length < this.#tables[0].length) colours.push(Number.NaN);
    // A value a little over 1 is only rounding.
    const full = colours.filled().some((value) => value >= 2) ? 255 : 1;
    return colours.filled().map((value) => (Number.isNaN(value) ? 1 : Math.min(Math.max(value / full, 0), 1)));
  }

  #cutFaces(): Pick<ObjModel, "corners" | "triangleMaterials"> {
    const written = this.#corners.items;
    const faces = this.#faces.filled();
    const corners = new Int32Array(9 * this.#triangles);
    const triangleMaterials = new Int32Array(this.#triangles);
    const whole = [0, 1, 2];
    let filled = 0;
    for (let face = 0, first = 0; face < faces.length; first += 3 * faces[face], face += 2) {
      const vertices: number[] = [];
      for (let corner = 0; corner < faces[face]; corner++) vertices.push(written[first + 3 * corner]);
      for (const corner of vertices.length === 3 ? whole : triangulate(this.#tables[0].items, vertices)) {
        triangleMaterials[(filled / 9) | 0] = faces[face + 1];
        for (let kind = 0; kind < 3; kind++) corners[filled++] = written[first + 3 * corner + kind];
      }
    }
    return { corners: corners.subarray(0, filled), triangleMaterials: triangleMaterials.subarray(0, filled / 9) };
  }
}
