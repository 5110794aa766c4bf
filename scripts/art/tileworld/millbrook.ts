// The plan of Millbrook, and who and what is in it.

import * as items from "./items.ts";
import * as people from "./people.ts";
import type { Properties, Tile } from "./sheet.ts";

/**
 * ~ water, B bridge, = road, _ paving, w ward, # wall, t wall with a torch, f fence, c wheat, `,` flowers, b bush,
 * T oak, A apple tree, P pine, W well, R tiled roof, S thatch, H house wall, o its window, D its door.
 */
export const PLAN = `
  ........................~~~.................
  P.P.P.............P.P.P.~~~.P.P.P.P.P.P.P.P.
  .P...###t###t###...P.P..~~~..P.PPPPPPPPP.P.P
  P....#_________#........~~~~..PPb,...,bPP.P.
  .T...#__wwwww__#..T..,..~~~~.P.Pb.....bP.P.P
  P....#__w___w__#.........~~~..PPb,...,bPP.P.
  ..,..#__wwwww__#.,...T...~~~.P.Pbbb.bbbP.P.P
  T....#_________#.........~~~.......=....P.P.
  .....####t_t####...b....~~~~..P.b..=.b.....P
  .P..b.,..===..,.b.......~~~..P..P..=..P..P..
  P.........=........T...~~~~........=.,..P..P
  ..T.......=..........,.~~~..T..P...==.....P.
  .....SSSS.=..RRRRR.....~~~.......P..=..T...P
  T....SSSS.=..RRRRR..A..~~~.,..T.....=....P..
  ..,..HoDH.=..HoDoH.....~~~........T.=.P....P
  ....,b.=..==b,.=.,....,~~~b.........=...P.P.
  .T...==================BBB===========......P
  .....==================BBB=========...,.T...
  P..,...==..W.==..,.b..~~~~...,............P.
  .......========......~~~~~~.....T...SSSS...P
  .T.RRRR...==.....,..~~~~~~~~~.......SSSS.P..
  ...RRRR...==.......~~~~~~~~~~~....P.HDoH...P
  P..HoDH...==..A....~~~~~..~~~~.......=...P..
  ....,======.....,..~~~~~.T.~~~.T...,.....,.P
  .T........=........~~~~~~~~~~~........P..P..
  ..fffffff.=.ffffff..~~~~~~~~~...P..T.......P
  P.fcccccf.=.f....f.b..~~~~~~..,...P...P.P.P.
  ..fccccc===.f.,..f.....~~~...T..P...P..P.P.P
  T.fcccccf...f....f..T..~~~.....P.P.P.P..P.P.
  ..fffffff.,.ffffff.....~~~.P.P..P.P.P..P.P.P
  P..T...P......T....P...~~~..P..P.P.P.P..P.P.
  .P...P...P.P....P.P..P.~~~.P.P..P.P.P..P.P.P`
  .trim()
  .split(/\s+/);

export interface Thing {
  name: string;
  role: "start" | "item" | "character";
  tile?: Tile;
  x: number;
  y: number;
  /** The name of its holder. Such things are hidden in the editor's picture. */
  inside?: string;
  properties?: Properties;
}

const thing =
  (role: Thing["role"]) =>
  (name: string, tile: Tile, x: number, y: number, properties: Properties = {}, inside?: string): Thing => ({
    name,
    role,
    tile,
    x,
    y,
    properties,
    inside,
  });
const [item, character] = [thing("item"), thing("character")];

export const THINGS: Thing[] = [
  { name: "Hero", role: "start", x: 18, y: 16 },
  character("Elder", people.elder, 14, 16, {
    wander: 0,
    says: "Our bell is locked in the shrine. The key lies in a chest in the forest, over the bridge.",
    wants: "Bell",
    thanks: "The bell is home! Millbrook thanks you. Take these coins.",
  }),
  item("Coins", items.coins, 14, 16, { says: "Twelve crowns, honestly earned." }, "Elder"),
  character("Farmer", people.farmer, 14, 19, { wander: 2, says: "Arrows fly over water and fences, but not trees." }),
  character("Woodsman", people.woodsman, 33, 14, {
    wander: 1,
    says: "A boulder blocks the glade up north. Give it a shove.",
  }),
  character("Sheep", people.sheep, 14, 27, { says: "Baa.", barrier: "walking" }),
  character("Sheep", people.sheep, 16, 26, { says: "Baa?", barrier: "walking" }),
  item("Signpost", items.signpost, 21, 15, { barrier: "all", says: "West: Millbrook. East: the forest." }),
  item("Notice", items.signpost, 12, 9, { barrier: "all", says: "No arrow may pass the ward around the bell." }),
  item("Target", items.target, 27, 18, { barrier: "all", says: "Shoot it from across the water." }),
  item("Barrel", items.barrel, 18, 14, { pushable: true, container: true }),
  item("Apple", items.apple, 18, 14, { says: "A little wrinkled." }, "Barrel"),
  item("Apple", items.apple, 20, 14, { says: "Crisp and sweet." }),
  item("Lantern", items.lantern, 9, 15, { opened: items.litLantern.id }),
  item("Boulder", items.boulder, 35, 6, { pushable: true, says: "It rocks a little when you lean on it." }),
  item("Chest", items.chest, 36, 3, { barrier: "walking", container: true, opened: items.openChest.id }),
  item("Bag", items.bag, 36, 3, { container: true }, "Chest"),
  item("Brass key", items.key, 36, 3, { key: "shrine", says: "It is stamped with a bell." }, "Bag"),
  item("Gate", items.gate, 10, 8, { barrier: "walking", lock: "shrine", opened: items.openGate.id }),
  item("Bell", items.bell, 10, 5, { says: "Dong! The sheep look up." }),
];
