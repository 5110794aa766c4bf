// The actions bound to triggers, each with its own clock: waiting out its delay, then running its course.

import { add, subtract, times, type Vec3, vectorAt } from "../geometry/vector.ts";
import { type Action, type Memory, PLAYER } from "../rom.ts";
import type { Player } from "./player.ts";
import type { Stage } from "./stage.ts";

export const ACTION_BYTES = 2 * 4 + 2 * 8 * 3;

/** The cubic from 0 to 1 that is level at both ends. */
const ease = (t: number): number => t * t * (3 - 2 * t);

export class Actions {
  /** The radius of this frame's shake. */
  shake = 0;

  readonly #stage: Stage;
  readonly #player: Player;
  readonly #actions: Action[];
  /** Frames until each action starts, and until it ends; 0 when it is not waiting, or not running. */
  readonly #untilStart: Int32Array;
  readonly #untilEnd: Int32Array;
  readonly #from: Float64Array;
  readonly #to: Float64Array;

  constructor(stage: Stage, memory: Memory, player: Player) {
    this.#stage = stage;
    this.#player = player;
    this.#actions = stage.scene.actions;
    const count = this.#actions.length;
    this.#untilStart = memory.i32(count);
    this.#untilEnd = memory.i32(count);
    this.#from = memory.f64(3 * count);
    this.#to = memory.f64(3 * count);
  }

  /** Those with no delay start at the next `advance`. One that is already waiting keeps its time. */
  broadcast(trigger: number, event: Action["on"]): void {
    this.#actions.forEach((action, index) => {
      if (action.trigger === trigger && action.on === event) this.#untilStart[index] ||= action.delay + 1;
    });
  }

  advance(): void {
    this.shake = 0;
    for (let index = 0; index < this.#actions.length; index++) {
      if (this.#untilStart[index] > 0 && --this.#untilStart[index] === 0) this.#start(index);
    }
    for (let index = 0; index < this.#actions.length; index++) {
      if (this.#untilEnd[index] > 0) this.#run(index);
    }
  }

  #start(index: number): void {
    const action = this.#actions[index];
    const { verb, target, amount, relative } = action;
    if (verb === "show" || verb === "hide") {
      this.#stage.show(target, verb === "show");
      return;
    }
    if (verb !== "shake") {
      const from = this.#read(action);
      const rival = this.#actions.findIndex(
        (other, at) => this.#untilEnd[at] > 0 && other.verb === verb && other.target === target,
      );
      const base = rival < 0 ? from : vectorAt(this.#to, 3 * rival);
      if (rival >= 0) this.#untilEnd[rival] = 0;
      this.#from.set(from, 3 * index);
      this.#to.set(relative ? add(base, amount) : amount, 3 * index);
    }
    this.#untilEnd[index] = action.duration;
  }

  #run(index: number): void {
    const action = this.#actions[index];
    const left = this.#untilEnd[index]--;
    if (action.verb === "shake") {
      this.shake = Math.max(this.shake, (action.amount[0] * left) / action.duration);
      return;
    }
    // Measured back from the goal, so that the last frame lands on it exactly.
    const to = vectorAt(this.#to, 3 * index);
    const way = subtract(vectorAt(this.#from, 3 * index), to);
    this.#write(action, add(to, times(way, ease((left - 1) / action.duration))));
  }

  #read({ verb, target }: Action): Vec3 {
    const player = this.#player;
    if (target === PLAYER) return verb === "move" ? player.position : [player.pitch, player.yaw, 0];
    return verb === "move" ? this.#stage.position(target) : this.#stage.rotation(target);
  }

  #write({ verb, target }: Action, value: Vec3): void {
    const stage = this.#stage;
    if (target === PLAYER && verb === "move") this.#player.position = value;
    else if (target === PLAYER) [this.#player.pitch, this.#player.yaw] = value;
    else if (verb === "move") stage.place(target, value, stage.rotation(target));
    else stage.place(target, stage.position(target), value);
  }
}
