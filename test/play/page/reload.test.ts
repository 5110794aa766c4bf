// The served page, while its files are saved.

import assert from "node:assert/strict";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { serving } from "../../serving.ts";
import { guestSource, pngOf, scratch } from "../../support.ts";
import { inChromium, OWN_PROCESS } from "./chromium.ts";
import {
  boxesOf,
  canvasHash,
  countShown,
  downloads,
  frameOf,
  pause,
  press,
  probe,
  runHashes,
  untilFrame,
  untilProbe,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);

const source = (edition, inFrame = "", atTop = "") => `import { defineProgram } from "retrocast/guest";
import { Button, openButtons, openScreen } from "retrocast/lib"; ${atTop}
export default defineProgram({
  machines: ["vga", "ti83"],
  levels: { first: { file: "level.txt" } },
  pack: (tools) => ({ ...tools.sprites({ dot: "dot.png" }), y: Number(tools.files.text(tools.level)) }),
  boot(m) {
    const [screen, buttons] = [openScreen(m, m.rom.palette), openButtons(m)];
    let [x, tick] = [0, 0];
    return () => {
      buttons.poll(); tick++; ${inFrame}
      if (buttons.held & Button.right) x++;
      screen.clear(); screen.sprite(m.rom.dot, x % 80, m.rom.y); screen.text(String(tick), 0, 0); screen.present();
      m.probe("tick", tick); m.probe("edition", ${edition}); m.probe("y", m.rom.y); m.probe("size", m.rom.dot.width);
    };
  },
});`;

const dot = (size) => pngOf(size, size, () => [200, 40, 40]);

function project() {
  const folder = scratch({ "game.ts": source(1), "level.txt": "20", "dot.png": dot(4) });
  const save = (name, contents) => writeFileSync(join(folder, name), contents);
  return { folder, game: join(folder, "game.ts"), save };
}

async function playAndPause(page, url) {
  await page.goto(url);
  await untilFrame(page, 2);
  await page.keyboard.down("ArrowRight");
  await untilFrame(page, (await frameOf(page)) + 8);
  await page.keyboard.up("ArrowRight");
  return pause(page);
}

pageTest("saving the source, level or art replays to the same frame", async (page) => {
  const { folder, game, save } = project();
  await serving(game, [], async (url) => {
    const frame = await playAndPause(page, url);
    const [script] = await downloads(page, () => press(page, "Save recording"));
    for (const edition of [2, 3]) {
      save("game.ts~", source(edition));
      renameSync(join(folder, "game.ts~"), game);
      await untilProbe(page, "edition", edition);
    }
    save("level.txt", "30");
    await untilProbe(page, "y", 30);
    save("dot.png", dot(9));
    await untilProbe(page, "size", 9);
    await untilState(page, "paused");
    assert.equal(await frameOf(page), frame);
    for (const machine of ["vga", "ti83"]) {
      assert.equal(await canvasHash(page, machine), (await runHashes(game, machine, script)).at(-1));
    }
  });
});

pageTest(
  "errors, faults and hangs show or wait, and the next good save recovers",
  async (page) => {
    const { folder, game, save } = project();
    mkdirSync(join(folder, "parts"));
    await serving(game, ["--timeout", "0"], async (url) => {
      const frame = await playAndPause(page, url);
      const untilRecovered = async (edition) => {
        await untilProbe(page, "edition", edition);
        await untilState(page, "paused");
        assert.equal(await frameOf(page), frame);
        assert.equal(await countShown(page, "#error, .fault"), 0);
      };

      save("game.ts", source(2, "<b>oops</b> ="));
      await untilText(page, "#error", /game\.ts:11:\d+: .*<b>oops<\/b>/s);
      save("game.ts", source(3, "", 'import "./parts/new.ts";'));
      await untilText(page, "#error", "Could not resolve");
      save("parts/new.ts", "");
      await untilRecovered(3);

      save("game.ts", source(4, 'if (tick === 5) throw new Error("boom");'));
      await untilText(page, ".fault", /frame 5: boom\s+in game\.ts:11/);
      assert.deepEqual([await frameOf(page), await probe(page, "tick")], [4, 4], "all show the frame before the fault");
      save("game.ts", source(5, "while (tick === 5);"));
      await untilState(page, "catching up");
      save("game.ts", source(6));
      await untilRecovered(6);
    });
  },
  OWN_PROCESS,
);

pageTest("a page opened on a broken program starts when it is mended", async (page) => {
  const { game, save } = project();
  save("game.ts", source(1).replace("dot.png", "Art/new.png"));
  await serving(game, [], async (url) => {
    await page.goto(url);
    await untilText(page, "#error", 'cannot find "Art/new.png"');
    mkdirSync(join(game, "../art"));
    save("art/NEW.png", dot(5));
    await untilProbe(page, "size", 5);
    await untilState(page, "running");
  });
});

pageTest("eight tabs all load and reload, and the notices stay in sight", async (page) => {
  const game = `import text from "./number.txt"; ${guestSource(["ti83"], 'return () => m.probe("n", +text);')}`;
  const folder = scratch({ "game.ts": game, "number.txt": "1" });
  await serving(join(folder, "game.ts"), [], async (url, server) => {
    await page.goto(url);
    const tabs = [];
    while (tabs.length < 7) {
      const tab = await page.context().newPage();
      await tab.goto(url);
      await untilProbe(tab, "n", 1);
      await pause(tab);
      tabs.push(tab);
    }
    await page.close();
    writeFileSync(join(folder, "number.txt"), "2");
    for (const tab of tabs) await untilProbe(tab, "n", 2);

    const last = tabs.at(-1);
    await last.setViewportSize({ width: 900, height: 300 });
    await last.evaluate("scrollTo(0, 9999)");
    writeFileSync(join(folder, "game.ts"), "const = 1;");
    await untilState(last, "stopped");
    server.kill();
    await untilText(last, "#server", "The server has gone");
    for (const notice of ["#error", "#server"]) {
      const [{ y, height }] = await boxesOf(last, notice);
      assert.ok(y >= 0 && y + height < 300, notice);
    }
  });
});

test.run();
