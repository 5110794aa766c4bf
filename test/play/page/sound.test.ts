// The page's sound, captured from Chromium's audio thread, and its speed switch.

import assert from "node:assert/strict";
import { test } from "uvu";
import { peakOf, pitchOf, RATE, tone } from "../../sound/support.ts";
import { assertNear, guestFile } from "../../support.ts";
import { inChromium } from "./chromium.ts";
import { filmCanvases, frameOf, open, pause, press, scrubTo, untilFrame } from "./support.ts";

const pageTest = inChromium(test);
/** So high that its overtones are filtered out, which leaves a sine wave. */
const [DIVISOR, HERTZ] = [150, 1_193_182 / 150];

/** Puts a recorder in the place of the audio output. */
const TAP = `{
  window.heard = [];
  const recorder = \`registerProcessor("tap", class extends AudioWorkletProcessor {
    process([[samples]]) { this.port.postMessage(samples ?? new Float32Array(128)); return true; }
  })\`;
  window.AudioContext = class extends AudioContext {
    #input = new GainNode(this);
    get destination() { return this.#input; }
    constructor(options) {
      super(options);
      this.audioWorklet.addModule("data:text/javascript," + encodeURIComponent(recorder)).then(() => {
        const tap = new AudioWorkletNode(this, "tap");
        tap.port.onmessage = ({ data }) => heard.push(...data);
        this.#input.connect(tap).connect(super.destination);
      });
    }
  };
}`;

/** Waits until the last 2,000 samples are all sound, or all silence. */
const untilHeard = (page, isLoud) =>
  page.waitForFunction(
    (wanted) => {
      const quiet = heard.slice(-2000).filter((sample) => sample === 0).length;
      return heard.length > 2000 && (wanted ? quiet < 5 : quiet === 2000);
    },
    isLoud,
    { polling: 10 },
  );

/** What is left of a sound when a sine wave of our pitch, and any steady level, are taken out. */
function clicksIn(samples) {
  const weight = 1 + 2 * Math.cos((2 * Math.PI * HERTZ) / RATE);
  return samples.slice(3).map((sample, at) => sample - weight * (samples[at + 2] - samples[at + 1]) - samples[at]);
}

pageTest(
  "a tone plays at its pitch, with no click across pause, rewind, mute, a hidden tab and a stall",
  async (page) => {
    const setHidden = (value) =>
      page.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }), value);
    await page.addInitScript(TAP);
    await open(page, guestFile(["vga"], `${tone(DIVISOR)} return () => {};`));
    await untilFrame(page, 5);
    await page.keyboard.press("KeyA");
    await untilHeard(page, true);
    const breaks = [
      [() => pause(page), () => press(page, "Resume")],
      [() => scrubTo(page, 3), () => press(page, "Resume")],
      [() => press(page, "Mute"), () => press(page, "Mute")],
      [() => setHidden(true), () => setHidden(false)],
    ];
    for (const [stop, resume] of breaks) {
      await stop();
      await untilHeard(page, false);
      await resume();
      await untilHeard(page, true);
    }
    await page.evaluate("for (const end = performance.now() + 300; performance.now() < end; );");
    await untilFrame(page, (await frameOf(page)) + 15);
    await untilHeard(page, true);

    // Playwright passes a long array far more slowly than its JSON.
    const heard = JSON.parse(await page.evaluate("JSON.stringify(heard)")).map((sample) => sample * 0x8000);
    const stretches = heard.map((sample) => (sample === 0 ? " " : "x")).join("");
    const { index } = /x{2000}/.exec(stretches);
    assertNear(pitchOf(heard.slice(index + 300, index + 1700)), HERTZ, 5);
    // A cut would leave about as much as the tone has.
    const start = stretches.indexOf(" ".repeat(100));
    assert.ok(peakOf(clicksIn(heard.slice(start))) < peakOf(heard) / 10, `${peakOf(clicksIn(heard.slice(start)))}`);
  },
  { bypassCSP: true },
);

pageTest(
  "at real speed a long call shows its refreshes and takes its time, until the switch is turned",
  async (page) => {
    const body = `m.fill(m.vram, 1); return () => {
    for (let red = 0; red < 60; red++) {
      m.out(0x3c8, 1); m.out(0x3c9, red); m.out(0x3c9, 0); m.out(0x3c9, 0);
      m.wait(m.hz / 60);
    }
  };`;
    const film = await filmCanvases(page);
    await open(page, guestFile(["vga"], body), { speed: "real" });
    await untilFrame(page, 1);
    const start = performance.now();
    const first = await frameOf(page);
    await untilFrame(page, first + 2);
    assert.ok(performance.now() - start > 900);
    assert.ok(new Set(await film("vga", "drawings")).size > 10);
    assert.equal(await page.getAttribute("[data-action=speed]", "aria-pressed"), "true");

    await press(page, "Real speed");
    await untilFrame(page, (await frameOf(page)) + 2);
    const drawings = await film("vga", "drawings");
    await untilFrame(page, (await frameOf(page)) + 30);
    assert.deepEqual(await film("vga", "drawings"), drawings, "a picture that stands still is not drawn again");
    assert.equal(new Set((await film("vga")).slice(-30)).size, 1);
  },
);

test.run();
