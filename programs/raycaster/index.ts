// `retrocast/raycaster`: the engine's parts, for guests of your own. docs/raycaster.md shows how they fit together.

export { type GameOptions, startGame } from "./game.ts";
export { fixed, type LevelData, type ObjectType, ONE, type Rom, Shape, Surface } from "./rom.ts";
export { Camera, type Viewport } from "./view/camera.ts";
export { Floor, type SpanPainter } from "./view/floor.ts";
export { Panel } from "./view/panel.ts";
export { type Precision, precisionOf } from "./view/precision.ts";
export { Rays } from "./view/rays.ts";
export { Renderer, type RenderOptions } from "./view/renderer.ts";
export { type Billboard, type SpritePainter, Sprites } from "./view/sprites.ts";
export { Walls } from "./view/walls.ts";
export { Doors } from "./world/doors.ts";
export { Grid } from "./world/grid.ts";
export { Objects } from "./world/objects.ts";
export { Player } from "./world/player.ts";
export { Pushwalls } from "./world/pushwalls.ts";
export { World } from "./world/world.ts";
