// A scene's file, and the copy beside it that holds unsaved work. Only `save` ever writes the scene's own file.

import { accessSync, constants, existsSync, rmSync, statSync } from "node:fs";
import { Files, InputError } from "retrocast/pack";
import { writeWhole } from "retrocast/terminal";

const NEW_SCENE = `{
  "camera": { "position": [0, 1.6, 5], "lookAt": [0, 0.5, 0], "fov": 70 },
  "background": "#28405c",
  "player": { "height": 1.6 },
  "objects": [
    { "type": "box", "name": "floor", "position": [0, -0.5, 0], "size": [16, 1, 16], "color": "#687060" }
  ]
}
`;

const BYTE_ORDER_MARK = "\ufeff";
type Encode = (text: string) => Buffer;
const ENCODINGS: Encode[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(BYTE_ORDER_MARK + text),
  (text) => Buffer.from(BYTE_ORDER_MARK + text, "utf16le"),
  (text) => Buffer.from(BYTE_ORDER_MARK + text, "utf16le").swap16(),
];

const files = new Files();
const bytesOf = (file: string): Buffer | undefined => (existsSync(file) ? files.bytes(file) : undefined);

export class Store {
  readonly file: string;
  readonly recoveryFile: string;
  /** The text as last read or saved. A missing or blank file starts as a floor to build on. */
  text = NEW_SCENE;
  #bytes: Buffer | undefined;
  #encode = ENCODINGS[0];
  /** What this editor put in the recovery file, or took over from it. */
  #kept: string | undefined;

  constructor(file: string) {
    if (!/\.jsonc?$/i.test(file)) throw new InputError("a scene's name must end in .json", { file });
    this.file = file;
    this.recoveryFile = `${file}.unsaved`;
    this.#bytes = bytesOf(file);
    const text = this.#bytes ? files.text(file) : "";
    if (text.trim() === "") return;
    const encode = ENCODINGS.find((candidate) => this.#bytes?.equals(candidate(text)));
    if (!encode) throw new InputError("it is not UTF-8, so saving would spoil it; convert it first", { file });
    this.text = text;
    this.#encode = encode;
  }

  get exists(): boolean {
    return this.#bytes !== undefined;
  }

  /** Whether something else has written the file since. A file that is gone has nothing to lose. */
  hasChangedOnDisk(): boolean {
    const bytes = bytesOf(this.file);
    return bytes !== undefined && !this.#bytes?.equals(bytes);
  }

  save(text: string): void {
    try {
      if (existsSync(this.file)) accessSync(this.file, constants.W_OK);
    } catch {
      throw new InputError("cannot write: it is read-only", { file: this.file });
    }
    const bytes = this.#encode(text);
    writeWhole(this.file, bytes, { durable: true });
    this.#bytes = bytes;
    this.text = text;
    this.dropUnsaved();
  }

  /** What an earlier editor left unsaved, and whether the file has been written since. */
  findUnsaved(): { text: string; isStale: boolean } | undefined {
    if (!existsSync(this.recoveryFile)) return undefined;
    this.#kept = files.text(this.recoveryFile);
    const isStale = this.exists && statSync(this.file).mtimeMs > statSync(this.recoveryFile).mtimeMs;
    return { text: this.#kept, isStale };
  }

  keepUnsaved(text: string): void {
    if (text === this.text) this.dropUnsaved();
    else if (text !== this.#kept || !existsSync(this.recoveryFile)) {
      writeWhole(this.recoveryFile, text);
      this.#kept = text;
    }
  }

  /** Leaves alone a copy that a second editor of the same file has written. */
  dropUnsaved(): void {
    const isOurs =
      this.#kept !== undefined && existsSync(this.recoveryFile) && files.text(this.recoveryFile) === this.#kept;
    if (isOurs) rmSync(this.recoveryFile);
    this.#kept = undefined;
  }
}
