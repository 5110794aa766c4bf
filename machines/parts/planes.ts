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
  /** The bits that a write's data takes from the CPU's byte once that is rotated, from its low four bits, and sets. */
  fromByte: 5,
  fromColour: 6,
  ones: 7,
  /** Four of each, by the low two bits of the offset: the bits that a write reaches, and a read's shift to the right. */
  reached: 8,
  readShift: 12,
  rotation: 16,
  /** Three masks. The latches' bits change where an odd number of these are set: data, latch, and both together. */
  operation: 17,
  /** The bits that may change at all, and those that may even where the rotated byte has a 0. */
  bitMask: 20,
  unmaskedByByte: 21,
  /** 1 if all of that leaves the CPU's byte as it is. */
  isUnchanged: 22,
} as const;
export const ACCESS_WORDS = 24;

export interface Planes {
  /** Keeps its cells and the numbers of `ACCESS` in these from now on. A core may do this when it is made. */
  moveTo(cells: Int32Array, access: Int32Array): void;
  /** The same as a write of each of `length` bytes in turn, the first of them at `offset`. */
  writeAll(offset: number, source: DataView, start: number, length: number): void;
  /** The same as a read and then a write of each of `length` bytes in turn. */
  copyAll(to: number, from: number, length: number): void;
}
