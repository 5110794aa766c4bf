// Repeated strings that write to the planes of video memory. Elements go together during the device's quiet spells, and
// the one that ends a spell goes alone, at its own cycle. Each function returns how many elements it has done.

import type { Attachment, Burst } from "../../../parts/memory-map.ts";
import type { Processor } from "../processor.ts";
import { type Bits, MEMORY_WAITS } from "../registers.ts";

/** The attachment, if these addresses are all in the planes. */
function planesAt(
  { planes: { attachment }, memory }: Processor,
  start: number,
  length: number,
): Attachment | undefined {
  const isInside = memory.attachmentAt(start) === attachment && memory.attachmentAt(start + length) === attachment;
  return isInside && attachment?.device.burst ? attachment : undefined;
}

/** Charges for as many as `most` elements, all within the quiet spell. Returns how many. */
function chargeQuiet(cpu: Processor, most: number, cycles: number, waitStates: number): number {
  const count = Math.min(most, Math.max(cpu.planes.quietCycles(cpu.cyclesLeft) - 1, 0) / (cycles + waitStates)) | 0;
  cpu.cyclesLeft -= count * (cycles + waitStates);
  cpu.regs.set(MEMORY_WAITS, 32, cpu.regs.get(MEMORY_WAITS, 32) + count * waitStates);
  return count;
}

/** `cycles` are for each element, without wait states. */
export function writeToPlanes(
  cpu: Processor,
  to: number,
  source: DataView,
  start: number,
  elements: number,
  size: number,
  cycles: number,
): number {
  const attached = planesAt(cpu, to, elements * size);
  if (!attached) return 0;
  const { planes } = attached.device.burst as Burst;
  const waitStates = size * attached.waitStates.write;
  for (let done = 0; ; done++) {
    const together = chargeQuiet(cpu, elements - done, cycles, waitStates);
    planes.writeAll(to - attached.address + done * size, source, start + done * size, together * size);
    done += together;
    if (done === elements || cpu.cyclesLeft <= cycles + waitStates) return done;
    cpu.cyclesLeft -= cycles;
    cpu.write(to + done * size, (8 * size) as Bits, source.getInt32(start + done * size, true));
  }
}

/** For bytes. */
export function copyWithinPlanes(cpu: Processor, to: number, from: number, elements: number, cycles: number): number {
  const attached = planesAt(cpu, from, elements) && planesAt(cpu, to, elements);
  if (!attached) return 0;
  const { planes } = attached.device.burst as Burst;
  const waitStates = attached.waitStates.read + attached.waitStates.write;
  for (let done = 0; ; done++) {
    const together = chargeQuiet(cpu, elements - done, cycles, waitStates);
    planes.copyAll(to - attached.address + done, from - attached.address + done, together);
    done += together;
    if (done === elements || cpu.cyclesLeft <= cycles + waitStates) return done;
    cpu.cyclesLeft -= cycles;
    cpu.write(to + done, 8, cpu.read(from + done, 8));
  }
}
