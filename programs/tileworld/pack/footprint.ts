// The cells that a Tiled object stands on.

import { InputError, type TiledObject } from "retrocast/pack";
import { cellsUnder, contains, forEachCell, type Grid } from "./grid.ts";
import { turn } from "./pixels.ts";

/** The cell under a shape's middle, or under the middle of a tile's lowest cell of height. It may be off the grid. */
export function footCell(grid: Grid, object: TiledObject): [x: number, y: number] {
  const { cell, originX, originY } = grid;
  const drop = object.shape === "tile" && object.rotation === 0 ? Math.max(object.height - cell.height, 0) / 2 : 0;
  return [
    Math.floor(object.centreX / cell.width) - originX,
    Math.floor((object.centreY + drop) / cell.height) - originY,
  ];
}

/** Visits the cells whose middles lie in a shape, or in a tile's lowest cell of height; or else its one `footCell`. */
export function footprint(grid: Grid, object: TiledObject, visit: (x: number, y: number) => void): void {
  if (object.shape === "polyline") {
    throw new InputError("a line cannot be a barrier; use a rectangle, an ellipse or a polygon", object.place);
  }
  const { cell } = grid;
  const [centreX, centreY] = [object.centreX - grid.originX * cell.width, object.centreY - grid.originY * cell.height];
  const [halfWidth, halfHeight] = [object.width / 2, object.height / 2];
  const corners = object.points.map(({ x, y }) => ({ x: x - halfWidth, y: y - halfHeight }));
  const holds = (x: number, y: number): boolean => {
    if (object.shape === "polygon") return isInPolygon(corners, x, y);
    if (object.shape === "ellipse") return Math.hypot(x / halfWidth, y / halfHeight) <= 1;
    const top = object.shape === "tile" ? Math.max(halfHeight - cell.height, -halfHeight) : -halfHeight;
    return contains({ left: -halfWidth, top, right: halfWidth, bottom: halfHeight }, x, y);
  };

  const [cos, sin] = turn(object.rotation);
  const outline = [...corners, { x: halfWidth, y: halfHeight }, { x: halfWidth, y: -halfHeight }];
  const spanX = outline.reduce((most, { x, y }) => Math.max(most, Math.abs(x * cos - y * sin)), 0);
  const spanY = outline.reduce((most, { x, y }) => Math.max(most, Math.abs(x * sin + y * cos)), 0);
  const around = { left: centreX - spanX, top: centreY - spanY, right: centreX + spanX, bottom: centreY + spanY };
  let visited = 0;
  forEachCell(cellsUnder(grid, around), (column, row) => {
    const [x, y] = [(column + 0.5) * cell.width - centreX, (row + 0.5) * cell.height - centreY];
    if (!holds(x * cos + y * sin, y * cos - x * sin)) return;
    visit(column, row);
    visited++;
  });
  const foot = footCell(grid, object);
  if (visited === 0 && contains(grid.inside, ...foot)) visit(...foot);
}

/** A ray to the right crosses the outline an odd number of times. */
function isInPolygon(corners: { x: number; y: number }[], x: number, y: number): boolean {
  let isInside = false;
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length];
    const crosses = from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
    if (crosses) isInside = !isInside;
  }
  return isInside;
}
