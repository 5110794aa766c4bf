// A scene's file, and the copy beside it that holds unsaved work. Only `save` ever writes the scene's own file.

import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, rmSync } from "node:fs";
import { Files, InputError } from "retrocast/pack";
import { writeWhole } from "retrocast/terminal";

const NEW_SCENE = `{
  "camera": { "position": [0, 1.6, 6], "lookAt": [0, 0, 0], "fov": 70 },
  "background": "#28405c",
  "player": { "height": 1.6 },
  "objects": [
    { "type": "box", "name": "floor", "position": [0, -0.5, 0], "size": [16, 1, 16], "color": "#687060" }
  ]
}
`;

/** The last line of a recovery file, which is otherwise a scene like any other. */
const ORIGIN_NOTE = "\n// Unsaved changes to the file whose SHA-256 is: ";
const NO_FILE = "none";

const BYTE_ORDER_MARK = "\ufeff";
type Encode = (text: string) => Buffer;
const ENCODINGS: Encode[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(BYTE_ORDER_MARK + text),
  (text) => Buffer.from(BYTE_ORDER_MARK + text, "utf16le"),
  (text) => Buffer.from(BYTE_ORDER_MARK + text, "utf16le").swap16(),
];

const files = new Files();
const bytesOf = (file: string): Buffer | undefined => (existsSync(file) ? Buffer.from(files.bytes(file)) : undefined);

const digestOf = (bytes: Buffer | undefined): string =>
  bytes ? createHash("sha256").update(bytes).digest("hex") : NO_FILE;

export interface UnsavedWork {
  text: string;
  /** The digest of the file that it was made from. */
  origin: string;
  /** Whether the file has been changed since. */
  isStale: boolean;
}

export class Store {
  readonly file: string;
  readonly recoveryFile: string;
  /** The text as last read or saved. A missing or blank file starts as a floor to build on. */
  text = NEW_SCENE;
  /** The digest of the file that the work in hand was made from. */
  origin: string;
  #encode = ENCODINGS[0];
  /** What this editor put in the recovery file, or took over from it. */
  #kept: string | undefined;

  constructor(file: string) {
    if (!/\.jsonc?$/i.test(file)) throw new InputError("a scene's name must end in .json", { file });
    this.file = file;
    this.recoveryFile = `${file}.unsaved`;
    const bytes = bytesOf(file);
    this.origin = digestOf(bytes);
    const text = bytes ? files.text(file) : "";
    if (text.trim() === "") return;
    const encode = ENCODINGS.find((candidate) => bytes?.equals(candidate(text)));
    if (!encode) throw new InputError("it is not UTF-8, so saving would spoil it; convert it first", { file });
    this.text = text;
    this.#encode = encode;
  }

  get exists(): boolean {
    return this.origin !== NO_FILE;
  }

  /** Whether something else has written the file since. A file that is gone has nothing to lose. */
  hasChangedOnDisk(): boolean {
    return ![this.origin, NO_FILE].includes(digestOf(bytesOf(this.file)));
  }

  save(text: string): void {
    try {
      if (existsSync(this.file)) accessSync(this.file, constants.W_OK);
    } catch {
      throw new InputError("cannot write: it is read-only", { file: this.file });
    }
    const bytes = this.#encode(text);
    writeWhole(this.file, bytes, { durable: true });
    this.origin = digestOf(bytes);
    this.text = text;
    this.dropUnsaved();
  }

  /** What an earlier editor left behind. */
  findUnsaved(): UnsavedWork | undefined {
    if (!existsSync(this.recoveryFile)) return undefined;
    this.#kept = files.text(this.recoveryFile);
    const [text, origin = this.origin] = this.#kept.split(ORIGIN_NOTE);
    return { text, origin: origin.trim(), isStale: this.exists && origin.trim() !== this.origin };
  }

  keepUnsaved(text: string): void {
    const copy = `${text}${ORIGIN_NOTE}${this.origin}\n`;
    if (text === this.text) this.dropUnsaved();
    else if (copy !== this.#kept || !existsSync(this.recoveryFile)) {
      writeWhole(this.recoveryFile, copy);
      this.#kept = copy;
    }
  }

  /** Leaves alone a copy that a second editor of the same file has written. */
  dropUnsaved(): void {
    const { recoveryFile } = this;
    if (this.#kept !== undefined && existsSync(recoveryFile) && files.text(recoveryFile) === this.#kept)
      rmSync(recoveryFile);
    this.#kept = undefined;
  }
}
