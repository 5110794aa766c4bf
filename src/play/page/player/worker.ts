// The worker in which a guest runs, so that the page can stop it if it hangs.

import { withLoader } from "../../../guests/binary/loaders.ts";
import { clearBuiltInFunctions } from "../../../guests/script/built-ins.ts";
import { decodeRom } from "../../../rom/encoding.ts";
import type { PackRequest, PackResult, Request } from "./messages.ts";
import { SeekableGuest } from "./seekable-guest.ts";

let guest: Promise<SeekableGuest>;
let isUsed = false;

async function load({ rom, machine, options }: Extract<Request, { kind: "load" }>): Promise<SeekableGuest> {
  if (isUsed) clearBuiltInFunctions();
  isUsed = true;
  return new SeekableGuest(await withLoader(decodeRom(rom)), machine, options, (message) => postMessage(message));
}

async function pack(request: PackRequest): Promise<PackResult> {
  try {
    const { packDropped } = await import("../files/pack-dropped.ts");
    return { rom: await packDropped(request) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

async function obey(request: Request | PackRequest): Promise<void> {
  if (request.kind === "pack") postMessage(await pack(request));
  else if (request.kind === "load") guest = load(request);
  else if (request.kind === "cut") (await guest).cutAfter(request.frame);
  else if (request.kind === "seek") (await guest).seek(request.frame, request.viewing);
  else (await guest).run(request);
}

// An error of retrocast's own reaches the page as the worker's error event.
addEventListener("message", ({ data }) => obey(data).catch(reportError));
