// Memory of four planes, as the VGA has, laid open so that a CPU can read and write it without calling the device.
//
// A cell is the four planes' bytes at one address, as a 32-bit number. A read loads a cell into the latches and gives one
// of its bytes. A write makes four bytes from the CPU's byte and the latches, and stores those that it reaches.

/** Times a byte, this gives it in each plane. */
export const EVERY_PLANE = 0x01010101;
export const CELLS = 0x10000;

/** The numbers that steer an access, by their place. The device keeps them up to date. */
export const ACCESS = {
  latches: 0,
  /** The first offset that the planes answer at. Less this, and masked, an offset gives the number of its cell. */
  start: 1,
  cellMask: 2,
  /** How many offsets can be read, and written, by these numbers alone. */
  readable: 3,
  writable: 4,
  /** The bits that a write takes from the CPU's byte, takes from the latches, and sets. */
  fromByte: 5,
  fromLatches: 6,
  ones: 7,
  /** Four of each, by the low two bits of the offset: the bits that a write reaches, and a read's shift to the right. */
  reached: 8,
  readShift: 12,
} as const;
export const ACCESS_WORDS = 16;

export interface Planes {
  /** Keeps its cells and the numbers of `ACCESS` in these from now on. A core may do this when it is made. */
  moveTo(cells: Int32Array, access: Int32Array): void;
  /** The same as a write of each of `length` bytes in turn, the first of them at `offset`. */
  writeAll(offset: number, source: DataView, start: number, length: number): void;
  /** The same as a read and then a write of each of `length` bytes in turn. */
  copyAll(to: number, from: number, length: number): void;
}
