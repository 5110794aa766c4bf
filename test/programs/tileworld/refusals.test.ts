import assert from "node:assert/strict";
import { test } from "uvu";
import { hash } from "../../../scripts/art/random.ts";
import { pngOf, retrocast } from "../../support.ts";
import {
  load,
  loadWhole,
  mapFile,
  objectLayer,
  PLAIN_TILES,
  planFile,
  play,
  properties,
  start,
  thing,
  tileLayer,
} from "./maps.ts";

const item = (name, values) => thing("item", name, 1, 0, values);

const REFUSED = [
  [[item("Box", { contianer: true })], /unknown property "contianer"; did you mean "container"/],
  [[{ properties: properties({ barier: "all" }) }], /unknown property "barier"; did you mean "barrier"/],
  [[item("Box", { barrier: "walk" })], /unknown barrier value "walk"; did you mean "walking"/],
  [[thing("items", "Box", 1, 0, { container: true })], /unknown class "items"; did you mean "item"/],
  [[{ type: "charcter" }], /unknown class "charcter"; did you mean "character"/],
  [
    [item("Box", { container: true, inside: "Bag" }), item("Bag", { container: true, inside: "Box" })],
    /is inside itself/,
  ],
  [[item("Box", { container: true, inside: "Box" })], /"Box" is inside itself/],
  [[item("Rock"), item("Pea", { inside: "Rock" })], /"Rock" is not a container/],
  [[item("Chest", { container: true }), item("Pea", { inside: "Chset" })], /did you mean "chest"/],
  [[item("Box"), item("Box"), item("Pea", { inside: "Box" })], /more than one thing is named "Box"/],
  [[item("Gate", { lock: "brass" }), item("Key", { key: "bras" })], /lock: unknown key "brass"; did you mean "bras"/],
  [[thing("character", "Ann", 1, 0, { wants: "Bel" }), item("Bell")], /wants: unknown item "Bel"; did you mean "Bell"/],
  [[thing("character", "Ann", 1, 0, { wander: -1 })], /wander: expected a whole number/],
  [[thing("character", "Ann", 1, 0, { poses: 3 })], /poses needs tile 6/],
  [[item("Book", { says: "word ".repeat(50) })], /249 characters; the limit is 160/],
  [[thing("item", "Lost", 9, 0)], /this item is outside the map/],
  [[start(1, 0)], /a second start/],
  [[{ gid: 1, width: 16_000, height: 16_000 }], /pixels; the limit is 67108864/],
  [[{ gid: 1, width: 0.1, height: 1e12 }], /pixels on a side; the limit is 16384/],
];

test("a mistake in a map is refused with its file, line and cause", async () => {
  for (const [objects, cause] of REFUSED) {
    await assert.rejects(play(["@.."], objects), ({ message, exitStatus }) => {
      assert.match(message, cause);
      assert.match(message, /map\.tmj:\d+/);
      return exitStatus === 2;
    });
  }
});

test("classes and properties meant for other programs pass", async () => {
  const foreign = [{ type: "star", properties: properties({ keys: 3, lock: true, text: "hi" }) }, { type: "NPC" }];
  assert.equal((await play(["@.."], foreign)).step().probes.local, 0);
});

test("a pattern repeated over a vast map is refused before it is laid", async () => {
  const layers = [{ type: "imagelayer", image: "plain.png", repeatx: true, repeaty: true }];
  const level = mapFile({ width: 2000, height: 2000, tilewidth: 1000, tileheight: 1000, layers });
  await assert.rejects(
    async () => (await load(level)).boot("vga"),
    /pieces of objects and images; the limit is 500000/,
  );
});

test("LCD art of the wrong size is refused on the TI-83", async () => {
  const tilesets = [{ ...PLAIN_TILES, properties: properties({ lcd: "small.png" }) }];
  const level = mapFile(
    { width: 1, height: 1, tilesets, layers: [tileLayer(1, 1, () => 1)] },
    { "small.png": pngOf(10, 10, () => [0, 0, 0]) },
  );
  await assert.rejects(async () => (await load(level)).boot("ti83"), /"small.png" is 10x10; the TI-83 needs 8x8/);
});

test("a world too large for the TI-83 is refused there with its sizes, and runs on the VGA", async () => {
  const layers = [tileLayer(250, 250, (x, y) => 1 + Math.floor(hash(x, y) * 6)), objectLayer([])];
  const flags = ["tileworld", "--level", mapFile({ width: 250, height: 250, layers }), "--snap", "none"];
  const { status, stderr } = await retrocast("run", ...flags, "--machine", "ti83");
  assert.equal(status, 2);
  assert.match(
    stderr,
    /does not fit in the TI-83's RAM: it needs \d+ bytes, and there are 27648\n +\d+ {2}m\.rom\.map/,
  );
  assert.match(stderr, /\d+ {2}3x3 chunks\n/);
  assert.equal((await retrocast("run", ...flags)).status, 0);
});

test("a vast map is refused on the TI-83 before its layers are unpacked", async () => {
  const layers = [{ type: "tilelayer", encoding: "base64", compression: "zlib", data: "AAAA" }];
  const program = await loadWhole(mapFile({ width: 2048, height: 2048, layers }));
  assert.throws(
    () => program.boot("ti83"),
    /2048x2048 map does not fit in the TI-83's RAM: .* needs at least \d+ bytes/,
  );
});

test("a camera that is not X,Y is refused", async () => {
  const program = await load(planFile(["."]));
  assert.throws(() => program.boot("vga", { settings: { camera: "12" } }), /camera/);
});

test.run();
