import { defineProgram, packModule } from "retrocast/guest";
import { startGame } from "./game.ts";
import type { Rom } from "./rom.ts";

export default defineProgram({
  about: "A textured maze with doors, secrets and sprites, from one world on both machines",
  machines: ["vga", "ti83"],
  settings: {
    shade: { about: "darken walls and floors with distance, and walls by side", choices: ["on", "off"] },
    floor: { about: "texture the floor and ceiling", choices: ["on", "off"] },
    window: { about: "the view's size, in percent of the screen", default: 100, min: 30, max: 100, whole: true },
  },
  levels: {
    keep: { file: "../../roms/raycaster/keep.json", demo: "../../roms/raycaster/keep.txt" },
    foundry: { file: "../../roms/raycaster/foundry.tmx", demo: "../../roms/raycaster/foundry.txt" },
  },
  pack: packModule<Rom>("./pack/main.ts"),
  boot(m) {
    const { shade, floor, window } = m.settings;
    return startGame(m, m.rom, { isShaded: shade === "on", mapsFloor: floor === "on", window });
  },
});
