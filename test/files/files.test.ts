import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { Files } from "../../src/files/files.ts";
import { writeWhole } from "../../src/files/write.ts";
import { testWith } from "../outside-programs.ts";
import { CLI, guestSource, scratch } from "../support.ts";

test("a named file is found through backslashes and letter case, unless that is ambiguous", () => {
  const folder = scratch({ "Art/Brick.PNG": "", "twin.png": "", "TWIN.png": "" });
  const find = (name) => new Files().find(name, { file: join(folder, "level.json"), line: 4 });
  assert.equal(find(".\\art\\brick.png"), join(folder, "Art/Brick.PNG"));
  assert.equal(find(" Art/Brick.PNG \t"), join(folder, "Art/Brick.PNG"));
  assert.throws(() => find("Art/brik.png"), /did you mean "Brick.PNG"/);
  assert.equal(find("TWIN.png"), join(folder, "TWIN.png"));
  assert.throws(() => find("Twin.png"), /could be .* or /);
  assert.throws(() => find("twin.png/stone.png"), /level.json:4: cannot find "twin.png\/stone.png"/);
  assert.throws(() => find("twin.png/a/stone.png"), /cannot find/);
  assert.throws(() => find(`${"x".repeat(500)}/a/b`), /cannot find/);
  assert.throws(() => find("a/".repeat(100_000)), /characters; the limit is 4096/);
  assert.throws(() => find("art\brick.png"), /control character/);
});

test("text follows its byte-order mark", () => {
  const folder = scratch({ a: "\ufeffé", b: Buffer.from("\ufeffé", "utf16le") });
  assert.deepEqual(
    ["a", "b"].map((name) => new Files().text(join(folder, name))),
    ["é", "é"],
  );
});

test("a folder, a device and a file past the limit are refused", () => {
  const folder = scratch({ huge: "" });
  truncateSync(join(folder, "huge"), 2 ** 32);
  assert.throws(() => new Files().bytes(join(folder, "huge")), /the limit is 134217728/);
  assert.throws(() => new Files().bytes(folder), /a folder/);
  assert.throws(() => new Files().bytes("/dev/zero"), /not a file/);
});

test("a write keeps a link and the file's permissions", () => {
  const folder = scratch({ real: "old" });
  chmodSync(join(folder, "real"), 0o600);
  symlinkSync("real", join(folder, "link"));
  writeWhole(join(folder, "link"), "new");
  assert.ok(lstatSync(join(folder, "link")).isSymbolicLink());
  assert.deepEqual(
    [readFileSync(join(folder, "real"), "utf8"), statSync(join(folder, "real")).mode & 0o777],
    ["new", 0o600],
  );
});

testWith("bash")("a write that runs out of room leaves the earlier file whole, and no draft", () => {
  const source = guestSource(["vga"], "return () => m.disk.write(m.ram.u8(600000));");
  const folder = scratch({ "game.ts": source, "save.bin": "earlier" });
  const args = ["-c", 'ulimit -f 400; "$@" run game.ts --disk save.bin', "-", process.execPath, ...CLI];
  const { status, stderr } = spawnSync("bash", args, { cwd: folder, encoding: "utf8" });
  assert.deepEqual([status, stderr], [2, "retrocast: save.bin: cannot write: file too large\n"]);
  assert.deepEqual(
    [readdirSync(folder), readFileSync(join(folder, "save.bin"), "utf8")],
    [["game.ts", "save.bin"], "earlier"],
  );
});

test.run();
