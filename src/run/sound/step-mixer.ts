// Turns steps of a level, at any fraction of a sample, into samples with nothing above the Nyquist frequency.
//
// Each step is spread over `TAPS` samples as the integral of a windowed sinc, and so is heard half that many samples
// late. Only arithmetic that IEEE 754 fixes is used, so the samples are the same on every computer.

import { PORTABLE_MATH } from "../../../machines/parts/portable-math.ts";
import { Device } from "../../../machines/parts/state.ts";
import { once } from "../../common/memo.ts";

export const SAMPLE_RATE = 44_100;
/** How far ahead of the samples taken a step may be. */
export const BLOCK_SAMPLES = 2048;

const TAPS = 32;
/** The filter is tabled at this many places between two samples, and interpolated. */
const PHASES = 64;
/** As a share of the sample rate. The window's slope then ends just short of a half. */
const CUTOFF = 0.41;
/** A level that rests dies away, as it does through a speaker's capacitor: a high-pass filter at 14 Hz. */
const DECAY = 0.998;
/** A step from 0 to 1. It leaves room for the filter's overshoot. */
const FULL_STEP = 16_000;

/** For each phase and one more, how much of a step arrives in each tap. */
function filterTable(): Float64Array {
  const { sin, cos } = PORTABLE_MATH;
  const points = TAPS * PHASES;
  // The step's shape begins a sample late, which the last phase needs.
  const risen = new Float64Array(PHASES + points + 1);
  for (let point = 0; point < points; point++) {
    const share = (point + 0.5) / points;
    const angle = 2 * Math.PI * CUTOFF * TAPS * (share - 0.5);
    const blackman = 0.42 - 0.5 * cos(2 * Math.PI * share) + 0.08 * cos(4 * Math.PI * share);
    risen[PHASES + point + 1] = risen[PHASES + point] + (blackman * sin(angle)) / angle;
  }
  const whole = risen[PHASES + points];
  const risenBy = (tap: number, phase: number): number => risen[(tap + 2) * PHASES - phase] ?? whole;
  return new Float64Array((PHASES + 1) * (TAPS + 1)).map((_, at) => {
    const [phase, tap] = [Math.floor(at / (TAPS + 1)), at % (TAPS + 1)];
    return (risenBy(tap, phase) - risenBy(tap - 1, phase)) / whole;
  });
}

/** A silent program never needs it. */
const filter = once(filterTable);

export class StepMixer extends Device<{ rises: Float64Array; level: number }> {
  /** By how much each coming sample rises, and the last one taken. */
  protected state = { rises: new Float64Array(BLOCK_SAMPLES + TAPS + 1), level: 0 };

  /** `time` is in samples after the last one taken. */
  addStep(time: number, height: number): void {
    const [{ rises }, table] = [this.state, filter()];
    const first = Math.floor(time);
    const phase = (time - first) * PHASES;
    const row = Math.floor(phase) * (TAPS + 1);
    const late = (phase - Math.floor(phase)) * height;
    const early = height - late;
    for (let tap = 0; tap <= TAPS; tap++) {
      rises[first + tap] += early * table[row + tap] + late * table[row + TAPS + 1 + tap];
    }
  }

  /** No later step can change these. */
  take(count: number): Int16Array {
    const { rises } = this.state;
    const samples = new Int16Array(count);
    let { level } = this.state;
    for (let at = 0; at < count; at++) {
      level = level * DECAY + rises[at];
      samples[at] = Math.round(level * FULL_STEP);
    }
    this.state.level = level;
    rises.copyWithin(0, count).fill(0, rises.length - count);
    return samples;
  }
}
