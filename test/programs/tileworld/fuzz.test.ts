import fc from "fast-check";
import { openScreen } from "retrocast/lib";
import { InputError } from "retrocast/pack";
import { test } from "uvu";
import { Renderer } from "../../../programs/tileworld/view/renderer.ts";
import { drawWorld } from "../../../programs/tileworld/view/world-view.ts";
import { World } from "../../../programs/tileworld/world/world.ts";
import { bareMachine } from "../../support.ts";
import { mapFile, objectLayer, PLAIN_TILES, packFor, properties, tileLayer } from "./maps.ts";

const number = fc.constantFrom(0, 0.2, 1, 16, 23.5, 40, -0.3, -7, -90, 300, 1e5, -1e12);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const object = some({
  gid: fc.constantFrom(1, 2, 2 ** 29 + 5),
  type: fc.constantFrom("item", "character", "start"),
  ...Object.fromEntries(["x", "y", "width", "height", "rotation"].map((key) => [key, number])),
  properties: fc.constantFrom({ barrier: "all" }, { opened: 2 }, { poses: 1 }, { inside: 1 }).map(properties),
});
const layer = some({ offsetx: number, offsety: number, opacity: number });

test("any odd geometry packs and draws, or is refused with the product's own error", () => {
  const maps = fc.property(
    fc.constantFrom("vga", "ti83"),
    fc.constantFrom(3, 16, 50),
    some({ x: number, y: number }),
    layer,
    fc.array(object, { maxLength: 2 }),
    (machine, tilewidth, tileoffset, traits, objects) => {
      const layers = [tileLayer(4, 4, (x) => x, traits), objectLayer(objects)];
      const level = mapFile({ width: 4, height: 4, tilewidth, tilesets: [{ ...PLAIN_TILES, tileoffset }], layers });
      const m = bareMachine(machine);
      let rom: ReturnType<typeof packFor>;
      try {
        rom = packFor(machine, level, m.ram.limit);
      } catch (error) {
        if (error instanceof InputError) return;
        throw error;
      }
      drawWorld(m, rom, new World(m, rom), new Renderer(m, rom, openScreen(m)), m.height);
    },
  );
  fc.assert(maps, { seed: 6, numRuns: 300, endOnFailure: true });
});

test.run();
