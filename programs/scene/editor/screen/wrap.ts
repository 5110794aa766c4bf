import { glyphsOf } from "retrocast/terminal";

/** Breaks text into lines of at most `columns` cells, at spaces where it can. */
export function wrap(text: string, columns: number): string[] {
  const room = Math.max(columns, 1);
  const lines: string[] = [];
  let rest = glyphsOf(text);
  while (rest.length > room) {
    const space = rest.lastIndexOf(" ", room);
    lines.push(rest.slice(0, space > 0 ? space : room).join(""));
    rest = rest.slice(space > 0 ? space + 1 : room);
  }
  return rest.length > 0 ? [...lines, rest.join("")] : lines;
}
