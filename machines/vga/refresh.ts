// One pass of the beam down the screen: the CRTC's counters, and what each row was drawn with.

import { type Addressing, ROW_SCAN } from "./crtc.ts";
import type { DacColours } from "./dac.ts";
import type { Geometry, Layout } from "./layout.ts";

/** The display registers at one moment. */
export interface View {
  layout: Layout;
  colours: DacColours;
}

export interface Row extends View {
  /** The CRTC's address counter at the row's left edge. */
  address: number;
  rowScan: number;
  panning: number;
}

export interface Refresh {
  number: number;
  /** As it was when the beam reached the top. */
  geometry: Geometry;
  /** The first `scanned` are its own. Until one differs, it shares the whole list of the refresh before it. */
  rows: Row[];
  scanned: number;
  address: number;
  rowScan: number;
  /** How many scanlines have shown this row scan. */
  repeated: number;
  isSplit: boolean;
}

export function beginRefresh(
  number: number,
  geometry: Geometry,
  address: number,
  rowScan: number,
  before?: Refresh,
): Refresh {
  const rows = before?.rows.length === geometry.height ? before.rows : [];
  return { number, geometry, rows, scanned: 0, address, rowScan, repeated: 0, isSplit: false };
}

/** Scans rows until there are `count`. Each shows the first of its scanlines. */
export function scanRows(refresh: Refresh, { layout, colours }: View, count: number): void {
  const { geometry } = refresh;
  const { addressing } = layout;
  for (; refresh.scanned < count; refresh.scanned++) {
    // Address 0 appears on the scanline after the match.
    const sinceSplit = refresh.scanned * geometry.rowLines - addressing.lineCompare - 1;
    if (sinceSplit >= 0 && sinceSplit < geometry.rowLines) {
      Object.assign(refresh, { address: 0, rowScan: 0, repeated: 0, isSplit: true });
      countScanlines(refresh, addressing, sinceSplit);
    }
    const panning = refresh.isSplit && !layout.pansBelowSplit ? 0 : layout.panning;
    const { rows, scanned, address, rowScan } = refresh;
    const old = rows.at(scanned);
    const hasSameView = old?.layout === layout && old.colours === colours;
    const isSame = hasSameView && old.address === address && old.rowScan === rowScan && old.panning === panning;
    if (old && !isSame) refresh.rows = rows.slice(0, scanned);
    if (!isSame) refresh.rows.push({ layout, colours, address, rowScan, panning });
    countScanlines(refresh, addressing, geometry.rowLines);
  }
}

function countScanlines(refresh: Refresh, { repeats, lastRowScan, stride }: Addressing, scanlines: number): void {
  for (let line = 0; line < scanlines; line++) {
    if (++refresh.repeated < repeats) continue;
    refresh.repeated = 0;
    if (refresh.rowScan === lastRowScan) {
      refresh.rowScan = 0;
      refresh.address += stride;
    } else {
      refresh.rowScan = (refresh.rowScan + 1) & ROW_SCAN;
    }
  }
}
