// `serve` over HTTP, with no browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { test } from "uvu";
import { serving } from "../serving.ts";
import { guestFile, guestSource, retrocast, scratch } from "../support.ts";

async function ask(url, options = {}) {
  const [response] = await once(request(url, options).end(), "response");
  return { status: response.statusCode, body: await text(response) };
}

async function untilContent(url, isWanted) {
  for (let tries = 0; tries < 600; tries++, await setTimeout(100)) {
    const [, json] = /<script id="content"[^>]*>(.*?)<\/script>/.exec((await ask(url)).body);
    if (isWanted(JSON.parse(json))) return;
  }
  assert.fail(`the page never came to ${isWanted}`);
}

test("it serves its page on loopback, under its own name, and nothing else", async () => {
  await serving(guestFile(["vga"], "return () => {};"), [], async (url) => {
    const { hostname, port } = new URL(url);
    assert.equal(hostname, "127.0.0.1");
    assert.match((await ask(url)).body, /^<!doctype html>/);
    assert.equal((await ask(url, { headers: { host: `localhost:${port}` } })).status, 200);
    for (const path of ["/game.ts", "/package.json", "/../package.json", "/%2e%2e/package.json", "//", "/%"]) {
      assert.equal((await ask(url, { path })).status, 404, path);
    }
    for (const host of ["game.example", `localhost.game.example:${port}`, `127.0.0.1.game.example`]) {
      for (const path of ["/", "/events"]) assert.equal((await ask(url, { path, headers: { host } })).status, 403);
    }
    assert.equal((await ask(url, { method: "POST" })).status, 405);

    const second = await retrocast("serve", "hello", "--port", port);
    assert.deepEqual([second.status, second.stdout], [2, ""]);
    assert.match(second.stderr, /port \d+: it is in use; --port 0/);
  });
});

test("with no --port, a second server finds a port of its own", async () => {
  const game = guestFile(["vga"], "return () => {};");
  const withoutPort = (body) => serving(game, [], body, []);
  await withoutPort((first) => withoutPort((second) => assert.notEqual(second, first)));
});

test("a save ends a build that hangs, even with no timeout", async () => {
  const guest = (pack) => guestSource(["vga"], "return () => {};", `pack: () => { ${pack} },`);
  // It waits for ever, and so takes no core from the other tests.
  const hang = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
  const file = join(scratch({ "game.ts": guest(hang) }), "game.ts");
  await serving(file, ["--timeout", "0"], async (url) => {
    await untilContent(url, ({ error }) => error?.includes("still running"));
    writeFileSync(file, guest("return {};"));
    await untilContent(url, ({ build }) => build);
  });
});

test("a build that hangs is stopped by the timeout, and the page says so", async () => {
  const file = join(scratch({ "game.ts": "for (;;);" }), "game.ts");
  await serving(file, ["--timeout", "0.3"], (url) => untilContent(url, ({ error }) => error?.includes("hung")));
});

test("data that is too big is shown on the page, and a save mends it", async () => {
  const guest = (bytes) =>
    guestSource(["ti83"], "return () => {};", `pack: () => ({ map: new Uint8Array(${bytes}) }),`);
  const file = join(scratch({ "game.ts": guest(30_000) }), "game.ts");
  await serving(file, [], async (url) => {
    await untilContent(url, ({ error }) => error?.includes("does not fit"));
    writeFileSync(file, guest(100));
    await untilContent(url, ({ build }) => build);
  });
});

test("what no save can mend is refused at once", async () => {
  const script = join(scratch({ "keys.txt": "1 lfet" }), "keys.txt");
  for (const [flags, message] of [
    [["helo"], /did you mean "hello"/],
    [["missing.ts"], /missing\.ts: no such file/],
    [["hello", "--set", "a=1"], /unknown setting "a"/],
    [["hello", "--input", script], /keys\.txt:1: unknown button/],
    [["hello", "--port", "65536"], /--port: expected/],
  ]) {
    const { status, stdout, stderr } = await retrocast("serve", "--port", 0, ...flags);
    assert.deepEqual([status, stdout], [2, ""], stderr);
    assert.match(stderr, message);
  }
});

test.run();
