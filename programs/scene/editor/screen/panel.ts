// The box in which a question is asked. It keeps to the left, so that what the crosshair is on stays in sight.

import { type Cells, glyphsOf, type Style, THEME } from "retrocast/terminal";
import { wrap } from "./wrap.ts";

const PAPER = 0x2a2f3d;
const FIELD = 0x12141a;
const on = ({ ink }: Style, paper = PAPER): Style => ({ ink, paper });

export interface Row {
  label: string;
  detail?: string;
  /** The letter that chooses it. */
  key?: string;
  swatch?: number;
}

export interface Panel {
  title: string;
  note?: string;
  problem?: string;
  /** The text being typed. `cursor` counts characters; while `isFresh`, typing replaces it all. */
  field?: { text: string; cursor: number; isFresh: boolean };
  rows?: readonly Row[];
  current?: number;
  columns?: number;
}

export function drawPanel(cells: Cells, panel: Panel): void {
  const { title, note = "", problem = "", field, rows = [], current = 0 } = panel;
  const columns = Math.min(panel.columns ?? Math.max(38, Math.min(cells.columns * 0.3, 52) | 0), cells.columns - 2);
  const [left, room] = [2, columns - 2];
  const lastRow = cells.rows - 3;
  let row = 1;
  const nextRow = (paper = PAPER): number => {
    cells.fill(left - 1, row, columns, 1, paper);
    return row++;
  };

  cells.text(left, nextRow(), title, on(THEME.key), room);
  for (const line of wrap(note, room)) cells.text(left, nextRow(), line, on(THEME.faint));
  if (field) drawField(cells, left, nextRow(), room, field);
  for (const line of wrap(problem, room).slice(0, 8)) cells.text(left, nextRow(), line, on(THEME.alert));

  const visible = Math.max(lastRow + 1 - row, 1);
  const first = Math.max(0, Math.min(current - (visible >> 1), rows.length - visible));
  if (rows.length > visible) {
    const count = ` ${current + 1} of ${rows.length}`;
    cells.text(left + room - count.length, 1, count, on(THEME.faint));
  }
  const shownRows = rows.slice(first, first + visible);
  const labelColumns = Math.max(...shownRows.map(({ label, detail }) => (detail ? glyphsOf(label).length : 0)));
  for (const [offset, { label, detail = "", key, swatch }] of shownRows.entries()) {
    const isCurrent = first + offset === current;
    const style = (usual: Style): Style => (isCurrent ? THEME.badge : on(usual));
    const at = nextRow(style(THEME.text).paper);
    let column = key ? cells.text(left, at, `${key} `, style(THEME.key)) : left;
    if (swatch !== undefined) column = cells.text(column, at, "  ", { ink: swatch, paper: swatch }) + 1;
    const end = cells.text(column, at, label, style(THEME.text), left + room - column);
    column = Math.max(end, column + labelColumns) + 2;
    cells.text(column, at, detail, style(THEME.faint), left + room - column);
  }
}

function drawField(cells: Cells, left: number, row: number, room: number, field: NonNullable<Panel["field"]>): void {
  const characters = [...field.text];
  const style = field.isFresh ? on(THEME.text, 0x3d5a8a) : on(THEME.text, FIELD);
  // Long text scrolls, to keep the cursor in the field.
  const before = glyphsOf(characters.slice(0, field.cursor).join("")).slice(-(room - 2));
  cells.fill(left, row, room, 1, FIELD);
  let column = cells.text(left, row, before.join(""), style, room);
  column = cells.text(column, row, characters[field.cursor] ?? " ", on(THEME.badge, THEME.text.ink));
  cells.text(column, row, characters.slice(field.cursor + 1).join(""), style, left + room - column);
}
