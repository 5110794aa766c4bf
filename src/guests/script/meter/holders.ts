// The host's side of generators, bound functions and proxies, whose data can be reached only with their help.
// src/build/instrument/holdings.ts writes the calls to the hooks for the first two.

const { apply } = Reflect;
const { bind } = Function.prototype;
const inherits = Object.prototype.isPrototypeOf;
const GENERATOR: Generator = Object.getPrototypeOf(function* () {}).prototype;
const { next } = GENERATOR;

export const isGenerator = (value: object): boolean => apply(inherits, GENERATOR, [value]);

export class Holders {
  /** While it is set, a generator that is resumed only says what it holds. */
  isAsking = false;
  readonly #bound = new WeakMap<object, unknown[]>();
  readonly #proxied = new WeakMap<object, unknown[]>();

  /** Undefined for a function that is not bound. */
  ofBound(value: object): unknown[] | undefined {
    return this.#bound.get(value);
  }

  /** Its target and its handler. Undefined for anything but a proxy. */
  ofProxy(value: object): unknown[] | undefined {
    return this.#proxied.get(value);
  }

  ofGenerator(value: object): unknown[] {
    try {
      return apply(next, value, []).value ?? [];
    } catch {
      // It only inherits from a generator.
      return [];
    }
  }

  /** Stands for the `target` of `target.bind(...)`. */
  readonly binder = (target: unknown): unknown => {
    if (typeof target !== "function" || target.bind !== bind) return target;
    return {
      bind: (...given: unknown[]) => {
        const bound = apply(bind, target, given);
        this.#bound.set(bound, [target, ...given]);
        return bound;
      },
    };
  };

  /** Stands for `Proxy`. */
  readonly proxy = new Proxy(Proxy, {
    construct: (_, [target, handler]) => {
      const proxy = new Proxy(target, handler);
      this.#proxied.set(proxy, [target, handler]);
      return proxy;
    },
    get: (type, key) => (key === "revocable" ? this.#revocable : Reflect.get(type, key)),
  });

  readonly #revocable = (target: object, handler: object): unknown => {
    const made = Proxy.revocable(target, handler);
    this.#proxied.set(made.proxy, [target, handler]);
    return made;
  };

  /** Answers until the guest itself resumes the generator, and returns what that sends. */
  *answer(holder: unknown): Generator<unknown[], unknown> {
    for (;;) {
      const sent = yield [holder];
      if (!this.isAsking) return sent;
    }
  }

  /** Stands for the operand of `yield*`, which must not be moved on by a question. */
  readonly delegate = (iterable: Iterable<unknown>, holder: unknown): Iterable<unknown> => {
    if (typeof iterable?.[Symbol.iterator] !== "function") return iterable;
    const inner = iterable[Symbol.iterator]();
    const outer: Iterator<unknown> = {
      next: (sent) => (this.isAsking ? { value: [holder, inner] } : inner.next(sent)),
      return: inner.return?.bind(inner),
      throw: inner.throw?.bind(inner),
    };
    return { [Symbol.iterator]: () => outer };
  };
}
