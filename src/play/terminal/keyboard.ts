// Turns what a terminal sends into keys. It reads xterm's sequences, and those of the kitty keyboard protocol, which
// alone tell of releases: https://sw.kovidgoyal.net/kitty/keyboard-protocol/

export interface Key {
  /** As KeyboardEvent.code; empty for a character that has no such name. `Paste` and `FocusLost` are no real keys. */
  code: string;
  /** What it types. */
  text: string;
  action: "press" | "repeat" | "release";
  shift: boolean;
  alt: boolean;
  control: boolean;
  /** Whether the terminal will say when it is let go. */
  reportsRelease: boolean;
}

const ESC = "\x1b";
const PASTE = { start: `${ESC}[200~`, end: `${ESC}[201~` };
const REPORTS_EVENT_TYPES = 2;

// biome-ignore format: a table
const BY_FINAL_LETTER: Record<string, string> = {
  A: "ArrowUp", B: "ArrowDown", C: "ArrowRight", D: "ArrowLeft", H: "Home", F: "End", Z: "Tab",
  P: "F1", Q: "F2", R: "F3", S: "F4",
};
// biome-ignore format: a table
const BY_TILDE_NUMBER: Record<number, string> = {
  1: "Home", 2: "Insert", 3: "Delete", 4: "End", 5: "PageUp", 6: "PageDown", 7: "Home", 8: "End",
  11: "F1", 12: "F2", 13: "F3", 14: "F4", 15: "F5", 17: "F6", 18: "F7", 19: "F8", 20: "F9", 21: "F10",
};
// biome-ignore format: a table
const BY_CODE_POINT: Record<number, string> = {
  8: "Backspace", 9: "Tab", 10: "Enter", 13: "Enter", 27: "Escape", 32: "Space", 127: "Backspace",
  57414: "Enter", 57417: "ArrowLeft", 57418: "ArrowRight", 57419: "ArrowUp", 57420: "ArrowDown",
  57441: "ShiftLeft", 57442: "ControlLeft", 57443: "AltLeft", 57447: "ShiftRight", 57448: "ControlRight", 57449: "AltRight",
};

/** What follows an ESC: the parameters and final letter of a CSI or SS3 sequence. */
const SEQUENCE = /^(?:\[([0-?]*)[ -/]*([@-~])|O()([A-Z]))/;
const UNFINISHED = /^(?:\[[ -?]*|O)?$/;

export class KeyDecoder {
  /** Whether the terminal has shown that it speaks the kitty protocol. */
  reportsReleases = false;
  readonly #onStatusReport: () => void;
  #pending = "";

  constructor(onStatusReport: () => void = () => {}) {
    this.#onStatusReport = onStatusReport;
  }

  /** Keeps back a sequence that has not all arrived. */
  read(input: string): Key[] {
    this.#pending += input;
    const keys: Key[] = [];
    for (let length = this.#decodeNext(keys); length > 0; length = this.#decodeNext(keys)) {
      this.#pending = this.#pending.slice(length);
    }
    return keys;
  }

  /** To be called after a pause, which is all that tells the Escape key from the start of a sequence. */
  flush(): Key[] {
    if (this.#pending !== ESC) return [];
    this.#pending = "";
    return [plainKey(ESC)];
  }

  /** Returns how much of the input it used. */
  #decodeNext(keys: Key[]): number {
    const input = this.#pending;
    if (input === "") return 0;
    if (input.startsWith(PASTE.start)) {
      const end = input.indexOf(PASTE.end);
      if (end >= 0) keys.push(keyOf("Paste", input.slice(PASTE.start.length, end)));
      return end < 0 ? 0 : end + PASTE.end.length;
    }
    const [first] = input;
    if (first === ESC) {
      const rest = input.slice(1);
      if (UNFINISHED.test(rest)) return 0;
      const match = SEQUENCE.exec(rest);
      if (match) {
        keys.push(...this.#decodeSequence(match[1] ?? match[3], match[2] ?? match[4]));
        return 1 + match[0].length;
      }
    }
    // Alt with a letter is sent as Escape and the letter. It is read as those, which a quick hand also sends.
    keys.push(plainKey(first));
    return first.length;
  }

  #decodeSequence(parameters: string, final: string): Key[] {
    if (final === "n") this.#onStatusReport();
    if (final === "O") return [keyOf("FocusLost")];
    if (parameters.startsWith("?")) {
      if (final === "u") this.reportsReleases = (Number(parameters.slice(1)) & REPORTS_EVENT_TYPES) !== 0;
      return [];
    }

    const fields = parameters.split(";").map((field) => field.split(":").map(Number));
    const [[number, shifted, unmapped], [modifiers, event] = [], typed] = fields;
    const held = (modifiers || 1) - 1;
    const [shift, alt, control] = [(held & 1) !== 0 || final === "Z", (held & 2) !== 0, (held & 4) !== 0];
    let key = keyOf(final === "~" ? BY_TILDE_NUMBER[number] : BY_FINAL_LETTER[final]);
    if (final === "u") {
      // On a layout with another alphabet, `unmapped` is the Latin letter of the same key.
      const code = codeOf(number) || codeOf(unmapped);
      const character = shift ? textOf(shifted || number).toUpperCase() : textOf(number);
      key = keyOf(code, typed ? typed.map(textOf).join("") : control || alt ? "" : character);
    }
    if (key.code === "" && key.text === "") return [];
    this.reportsReleases ||= event > 0;
    const action = event === 3 ? "release" : event === 2 ? "repeat" : "press";
    return [{ ...key, action, shift, alt, control, reportsRelease: this.reportsReleases }];
  }
}

function keyOf(code = "", text = ""): Key {
  return { code, text, action: "press", shift: false, alt: false, control: false, reportsRelease: false };
}

function plainKey(character: string): Key {
  const point = character.codePointAt(0) as number;
  if (point < 32 && !(point in BY_CODE_POINT)) return { ...keyOf(codeOf(point + 64)), control: true };
  return { ...keyOf(codeOf(point), textOf(point)), shift: /[A-Z]/.test(character) };
}

function codeOf(point: number): string {
  const character = textOf(point);
  if (/[a-z]/i.test(character)) return `Key${character.toUpperCase()}`;
  return /\d/.test(character) ? `Digit${character}` : (BY_CODE_POINT[point] ?? "");
}

/** The kitty protocol numbers the keys that type nothing from Unicode's private use area. */
function textOf(point: number): string {
  const character = point <= 0x10ffff ? String.fromCodePoint(point) : "";
  return /[\p{Cc}\p{Co}]/u.test(character) ? "" : character;
}
