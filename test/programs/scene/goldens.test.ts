import { test } from "uvu";
import { expectGoldens } from "../../support.ts";

test("the observatory's demo on the console", () => {
  expectGoldens("scene", "test/goldens/scene/demo", "--machine", "console", "--snap", "1,110,205,300");
});

test("its first frame on the VGA", () => {
  expectGoldens("scene", "test/goldens/scene/vga", "--machine", "vga", "--frames", 1);
});

test("its first frame in the angle projection", () => {
  expectGoldens(
    "scene",
    "test/goldens/scene/angle",
    "--machine",
    "console",
    "--size",
    "80x45",
    "--frames",
    1,
    "--set",
    "projection=angle",
  );
});

test.run();
