// Every key of the editor. The help is drawn from this table.

import { type Cells, type Hint, THEME } from "retrocast/terminal";
import type { Editor } from "../editor.ts";
import { bind } from "./bind.ts";
import { addObject, duplicate, importModel, remove } from "./objects.ts";
import { editObject, editScene, editSurface } from "./properties.ts";
import { flyToSelection, selectAhead, selectFromList, selectNeighbour } from "./selection.ts";
import { play, quit, save } from "./session.ts";
import { transform } from "./transform.ts";

interface Command {
  /** As `nameOf` gives them. The help shows the first, unless there is a `label`. */
  keys: string[];
  label?: string;
  about: string;
  /** The flying keys have none: the camera takes them first. */
  run?(editor: Editor): unknown;
}

const GROUPS: Record<string, Command[]> = {
  Fly: [
    { keys: [], label: "WASD", about: "fly; faster with Shift" },
    { keys: [], label: "E C", about: "rise, sink" },
    { keys: [], label: "←→↑↓", about: "look" },
    { keys: ["F"], about: "fly to the selection", run: flyToSelection },
    { keys: ["O"], about: "show or hide the markers", run: toggleMarkers },
  ],
  Select: [
    { keys: ["Space"], about: "at the crosshair; again: behind", run: selectAhead },
    { keys: ["Tab"], about: "from a list", run: selectFromList },
    { keys: ["]"], about: "the next", run: (editor) => selectNeighbour(editor, 1) },
    { keys: ["["], about: "the previous", run: (editor) => selectNeighbour(editor, -1) },
    { keys: ["Escape"], label: "Esc", about: "nothing", run: deselect },
  ],
  File: [
    { keys: ["P"], about: "play; Esc comes back", run: (editor) => play(editor, "start") },
    { keys: ["^P"], about: "play from here", run: (editor) => play(editor, "here") },
    { keys: ["^S", "F2"], about: "save", run: save },
    { keys: ["Q", "^Q", "^C"], about: "quit", run: quit },
    { keys: ["?", "H", "F1"], about: "this help", run: showHelp },
  ],
  Build: [
    { keys: ["N", "Insert"], about: "new object", run: addObject },
    { keys: ["I"], about: "import an OBJ model", run: importModel },
    { keys: ["V", "^D"], about: "duplicate", run: duplicate },
    { keys: ["X", "Delete"], about: "delete", run: remove },
    { keys: ["U", "^Z"], about: "undo", run: (editor) => report(editor, "undo", editor.draft.undo()) },
    { keys: ["Y", "^Y"], about: "redo", run: (editor) => report(editor, "redo", editor.draft.redo()) },
  ],
  Change: [
    { keys: ["M"], about: "move", run: (editor) => transform(editor, "move") },
    { keys: ["R"], about: "rotate", run: (editor) => transform(editor, "rotate") },
    { keys: ["Z"], about: "size or scale", run: (editor) => transform(editor, "size") },
    { keys: ["T"], about: "texture", run: (editor) => editSurface(editor, "texture") },
    { keys: ["K"], about: "colour", run: (editor) => editSurface(editor, "color") },
    { keys: ["B"], about: "bind a trigger to an action", run: bind },
    { keys: ["Enter"], about: "every value, face and action", run: editObject },
    { keys: ["G"], about: "camera, light and player", run: editScene },
  ],
};

const HELP_COLUMNS = [
  ["Fly", "Select", "File"],
  ["Build", "Change"],
];
const HELP = { groupColumns: 42, keyColumns: 8 };

export function commandFor(name: string): Command | undefined {
  return Object.values(GROUPS)
    .flat()
    .find(({ keys }) => keys.includes(name));
}

// biome-ignore format: a table
const HINTS = {
  idle: {
    "?": "help", WASD: "fly", Space: "select", Tab: "list", N: "new", P: "play", "^S": "save", Q: "quit",
    "←→↑↓": "look", "E C": "rise, sink", I: "import", G: "scene", U: "undo",
  },
  selected: {
    "?": "help", M: "move", R: "rotate", Z: "size", T: "texture", B: "bind", Enter: "more", "^S": "save",
    K: "colour", V: "copy", X: "delete", U: "undo", N: "new", P: "play", Q: "quit",
  },
};

/** The keys most likely to be wanted next, as many of which are shown as fit. */
export function hintsFor({ draft }: Editor): Hint[] {
  return Object.entries(draft.selected === undefined ? HINTS.idle : HINTS.selected);
}

function deselect({ draft }: Editor): void {
  draft.selected = undefined;
}

function toggleMarkers(editor: Editor): void {
  const { draft } = editor;
  draft.showsMarkers = !draft.showsMarkers;
  editor.say(draft.showsMarkers ? "Markers are shown." : "Markers are hidden: this is what a player sees.");
}

function report(editor: Editor, verb: "undo" | "redo", label: string | undefined): void {
  editor.say(label ? `${verb === "undo" ? "Undid" : "Redid"}: ${label}` : `There is nothing to ${verb}.`);
}

async function showHelp(editor: Editor): Promise<void> {
  await editor.nextKey({ hints: [["Any key", "closes the help"]], overlay: drawHelp });
}

function drawHelp(cells: Cells): void {
  const width = Math.min(cells.columns, 2 * HELP.groupColumns);
  cells.fill(0, 1, width, Math.min(cells.rows - 3, 22), THEME.text.paper);
  for (const [index, groups] of HELP_COLUMNS.entries()) {
    const left = 1 + index * HELP.groupColumns;
    let row = 2;
    for (const group of groups) {
      cells.text(left, row++, group, THEME.text);
      for (const { keys, label = keys[0], about } of GROUPS[group]) {
        cells.text(left, row, label, THEME.key);
        cells.text(left + HELP.keyColumns, row++, about, THEME.faint);
      }
      row++;
    }
  }
}
