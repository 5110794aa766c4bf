// `--set camera=X,Y`: the map alone, through the same paging and drawing as in play.

import type { Screen } from "retrocast/lib";
import { type Board, floorDivide } from "./cycles.ts";
import type { Rom } from "./rom.ts";
import type { Scene } from "./view/scene.ts";
import { MapWindow } from "./world/map-window.ts";

/** `x` and `y` are in Tiled's pixels. */
export function startFixedCamera(m: Board, rom: Rom, screen: Screen, scene: Scene, x: number, y: number): () => void {
  const { map, view, colours } = rom;
  const toScreen = (pixel: number, origin: number, mapCell: number, cell: number): number => {
    const whole = floorDivide(m, pixel, mapCell);
    const part = pixel - m.alu.mul32(whole, mapCell, 0);
    return m.alu.mul32(whole - origin, cell, 0) + m.alu.div32(m.alu.mulWide(part, cell), mapCell, 0);
  };
  const left = toScreen(x, map.originX, view.mapCellWidth, view.cellWidth);
  const top = toScreen(y, map.originY, view.mapCellHeight, view.cellHeight);
  const window = new MapWindow(m, rom, { showsPosed: true });
  const nearestCell = (pixel: number, cell: number, end: number): number =>
    floorDivide(m, Math.min(Math.max(pixel, 0), end - 1), cell);
  window.centreOn(
    nearestCell(left + (m.width >> 1), view.cellWidth, view.bounds.right),
    nearestCell(top + (m.height >> 1), view.cellHeight, view.bounds.bottom),
  );
  let ticks = 0;
  return () => {
    // As in tmxrasterizer's pictures, the map's background colour is left out.
    scene.drawMap(window, left, top, ticks++, colours.outside);
    screen.present();
  };
}
