import { existsSync } from "node:fs";
import type { Command } from "commander";
import { hashOf } from "../capture/hash.ts";
import { InputError } from "../common/errors.ts";
import { PendingFile, writeWhole } from "../files/write.ts";
import { LiveInput } from "../play/live-input.ts";
import { DEFAULT_HOLD_MS } from "../play/terminal/held-keys.ts";
import { formatNote } from "../report/notes.ts";
import type { Note } from "../run/notes.ts";
import { type Frame, Session } from "../run/session.ts";
import { Stopped } from "../run/signals.ts";
import { type BoardFlags, endingIn, programCommand, wholeNumber, withBoardFlags } from "./shared/flags.ts";
import { warn } from "./shared/output.ts";
import { chooseMachine, openRom, readScript, sessionOptions } from "./shared/setup.ts";

interface PlayFlags extends BoardFlags {
  record?: string;
  hashes?: string;
  hold: number;
}

export function playCommand(): Command {
  const machines = "vga, ti83 or console (default: the program's first)";
  const command = withBoardFlags(programCommand("play", "play a program in the terminal", machines))
    .option("--record <file>", "write the keys to an input script")
    .option(
      "--hashes <file.jsonl>",
      "write each frame's hash, to compare with run --json",
      endingIn("--hashes", ".jsonl"),
    )
    .option(
      "--hold <ms>",
      "how long a press lasts where the terminal reports no releases",
      wholeNumber("--hold", 5000),
      DEFAULT_HOLD_MS,
    )
    .action(play);
  const liveHelp: Record<string, string> = {
    "--input": "an input script to replay before you take over",
    "--size": "the console's size in pixels (default: the window's)",
  };
  for (const option of command.options) option.description = liveHelp[option.long ?? ""] ?? option.description;
  return command;
}

async function play(program: string, flags: PlayFlags): Promise<void> {
  const { requireTerminal, withTerminal } = await import("../play/terminal/terminal.ts");
  const { roomIn, TerminalPlayer } = await import("../play/terminal/player.ts");
  const { Journal } = await import("../play/terminal/journal.ts");
  const { Recorder } = await import("../play/terminal/recorder.ts");

  const window = requireTerminal("play", "Use `retrocast run` for pictures, or `retrocast serve` for a browser.");
  const rom = await openRom(program, flags);
  const machine = chooseMachine(rom, flags, rom.machines[0]);
  const input = new LiveInput(flags.input === undefined ? undefined : await readScript(flags.input));
  const size = machine === "console" ? (flags.size ?? roomIn(window)) : undefined;
  const options = { ...(await sessionOptions(flags)), size };
  const session = new Session(rom, machine, options);
  const conditions = { ...options, program, level: flags.level, input: flags.input };
  if (flags.record !== undefined) await checkReplaceable(flags.record);
  const recorder = flags.record === undefined ? undefined : new Recorder(flags.record, conditions);
  const hashes = flags.hashes === undefined ? undefined : new PendingFile(flags.hashes);

  const journal = new Journal(machine);
  const keepNotes = (notes: Note[]): void => {
    if (process.stderr.isTTY) journal.add(notes);
    else for (const note of notes) warn(formatNote(machine, note));
  };
  const onFrame = ({ number, notes, saved }: Frame): void => {
    keepNotes(notes);
    hashes?.append(`${JSON.stringify({ machine, frame: number, hash: hashOf(session.picture()) })}\n`);
    if (saved && flags.disk !== undefined) writeWhole(flags.disk, saved, { durable: true });
  };

  let recorded: string | undefined;
  try {
    await withTerminal(async (terminal) => {
      const playing = { title: rom.name, timeout: flags.timeout, holdMs: flags.hold, input, onFrame };
      try {
        if ((await new TerminalPlayer(terminal, session, playing).play()) === "interrupt") throw new Stopped("SIGINT");
      } finally {
        // Giving the terminal back may have to wait for it, so the files come first.
        recorded = recorder?.finish(session, input);
        if (hashes?.isOpen) hashes.finish();
      }
    });
  } finally {
    keepNotes(session.notes.take());
    for (const line of journal.lines()) warn(line);
    if (recorded) warn(recorded);
  }
}

/** A recording may replace an input script and nothing else, so that a slip cannot write over a source or a level. */
async function checkReplaceable(file: string): Promise<void> {
  if (!existsSync(file)) return;
  await readScript(file).catch(() => {
    throw new InputError("--record would write over this, and it is not an input script", { file });
  });
}
