// Chromium for the page's tests.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { once } from "../../../src/common/memo.ts";
import { findProgram, testWith } from "../../outside-programs.ts";
import { scratch } from "../../support.ts";

export const TIMEOUT_MS = 30_000;
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The shell has no windows or toolbars, and takes half the time for a test. */
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const CHROMIUM = process.env.CHROMIUM || BROWSERS.find(findProgram) || "chromium";
/**
 * With these, the shell lays a page out when asked to but never paints it, as in Blink's own tests, and its tabs share a
 * process. A canvas still holds its picture. A page here is gone before V8's last compiler has paid for itself.
 */
const QUICK_FLAGS = CHROMIUM.endsWith("headless-shell")
  ? [
      "--disable-threaded-compositing",
      "--renderer-process-limit=1",
      "--disable-site-isolation-trials",
      "--js-flags=--no-turbofan --single-threaded",
    ]
  : [];

/** A page opens the audio device at its first key, which costs a quarter of what loading it does. */
const NO_AUDIO_DEVICE = `window.AudioContext = class { state = "suspended"; currentTime = 0; resume() {} };`;

const launched = [];

async function launch(flags) {
  const { chromium } = await import("playwright-core");
  // A listener for Ctrl-C would slow the later files' guests. The browser ends when its pipe closes.
  const options = { executablePath: findProgram(CHROMIUM), args: [...QUIET_FLAGS, ...flags], handleSIGINT: false };
  launched.push(await chromium.launch(options));
  return launched.at(-1);
}

const usualBrowser = once(() => launch([]));
const quickBrowser = once(() => launch(QUICK_FLAGS));

/** A tab that stays open, and so keeps its process warm for the tests' own. All files share its storage. */
const lastingTab = once(async () => {
  const tab = await (await (await quickBrowser()).newContext()).newPage();
  await tab.context().addInitScript(NO_AUDIO_DEVICE);
  await tab.goto(pathToFileURL(join(scratch({ "blank.html": "" }), "blank.html")).href);
  return tab;
});

async function sharedProfile() {
  const tab = await lastingTab();
  await tab.evaluate("localStorage.clear()");
  const context = tab.context();
  return { context, close: () => Promise.all(context.pages().map((page) => page === tab || page.close())) };
}

async function ownProfile({ isPainted = false, ...options }) {
  const context = await (await (isPainted ? usualBrowser() : quickBrowser())).newContext(options);
  return { context, close: () => context.close() };
}

/** For a test of the page's looks, or of pointing, touching or a dialog. Playwright's `click` needs it too. */
export const PAINTED = { isPainted: true };
/** For a test whose guest hangs, or is left busy. Chromium lets a worker spin for two seconds more, unless its process ends. */
export const OWN_PROCESS = {};

/**
 * Gives a function like `test`, whose body gets a new tab with empty storage. With options, which may be those of a
 * Playwright context, the tab has a profile of its own, and sound. Without Chromium it skips.
 */
export function inChromium(test) {
  // Under scripts/test.ts the next file uses the same browsers, which end with the process.
  if (!globalThis.UVU_DEFER) test.after(() => Promise.all(launched.map((browser) => browser.close())));
  return (name, body, options = undefined) =>
    testWith(CHROMIUM)(name, async () => {
      const { context, close } = await (options ? ownProfile(options) : sharedProfile());
      const errors = [];
      const noteError = (failure) => errors.push(failure.error().message);
      context.setDefaultTimeout(TIMEOUT_MS);
      context.on("weberror", noteError);
      try {
        await body(await context.newPage());
        assert.deepEqual(errors, []);
      } finally {
        context.off("weberror", noteError);
        await close();
      }
    });
}
