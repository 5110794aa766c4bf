// The VGA registers that the effect needs. Each function would be the same in C under DOS.

import type { VgaMachine } from "retrocast/guest";

const ATTRIBUTE = 0x3c0;
const MODE_CONTROL = 0x10;
const PEL_PANNING = 0x13;
const KEEP_DISPLAY_ON = 0x20;
const MODE_13H = 0x41;
const SPLIT_IS_NOT_PANNED = 0x20;

const DAC_WRITE_INDEX = 0x3c8;
const DAC_DATA = 0x3c9;

const CRTC = 0x3d4;
const MAX_SCANLINE = 0x09;
const START_HIGH = 0x0c;
const START_LOW = 0x0d;
const LINE_COMPARE = 0x18;
const TWO_SCANLINES_A_ROW = 0x01;

const STATUS = 0x3da;
const BLANKING = 0x01;
const RETRACING = 0x08;

function setCrtc(m: VgaMachine, register: number, value: number): void {
  m.out(CRTC, register);
  m.out(CRTC + 1, value);
}

function setAttribute(m: VgaMachine, register: number, value: number): void {
  // Reading the status makes the next write to 3C0h an index.
  m.in(STATUS);
  m.out(ATTRIBUTE, register | KEEP_DISPLAY_ON);
  m.out(ATTRIBUTE, value);
}

/** For rows from 129 on: bit 8 of line compare stays set, as the BIOS left it, and bit 9 is cleared. */
export function splitScreenAt(m: VgaMachine, row: number): void {
  setCrtc(m, LINE_COMPARE, (2 * row - 1) & 0xff);
  setCrtc(m, MAX_SCANLINE, TWO_SCANLINES_A_ROW);
  setAttribute(m, MODE_CONTROL, MODE_13H | SPLIT_IS_NOT_PANNED);
}

/** The register counts in fours, and `setPanning` supplies the rest. */
export function setStartAddress(m: VgaMachine, address: number): void {
  setCrtc(m, START_HIGH, address >> 10);
  setCrtc(m, START_LOW, (address >> 2) & 0xff);
}

/** Shifts the picture left by 0 to 3 pixels, each of which is two dots. */
export function setPanning(m: VgaMachine, pixels: number): void {
  setAttribute(m, PEL_PANNING, 2 * pixels);
}

export function waitForRetrace(m: VgaMachine): void {
  while (!(m.in(STATUS) & RETRACING));
}

function waitForEndOfScanline(m: VgaMachine): void {
  while (m.in(STATUS) & BLANKING);
  while (!(m.in(STATUS) & BLANKING));
}

/** Gives colour 0 a new value for each row from the top, in the blank between scanlines. Call before the picture. */
export function raceTheBeam(m: VgaMachine, rowColours: Uint8Array): void {
  // An interrupt could make the count miss a scanline.
  m.disableIrq();
  for (let at = 0; at < rowColours.length; at += 3) {
    m.out(DAC_WRITE_INDEX, 0);
    for (let channel = 0; channel < 3; channel++) m.out(DAC_DATA, rowColours[at + channel]);
    waitForEndOfScanline(m);
    waitForEndOfScanline(m);
  }
  m.enableIrq();
}
