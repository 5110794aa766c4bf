// The page of `retrocast serve` and `retrocast export`: it joins the player to the view, the controls and the host.

import type { MachineId } from "../../../machines/machine.ts";
import { remember } from "../../common/memo.ts";
import { decodeRom } from "../../rom/encoding.ts";
import { actionsOf, type LoadedProgram, openFiles, type Page, replayOfInput } from "./actions.ts";
import { fromBase64 } from "./base64.ts";
import type { Build, Content } from "./content.ts";
import { find } from "./dom.ts";
import { byName, droppedFiles } from "./files/drop.ts";
import { StoredDisks, waitForStorage } from "./files/stored-disks.ts";
import { type KeyListener, listenToKeyboard } from "./input/keyboard.ts";
import { listenToMouse } from "./input/mouse.ts";
import { listenToPointers } from "./input/pointer.ts";
import { Player } from "./player/player.ts";
import { followServer } from "./reloads.ts";
import { View } from "./view/view.ts";

let content: Content = {};
/** The last good build. */
let program: LoadedProgram | undefined;

waitForStorage();
const storages = new Map<string, StoredDisks>();
function storageOf(machine: MachineId): StoredDisks {
  const id = program?.build.id ?? "";
  return remember(storages, `${id}/${machine}`, () => new StoredDisks(id, machine, () => view.showDisks()));
}

const view: View = new View(storageOf);
const player: Player = new Player(
  {
    reset: (build) => view.reset(build),
    show: (guests, target) => view.show(guests, target),
    showRefreshes: (progress) => view.showRefreshes(player.frame, progress),
    update: () => view.update(player),
  },
  storageOf,
);

function adopt(build: Build): void {
  program = { build, rom: decodeRom(fromBase64(build.rom)) };
  view.showProgram(program.rom, build);
}

function runInstead(build: Build): void {
  adopt(build);
  player.restart(undefined, build);
}

function open(next: Content): void {
  const { build } = next;
  const earlier = program?.build;
  content = next;
  view.showError(next.error);
  if (build) adopt(build);
  if (build?.speed && !earlier) player.playback.view({ speed: build.speed });
  const hasNewInput = build?.input && JSON.stringify(build.input) !== JSON.stringify(earlier?.input);
  if (hasNewInput) player.restart(replayOfInput(build), build);
  else player.load(build);
}

/** Shows what goes wrong until the next thing is tried. */
async function attempt(action: (page: Page) => unknown): Promise<void> {
  if (!program) return;
  view.showError(content.error);
  try {
    await action({ ...program, player, view, storageOf, runInstead });
  } catch (error) {
    view.showError((error as Error).message);
  }
}

const machineAround = (control: Element) =>
  control.closest<HTMLElement>("[data-machine]")?.dataset.machine as MachineId;

addEventListener("click", ({ target }) => {
  const control = (target as Element).closest<HTMLElement>("[data-action]");
  if (control) void attempt((page) => actionsOf(page)[control.dataset.action as string](machineAround(control)));
});

addEventListener("change", ({ target: picker }) => {
  if (!(picker instanceof HTMLInputElement) || !picker.files?.length) return;
  const files = byName(picker.files);
  // The same file may be picked again.
  picker.value = "";
  void attempt((page) => openFiles(page, files, machineAround(picker)));
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const { dataTransfer } = event;
  if (dataTransfer?.types.includes("Files"))
    void attempt(async (page) => openFiles(page, await droppedFiles(dataTransfer)));
});

for (const gesture of ["keydown", "pointerdown", "pointerup"]) {
  addEventListener(gesture, () => player.playback.loudspeaker.wake(), { capture: true });
}

addEventListener("storage", () => view.showDisks());

const scrubber = find<HTMLInputElement>("#scrubber");
scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));

const keys: KeyListener = {
  press(names) {
    for (const name of names) player.keys.press(name);
    player.takeOver();
  },
  release(names) {
    for (const name of names) player.keys.release(name);
    view.update(player);
  },
  releaseAll: () => keys.release(player.keys.down),
};
listenToPointers(keys);
listenToMouse(keys, player.mouse);
listenToKeyboard(keys, () => view.machines, {
  Comma: (isRepeat) => isRepeat || player.togglePause(),
  Period: (isRepeat) => player.step(isRepeat),
  BracketLeft: (isRepeat) => player.stepBack(isRepeat),
});

open(JSON.parse(find("#content").textContent));

if (content.version !== undefined) {
  followServer(({ content: next, isServing }) => {
    view.showServer(isServing);
    if (!next || next.version === content.version) return;
    const isAnotherProgram = next.build && program && next.build.id !== program.build.id;
    if (isAnotherProgram) location.reload();
    else open(next);
  });
}
