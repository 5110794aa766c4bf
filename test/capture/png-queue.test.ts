import assert from "node:assert/strict";
import { test } from "uvu";
import { encodePng } from "../../src/capture/png.ts";
import { PngQueue } from "../../src/capture/png-queue.ts";

const pictureOf = (number) => ({
  width: 400,
  height: 200,
  pixels: new Uint8Array(400 * 200).fill(1, number),
  palette: Uint8Array.of(0, 0, 0, number, 255, 255),
});

test("a long series gives each picture's own PNG, in order, with only some waiting", async () => {
  const [queue, written] = [new PngQueue(300), []];
  for (let number = 0; number < 300; number++) await queue.add(pictureOf(number), (png) => written.push(png));
  assert.ok(written.length > 40);
  await queue.finish();
  assert.deepEqual(
    written,
    Array.from({ length: 300 }, (_, number) => encodePng(pictureOf(number))),
  );
});

test("a failure to write is thrown once, and nothing is written after it", async () => {
  const [queue, written] = [new PngQueue(300), []];
  const addAll = async () => {
    for (let number = 0; number < 300; number++)
      await queue.add(pictureOf(number), () => (number === 3 ? assert.fail("disk full") : written.push(number)));
  };
  await assert.rejects(addAll, /disk full/);
  await queue.finish();
  assert.deepEqual(written, [0, 1, 2]);
});

test.run();
