// The pack step: a scene file, or an OBJ model by itself, to ROM.

import { InputError, type PackTools } from "retrocast/pack";
import { BEAM_BYTES } from "../render/beam.ts";
import { LAMP_BYTES } from "../render/lighting.ts";
import type { Rom, Scene } from "../rom.ts";
import { ACTION_BYTES, JUMP_BYTES } from "../world/actions.ts";
import { STAGE_BYTES } from "../world/stage.ts";
import { TRIGGER_BYTES } from "../world/triggers.ts";
import { Assets } from "./assets.ts";
import { compileScene, parseScene } from "./compile.ts";
import { choosePalette } from "./palette.ts";

/** A slate blue, against which both black and white models show. */
const MODEL_BACKGROUND = "#202838";
/** A band of pixels, the lens, shortlists and stacks. */
const FIXED_BYTES = 48 * 1024;
const OBJECT_BYTES = STAGE_BYTES + 2 * BEAM_BYTES + JUMP_BYTES;

export default function pack({ files, level, machine, ramLimit }: PackTools): Rom {
  const file = level as string;
  const text = /\.obj$/i.test(file) ? sceneAround(file) : files.text(file);
  const scene = compileScene(parseScene(file, text), new Assets(files));
  const needed = ramNeeded(scene);
  if (needed > ramLimit) {
    const cause = `${scene.objects.length} objects need ${needed} bytes of RAM, and the ${machine} has ${ramLimit}`;
    throw new InputError(`${cause}; join some into a mesh, which stays in ROM`, { file });
  }
  return { scene, palette: machine === "vga" ? choosePalette(scene) : undefined };
}

function sceneAround(model: string): string {
  const objects = [{ type: "mesh", file: model.split(/[\\/]/).at(-1) }];
  return JSON.stringify({ background: MODEL_BACKGROUND, objects });
}

function ramNeeded({ objects, lamps, triggers, actions }: Scene): number {
  const scripted = triggers.length * TRIGGER_BYTES + actions.length * ACTION_BYTES;
  return FIXED_BYTES + objects.length * OBJECT_BYTES + lamps.length * LAMP_BYTES + scripted;
}
