// Saving and restoring. A saved state is plain data that shares nothing changeable with its owner, so it can be
// restored many times.

export interface Stateful<State = unknown> {
  /** `spare` is an earlier state of its own that nobody needs. A part with large arrays fills those again. */
  save(spare?: State): State;
  restore(state: State): void;
}

/** A part that keeps all that changes in one object. Its timers are saved with the clock. */
export abstract class Device<State> implements Stateful<State> {
  protected abstract state: State;

  save(): State {
    return structuredClone(this.state);
  }

  restore(state: State): void {
    this.state = structuredClone(state);
  }
}

export function copyOf<Numbers extends Uint8Array | Int32Array>(array: Numbers, spare: Numbers | undefined): Numbers {
  spare?.set(array);
  return spare ?? (array.slice() as Numbers);
}

export function saveAll(parts: readonly Stateful[], spares?: unknown[]): unknown[] {
  return parts.map((part, index) => part.save(spares?.[index]));
}

export function restoreAll(parts: readonly Stateful[], states: unknown[]): void {
  for (const [index, part] of parts.entries()) part.restore(states[index]);
}
