// Plays a plan on its machines, in step, with no one at the keys.

import { setImmediate } from "node:timers/promises";
import { limitOn } from "../../report/budget.ts";
import type { Rom } from "../../rom/rom.ts";
import { type CapturedFrame, Driver } from "../../run/driver.ts";
import { GuestFault } from "../../run/fault.ts";
import { isQuickToSample, isSampled } from "../../run/sampling.ts";
import { Session, type SessionOptions } from "../../run/session.ts";
import { Stopped, takeSignals } from "../../run/signals.ts";
import type { SoundListener } from "../../run/sound/sampler.ts";
import { timeoutGuard } from "../../run/watchdog.ts";
import { lateSaveOf } from "./disk.ts";
import { clearProgress, hasReaderLeft, outputTaken, showProgress, warn } from "./output.ts";
import type { RunPlan } from "./run-plan.ts";
import type { RunReport } from "./run-report.ts";
import { printWarnings, sessionOptions } from "./setup.ts";

interface HeadlessOptions {
  /** A GIF is being written, which needs every frame's picture, and has a draft to clear away on a signal. */
  animates?: boolean;
  /** Gets the sound of the one run. Like a GIF, its file has a draft. */
  onSound?: SoundListener;
  /** Each picture is labelled with its frame's time. */
  showsTimes?: boolean;
  /** The run's costs are printed at its end, with a frame rate if that can be had without slowing it. */
  showsSummary?: boolean;
  /** The exit status depends on every frame, so the run goes to its end even if no one reads on. */
  givesVerdict?: boolean;
  /** Leaves the disk's file as it is. */
  isReadOnly?: boolean;
  /** Writes what the frames so far have made: at the end, or after a guest's fault, but not if the user stopped it. */
  finish?(): Promise<void> | void;
}

/** Yields each frame as every machine drew it. The snapped frames and the last one have their pictures. */
export async function* playHeadless(
  plan: RunPlan,
  report: RunReport,
  { animates, onSound, showsTimes, showsSummary, givesVerdict, isReadOnly, finish }: HeadlessOptions = {},
): AsyncGenerator<CapturedFrame[]> {
  const { runs, flags, disk, frames, snaps, traces, traceKinds } = plan;
  const options = {
    ...sessionOptions(flags, disk),
    onSound,
    speed: flags.speed,
    traces: traces?.has.bind(traces),
    traceKinds,
  };
  // A frame that is shown with its time, as on compare's sheet, has an estimate of its own.
  const sample = (frame: number): boolean => isSampled(frame) || Boolean(showsTimes && wantsPicture(frame));
  const metersOf = ({ code }: Rom): SessionOptions["meters"] => {
    if (flags.json || flags.budget || flags.meter) return "every-frame";
    if (!showsTimes && !(showsSummary && code && isQuickToSample(code, frames))) return "none";
    return frames <= 2 ? "every-frame" : sample;
  };
  const sessions = runs.map(({ rom, machine }) => {
    const measuring = {
      meters: metersOf(rom),
      profiles: flags.profile !== undefined,
      cycleLimit: limitOn("cycles", machine, flags.budget),
      ramLimit: limitOn("ram", machine, flags.budget),
    } as const;
    // A disk has the format of the program that wrote it. Settings are a script guest's.
    const own = {
      ...(rom !== runs[0].rom && { disk: undefined }),
      ...(rom.binary && runs.length > 1 && { settings: {} }),
    };
    return new Session(rom, machine, { ...options, ...measuring, ...own });
  });
  const finishAll = async (): Promise<void> => {
    await finish?.();
    if (flags.profile) (await import("./profiles.ts")).reportProfiles(sessions, flags, report);
  };
  for (const rom of new Set(runs.map(({ rom }) => rom))) printWarnings(rom);
  const wantsPicture = (frame: number): boolean =>
    animates || report.printsJson || frame === frames || snaps.has(frame);
  // The machines start from one disk, and the first one's writes are kept.
  const save = (contents: Uint8Array | undefined, column: number): void => {
    if (contents && column === 0 && !isReadOnly && flags.save) disk?.save(contents);
  };

  async function* framesOf(session: Session, column: number): AsyncGenerator<CapturedFrame> {
    const keysAt = (frame: number) => plan.script.keysAt(frame);
    const driver = new Driver(session, { keysAt, wantsPicture, guard: timeoutGuard(flags.timeout) });
    for (let batch = driver.boot(); ; batch = driver.run(frames)) {
      for (const frame of batch.frames) {
        save(frame.saved, column);
        report.add(frame, column);
        yield frame;
      }
      report.addNotes(session.machine, batch.notes);
      save(lateSaveOf(batch), column);
      if (batch.fault) throw batch.fault;
      await pause();
    }
  }

  const players = sessions.map(framesOf);
  const hasDraft = animates || onSound !== undefined;
  const mustFinish = givesVerdict || hasDraft || flags.budget || flags.profile || flags.frameAt || disk;
  // SIGTERM cannot break into a hung guest, so it is left to kill at once unless a draft would be left.
  const releaseSignals = takeSignals(hasDraft ? ["SIGINT", "SIGTERM", "SIGHUP"] : ["SIGINT"], (signal) => {
    const { message, exitStatus } = new Stopped(signal);
    warn(`retrocast: ${message}`);
    process.exit(exitStatus);
  });
  try {
    for (let number = 1; number <= frames; number++) {
      if (hasReaderLeft() && !mustFinish) process.exit();
      const row: CapturedFrame[] = [];
      for (const player of players) row.push((await player.next()).value as CapturedFrame);
      yield row;
      if (!flags.json || !process.stdout.isTTY) await showProgress(number, frames);
    }
    clearProgress();
    report.checkMarks();
    await finishAll();
  } catch (error) {
    if (error instanceof GuestFault) await finishAll();
    throw error;
  } finally {
    clearProgress();
    releaseSignals();
  }
}

/** For work after the run, such as encoding a GIF: shows how far it is, and lets Ctrl-C end it. */
export async function stepDone(done: number, total: number): Promise<void> {
  await showProgress(done, total);
  await setImmediate();
}

/** Lets Ctrl-C and a closed pipe be noticed. It takes two turns to be sure that the event loop has polled. */
async function pause(): Promise<void> {
  await outputTaken();
  await setImmediate();
  await setImmediate();
}
