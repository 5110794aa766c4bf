import { defineProgram, packModule } from "retrocast/guest";
import { openButtons } from "retrocast/lib";
import { makeLens, PROJECTIONS } from "./render/lens.ts";
import { consoleOutput, displayOf, vgaOutput } from "./render/outputs.ts";
import { Renderer, TILE } from "./render/renderer.ts";
import type { Palette, Rom } from "./rom.ts";
import { World } from "./world/world.ts";

/** Cycles of a floating-point operation. docs/scene.md gives the counts that they multiply. */
const OPERATION_CYCLES = { vga: 12, console: 1 };

export default defineProgram({
  about: "A 3D ray caster: boxes, discs and OBJ models, with glass, portals, triggers and a sky",
  machines: ["console", "vga"],
  refuses: { ti83: "it uses floating point, and the Z80 has no floating-point hardware" },
  settings: {
    projection: { about: "a flat camera plane, or the same angle for every pixel", choices: PROJECTIONS },
    hierarchy: { about: "off tests every object and triangle", choices: ["on", "off"] },
    count: { about: "publish each frame's intersection tests as the probe `tests`", choices: ["off", "on"] },
  },
  levels: { observatory: { file: "../../roms/scene/observatory.json", demo: "../../roms/scene/observatory.txt" } },
  pack: packModule<Rom>("./pack/main.ts"),

  boot(m) {
    const display = displayOf(m);
    const buttons = openButtons(m);
    const world = new World(m.rom.scene, m.ram, display);
    const lens = makeLens(m.ram, display, world.camera.fov, m.settings.projection);
    const renderer = new Renderer(world.stage, m.ram, lens, m.settings.hierarchy === "on");
    const band = m.ram.u32(m.width * TILE);
    const showRow = m.id === "vga" ? vgaOutput(m, m.rom.palette as Palette) : consoleOutput(m);
    const pixelCycles = 60 * OPERATION_CYCLES[m.id] + 60;
    const testCycles = 25 * OPERATION_CYCLES[m.id] + 20;

    return () => {
      buttons.poll();
      world.step(buttons.held);
      renderer.begin(world.camera);
      for (let y = 0; y < m.height; y++) {
        const row = y % TILE;
        if (row === 0) renderer.drawBand(y, band);
        showRow(y, band.subarray(row * m.width, (row + 1) * m.width));
      }
      m.work(m.width * m.height * pixelCycles + renderer.tests * testCycles);

      const { position, yaw, pitch } = world.player;
      m.probe("x", position[0]);
      m.probe("y", position[1]);
      m.probe("z", position[2]);
      m.probe("yaw", yaw - 360 * Math.floor(yaw / 360));
      m.probe("pitch", pitch);
      if (m.settings.count === "on") m.probe("tests", renderer.tests);
    };
  },
});
