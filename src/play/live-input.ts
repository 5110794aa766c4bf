// The keys of live play, frame by frame: first a script's, then the player's, all of them recorded.

import { InputScript, Recording } from "../run/script.ts";

export class LiveInput {
  readonly recording = new Recording();
  readonly #script: InputScript;
  readonly #down = new Set<string>();
  /** Pressed since the last frame: a tap shorter than a frame still lasts for one. */
  readonly #tapped = new Set<string>();
  #frame = 0;

  constructor(script = new InputScript()) {
    this.#script = script;
  }

  /** Whether the next frame's keys still come from the script. */
  get isReplaying(): boolean {
    return this.#frame < this.#script.length;
  }

  press(name: string): void {
    this.#down.add(name);
    this.#tapped.add(name);
  }

  release(name: string): void {
    this.#down.delete(name);
  }

  releaseAll(): void {
    this.#down.clear();
  }

  /** The keys to hold in the next frame. */
  next(): readonly string[] {
    const keys = this.isReplaying
      ? this.#script.keysAt(this.#frame + 1)
      : [...new Set([...this.#down, ...this.#tapped])];
    this.#frame++;
    this.#tapped.clear();
    this.recording.add(keys);
    return keys;
  }
}
