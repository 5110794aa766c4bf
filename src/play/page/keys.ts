// The one keyboard: the host's keys, and the drawn ones that a pointer can hold. `data-key` names what each holds.

import type { MachineId } from "../../../machines/machine.ts";
import { BUTTONS } from "../../run/keys.ts";
import { CALCULATOR_KEYS, namesForHostKey } from "../key-map.ts";
import type { LiveInput } from "../live-input.ts";
import { element, find } from "./dom.ts";

const LEGENDS: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→", xt: "X,T,θ,n", matrix: "matrx" };

/** The top of the calculator's keypad, row by row. The style sheet places the arrows. */
// biome-ignore format: a table
const KEYPAD = [
  "y=", "window", "zoom", "trace", "graph",
  "2nd", "mode", "del",
  "alpha", "xt", "stat",
  "math", "matrix", "prgm", "vars", "clear",
];
const ARROWS = ["up", "left", "right", "down"];

/** These would scroll the page or leave it, whatever modifier is down. */
const SCROLLING_KEYS = /^(Arrow|Space)/;
/** These belong to a control that has the focus. */
const CONTROL_KEYS = /^(Tab|Enter|Space)$/;

function drawnKey(name: string, legend: string): HTMLElement {
  const key = element("kbd", "", legend);
  key.dataset.key = name;
  return key;
}

const hostLegend = (code: string): string =>
  LEGENDS[code.replace("Arrow", "").toLowerCase()] ?? code.replace(/^Key/, "");

/** A key that is a button holds that button, so that every machine sees it. */
function calculatorKey(key: string): HTMLElement {
  const button = Object.entries(BUTTONS).find(([, { ti83 }]) => ti83 === key);
  return drawnKey(button?.[0] ?? `ti83:${key}`, LEGENDS[key] ?? key);
}

export function calculatorKeypad(): HTMLElement {
  const arrows = element("div", "arrows", ...ARROWS.map(calculatorKey));
  return element("div", "keypad", ...KEYPAD.map(calculatorKey), arrows);
}

export function drawKeyMap(): void {
  const buttons = Object.entries(BUTTONS);
  const cells = (...contents: (Node | string)[]) => contents.map((content) => element("td", "", content));
  const others = buttons.filter(([name]) => !ARROWS.includes(name));
  const arrows = element("span", "", ...ARROWS.map((name) => drawnKey(name, LEGENDS[name])));
  find("#key-map").append(
    element("tr", "", ...cells(arrows, "arrows", "arrows")),
    ...others.map(([name, { pc, ti83 }]) =>
      element("tr", "", ...cells(drawnKey(name, hostLegend(pc)), name, LEGENDS[ti83] ?? ti83)),
    ),
  );
  const extras = Object.entries(CALCULATOR_KEYS).filter(([code]) => !code.startsWith("Digit"));
  find("#calculator-keys").append(extras.map(([code, key]) => `${hostLegend(code)}\u00a0${key}`).join(", "));
  find("#pad").append(...buttons.map(([name]) => drawnKey(name, LEGENDS[name] ?? name)));
}

export function lightKeys(held: readonly string[]): void {
  for (const key of document.querySelectorAll<HTMLElement>("[data-key]")) {
    key.classList.toggle("held", held.includes(key.dataset.key as string));
  }
}

interface KeyListener {
  input(): LiveInput;
  machines(): MachineId[];
  /** The page's own keys, by code. No machine has them. */
  shortcuts: Record<string, () => void>;
}

export function listenForKeys({ input, machines, shortcuts }: KeyListener): void {
  addEventListener("keydown", (event) => {
    const { code, ctrlKey, altKey, metaKey, shiftKey, repeat, target } = event;
    // macOS sends no key-up while Command is down.
    if (metaKey) return input().releaseAll();
    const isOnControl = target instanceof HTMLButtonElement;
    if ((isOnControl && CONTROL_KEYS.test(code)) || (code === "Tab" && (shiftKey || altKey || ctrlKey))) return;
    if (!ctrlKey && !altKey && (!repeat || code === "Period")) shortcuts[code]?.();
    const names = namesForHostKey(code, machines());
    if (names.length > 0 && (!ctrlKey || SCROLLING_KEYS.test(code))) event.preventDefault();
    for (const name of names) input().press(name);
  });
  addEventListener("keyup", ({ code }) => {
    for (const name of namesForHostKey(code, machines())) input().release(name);
  });
  addEventListener("blur", () => input().releaseAll());

  addEventListener("pointerdown", ({ target, pointerId, button }) => {
    if (!(target instanceof HTMLElement) || button !== 0) return;
    const name = target.dataset.key;
    if (name === undefined) return;
    target.setPointerCapture(pointerId);
    input().press(name);
    const release = (): void => input().release(name);
    target.onpointerup = release;
    target.onpointercancel = release;
  });
  // A clicked control gives up the focus, or Space would press it again.
  addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });
}
