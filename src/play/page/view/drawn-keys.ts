// The keys that the page draws: the key map, the pad, and each machine's own. `data-key` lists the names that each holds.

import type { MachineId } from "../../../../machines/machine.ts";
import { BUTTONS } from "../../../run/keys.ts";
import { CALCULATOR_KEYS, namesForHostKey } from "../../key-map.ts";
import { element, find } from "../dom.ts";
import { CALCULATOR_LEGENDS, KEYPAD_BOTTOM, KEYPAD_TOP, PC_BLOCKS, pcLegend } from "./key-layouts.ts";

const ARROWS = ["up", "left", "right", "down"];
/** The corners hold two directions. */
const DIRECTION_PAD = ["up left", "up", "up right", "left", "", "right", "down left", "down", "down right"];
const BUTTON_PAD = ["menu", "back", "strafe", "fire", "use"];

/** What `lightKeys` last showed, unless a key has been drawn since. */
let litKeys: string | undefined;

const calculatorLegend = (key: string): string => CALCULATOR_LEGENDS[key] ?? key;

function drawnKey(names: string, legend: string): HTMLElement {
  const key = element("kbd", "", legend);
  key.dataset.key = names;
  litKeys = undefined;
  return key;
}

/** A key that is a button holds that button, so that every machine sees it. */
function calculatorKey(key: string): HTMLElement {
  const button = Object.entries(BUTTONS).find(([, { ti83 }]) => ti83 === key);
  const name = button?.[0] ?? `ti83:${key}`;
  const codes = button ? [button[1].pc] : Object.keys(CALCULATOR_KEYS).filter((code) => CALCULATOR_KEYS[code] === key);
  const hostKeys = codes.filter((code) => namesForHostKey(code, ["ti83"]).includes(name)).map(pcLegend);
  return Object.assign(drawnKey(name, calculatorLegend(key)), { title: [...new Set(hostKeys)].join(" or ") });
}

export function calculatorKeypad(): HTMLElement {
  const arrows = element("div", "arrows", ...ARROWS.map(calculatorKey));
  const top = element("div", "keys-top", ...KEYPAD_TOP.map(calculatorKey), arrows);
  return element("div", "keypad", top, element("div", "keys-bottom", ...KEYPAD_BOTTOM.map(calculatorKey)));
}

export function pcKeyboard(machine: MachineId): HTMLElement {
  const drawn = (spec: string): HTMLElement => {
    const [code, width = "1"] = spec.split(":");
    const [name] = namesForHostKey(code, [machine]);
    const key = name ? drawnKey(name, pcLegend(code)) : element("span", "");
    key.style.flexGrow = width;
    return key;
  };
  const block = (rows: string[]) =>
    element("div", "", ...rows.map((row) => element("div", "", ...row.split(" ").map(drawn))));
  return element("div", "keyboard", ...PC_BLOCKS.map(block));
}

export function drawKeyMap(): void {
  const cells = (...contents: (Node | string)[]) => contents.map((content) => element("td", "", content));
  const others = Object.entries(BUTTONS).filter(([name]) => !ARROWS.includes(name));
  const arrows = element("span", "", ...ARROWS.map(calculatorKey));
  find("#key-map").append(
    element("tr", "", ...cells(arrows, "arrows", "arrows")),
    ...others.map(([name, { pc, ti83 }]) =>
      element("tr", "", ...cells(drawnKey(name, pcLegend(pc)), name, calculatorLegend(ti83))),
    ),
  );
}

export function drawPad(): void {
  const direction = (names: string) => (names ? drawnKey(names, CALCULATOR_LEGENDS[names] ?? "") : element("span", ""));
  find("#pad").append(
    element("div", "directions", ...DIRECTION_PAD.map(direction)),
    element("div", "buttons", ...BUTTON_PAD.map((name) => drawnKey(name, name))),
  );
}

/** `tapped` keys are up again, but will be held in the next frame. */
export function lightKeys(held: readonly string[], tapped: readonly string[]): void {
  const wanted = JSON.stringify([held, tapped]);
  if (wanted === litKeys) return;
  litKeys = wanted;
  for (const key of document.querySelectorAll<HTMLElement>("[data-key]")) {
    const name = key.dataset.key as string;
    key.classList.toggle("held", held.includes(name));
    key.classList.toggle("tapped", tapped.includes(name));
  }
}
