// What drawing needs from a machine. Positions are a sprite's top left on the screen, and everything is clipped.

export interface Painter {
  draw(sprite: number, x: number, y: number): void;
  /** Remembers what the screen holds where this sprite is about to go. */
  keep(sprite: number, x: number, y: number): void;
  /** Puts back what was last kept, wherever this sprite is opaque: so it seems to stand in front. */
  restore(sprite: number, x: number, y: number): void;
}
