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
  rows: Row[];
  address: number;
  rowScan: number;
  /** How many scanlines have shown this row scan. */
  repeated: number;
  isSplit: boolean;
}

export function beginRefresh(number: number, geometry: Geometry, address: number, rowScan: number): Refresh {
  return { number, geometry, rows: [], address, rowScan, repeated: 0, isSplit: false };
}

/** Adds rows until there are `count`. Each shows the first of its scanlines. Those that `earlier` has too are shared. */
export function scanRows(refresh: Refresh, { layout, colours }: View, count: number, earlier: Row[] = []): void {
  const { rows, geometry } = refresh;
  const { addressing } = layout;
  while (rows.length < count) {
    // Address 0 appears on the scanline after the match.
    const sinceSplit = rows.length * geometry.rowLines - addressing.lineCompare - 1;
    if (sinceSplit >= 0 && sinceSplit < geometry.rowLines) {
      Object.assign(refresh, { address: 0, rowScan: 0, repeated: 0, isSplit: true });
      countScanlines(refresh, addressing, sinceSplit);
    }
    const panning = refresh.isSplit && !layout.pansBelowSplit ? 0 : layout.panning;
    const { address, rowScan } = refresh;
    const old = earlier.at(rows.length);
    const hasSameView = old?.layout === layout && old.colours === colours;
    const isSame = hasSameView && old.address === address && old.rowScan === rowScan && old.panning === panning;
    rows.push(isSame ? old : { layout, colours, address, rowScan, panning });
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
