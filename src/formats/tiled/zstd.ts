// Zstandard, within bounds of memory and time that the decoder does not keep by itself.

import { createContext, Script } from "node:vm";
import { Decompress } from "fzstd";
import { once } from "../../common/memo.ts";

const MAGIC = 0xfd2f_b528;
/** The time allowed: a second, and more for a large layer at a rate some twenty times below the decoder's. */
const PATIENCE = { milliseconds: 1000, bytesPerMillisecond: 5000 };

const timed = once(() => ({ call: new Script("task()"), context: createContext() }));

/** With the code that zlib gives the same fault. */
const tooLong = (): Error => Object.assign(new RangeError("too long"), { code: "ERR_BUFFER_TOO_LARGE" });

/** At most `size` bytes. */
export function unzstd(packed: Buffer, size: number): Buffer {
  const bytes = Buffer.alloc(size);
  let length = 0;
  const stream = new Decompress((part) => {
    if (length + part.length > size) throw tooLong();
    bytes.set(part, length);
    length += part.length;
  });
  // The decoder carries out a damaged block's copies even past the block's end, which can take minutes.
  const { call, context } = timed();
  context.task = () => stream.push(boundedFrame(packed, size), true);
  try {
    call.runInContext(context, { timeout: PATIENCE.milliseconds + Math.ceil(size / PATIENCE.bytesPerMillisecond) });
  } catch (error) {
    const isLate = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw isLate ? new Error("it takes far too long to unpack") : error;
  } finally {
    context.task = undefined;
  }
  return bytes.subarray(0, length);
}

/**
 * The decoder allocates whatever window a frame's header asks for. So the window is cut to the layer's size, and
 * whatever follows the first frame is left off (RFC 8878, section 3.1.1).
 */
function boundedFrame(packed: Buffer, size: number): Buffer {
  if (packed.length < 9 || packed.readUInt32LE(0) !== MAGIC) throw new Error("it has no header");
  const flags = packed[4];
  const hasWindow = (flags & 0x20) === 0;
  const sizeAt = 5 + Number(hasWindow) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [hasWindow ? 0 : 1, 2, 4, 8][flags >> 6];
  if (hasWindow) packed[5] = Math.min(packed[5], Math.max(Math.ceil(Math.log2(size)) - 10, 0) << 3);
  const claimed = sizeBytes && packed.readUIntLE(sizeAt, Math.min(sizeBytes, 6)) + (sizeBytes === 2 ? 256 : 0);
  if (claimed > size) throw tooLong();

  let at = sizeAt + sizeBytes;
  for (let isLast = false; !isLast; ) {
    if (at + 3 > packed.length) throw new Error("it is cut short");
    const header = packed.readUIntLE(at, 3);
    const isOneByteRepeated = (header & 6) === 2;
    at += 3 + (isOneByteRepeated ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  const checksumBytes = flags & 4;
  return packed.subarray(0, at + checksumBytes);
}
