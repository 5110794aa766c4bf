// The editor on a terminal that exists only in memory.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import edit from "../../../../programs/scene/editor/main.ts";
import { KeyDecoder } from "../../../../src/play/terminal/keyboard.ts";
import { scratch } from "../../../support.ts";

const NAMED = {
  enter: "\r",
  tab: "\t",
  esc: "\x1b[27u",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  save: "\x13",
  clear: "\x15",
};

/** Opens scene.json in a folder of these files. `type` takes keys such as `nb<enter>`, and waits for the screen. */
export async function openEditor(files = {}, { folder = scratch(files), columns = 80, rows = 24 } = {}) {
  const [keys, decoder, file] = [[], new KeyDecoder(), join(folder, "scene.json")];
  let [onIdle, wake] = [];
  const editor = {
    folder,
    file,
    hasQuit: false,
    text: () => readFileSync(file, "utf8"),
    scene: () => JSON.parse(editor.text()),
    screen: () => editor.cells.glyphs.map((glyph, at) => (at % columns ? glyph : `\n${glyph}`)).join(""),
    type(input) {
      keys.push(...decoder.read(input.replace(/<(\w+)>/g, (_, name) => NAMED[name])));
      wake();
      return settled();
    },
  };
  const terminal = {
    columns,
    rows,
    takeKey: () => keys.shift(),
    show: (cells) => Object.assign(editor, { cells }),
    wait: () =>
      new Promise((resolve) => {
        wake = resolve;
        onIdle();
      }),
  };
  const ended = edit({ file }, (session) => Promise.resolve(terminal).then(session)).then(() => {
    editor.hasQuit = true;
  });
  const settled = () => Promise.race([ended, new Promise((resolve) => (onIdle = resolve))]);
  await settled();
  return editor;
}
