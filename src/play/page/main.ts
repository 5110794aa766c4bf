// The page of `retrocast serve` and `retrocast export`: it joins the player to the view, the controls and the host.

import type { MachineId } from "../../../machines/machine.ts";
import { pictureName } from "../../report/format.ts";
import { decodeRom } from "../../rom/encoding.ts";
import type { RomHeader } from "../../rom/rom.ts";
import { InputScript } from "../../run/script.ts";
import { fromBase64 } from "./base64.ts";
import type { Build, Content } from "./content.ts";
import { find } from "./dom.ts";
import { listenForKeys } from "./keys.ts";
import { pngOf, sheetOf } from "./pictures.ts";
import { Player } from "./player.ts";
import { diskFile, download, downloadRecording, readRecording } from "./transfers.ts";
import { View } from "./view.ts";

const view = new View();
const player: Player = new Player({
  reset: (build) => view.reset(build),
  report: (machine, report) => view.report(machine, report),
  update: () => view.update(player),
});
const picker = find<HTMLInputElement>("#picker");

let content: Content = {};
/** The last good build. */
let program: { build: Build; rom: RomHeader } | undefined;

function open(next: Content): void {
  const { build } = next;
  const earlier = program?.build;
  content = next;
  view.showError(next.error ?? "");
  if (build) {
    program = { build, rom: decodeRom(fromBase64(build.rom)) };
    view.showProgram(program.rom, build);
  }
  if (build?.input !== undefined && build.input !== earlier?.input) player.replay(new InputScript(build.input));
  player.load(build);
}

/** What each control does, by its `data-action`. `machine` is set for those under a screen. */
function actionsOf(build: Build, { name, demo }: RomHeader): Record<string, (machine: MachineId) => unknown> {
  const stills = view.stations.flatMap(({ machine, still }) => (still ? { machine, ...still } : []));
  return {
    pause: () => player.togglePause(),
    step: () => player.step(),
    restart: () => player.restart(),
    record: () => downloadRecording(name, player),
    pick: () => picker.click(),
    demo: () => player.replay(new InputScript(demo, `${name}'s demo`)),
    input: () => player.replay(new InputScript(build.input)),
    async screenshot() {
      if (stills.length > 0) download(pictureName(name, player.frame), await pngOf(sheetOf(stills)));
    },
    async picture(machine) {
      const still = stills.find((candidate) => candidate.machine === machine);
      if (still) download(pictureName(machine, still.frame), await pngOf(still.picture));
    },
    "download-disk": (machine) => download(diskFile(name, machine), player.diskOf(machine).contents ?? ""),
    "erase-disk"(machine) {
      player.diskOf(machine).setAside();
      player.restart();
    },
    "restore-disk"(machine) {
      player.diskOf(machine).swap();
      player.restart();
    },
  };
}

/** Shows what goes wrong until the next thing is tried. */
async function attempt(action: () => unknown): Promise<void> {
  view.showError(content.error ?? "");
  try {
    await action();
  } catch (error) {
    view.showError((error as Error).message);
  }
}

addEventListener("click", ({ target }) => {
  const control = (target as Element).closest<HTMLElement>("[data-action]");
  if (!control || !program) return;
  const machine = control.closest<HTMLElement>("[data-machine]")?.dataset.machine as MachineId;
  const action = actionsOf(program.build, program.rom)[control.dataset.action as string];
  void attempt(() => action(machine));
});

picker.addEventListener("change", () => {
  const files = [...(picker.files ?? [])];
  // The same file may be picked again.
  picker.value = "";
  void attempt(async () => {
    const { script, disks } = await readRecording(files);
    player.replay(script, disks);
  });
});

listenForKeys({
  input: () => player.input,
  machines: () => view.stations.map(({ machine }) => machine),
  shortcuts: { Comma: () => player.togglePause(), Period: () => player.step() },
});

open(JSON.parse(find("#content").textContent));

if (content.version !== undefined) {
  const saves = new EventSource("/events");
  saves.onmessage = ({ data }) => {
    const next: Content = JSON.parse(data);
    const isAnotherProgram = next.build && program && next.build.id !== program.build.id;
    if (isAnotherProgram) location.reload();
    else if (next.version !== content.version) open(next);
  };
  saves.onopen = saves.onerror = ({ type }) => {
    find("#link").textContent =
      type === "open" ? "Reloads when you save." : "The server has gone: saves will not reload.";
  };
}
