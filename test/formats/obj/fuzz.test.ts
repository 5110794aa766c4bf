import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import { Files, LIMITS, readObj } from "retrocast/pack";
import { test } from "uvu";
import { packModel } from "../../../programs/scene/pack/mesh.ts";
import { pngOf, refusalOf, replaceFile, scratch } from "../../support.ts";

const OBJ = `mtllib a.mtl
v 0 0 0 1 0 0
v 2 0 0
v 1 0.5 -1e-2
v 2 2 0
v 0 2 0
vt 0 1
vn 0 0 1
usemtl red paint
f 1/1/1 2/1/1 3//1 \\
 4/1 -1
l 1 2
f 1 2 3
`;
const MTL = "newmtl red paint\nKd 1 0 0\nd 0.5\nmap_Kd -s 2 2 1 -clamp on a.png\n";
const SCRAPS = [
  ...' \n\r\\/#-.09e\0"é',
  "\\\n",
  "",
  "1e15",
  "nan",
  "99999999999",
  "\nf ",
  "\nv ",
  "\nvt ",
  "-o",
  "__proto__",
];

const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(3), fc.constantFrom(...SCRAPS)), { maxLength: 3 });
const edited = (text, changes) =>
  changes.reduce(
    (now, [at, cut, scrap]) => now.slice(0, at % now.length) + scrap + now.slice((at % now.length) + cut),
    text,
  );

test("a damaged model loads soundly, or is refused with its file and line", () => {
  const folder = scratch({ "a.png": pngOf(1, 1, () => [0, 0, 0]) });
  const outcomes = { loaded: 0, refused: 0 };
  const property = fc.property(edits, edits, (objEdits, mtlEdits) => {
    replaceFile(join(folder, "a.obj"), edited(OBJ, objEdits));
    replaceFile(join(folder, "a.mtl"), edited(MTL, mtlEdits));
    const refusal = refusalOf(() => {
      const model = readObj(new Files(), join(folder, "a.obj"));
      const counts = [model.positions.length / 3, model.uvs.length / 2, model.normals.length / 3];
      assert.ok(model.corners.every((index, at) => index >= (at % 3 ? -1 : 0) && index < counts[at % 3]));
      assert.ok(packModel(model).mesh.corners.every(Number.isFinite));
    });
    if (refusal) assert.match(refusal.message, /a\.(obj|mtl):\d+: /);
    outcomes[refusal ? "refused" : "loaded"]++;
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
  assert.ok(outcomes.loaded > 300 && outcomes.refused > 300, JSON.stringify(outcomes));
});

test("a model past a limit is refused at the line that crosses it", () => {
  const read = (faces) => readObj(new Files(), join(scratch({ "a.obj": `v 0 0 0\n${faces}` }), "a.obj"));
  const face = (corners) => `f${" 1".repeat(corners)}\n`;
  assert.throws(() => read(face(LIMITS.faceCorners + 1)), /a\.obj:2: the face has 16385 corners/);
  assert.throws(() => read(face(8192).repeat(100)), /a\.obj:6: .* too many large concave faces/);
  assert.throws(() => read(face(10_002).repeat(300)), /a\.obj:202: .* 2010000 triangles; the limit is 2000000/);
  const painted = Array.from({ length: LIMITS.materials + 1 }, (_, name) => `usemtl ${name}\n${face(3)}`);
  assert.throws(() => read(painted.join("")), /65537 materials; the limit is 65536/);
});

test.run();
