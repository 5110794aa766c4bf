#!/usr/bin/env node
// Becomes dist/cli.js and dist/build-process.js. Each starts the chunk of its own name.

import { loadChunk } from "./chunks.ts";

await loadChunk(import.meta.url.split("/").at(-1) as string);
