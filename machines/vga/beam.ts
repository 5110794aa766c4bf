// Where the beam is at a given CPU cycle: 800 dots by 449 scanlines at 25.175 MHz, which is 70.086 refreshes a second.
// Scanline 0 is the top of the picture. A refresh is counted from the start of vertical retrace, as is the clock.

const DOTS_PER_LINE = 800;
const VISIBLE_DOTS = 640;
const LINES = 449;
const VISIBLE_LINES = 400;
const RETRACE_LINE = 412;
const RETRACE_LINES = 2;

const DOTS_PER_REFRESH = DOTS_PER_LINE * LINES;
const DOTS_BEFORE_PICTURE = (LINES - RETRACE_LINE) * DOTS_PER_LINE;

/** 25.175 MHz to 66 MHz in lowest terms. The two clocks agree again after this many refreshes, which keeps sums exact. */
const [DOTS, CYCLES] = [1007, 2640];
const CYCLES_PER_ROUND = DOTS_PER_REFRESH * CYCLES;

export const CYCLES_PER_LINE = (DOTS_PER_LINE * CYCLES) / DOTS;

/** Bits of port 3DAh. */
export const BLANKING = 0x01;
export const RETRACING = 0x08;

const dotInRound = (cycle: number): number => Math.floor(((cycle % CYCLES_PER_ROUND) * DOTS) / CYCLES);

/** Dots since the picture's first: negative from the start of retrace until then. */
const dotInPicture = (cycle: number): number => (dotInRound(cycle) % DOTS_PER_REFRESH) - DOTS_BEFORE_PICTURE;

function cycleAt(refresh: number, dot: number): number {
  const rounds = Math.floor(refresh / DOTS);
  return rounds * CYCLES_PER_ROUND + Math.ceil((((refresh % DOTS) * DOTS_PER_REFRESH + dot) * CYCLES) / DOTS);
}

export function refreshAt(cycle: number): number {
  return Math.floor(cycle / CYCLES_PER_ROUND) * DOTS + Math.floor(dotInRound(cycle) / DOTS_PER_REFRESH);
}

export function retraceStart(refresh: number): number {
  return cycleAt(refresh, 0);
}

export function pictureEnd(refresh: number): number {
  return cycleAt(refresh, DOTS_BEFORE_PICTURE + VISIBLE_LINES * DOTS_PER_LINE);
}

export function isInPicture(cycle: number): boolean {
  const dot = dotInPicture(cycle);
  return dot >= 0 && dot < VISIBLE_LINES * DOTS_PER_LINE;
}

/** How many of the 200 rows this refresh has drawn. A row counts from the middle of its first scanline. */
export function rowsDrawn(cycle: number): number {
  const rows = Math.floor((dotInPicture(cycle) - VISIBLE_DOTS / 2) / (2 * DOTS_PER_LINE)) + 1;
  return Math.max(0, Math.min(rows, VISIBLE_LINES / 2));
}

export function statusAt(cycle: number): number {
  const dot = dotInPicture(cycle);
  if (dot + DOTS_BEFORE_PICTURE < RETRACE_LINES * DOTS_PER_LINE) return BLANKING | RETRACING;
  return dot < 0 || dot >= VISIBLE_LINES * DOTS_PER_LINE || dot % DOTS_PER_LINE >= VISIBLE_DOTS ? BLANKING : 0;
}
