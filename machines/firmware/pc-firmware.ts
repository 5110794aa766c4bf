// All that a DOS program finds on the PC: the BIOS, the video BIOS, a mouse driver and DOS.

import type { RealModeCore } from "../cpu/i486/real-mode.ts";
import { restoreAll, type Stateful, saveAll } from "../parts/state.ts";
import type { VgaBoard } from "../vga/board.ts";
import { installBios } from "./bios/bios.ts";
import { linear } from "./bios/real-memory.ts";
import { BiosRom } from "./bios/rom.ts";
import { Console } from "./dos/console.ts";
import { Dos } from "./dos/dos.ts";
import type { Drive } from "./dos/drive.ts";
import { installDos } from "./dos/interrupts.ts";
import { PrintLog } from "./dos/print-log.ts";
import { arenaFor, runFirstProgram } from "./dos/shell.ts";
import type { Firmware, FirmwareHost } from "./firmware.ts";
import { installMouseCalls } from "./mouse/calls.ts";
import { MouseDriver } from "./mouse/driver.ts";
import { VideoBios } from "./video/video-bios.ts";

/** The functions of int 10h that others need to know of. */
const [SET_MODE, MOVE_CURSOR, TELETYPE, WRITE_STRING] = [0x00, 0x02, 0x0e, 0x13];
/** In AL, for writing a string: each character has an attribute after it. */
const WITH_ATTRIBUTES = 0x02;

export interface DosCommand {
  drive: Drive;
  path: string;
  args: string;
}

export class PcFirmware implements Firmware {
  readonly #rom: BiosRom;
  readonly #dos: Dos;
  readonly #log: PrintLog;
  readonly #parts: Stateful[];

  /** Boots, and leaves the core at the program's first instruction. Throws a `DosError` or `ForeignProgram` if it cannot. */
  constructor(board: VgaBoard, core: RealModeCore, host: FirmwareHost, { drive, path, args }: DosCommand) {
    const rom = new BiosRom(board, core, host);
    this.#rom = rom;
    this.#log = new PrintLog(board.clock, (line) => host.log(line));
    board.chipset.keyboardController.hasCableDelay = true;

    const keys = installBios(rom);
    const video = new VideoBios(rom);
    video.boot();
    const mouse = new MouseDriver(rom, board);
    installMouseCalls(rom, mouse);
    rom.serveOne(0x10, "video", () => {
      this.#logBiosText();
      if (rom.cpu.ah === SET_MODE) mouse.changeMode(() => video.serve());
      else video.serve();
    });

    const console = new Console(rom, keys, (byte) => video.teletype(byte), this.#log);
    this.#dos = new Dos(rom, drive, console, arenaFor(rom.memory, path));
    installDos(this.#dos);
    core.serveAt(rom.stops, (address) => this.enter(address));
    runFirstProgram(this.#dos, path, args);
    this.#parts = [...this.#dos.parts(), this.#log, mouse, mouse.pointer];
  }

  get exitCode(): number | undefined {
    return this.#dos.state.exitCode;
  }

  /** Bytes in the memory blocks that programs hold. */
  get ramUsed(): number {
    return this.#dos.arena.usedBytes;
  }

  enter(address: number): boolean {
    const isServed = this.#rom.enter(address);
    if (this.exitCode === undefined) return isServed;
    this.#log.flush();
    this.#rom.core.endRun();
    return true;
  }

  takeDisk(): Uint8Array | undefined {
    return this.#dos.drive.takeDisk();
  }

  labelOf(address: number): string | undefined {
    return this.#rom.labelOf(address);
  }

  save(): unknown[] {
    return saveAll(this.#parts);
  }

  restore(states: unknown[]): void {
    restoreAll(this.#parts, states);
  }

  #logBiosText(): void {
    const { cpu, memory } = this.#rom;
    if (cpu.ah === SET_MODE || cpu.ah === MOVE_CURSOR) this.#log.flush();
    if (cpu.ah === TELETYPE) this.#log.add(cpu.al);
    if (cpu.ah !== WRITE_STRING) return;
    const step = cpu.al & WITH_ATTRIBUTES ? 2 : 1;
    for (let at = 0; at < cpu.cx; at++) this.#log.add(memory.u8(linear(cpu.es, cpu.bp + step * at)));
    this.#log.flush();
  }
}
