// The exported page in Chromium: its screens, keys and controls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "uvu";
import { guestSource, readPng, retrocast, scratch } from "../../support.ts";
import { inChromium, PAINTED } from "./chromium.ts";
import {
  boxesOf,
  canvasHash,
  countOf,
  countShown,
  downloads,
  exported,
  filmCanvases,
  frameOf,
  open,
  pause,
  press,
  probe,
  recording,
  runHashes,
  shownText,
  step,
  textOf,
  untilFrame,
  untilProbe,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);
const hello = await exported("hello");
const MACHINES = ["vga", "ti83", "console"];

const screens = (page) =>
  page.$$eval("canvas", (canvases) =>
    canvases.map((canvas) => ({ size: [canvas.width, canvas.height], ...canvas.getBoundingClientRect().toJSON() })),
  );

pageTest(
  "it runs when opened, with no request, and shows each screen in its true shape",
  async (page) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(hello);
    await untilFrame(page, 5);
    const [vga, ti83, terminal, ...others] = await screens(page);
    assert.deepEqual([...vga.size, ...ti83.size, ...terminal.size, ...others], [320, 200, 96, 64, 160, 90]);
    assert.deepEqual([vga.width / vga.height, ti83.width / ti83.height], [4 / 3, 3 / 2]);
    assert.ok(vga.right < ti83.left && ti83.right < terminal.left && terminal.right < 1280);
    assert.equal(await page.$eval("canvas", (canvas) => getComputedStyle(canvas).imageRendering), "pixelated");
    assert.match(await textOf(page, "[data-machine=vga] .figures"), /\d+\.\d ms a frame, code estimated/);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith("blob:")),
      [hello],
    );
  },
  PAINTED,
);

pageTest("the key map speaks only of the machines on the page", async (page) => {
  for (const [machine, pc, calculator] of [
    ["vga", true, false],
    ["ti83", false, true],
  ]) {
    await open(page, "hello", { machine: [machine] });
    await untilFrame(page, 1);
    const text = await shownText(page, ".panels");
    assert.deepEqual([/the PC/.test(text), /TI-83/.test(text), /alpha/.test(text)], [pc, calculator, calculator]);
  }
});

pageTest(
  "a recording, replayed by run, gives the hashes of every frame that the canvases showed",
  async (page) => {
    const shown = await filmCanvases(page);
    await page.goto(hello);
    await untilFrame(page, 3);
    await page.keyboard.down("ArrowUp");
    await page.keyboard.press("Space");
    await untilFrame(page, (await frameOf(page)) + 3);
    await page.keyboard.up("ArrowUp");
    await page.keyboard.press("F5");
    await page.click(".keypad [data-key=fire]");
    await untilFrame(page, (await frameOf(page)) + 3);
    const frames = await pause(page);

    const [script] = await downloads(page, () => press(page, "Save recording"));
    for (const key of [/\bup\b/, /\buse\b/, /\bfire\b/, /ti83:graph .*vga:F5/]) {
      assert.match(readFileSync(script, "utf8"), key);
    }
    for (const machine of MACHINES) {
      const hashes = await shown(machine);
      assert.equal(hashes.length, frames);
      assert.deepEqual(hashes, await runHashes("hello", machine, script));
      assert.equal(await textOf(page, `[data-machine=${machine}] .hash`), hashes.at(-1));
    }
  },
  PAINTED,
);

pageTest("pause holds the frame, step runs one with the keys tapped, and restart boots again", async (page) => {
  await open(page, "hello", { machine: ["vga"] });
  await untilFrame(page, 5);
  const frame = await pause(page);
  await page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)");
  await page.keyboard.press("Space");
  assert.equal(await page.evaluate("clicks"), 0, "Space is the guest's, and does not press the button again");
  assert.equal(await frameOf(page), frame);
  await press(page, "Step");
  await untilProbe(page, "held", 16);
  await page.keyboard.press("Period");
  await untilProbe(page, "held", 0);
  assert.equal(await frameOf(page), frame + 2);

  await press(page, "Restart");
  await untilState(page, "running");
  await untilFrame(page, 1);
  await pause(page);
  const [script] = await downloads(page, () => press(page, "Save recording"));
  assert.doesNotMatch(readFileSync(script, "utf8"), /use/);
  assert.equal(await canvasHash(page, "vga"), (await runHashes("hello", "vga", script)).at(-1));
});

pageTest(
  "screenshots hold all the screens, or one screen as run writes it",
  async (page) => {
    await page.goto(hello);
    await untilFrame(page, 2);
    const frame = await pause(page);
    const [sheet] = await downloads(page, () => press(page, "Screenshot"));
    assert.equal(readPng(sheet).width, 640 + 720 + 854 + 4 * 12);
    const [picture] = await downloads(page, () => page.click("[data-machine=vga] [data-action=picture]"));
    const out = scratch();
    await retrocast("run", "hello", "--frames", frame, "--out", out);
    assert.ok(readPng(picture).data.equals(readPng(join(out, basename(picture))).data));
  },
  PAINTED,
);

pageTest("a script replays and then hands over the keys, from --input or from a picked file", async (page) => {
  const folder = scratch({
    "given.txt": "1-20 left\n",
    "picked.txt": Buffer.from("\ufeff1-20\tRIGHT \r\n\r\n", "utf16le"),
    "wrong.txt": "1 up\n2 lfet\n",
  });
  await open(page, "hello", { machine: ["vga", "ti83"], input: join(folder, "given.txt") });
  await page.keyboard.down("KeyX");
  await untilProbe(page, "held", 32);
  await page.keyboard.up("KeyX");
  const [first] = await downloads(page, () => press(page, "Save recording"));
  assert.match(readFileSync(first, "utf8"), /^1-20 +left\n\d+(-\d+)? +(.*\n)*.*fire/m);

  await page.setInputFiles("#picker", join(folder, "wrong.txt"));
  await untilText(page, "#error", 'wrong.txt:2: unknown button "lfet"; did you mean "left"?');
  await page.setInputFiles("#picker", join(folder, "picked.txt"));
  await untilState(page, "replaying");
  await untilState(page, "replay ended");
  assert.equal(await countShown(page, "#error"), 0);
  const [second] = await downloads(page, () => press(page, "Save recording"));
  assert.match(readFileSync(second, "utf8"), /^1-20 +right$/m);
});

pageTest(
  "the mouse points at pixels of the VGA's picture, and is recorded",
  async (page) => {
    const body = `const mouse = openMouse(m);
    return () => { mouse.poll(); for (const name of ["x", "y", "held"]) m.probe(name, mouse[name]); };`;
    const source = `import { openMouse } from "retrocast/lib"; ${guestSource(["vga"], body)}`;
    await open(page, join(scratch({ "game.ts": source }), "game.ts"));
    await untilFrame(page, 1);
    const frame = await pause(page);
    const [{ x, y, width, height }] = await boxesOf(page, "canvas");
    await page.mouse.move(x + (100.5 * width) / 320, y + (150.5 * height) / 200);
    await page.mouse.down({ button: "right" });
    await step(page);
    assert.deepEqual([await probe(page, "x"), await probe(page, "y"), await probe(page, "held")], [100, 150, 2]);
    await page.mouse.up({ button: "right" });
    await step(page);
    assert.deepEqual(await recording(page), [`${frame + 1} mouse:100,150 mouse:right`, `${frame + 2} mouse:100,150`]);
  },
  PAINTED,
);

pageTest("markup in a name, title, level, probe, log or fault stays text", async (page) => {
  const markup = "</script><!--<script><img src=x onerror=alert(1)>$&$'\u2028";
  const [name, text] = ["<img src=x onerror=alert(1)>", JSON.stringify(markup)];
  const folder = scratch({
    [`${name}.ts`]: guestSource(
      ["vga", "ti83"],
      `console.log(m.rom.text); return () => { m.probe(${text}, 1); if (m.id === "ti83") throw new Error(${text}); };`,
      `about: ${text}, pack: ({ files, level }) => ({ text: files.text(level) }),`,
    ),
    [`${name}.txt`]: markup,
  });
  await open(page, join(folder, `${name}.ts`), { level: join(folder, `${name}.txt`) });
  await untilFrame(page, 2);
  assert.equal(await page.title(), `${name} · retrocast`);
  assert.equal(await textOf(page, "h1"), `${name} ${name}.txt`);
  for (const part of ["#about", "#probes", "#log", "[data-machine=ti83] .fault"]) {
    assert.ok((await textOf(page, part)).includes(markup), part);
  }
  assert.equal(await countOf(page, "img"), 0);
});

test.run();
