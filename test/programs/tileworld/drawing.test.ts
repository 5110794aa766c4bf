import assert from "node:assert/strict";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { InputScript } from "../../../src/run/script.ts";
import { pngOf } from "../../support.ts";
import {
  BOX,
  COLOURS,
  GRASS,
  load,
  mapFile,
  objectLayer,
  PLAIN_TILES,
  planFile,
  properties,
  start,
  thing,
  tileLayer,
} from "./maps.ts";

const RED = [255, 0, 0];
const SNAPS = [1, 212, 400, 521, 1331];
const countOf = (pc, colour, [left, top, right, bottom]) => {
  let count = 0;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) count += pc.pixel(x, y).every((value, channel) => value === colour[channel]);
  return count;
};
const shot = (program, machine, camera, frames = 1) => {
  const pc = program.boot(machine, { settings: { camera } });
  pc.step(frames);
  return pc;
};

/** Grass, with one red post of 3x5 cells standing on cell 10,`row`. */
function postWorld(row, heroRow, tileProperties = {}) {
  const post = {
    firstgid: 10,
    name: "post",
    image: "post.png",
    tilewidth: 48,
    tileheight: 80,
    tileoffset: { x: -16, y: 0 },
  };
  const tiles = [{ id: 0, properties: properties({ lcd: "post-lcd.png", ...tileProperties }) }];
  const layers = [
    tileLayer(21, 41, () => GRASS),
    tileLayer(21, 41, (x, y) => (x === 10 && y === row ? 10 : 0)),
    objectLayer([start(10, heroRow)]),
  ];
  const files = { "post.png": pngOf(48, 80, () => RED), "post-lcd.png": pngOf(24, 40, () => [0, 0, 0]) };
  return load(mapFile({ width: 21, height: 41, tilesets: [PLAIN_TILES, { ...post, tiles }], layers }, files));
}

async function heroPixels(machine, ...world) {
  const pc = (await postWorld(...world)).boot(machine);
  pc.step();
  const [colour, box] = machine === "vga" ? [RED, [152, 82, 168, 98]] : [pc.pixel(38, 30), [44, 28, 52, 36]];
  return (box[2] - box[0]) * (box[3] - box[1]) - countOf(pc, colour, box);
}

for (const machine of ["vga", "ti83"]) {
  test(`${machine}: a tall tile hides the hero behind it, but not beside it, nor if it lies flat`, async () => {
    assert.equal(await heroPixels(machine, 22, 20), 0);
    assert.ok((await heroPixels(machine, 20, 20)) > 20);
    assert.ok((await heroPixels(machine, 22, 20, { stance: "flat" })) > 20);
    const overhead = await heroPixels(machine, 20, 20, { stance: "overhead" });
    assert.equal(overhead, 0);
  });
}

test("a tile shows when its own cell is off the screen", async () => {
  // The post covers pixels 144-191 by 288-367, and its cell starts at 160,352.
  const program = await postWorld(22, 0);
  assert.equal(countOf(shot(program, "vga", "0,100"), RED, [0, 0, 320, 200]), 48 * 12);
  assert.equal(countOf(shot(program, "vga", "180,300"), RED, [0, 0, 320, 200]), 12 * 68);
  const calculator = shot(program, "ti83", "100,180");
  assert.equal(countOf(calculator, calculator.pixel(22, 54), [22, 54, 46, 64]), 24 * 10);
  assert.notDeepEqual(calculator.pixel(22, 54), calculator.pixel(21, 53));
});

test("a cell holds a stack of 300 tiles", async () => {
  const dot = { firstgid: 10, name: "dot", image: "dot.png", tilewidth: 1, tileheight: 1 };
  const layers = Array.from({ length: 300 }, (_, index) =>
    tileLayer(2, 2, (x, y) => (x + y === 0 ? 10 : 0), { offsetx: index % 8, offsety: -(Math.floor(index / 8) % 8) }),
  );
  const program = await load(
    mapFile({ width: 2, height: 2, tilesets: [dot], layers }, { "dot.png": pngOf(1, 1, () => RED) }),
  );
  assert.equal(countOf(shot(program, "vga", "0,0"), RED, [0, 8, 8, 16]), 64);
  assert.equal(program.boot("ti83").step().probes.nodes, 300);
});

test("an image layer repeats, and the background colour shows in play", async () => {
  const stripes = pngOf(7, 5, (x, y) => (x === 0 && y === 0 ? RED : [0, 0, 0, 0]));
  const layers = [{ type: "imagelayer", name: "sky", image: "stripes.png", repeatx: true, repeaty: true, offsetx: 3 }];
  const program = await load(
    mapFile({ width: 60, height: 60, backgroundcolor: "#0000ff", layers }, { "stripes.png": stripes }),
  );
  const pc = shot(program, "vga", "400,300");
  for (let at = 0; at < 64_000; at += 3) {
    const [x, y] = [at % 320, Math.floor(at / 320)];
    assert.deepEqual(pc.pixel(x, y), (400 + x - 3) % 7 === 0 && (300 + y) % 5 === 0 ? RED : [0, 0, 0]);
  }
  assert.ok(countOf(shot(program, "vga", "hero"), [0, 0, 255], [0, 0, 100, 100]) > 9000);
});

test("the view scrolls two pixels a frame", async () => {
  const rows = Array.from({ length: 30 }, (_, y) =>
    (y === 15 ? "@" : ".").padStart(20, ".").padEnd(25, ".").padEnd(60, "#"),
  );
  const pc = (await load(planFile(rows))).boot("vga");
  const grassAcross = () => countOf(pc, COLOURS[GRASS], [0, 10, 320, 11]);
  pc.step();
  const before = grassAcross();
  pc.hold("right");
  for (let frame = 1; frame <= 20; frame++) {
    pc.step();
    assert.equal(grassAcross(), before - 2 * frame);
  }
});

test("a camera outside the map shows what it reaches, and black", async () => {
  const program = await load(planFile(["..", ".."]));
  assert.equal(countOf(shot(program, "vga", "-300,-190"), COLOURS[GRASS], [0, 0, 320, 200]), 20 * 10);
  for (const camera of ["-999999999,999999999", "5000,0"]) {
    assert.equal(countOf(shot(program, "vga", camera), [0, 0, 0], [0, 0, 320, 200]), 64_000);
  }
});

test("art with no LCD version becomes a line drawing", async () => {
  const ball = pngOf(32, 32, (x, y) => [250, 240, 200, Math.hypot(x - 15.5, y - 15.5) < 13 ? 255 : 0]);
  const tilesets = [{ firstgid: 1, name: "ball", image: "ball.png", tilewidth: 32, tileheight: 32 }];
  const map = { width: 1, height: 1, tilewidth: 32, tileheight: 32, tilesets, layers: [tileLayer(1, 1, () => 1)] };
  const pc = shot(await load(mapFile(map, { "ball.png": ball })), "ti83", "0,0");
  const row = (y) => Array.from({ length: 8 }, (_, x) => (pc.pixel(x, y)[1] < 128 ? "#" : ".")).join("");
  assert.deepEqual([0, 1, 3].map(row), ["........", "..####..", ".#....#."]);
});

test("a large item shrinks to fit the status bar", async () => {
  const box = { ...thing("item", "Box", 0, 1), width: 64, height: 32, x: -24, y: 32 };
  const pc = (await load(planFile(["@.", "..", ".."], [box]))).boot("vga");
  assert.equal(pc.play("1 use").probes.carried, 1);
  assert.equal(countOf(pc, COLOURS[BOX], [0, 180, 40, 200]), 16 * 8);
});

test("the longest line fits the TI-83's screen, however badly its words wrap", async () => {
  const says = "Misunderstand ".repeat(11);
  const pc = (await load(planFile(["@", "."], [thing("character", "N".repeat(32), 0, 1, { says })]))).boot("ti83");
  pc.play("1 use");
  const dark = pc.pixel(0, 63);
  const isRule = (y) => countOf(pc, dark, [0, y, 96, y + 1]) === 96;
  assert.ok(Array.from({ length: 10 }, (_, y) => y).some(isRule), "the top of the box is on the screen");
});

test("the demo passes its goldens and finishes the errand, and the machines agree on every frame", async () => {
  const program = await loadProgram("tileworld", { timeout: 0 });
  const script = new InputScript(program.demo);
  const [vga, ti83] = ["vga", "ti83"].map((id) => {
    const pc = program.boot(id);
    return Array.from({ length: script.length }, (_, at) => {
      const { number, probes } = pc
        .release()
        .hold(...script.keysAt(at + 1))
        .step();
      const golden = `test/goldens/tileworld/${id}-${String(number).padStart(5, "0")}.png`;
      if (SNAPS.includes(number)) pc.checkGolden(golden, { update: Boolean(process.env.UPDATE_GOLDENS) });
      return probes;
    });
  });
  assert.deepEqual(ti83, vga);
  assert.deepEqual([vga.length, vga[0].errands, vga.at(-1).errands], [SNAPS.at(-1), 0, 1]);
});

test("a tile that is fitted to its cell and turned stays in the middle of it", async () => {
  const fitted = { tilerendersize: "grid", fillmode: "preserve-aspect-fit" };
  const tilesets = [{ firstgid: 1, name: "t", image: "t.png", tilewidth: 16, tileheight: 32, ...fitted }];
  const layers = [tileLayer(3, 3, (x, y) => (x === 1 && y === 1 ? 0xa000_0001 : 0))];
  const program = await load(mapFile({ width: 3, height: 3, tilesets, layers }, { "t.png": pngOf(16, 32, () => RED) }));
  const pc = shot(program, "vga", "0,0");
  assert.deepEqual([countOf(pc, RED, [16, 20, 32, 28]), countOf(pc, RED, [0, 0, 48, 48])], [128, 128]);
});

test.run();
