// Helpers for the tests of the page: Chromium, a running `serve`, and what a canvas really showed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { hashOf } from "../../../src/capture/hash.ts";
import { CLI, cli, scratch } from "../../support.ts";

const PATIENCE_MS = 60_000;
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM || onPath.find(existsSync);

/** Gives a function like `test`, whose body gets a page in a fresh profile. Without Chromium it skips. */
export function inChromium(test) {
  if (!executablePath) {
    console.log("SKIPPED: no Chromium on PATH or in the CHROMIUM variable, so the page is not tested");
    return test.skip;
  }
  let browser: Awaited<ReturnType<typeof chromium.launch>> | undefined;
  test.after(() => browser?.close());
  return (name, body, options = {}) =>
    test(name, async () => {
      browser ??= await chromium.launch({ executablePath, args: QUIET_FLAGS });
      const page = await browser.newPage(options);
      const errors = [];
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => errors.push(error.message));
      try {
        await body(page);
        assert.deepEqual(errors, []);
      } finally {
        await page.close();
      }
    });
}

/** Exports a program, and gives the page's address. */
export function exported(program, ...flags) {
  const file = join(scratch(), "a pâge.html");
  const { status, stderr } = cli("export", program, "--out", file, ...flags);
  assert.equal(status, 0, stderr);
  return pathToFileURL(file).href;
}

/** Calls `body` with the address of a running `serve`. */
export async function serving(program, flags, body, port = ["--port", "0"]) {
  const server = spawn(process.execPath, [...CLI, "serve", program, ...port, ...flags]);
  const ended = once(server, "close");
  let output = "";
  server.stderr.on("data", (text) => {
    output += text;
  });
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), ended.then(() => assert.fail(output))]);
    await body(/http:\S+/.exec(line)[0]);
  } finally {
    server.kill();
    await ended;
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const untilState = (page, state) =>
  page.waitForFunction((wanted) => document.body.dataset.state === wanted, state);
export const untilText = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const frameOf = async (page) => Number(await page.textContent("#frame"));

export function untilFrame(page, frame) {
  return page.waitForFunction((wanted) => Number(document.getElementById("frame").textContent) >= wanted, frame);
}

export async function pause(page) {
  await press(page, "Pause");
  await untilState(page, "paused");
  return frameOf(page);
}

export async function untilProbe(page, name, value) {
  await page.waitForFunction(
    ([wanted, text]) =>
      [...document.querySelectorAll("#probes tr")].some(
        ({ cells }) => cells[0].textContent === wanted && cells[1].textContent === text,
      ),
    [name, String(value)],
  );
}

/** Does `action`, and gives the paths of the files that it downloads. */
export async function downloads(page, action, count = 1) {
  const started = [];
  const all = page.waitForEvent("download", (download) => started.push(download) === count);
  await action();
  await all;
  const folder = scratch();
  const paths = started.map((download) => join(folder, download.suggestedFilename()));
  await Promise.all(started.map((download, index) => download.saveAs(paths[index])));
  return paths;
}

function hashOfDataUrl(url) {
  const { width, height, data } = PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
  return hashOf({ width, height, pixels: data.filter((_, at) => at % 4 < 3) });
}

export async function canvasHash(page, machine) {
  return hashOfDataUrl(await page.$eval(`[data-machine=${machine}] canvas`, (canvas) => canvas.toDataURL()));
}

/** Call before the page opens. The function returned gives the hash of each picture that a canvas has shown. */
export async function filmCanvases(page) {
  await page.addInitScript(`{
    window.film = [];
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      putImageData.apply(this, given);
      film.push([this.canvas.closest("[data-machine]").dataset.machine, this.canvas.toDataURL()]);
    };
  }`);
  return async (machine) => {
    const film = await page.evaluate("film");
    return film.filter(([id]) => id === machine).map(([, url]) => hashOfDataUrl(url));
  };
}

/** The hash of each frame of a headless run. */
export function runHashes(program, machine, ...flags) {
  const { status, stdout, stderr } = cli("run", program, "--machine", machine, "--snap", "none", "--json", ...flags);
  assert.equal(status, 0, stderr);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).hash);
}
