// Int 33h: the mouse driver's functions, by AX.

import { MOUSE_BUTTONS } from "../../pc/mouse.ts";
import { far, linear } from "../bios/real-memory.ts";
import type { BiosRom, Call } from "../bios/rom.ts";
import type { MouseDriver } from "./driver.ts";
import { POINTER_SIZE } from "./pointer.ts";

const INSTALLED = 0xffff;
/** Version 6.26, and a mouse on the PS/2 port's line. */
const VERSION = { bx: 0x0626, cx: 0x0400 };
/** The numbers that function 16h saves: the position, ranges, ratios, hides, and handler. */
const SAVED_WORDS = 12;

const signed = (word: number): number => (word << 16) >> 16;

/** Microsoft's functions all have AH=0. Other makers' drivers are asked for with other values, which this one ignores. */
export function installMouseCalls(rom: BiosRom, driver: MouseDriver): void {
  const dispatch = rom.dispatcher(mouseCalls(rom, driver), { byAx: true });
  rom.serve(0x33, () => (rom.cpu.ah === 0 ? dispatch() : rom.trace("another maker's driver")));
}

function mouseCalls(rom: BiosRom, driver: MouseDriver): Call[] {
  const { cpu, memory } = rom;
  const version = rom.add("mouse driver's version", [VERSION.bx >> 8, VERSION.bx & 0xff]);
  /** Changes the driver's state, and then the pointer to suit. */
  const change = (fields: Partial<MouseDriver["state"]>): void => {
    Object.assign(driver.state, fields);
    driver.moveTo();
  };

  const reset = (): void => {
    driver.reset();
    rom.set({ ax: INSTALLED, bx: MOUSE_BUTTONS.length });
  };
  const getPosition = (): void => {
    const { position } = driver;
    cpu.cx = position[0];
    cpu.dx = position[1];
    cpu.bx = driver.state.buttons;
  };
  const takeClicks = (kind: "presses" | "releases") => (): void => {
    const clicks = driver.state[kind][Math.min(cpu.bx, MOUSE_BUTTONS.length - 1)];
    rom.set({ ax: driver.state.buttons, bx: clicks.count, cx: clicks.at[0], dx: clicks.at[1] });
    clicks.count = 0;
  };
  const setRange = (axis: number) => (): void => {
    const range = [cpu.cx, cpu.dx].map(signed).sort((a, b) => a - b);
    change({ ranges: driver.state.ranges.with(axis, range) });
  };
  const wordsAt = (offset: number, count: number): number[] =>
    Array.from({ length: count }, (_, index) => memory.u16(linear(cpu.es, cpu.dx + offset + 2 * index)));
  const setShape = (): void => {
    const [and, xor] = [wordsAt(0, POINTER_SIZE), wordsAt(2 * POINTER_SIZE, POINTER_SIZE)];
    change({ shape: { ...driver.state.shape, and, xor, hotSpot: [cpu.bx, cpu.cx].map(signed) } });
  };
  const setTextShape = (): void => {
    if (cpu.bx !== 0) throw rom.unmodelled("the text cursor as the mouse's pointer");
    change({ shape: { ...driver.state.shape, text: { and: cpu.cx, xor: cpu.dx } } });
  };
  const takeMotion = (): void => {
    const [cx, dx] = driver.state.motion;
    rom.set({ cx, dx });
    driver.state.motion = [0, 0];
  };
  const setHandler = (): void => {
    driver.state.handler = { events: cpu.cx, pointer: far(cpu.es, cpu.dx) };
  };
  const swapHandler = (): void => {
    const { events, pointer } = driver.state.handler;
    setHandler();
    rom.set({ cx: events, es: pointer >>> 16, dx: pointer });
  };
  const saveState = (): void => {
    const { position, ranges, ratios, hides, handler } = driver.state;
    const words = [
      ...position,
      ...ranges.flat(),
      ...ratios,
      hides,
      handler.events,
      handler.pointer >>> 16,
      handler.pointer,
    ];
    for (const [index, word] of words.entries()) memory.setU16(linear(cpu.es, cpu.dx + 2 * index), word);
  };
  const restoreState = (): void => {
    const [x, y, left, right, top, bottom, across, down, hides, events, segment, offset] = wordsAt(0, SAVED_WORDS);
    const ranges = [[left, right].map(signed), [top, bottom].map(signed)];
    const handler = { events, pointer: far(segment, offset) };
    change({ position: [x, y].map(signed), ranges, ratios: [across || 1, down || 1], hides, handler });
  };
  const getSensitivity = (): void => {
    const [bx, cx, dx] = driver.state.sensitivity;
    rom.set({ bx, cx, dx });
  };
  const getLimits = (): void => rom.set({ bx: 0, cx: driver.state.ranges[0][1], dx: driver.state.ranges[1][1] });
  const nothing = (): void => {};

  return [
    [0x00, "reset", reset],
    [0x01, "show the pointer", () => change({ hides: Math.max(driver.state.hides - 1, 0) })],
    [0x02, "hide the pointer", () => change({ hides: driver.state.hides + 1 })],
    [0x03, "position and buttons", getPosition],
    [0x04, "set the position", () => change({ position: [cpu.cx, cpu.dx].map(signed) })],
    [0x05, "a button's presses", takeClicks("presses")],
    [0x06, "a button's releases", takeClicks("releases")],
    [0x07, "set the range across", setRange(0)],
    [0x08, "set the range down", setRange(1)],
    [0x09, "set the pointer's shape", setShape],
    [0x0a, "set the text pointer", setTextShape],
    [0x0b, "motion", takeMotion],
    [0x0c, "set the handler", setHandler],
    [0x0e, "stop acting as a light pen", nothing],
    [0x0f, "set the ratios", () => change({ ratios: [cpu.cx || 1, cpu.dx || 1] })],
    // Wherever the area is, the pointer may enter it before function 1 ends this.
    [0x10, "hide the pointer in an area", () => change({ hides: Math.max(driver.state.hides, 1) })],
    [0x11, "is there a wheel?", nothing],
    [0x13, "set the speed that doubles motion", nothing],
    [0x14, "swap the handler", swapHandler],
    [0x15, "the size of the state", () => rom.set({ bx: 2 * SAVED_WORDS })],
    [0x16, "save the state", saveState],
    [0x17, "restore the state", restoreState],
    [0x1a, "set the sensitivity", () => change({ sensitivity: [cpu.bx, cpu.cx, cpu.dx] })],
    [0x1b, "get the sensitivity", getSensitivity],
    [0x1c, "set the rate of an InPort mouse", nothing],
    [0x1d, "set the page", () => change({ page: cpu.bx })],
    [0x1e, "get the page", () => rom.set({ bx: driver.state.page })],
    [0x20, "enable the driver", nothing],
    [0x21, "reset the driver", reset],
    [0x22, "set the language, of which it has one", nothing],
    [0x23, "get the language", () => rom.set({ bx: 0 })],
    [0x24, "get the version", () => rom.set(VERSION)],
    [0x26, "get the limits", getLimits],
    [0x6d, "point to the version", () => rom.set({ es: version >>> 16, di: version })],
  ];
}
