// The host's side of a guest's instrumented code. It always watches the guest's memory and long loops, and unless it is
// off it estimates the code's cycles too.

import type { Clock } from "../../../../machines/parts/clock.ts";
import { METER_HOOKS, type MeteredCode, type MeterMode } from "../../../rom/metered.ts";
import type { Code } from "../../../rom/rom.ts";
import type { CodeMeter } from "../../guest.ts";
import { Profile } from "../../profile.ts";
import type { Machine } from "../machine.ts";
import { Ram } from "../ram.ts";
import { beforeSort } from "./disorder.ts";
import { Estimator } from "./estimator.ts";
import { Holders } from "./holders.ts";
import { HOLDS, LiveMemory } from "./live-memory.ts";
import { MemoryWatch } from "./memory-watch.ts";
import { I486_PRICES, Z80_PRICES } from "./prices.ts";
import { RunawayWatch } from "./runaway.ts";

const RENEWALS_A_POLL = 64;

type Hooks = Record<(typeof METER_HOOKS)[number], unknown>;

/** For code that runs before there is a machine, and is only watched for running away. */
export function loadingHooks(runaway: RunawayWatch): unknown[] {
  const made = (value: unknown): unknown => {
    runaway.noteMade(lengthOf(value));
    return value;
  };
  const same = (value: unknown): unknown => value;
  const hooks: Partial<Hooks> = {
    connect() {},
    holds: HOLDS,
    binder: same,
    delegate: same,
    made,
    ...runaway.hooks,
  };
  return METER_HOOKS.map((name) => hooks[name]);
}

function lengthOf(value: unknown): number {
  if (typeof value === "string" || Array.isArray(value)) return value.length;
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? value.byteLength : 0;
}

export class Meter implements CodeMeter {
  /** The text to evaluate, and the values that it takes as `$$hooks`. */
  readonly code: Code;
  readonly hooks: unknown[];
  readonly runaway = new RunawayWatch();
  /** To be the guest's `globalThis`. */
  readonly global = {};

  readonly #estimator: Estimator | undefined;
  readonly #holders = new Holders();
  /** To be the guest's `Proxy`. */
  readonly proxy = this.#holders.proxy;
  readonly #memory: LiveMemory;
  readonly #memoryWatch: MemoryWatch;
  #setMode = (_isOn: boolean, _isAsked: boolean): void => {};
  #isMetered = false;
  #renewals = 0;

  /** Hooks into `m`. */
  constructor(code: Code, m: Machine, clock: Clock, mode: MeterMode, profile: Profile | undefined) {
    const metered = code.metered as MeteredCode;
    // The switched text serves for every mode, if more slowly.
    this.code = { ...code, ...(metered[mode] ?? metered.switched) };
    const prices = m.id === "ti83" ? Z80_PRICES : I486_PRICES;
    const counts = mode !== "off" || !metered.off;
    const estimator = counts ? new Estimator(code, metered.tables, prices, clock, profile) : undefined;
    this.#estimator = estimator;
    this.#memory = new LiveMemory(prices.pointerBytes, this.#holders, (buffer) => Ram.owns(m.ram, buffer));
    this.#memory.ignoreAllIn(m);
    this.#memoryWatch = new MemoryWatch(this.#memory, this.global);

    const hooks: Hooks = {
      connect: (setMode: () => void) => {
        this.#setMode = setMode;
      },
      holds: HOLDS,
      binder: this.#holders.binder,
      answer: (holder: unknown) => this.#holders.answer(holder),
      delegate: this.#holders.delegate,
      made: this.#made,
      ...this.runaway.hooks,
      left: estimator?.counters.left,
      stack: estimator?.stack,
      see: estimator?.widths.see,
      spent: estimator?.spent,
      worked: estimator?.worked,
      sized: estimator?.sized,
      beforeSort,
      due: (block: number, passes?: number) => {
        if (++this.#renewals % RENEWALS_A_POLL === 0) this.runaway.poll();
        return estimator?.due(block, passes);
      },
    };
    this.hooks = METER_HOOKS.map((name) => hooks[name]);
    this.#watchMachine(m);
  }

  /** Boot is over, and is on no frame's account. */
  finishBoot(frameFunction: object): void {
    this.#memoryWatch.roots[0] = frameFunction;
    this.runaway.endFrame();
  }

  startFrame(isMetered: boolean, measuresRam: boolean): void {
    this.#isMetered = isMetered;
    if (measuresRam) this.#memoryWatch.walkAfterThisFrame();
    this.#setMode(isMetered, false);
    if (isMetered) this.#estimator?.startFrame();
  }

  /** Calls the frame function or an interrupt handler. */
  call(action: () => unknown): unknown {
    return this.#estimator ? this.#estimator.call(action) : action();
  }

  estimate(clockCycles: number): number {
    return this.#estimator?.estimate(clockCycles) ?? 0;
  }

  profileLastFrame(): Profile {
    const profile = new Profile();
    this.#estimator?.addLastFrameTo(profile);
    return profile;
  }

  /** The bytes that the guest holds outside `m.ram`, at the end of a frame. */
  heldBytes(): number {
    this.runaway.endFrame();
    return this.#memoryWatch.bytesAfterFrame(this.#isMetered ? this.#estimator?.blocksRun : undefined, this.#asking);
  }

  #watchMachine(m: Machine): void {
    const { work, onIrq } = m;
    const estimator = this.#estimator;
    m.onIrq = (line, handler) => {
      onIrq(line, typeof handler === "function" ? () => this.call(handler) : handler);
      this.#memoryWatch.roots[1 + line] = handler;
    };
    if (!estimator) return;
    m.work = (cycles) => {
      work(cycles);
      estimator.hasDeclaredWork = true;
    };
  }

  readonly #asking = (action: () => void): void => {
    this.#setMode(true, true);
    this.#holders.isAsking = true;
    action();
    this.#holders.isAsking = false;
    this.#setMode(false, false);
  };

  readonly #made = (value: unknown): unknown => {
    const length = lengthOf(value);
    if (typeof value === "object") this.#memoryWatch.noteMade(value as object, length);
    this.runaway.noteMade(length);
    return value;
  };
}
