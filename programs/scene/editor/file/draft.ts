// The scene being edited. It is the text of its file, and only ever a text that compiles, so whatever is saved runs.

import { JsonDocument } from "retrocast/pack";
import { Assets } from "../../pack/assets.ts";
import { compileScene } from "../../pack/compile.ts";
import { type ObjectEntry, type SceneFile, sceneSchema } from "../../pack/schema.ts";
import { HEAP, Viewer } from "../../pack/viewer.ts";
import { Stage } from "../../world/stage.ts";

const UNDO_DEPTH = 1000;

interface Step {
  label: string;
  /** What taking this step back, or again, leads to. */
  text: string;
  selected: number | undefined;
}

interface Compiled {
  document: JsonDocument;
  /** With its defaults filled in. */
  checked: SceneFile;
  stage: Stage;
  viewer: Viewer;
}

export class Draft {
  /** An index into `objects`. */
  selected: number | undefined;
  readonly assets = new Assets();
  #compiled: Compiled;
  #showsMarkers = true;
  readonly #undone: Step[] = [];
  readonly #done: Step[] = [];

  /** Like every change, this throws an `InputError` if the text is no scene. */
  constructor(file: string, text: string) {
    this.#compiled = this.#compile(file, text);
  }

  get file(): string {
    return this.#compiled.document.file;
  }

  get text(): string {
    return this.#compiled.document.text;
  }

  get checked(): SceneFile {
    return this.#compiled.checked;
  }

  get objects(): ObjectEntry[] {
    return this.checked.objects;
  }

  get stage(): Stage {
    return this.#compiled.stage;
  }

  get viewer(): Viewer {
    return this.#compiled.viewer;
  }

  /** Whether what a player cannot see is drawn: triggers, portals, lamps, sky cameras and hidden objects. */
  get showsMarkers(): boolean {
    return this.#showsMarkers;
  }

  set showsMarkers(shows: boolean) {
    this.#showsMarkers = shows;
    this.amend(this.text);
  }

  /** One step of undo. */
  change(label: string, text: string): void {
    if (text === this.text) return;
    const step = { label, text: this.text, selected: this.selected };
    this.amend(text);
    this.#undone.length = 0;
    if (this.#done.push(step) > UNDO_DEPTH) this.#done.shift();
  }

  /** A change with no step of its own. */
  amend(text: string, file = this.file): void {
    this.#compiled = this.#compile(file, text);
    if (this.selected !== undefined && this.selected >= this.objects.length) this.selected = undefined;
  }

  /** Returns the step's label, if there was one. */
  undo(): string | undefined {
    return this.#travel(this.#done, this.#undone);
  }

  redo(): string | undefined {
    return this.#travel(this.#undone, this.#done);
  }

  #travel(from: Step[], to: Step[]): string | undefined {
    const step = from.at(-1);
    if (!step) return undefined;
    const wayBack = { label: step.label, text: this.text, selected: this.selected };
    this.amend(step.text);
    this.selected = step.selected;
    from.pop();
    to.push(wayBack);
    return step.label;
  }

  #compile(file: string, text: string): Compiled {
    const document = new JsonDocument(file, text);
    const stage = new Stage(compileScene(document, this.assets, { markers: this.#showsMarkers }), HEAP);
    return { document, checked: document.check(sceneSchema), stage, viewer: new Viewer(stage) };
  }
}
