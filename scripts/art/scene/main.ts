// Writes the bundled scene, its models and its textures: npx tsx scripts/art/scene/main.ts

import { writeWhole } from "../../../src/files/write.ts";
import { sceneText } from "./layout.ts";
import { MESHES } from "./meshes.ts";
import { TEXTURES } from "./textures.ts";

for (const [name, contents] of Object.entries({ ...MESHES, ...TEXTURES }))
  writeWhole(`roms/scene/art/${name}`, contents);
writeWhole("roms/scene/observatory.json", sceneText());
