// Draws tileworld's art and writes Millbrook as a Tiled map: npx tsx scripts/art/tileworld/main.ts

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { hash } from "../random.ts";
import * as built from "./buildings.ts";
import * as land from "./ground.ts";
import { bush, items } from "./items.ts";
import { saveKit } from "./kit.ts";
import { PLAN, THINGS, type Thing } from "./millbrook.ts";
import { people } from "./people.ts";
import { propertiesXml, type Tile } from "./sheet.ts";
import { appleTree, oak, pine, trees, well } from "./trees.ts";

const FOLDER = fileURLToPath(new URL("../../../roms/tileworld", import.meta.url));
const SHEETS = [land.ground, built.buildings, built.details, trees, items, people];
const CELL = 16;
const [WIDTH, HEIGHT] = [PLAN[0].length, PLAN.length];

function gidOf(tile: Tile | undefined): number {
  if (!tile) return 0;
  return SHEETS.slice(0, SHEETS.indexOf(tile.sheet)).reduce((gid, { tileCount }) => gid + tileCount, 1 + tile.id);
}

/** Past the edge, the plan goes on as it ended. */
const at = (x: number, y: number): string => PLAN[y]?.[x] ?? PLAN[Math.min(Math.max(y, 0), HEIGHT - 1)][x] ?? ".";
const isAny = (signs: string, x: number, y: number): boolean => signs.includes(at(x, y));
const pick = (tiles: Tile[], x: number, y: number): Tile => tiles[Math.floor(hash(x, y, 21) ** 2 * tiles.length)];
/** 0 at the west end of a run of these signs, 2 at its east end, and 1 between. */
const along = (signs: string, x: number, y: number): number =>
  !isAny(signs, x - 1, y) ? 0 : isAny(signs, x + 1, y) ? 1 : 2;

function grassAround(signs: string, x: number, y: number): number {
  return land.NEIGHBOURS.reduce((mask, [dx, dy], bit) => (isAny(signs, x + dx, y + dy) ? mask : mask | (1 << bit)), 0);
}

function groundAt(x: number, y: number): Tile {
  const sign = at(x, y);
  if (sign === "~") return land.water;
  if (sign === "B") return land.bridge[Number(at(x, y - 1) === "B")];
  if (sign === "=") return pick(land.road, x, y);
  if ("_w".includes(sign)) return pick(land.paving, x, y);
  if ("#t".includes(sign)) return isAny("#t", x, y + 1) ? built.wallTop : built.wallFace;
  if ("HoD".includes(sign)) return built.houseWall[along("HoD", x, y)];
  if (sign === "c") return land.wheat;
  if (!"RS".includes(sign)) return pick(land.grass, x, y);
  return (sign === "R" ? built.tiledRoof : built.thatchedRoof)[Number(at(x, y - 1) === sign)][along(sign, x, y)];
}

function detailAt(x: number, y: number): Tile | undefined {
  const sign = at(x, y);
  if (sign === "~") return land.bank(grassAround("~B", x, y));
  if (sign === "=") return land.verge(grassAround("=B_Dc", x, y));
  if (sign === ",") return pick(built.flowers, x, y);
  if (sign === "f") return built.fences[Number(at(x - 1, y) !== "f" && at(x + 1, y) !== "f")];
  if ("RS".includes(sign) && at(x, y - 1) !== sign && at(x + 1, y) === sign && at(x + 2, y) !== sign)
    return built.chimney;
  return { t: built.torch, o: built.window, D: built.door, w: land.ward, b: bush }[sign];
}

function treeAt(x: number, y: number): Tile | undefined {
  return { T: oak, A: appleTree, P: pine, W: well }[at(x, y)];
}

function layerXml(id: number, name: string, tileAt: (x: number, y: number) => Tile | undefined): string {
  const rows = PLAN.map((row, y) => [...row].map((_, x) => gidOf(tileAt(x, y))).join());
  return ` <layer id="${id}" name="${name}" width="${WIDTH}" height="${HEIGHT}">
  <data encoding="csv">\n${rows.join(",\n")}\n</data>
 </layer>\n`;
}

function objectXml({ name, role, tile, x, y, inside, properties }: Thing, index: number): string {
  const opening = `  <object id="${index + 1}" name="${name}" type="${role}"`;
  if (!tile) return `${opening} x="${(x + 0.5) * CELL}" y="${(y + 0.5) * CELL}">\n   <point/>\n  </object>\n`;
  const holder = inside && { inside: { object: THINGS.findIndex((other) => other.name === inside) + 1 } };
  const box = `x="${x * CELL}" y="${(y + 1) * CELL}" width="${tile.sheet.width}" height="${tile.sheet.height}"`;
  const body = propertiesXml({ ...properties, ...holder }, "   ");
  return `${opening} gid="${gidOf(tile)}" ${box}${inside ? ' visible="0"' : ""}>\n${body}  </object>\n`;
}

for (const sheet of SHEETS) sheet.save(FOLDER);
saveKit(FOLDER);
const map = [
  `<?xml version="1.0" encoding="UTF-8"?>\n`,
  `<map version="1.8" orientation="orthogonal" renderorder="right-down" width="${WIDTH}" height="${HEIGHT}"`,
  ` tilewidth="${CELL}" tileheight="${CELL}" infinite="0" nextlayerid="5" nextobjectid="${THINGS.length + 1}">\n`,
  ...SHEETS.map((sheet) => ` <tileset firstgid="${gidOf({ sheet, id: 0 })}" source="${sheet.name}.tsx"/>\n`),
  layerXml(1, "Ground", groundAt),
  layerXml(2, "Details", detailAt),
  ` <objectgroup id="3" name="Things">\n${THINGS.map(objectXml).join("")} </objectgroup>\n`,
  layerXml(4, "Trees", treeAt),
  "</map>\n",
];
writeFileSync(`${FOLDER}/millbrook.tmx`, map.join(""));
