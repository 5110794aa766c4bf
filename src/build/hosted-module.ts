import { RetrocastError } from "../common/errors.ts";
import { BuiltIns } from "../guests/script/built-ins.ts";
import { describe } from "../guests/script/describe.ts";
import { loadingHooks } from "../guests/script/meter/meter.ts";
import { RunawayWatch } from "../guests/script/meter/runaway.ts";
import { evaluate } from "../guests/script/sandbox.ts";
import { explainThrown } from "../guests/script/source-places.ts";
import type { Code } from "../rom/rom.ts";
import { GuestFault } from "../run/fault.ts";
import { watched } from "../run/watchdog.ts";

/** A module that runs on the host, in the sandbox and under the watchdog. */
export class HostedModule {
  readonly exported: unknown;
  /** Receives what it logs. A guest's top level runs again on each board, and logs there, so loading logs nothing. */
  log: ((text: string) => void) | undefined;
  readonly #code: Code;
  readonly #builtIns: BuiltIns;
  readonly #runaway = new RunawayWatch();
  #throwSite: Error | undefined;

  /** `timeout` is the seconds that loading may take; 0 for no limit. */
  constructor(code: Code, timeout: number, require?: () => unknown) {
    this.#code = { ...code, ...code.metered?.off };
    this.#builtIns = new BuiltIns(code);
    const hooks = {
      log: (...values: unknown[]) => this.log?.(values.map(describe).join(" ")),
      throwing: () => {
        this.#throwSite = new Error();
      },
      require,
      meter: loadingHooks(this.#runaway),
    };
    this.exported = this.run("frame 0 (loading)", timeout, () => evaluate(this.#code, hooks));
  }

  run<T>(when: string, seconds: number, action: () => T): T {
    const places = () => this.#runaway.placesIn(this.#code);
    this.#runaway.endFrame();
    try {
      return this.#builtIns.during(() => watched({ seconds, when: () => when, places }, action));
    } catch (thrown) {
      if (thrown instanceof RetrocastError) throw thrown;
      const { cause, places } = explainThrown(this.#code, thrown, this.#throwSite);
      throw new GuestFault(when, cause, places);
    }
  }
}
