// Helpers for the tests of the page: making one, working it, and what a canvas really showed.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hashOf } from "../../../src/capture/hash.ts";
import { pageBuild } from "../../../src/commands/shared/page-build.ts";
import { openRom } from "../../../src/commands/shared/setup.ts";
import { once } from "../../../src/common/memo.ts";
import { Files } from "../../../src/files/files.ts";
import { emptyPage, fillPage } from "../../../src/play/server/html.ts";
import { InputScript } from "../../../src/run/script.ts";
import { Session } from "../../../src/run/session.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../../src/run/timeout.ts";
import { scratch } from "../../support.ts";
import { TIMEOUT_MS } from "./chromium.ts";

const bundled = once(emptyPage);
const FLAGS = { timeout: DEFAULT_TIMEOUT_SECONDS };

/** Makes a program's page as `export` does, but from the build's ROM if there is one, and gives its address. */
export async function exported(program, flags = {}) {
  const [file, files, given] = [join(scratch(), "a pâge.html"), new Files(), { ...FLAGS, ...flags }];
  const build = pageBuild(program, await openRom(program, given), given, files);
  writeFileSync(file, fillPage(await bundled(), { build }));
  return pathToFileURL(file).href;
}

export async function open(page, program, flags = {}) {
  await page.goto(await exported(program, flags));
}

/**
 * Waits until `test`, which runs in the page, gives something true, and gives that. It tries again when the page changes.
 * Playwright's own waits and locators load a large script into each page, and poll 60 times a second.
 */
export function until(page, test, ...given) {
  const call = `(${test})(...${JSON.stringify(given)})`;
  return page.evaluate(`new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("never true: " + ${JSON.stringify(call)})), ${TIMEOUT_MS});
    const observer = new MutationObserver(attempt);
    function attempt() {
      const found = ${call};
      if (!found) return;
      clearTimeout(timer);
      observer.disconnect();
      resolve(found);
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    attempt();
  })`);
}

/** Clicks the one button in sight that has this name, with the mouse. */
export async function press(page, name) {
  const middleOf = (wanted) => {
    const [button, other] = [...document.querySelectorAll("button")].filter(
      (one) => one.textContent === wanted && one.checkVisibility(),
    );
    if (!button || other) return undefined;
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...middle) === button && middle;
  };
  await page.mouse.click(...(await until(page, middleOf, name)));
}

export const untilState = (page, state) => until(page, (wanted) => document.body.dataset.state === wanted, state);

/** Waits until something that `selector` matches is in sight, and holds this text or pattern. */
export function untilText(page, selector, text) {
  const isShown = (where, words, pattern) =>
    [...document.querySelectorAll(where)].some(
      (one) =>
        (words ? one.textContent.includes(words) : RegExp(...pattern).test(one.textContent)) && one.checkVisibility(),
    );
  return until(page, isShown, selector, text instanceof RegExp ? "" : text, [text.source, text.flags]);
}

/** The text of each thing that `selector` matches. */
export const textsOf = (page, selector) =>
  page.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((one) => one.textContent), selector);

export const textOf = async (page, selector) => (await textsOf(page, selector))[0];
export const countOf = async (page, selector) => (await textsOf(page, selector)).length;

/** As it reads on the screen. */
export const shownText = (page, selector) =>
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out
  page.evaluate((wanted) => document.querySelector(wanted).innerText, selector);

/** Where each thing that `selector` matches is, if it is in sight. */
export async function boxesOf(page, selector) {
  const boxes = (wanted) =>
    JSON.stringify(
      [...document.querySelectorAll(wanted)]
        .filter((one) => one.checkVisibility({ visibilityProperty: true }))
        .map((one) => ({ name: one.outerHTML, ...one.getBoundingClientRect().toJSON() })),
    );
  return JSON.parse(await page.evaluate(boxes, selector));
}

export const countShown = async (page, selector) =>
  (await boxesOf(page, selector)).filter(({ width, height }) => width * height > 0).length;

/** Gives a slider or a list another value, as a user's choice does. */
export function choose(page, selector, value) {
  const setValue = (wanted, text) => {
    const control = document.querySelector(wanted);
    if (!control?.checkVisibility()) return false;
    control.value = text;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    return true;
  };
  return until(page, setValue, selector, String(value));
}

/** While the page plays, its counter is behind its screens. */
export function frameOf(page) {
  return page.evaluate(() =>
    /^(running|replaying)$/.test(document.body.dataset.state)
      ? Math.max(...[...document.querySelectorAll("canvas")].map(({ dataset }) => dataset.frame ?? 0))
      : Number(document.getElementById("frame").textContent),
  );
}

export function untilFrame(page, frame) {
  return until(page, (wanted) => Number(document.getElementById("frame").textContent) >= wanted, frame);
}

export async function pause(page) {
  await press(page, "Pause");
  await untilState(page, "paused");
  return frameOf(page);
}

export async function untilProbe(page, name, value) {
  await until(
    page,
    (wanted, text) =>
      [...document.querySelectorAll("#probes tr")].some(
        ({ cells }) => cells[0].textContent === wanted && cells[1].textContent === text,
      ),
    name,
    String(value),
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

/** A function for the page, which reads a canvas back and hashes it. */
const HASH_OF_CANVAS = `((canvas) => {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const pixels = new Uint8Array(3 * width * height);
  for (let at = 0, from = 0; at < pixels.length; from++) if (from % 4 < 3) pixels[at++] = data[from];
  return (${hashOf})({ width, height, pixels });
})`;

export function canvasHash(page, machine) {
  return page.evaluate(`${HASH_OF_CANVAS}(document.querySelector("[data-machine=${machine}] canvas"))`);
}

/**
 * Call before the page opens. The function returned gives the hash of a canvas at each frame that it has shown, or with
 * `"drawings"` each time that it was drawn on.
 */
export async function filmCanvases(page) {
  await page.addInitScript(`{
    window.film = { frames: [], drawings: [] };
    const note = (list, canvas) => list.push([canvas.closest("[data-machine]").dataset.machine, ${HASH_OF_CANVAS}(canvas)]);
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...given) {
      putImageData.apply(this, given);
      note(film.drawings, this.canvas);
    };
    new MutationObserver((changes) => {
      for (const { target } of changes) note(film.frames, target);
    }).observe(document, { subtree: true, attributeFilter: ["data-frame"] });
  }`);
  return async (machine, kind = "frames") => {
    const film = await page.evaluate(`film.${kind}`);
    return film.filter(([id]) => id === machine).map(([, hash]) => hash);
  };
}

/** The hash of each frame of a headless run of a recording. */
export async function runHashes(program, machine, scriptFile, diskFile = undefined) {
  const disk = diskFile && readFileSync(diskFile);
  const session = new Session(await openRom(program, FLAGS), machine, { disk, meters: "none" });
  const script = new InputScript(readFileSync(scriptFile, "utf8"));
  session.boot();
  return Array.from({ length: script.length }, (_, index) => {
    session.step(script.keysAt(index + 1));
    return hashOf(session.picture());
  });
}

/** Downloads the recording, and gives its lines. */
export async function recording(page) {
  const [file] = await downloads(page, () => press(page, "Save recording"));
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.filter((line) => !line.startsWith("#")).map((line) => line.replace(/ +/g, " "));
}

/** The first machine's reading. */
export async function probe(page, name) {
  const reading = (wanted) =>
    [...document.querySelectorAll("#probes tr")].find(({ cells }) => cells[0].textContent === wanted)?.cells[1]
      .textContent;
  return Number(await until(page, reading, name));
}

/** Runs one frame of a paused page. */
export async function step(page) {
  const frame = await frameOf(page);
  await page.keyboard.press("Period");
  await untilFrame(page, frame + 1);
}

export async function scrubTo(page, frame) {
  await choose(page, "#scrubber", frame);
  await untilState(page, "paused");
}

export const pick = (page, files) => page.setInputFiles("#picker", files);
