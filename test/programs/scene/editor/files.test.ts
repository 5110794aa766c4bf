import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import jsonc from "jsonc-parser";
import { test } from "uvu";
import { inline, withItem, withValue } from "../../../../programs/scene/editor/file/json-edit.ts";
import { scratch } from "../../../support.ts";
import { openEditor } from "./support.ts";

const TYPED = `// My room
{
\t"Camera": {"position":[0,0,5.0]},
\t"Objects": [
\t\t{"type":"BOX", "Position":[0.0, 0e0,  -1], "color":"#F00"}, // the crate
\t\t/* a lamp */
\t\t{"type":"lamp","position":[5,5,5]} // bright
\t]
}`;
const EDITED = `// My room
{
\t"Camera": {"position":[0,0,5.0]},
\t"Objects": [
\t\t{"type":"BOX", "Position":[0.25, 0e0,  -1], "color":"#F00"}, // the crate
\t\t/* a lamp */
\t\t// bright
\t\t{"type":"BOX", "Position":[1.25, 0e0,  -1], "color":"#F00"}
\t]
}`;
const SAVED_AS = {
  "plain UTF-8": (text) => Buffer.from(text),
  "CRLF and a BOM": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

for (const [name, encode] of Object.entries(SAVED_AS)) {
  test(`saving changes only what was edited: ${name}`, async () => {
    const editor = await openEditor({ "scene.json": encode(TYPED) });
    await editor.type("m<right>v<tab>lamp<enter>x<save>");
    assert.equal(readFileSync(editor.file, "latin1"), encode(EDITED).toString("latin1"));
    assert.deepEqual(readdirSync(editor.folder), ["scene.json"]);
  });
}

test("text edits agree with the same edits to the value, and keep the comments, in any layout", () => {
  const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", " /* c, ] */ ", " // c, }\n");
  const edit = fc.tuple(fc.constantFrom("add", "drop", "set", "unset"), fc.nat(3));
  const layout = fc.array(gap, { minLength: 30, maxLength: 30 });
  const property = fc.property(layout, fc.constantFrom("", ","), fc.array(edit), (gaps, comma, edits) => {
    const tokens = `{ "a" : 1 , "list" : [ 1 , 2 ${comma} ] , "b" : 2 ${comma} }`.split(" ");
    let text = tokens.map((token, at) => token + gaps[at]).join("");
    const value = jsonc.parse(text);
    const comments = text.match(/c,/g)?.length;
    for (const [verb, number] of edits) {
      const key = "cdef"[number];
      if (verb === "add") {
        text = withItem(text, ["list"], inline([number]));
        value.list.push([number]);
      } else if (verb === "drop") {
        text = withValue(text, ["list", number], undefined);
        value.list.splice(number, 1);
      } else if (verb === "set") {
        text = withValue(text, [key, "x"], number);
        value[key] = { x: number };
      } else {
        text = withValue(text, [key], undefined);
        delete value[key];
      }
      const errors = [];
      assert.deepEqual(jsonc.parse(text, errors, { allowTrailingComma: true }), value);
      assert.deepEqual([errors, text.match(/c,/g)?.length], [[], comments]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a broken file is refused with its place, and left alone", async () => {
  for (const [contents, cause] of [
    ['{ "objects": [\n{ "type": "bx" }] }', /scene.json:2:11: .*did you mean "box"/],
    ['{ "objects": [', /scene.json:1:15: not valid JSON/],
    [Buffer.from("{} // caf\xe9", "latin1"), /not UTF-8/],
  ]) {
    const folder = scratch({ "scene.json": contents });
    await assert.rejects(openEditor({}, { folder }), cause);
    assert.deepEqual(readFileSync(join(folder, "scene.json")), Buffer.from(contents));
  }
});

test("quitting asks only about unsaved work, and leaves nothing behind", async () => {
  for (const [keys, hasQuit, files] of [
    ["q", true, []],
    ["nbuq", true, []],
    ["nb\x03", false, ["scene.json.unsaved"]],
    ["nbqc", false, ["scene.json.unsaved"]],
    ["nbqn", true, []],
    ["nbqy", true, ["scene.json"]],
  ]) {
    const editor = await openEditor();
    await editor.type(keys);
    assert.deepEqual([editor.hasQuit, readdirSync(editor.folder)], [hasQuit, files], keys);
  }
});

test("a file that changed on disk is not written over", async () => {
  for (const theirs of ['{ "seed": 7 }', "{ broken"]) {
    const editor = await openEditor({ "scene.json": "{}" });
    await editor.type("nb");
    writeFileSync(editor.file, theirs);
    await editor.type("<save>");
    assert.match(editor.screen(), /scene.json has changed on disk/);
    await editor.type("sscene.json<enter>");
    assert.match(editor.screen(), /exists\s.*already/s);
    await editor.type("<esc>qys<enter>");
    assert.deepEqual([editor.hasQuit, editor.text()], [true, theirs]);
    assert.match(readFileSync(join(editor.folder, "scene-2.json"), "utf8"), /box1/);
  }
});

test("the changed file can be loaded, and undo brings the work back", async () => {
  const editor = await openEditor({ "scene.json": "{}" });
  await editor.type("nb");
  writeFileSync(editor.file, '{ "seed": 7 }');
  await editor.type("<save>lnd<save>");
  assert.deepEqual([editor.scene().seed, editor.scene().objects.length], [7, 1]);
  await editor.type("uu<save>");
  assert.equal(editor.scene().objects[0].type, "box");
});

test("unsaved work is offered back until it is restored or discarded", async () => {
  const { folder, type } = await openEditor({ "scene.json": '{ "camera": {} }' });
  await type("nbm<right>");
  const undecided = await openEditor({}, { folder });
  await undecided.type("<esc>");
  assert.deepEqual([undecided.hasQuit, undecided.text()], [true, '{ "camera": {} }']);

  const editor = await openEditor({}, { folder });
  await editor.type("r<save>");
  assert.deepEqual(editor.scene().objects[0].position, [0.25, 0, -4.5]);
  await editor.type("nd");
  await (await openEditor({}, { folder })).type("d");
  assert.deepEqual(readdirSync(folder), ["scene.json"]);
});

test("restored work is not saved over a file that changed after it was begun", async () => {
  const { folder, file, type } = await openEditor({ "scene.json": "{}" });
  writeFileSync(file, '{ "seed": 7 }');
  await type("nb");
  const editor = await openEditor({}, { folder });
  assert.match(editor.screen(), /has been changed since/);
  await editor.type("r<save>");
  assert.match(editor.screen(), /has changed on disk/);
  assert.equal(editor.text(), '{ "seed": 7 }');
});

test.run();
