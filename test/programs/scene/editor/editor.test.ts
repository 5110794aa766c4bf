import assert from "node:assert/strict";
import fc from "fast-check";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { pngOf } from "../../../support.ts";
import { openEditor } from "./support.ts";

const ART = {
  "art/Green.PNG": pngOf(2, 2, () => [0, 255, 0]),
  "art/pane.obj": "v 10 0 0\nv 11 0 0\nv 11 1 0\nv 10 1 0\nf 1 2 3 4\n",
};
const sceneOf = (...objects) => ({ "scene.json": JSON.stringify({ camera: { position: [0, 0, 5] }, objects }) });

test("a scene built by keys runs, and shows what was built", async () => {
  const editor = await openEditor(ART);
  await editor.type("nbk#ff0000<enter><enter>glow<enter><esc>");
  await editor.type("vtart<enter>gre<enter>m<right><right><enter>");
  await editor.type("iart/pane.obj<enter>k#00f<enter>m<tab>-12 0 0<enter>");
  await editor.type("<tab>box1<enter>bnew<enter>hm<tab>0 1 4<enter><save>q");
  assert.ok(editor.hasQuit);

  const program = await loadProgram("scene", { level: editor.file });
  const console = program.boot("console");
  // From [0, 1.6, 6] at 70°, a unit at the origin is 18 pixels, and the origin is in the middle.
  const above = (x) => console.pixel(80 + 18 * x, 36);
  console.step();
  assert.deepEqual([...above(0), ...above(1.5)], [255, 0, 0, 0, 255, 0]);
  assert.match(above(-1.5).join(), /^0,0,\d{3}$/);
  console.hold("up");
  console.step(20);
  assert.ok(
    !Array.from({ length: 90 }, (_, y) => console.pixel(80, y).join()).includes("255,0,0"),
    "the box is hidden",
  );
});

test("every kind of object can be added, and stands on the floor", async () => {
  const editor = await openEditor(ART);
  const heights = {};
  for (const key of ["b", "d", "t", "p", "s", "l", "mart/pane<enter>"]) {
    await editor.type(`n${key}<save>u`);
    const { type, position } = editor.scene().objects[1];
    heights[type] = position[1];
  }
  assert.deepEqual(heights, { box: 0.5, disc: 0.5, trigger: 1, portal: 1, skyCamera: 0.5, lamp: 1.5, mesh: 0 });
});

test("nudges follow the view, and Escape takes them back", async () => {
  const editor = await openEditor(sceneOf({ type: "box" }));
  await editor.type("m<right><up><up>]er<right>[<up>z<up>+<enter>m<left><esc>");
  await editor.type(`${"<left>".repeat(30)}m<up><save>`);
  assert.deepEqual(editor.scene().objects, [
    { type: "box", position: [-0.75, 1, -0.5], rotation: [-5, 15, 0], size: [1.25, 1.563, 1.25] },
  ]);
});

test("the crosshair selects through layers, and the list by name", async () => {
  const room = { type: "trigger", name: "room", position: [0, 0, 5], size: 2 };
  const editor = await openEditor(sceneOf(room, { type: "box", position: [0, 0, -2] }, { type: "disc", name: "lid" }));
  const picks = [];
  for (const keys of [" ", " ", " ", "<tab>LID<enter>", "<tab><up><esc>", "]"]) {
    await editor.type(keys);
    picks.push(/\n (.*?) {2}at /.exec(editor.screen())[1]);
  }
  assert.deepEqual(picks, ["lid (disc)", "box #2", "room (trigger)", "lid (disc)", "lid (disc)", "room (trigger)"]);
});

test("bindings name their object, follow a new name, and go with it", async () => {
  const editor = await openEditor(sceneOf({ type: "box" }, { type: "trigger", position: [9, 0, 0] }));
  const actions = () => editor.scene().objects.at(-1).actions;
  await editor.type("<tab>trig<enter>bmbox<enter>1, 2, 3<enter>bk<enter>on enter<enter>on<enter><esc><esc><save>");
  assert.deepEqual(actions(), [{ do: "move", target: "box1", by: [1, 2, 3], on: "leave" }, { do: "shake" }]);
  await editor.type("<tab>box<enter><enter><enter>door<enter><esc><save>");
  assert.equal(actions()[0].target, "door");
  await editor.type("x<save>");
  assert.deepEqual(actions(), [{ do: "shake" }]);
});

test("a bad value or file is refused with its cause, and changes nothing", async () => {
  const editor = await openEditor({ ...sceneOf({ type: "box" }), "bad.obj": "v 0 0 0\nf 1 2 3\n" });
  await editor.type("z<tab>1 two<enter>");
  assert.match(editor.screen(), /"two" is not a number/);
  await editor.type("<clear>-1<enter>");
  assert.match(editor.screen(), /size: expected >=0/);
  await editor.type("<esc>ibad<enter>");
  assert.match(editor.screen(), /bad.obj:2/);
  await editor.type("tmissing.png<enter>");
  assert.match(editor.screen(), /cannot find "missing.png"/);
  assert.doesNotMatch(editor.screen(), /unsaved/);
});

test("triggers, portals and sky cameras show through a wall, until the markers are turned off", async () => {
  const hidden = ["trigger", "portal", "skyCamera"].map((type, at) => ({ type, position: [2 * at - 2, 0, -3] }));
  const editor = await openEditor(sceneOf({ type: "box", size: [20, 20, 1] }, ...hidden));
  assert.match(editor.screen(), /▀T▀+P▀+S▀/);
  await editor.type("o");
  assert.doesNotMatch(editor.screen(), /▀[TPS]▀/);
});

test("a sky camera's marker is not painted on the sky", async () => {
  const editor = await openEditor(
    sceneOf({ type: "box", size: 40, sky: true }, { type: "skyCamera", position: [0, -99, 0], rotation: [0, 45, 0] }),
  );
  assert.deepEqual([...new Set(editor.cells.inks.subarray(80, 80 * 8))], [0]);
});

test("the help fits 80x24, and names from the file stay text", async () => {
  const editor = await openEditor(sceneOf({ type: "box", name: "\x1b]0;x\x07" }));
  await editor.type(" ?");
  assert.match(editor.screen(), /every value, face and action.*this help.*\\u001b\]0;x\\u0007/s);
});

test("after any keys in any window, undo leads back to the file and redo to the end", async () => {
  const keys = fc.constantFrom(
    ..."nbtvxmrzkg[]+-1 uyofdls?",
    ...["enter", "enter", "tab", "esc", "up", "down"].map((name) => `<${name}>`),
  );
  const size = fc.constantFrom([1, 1], [9, 4], [40, 12], [112, 8]);
  const property = fc.asyncProperty(
    fc.array(keys, { minLength: 40, maxLength: 80 }),
    size,
    async (typed, [columns, rows]) => {
      const files = sceneOf({ type: "box" }, { type: "trigger" });
      const editor = await openEditor({ ...ART, ...files }, { columns, rows });
      for (const key of typed) await editor.type(key);
      await editor.type(`${"<esc>".repeat(5)}${"y".repeat(80)}<save>`);
      const end = editor.text();
      await editor.type(`${"u".repeat(80)}<save>`);
      assert.equal(editor.text(), files["scene.json"]);
      await editor.type(`${"y".repeat(80)}<save>`);
      assert.equal(editor.text(), end);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.run();
