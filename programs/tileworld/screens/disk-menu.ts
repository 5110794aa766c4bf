import { Button } from "retrocast/lib";
import type { Saves } from "../world/saves.ts";
import type { World } from "../world/world.ts";
import type { Panels } from "./panels.ts";

/** The harmless one is first, so that a stray key loses neither a save nor a game. */
const CHOICES = ["Carry on", "Save game", "Load game"] as const;

export class DiskMenu {
  readonly #world: World;
  readonly #saves: Saves;
  #chosen = 0;

  constructor(world: World, saves: Saves) {
    this.#world = world;
    this.#saves = saves;
  }

  /** False once it has closed. */
  update(pressed: number): boolean {
    if (pressed & Button.down) this.#chosen = Math.min(this.#chosen + 1, CHOICES.length - 1);
    if (pressed & Button.up) this.#chosen = Math.max(this.#chosen - 1, 0);
    if (!(pressed & (Button.use | Button.menu))) return !(pressed & Button.back);
    if (CHOICES[this.#chosen] === "Save game") {
      this.#saves.save();
      this.#world.onMessage("Game saved.");
    } else if (CHOICES[this.#chosen] === "Load game") {
      this.#world.onMessage(this.#saves.load() ? "Game loaded." : "There is no saved game.");
    }
    return false;
  }

  draw(panels: Panels): void {
    const { screen, layout } = panels;
    const width = 11 * screen.font.width + 2 * layout.padding;
    const height = CHOICES.length * layout.row + 2 * layout.padding;
    const [left, top] = [(screen.width - width) >> 1, (screen.height - layout.bar - height) >> 1];
    panels.box(left, top, width, height);
    for (const [index, choice] of CHOICES.entries()) {
      const [x, y] = [left + layout.padding, top + layout.padding + index * layout.row];
      const colour = panels.row(x, y, width - 2 * layout.padding, index === this.#chosen);
      panels.label(choice, x + screen.font.width, y, screen.width, colour);
    }
  }
}
