// Binds a trigger to an object and an action, starting from either end.

import type { ActionEntry } from "../../pack/schema.ts";
import { describeAction, labelOf } from "../describe.ts";
import { ask, type Choice, choose } from "../dialogs.ts";
import type { Editor } from "../editor.ts";
import { inline, withItem } from "../file/json-edit.ts";
import { named } from "../names.ts";
import { parseNumbers } from "../numbers.ts";
import { objectChoices, pickObject } from "../pickers.ts";
import { addAhead } from "./objects.ts";
import { pickTarget } from "./properties.ts";
import { subjectOf } from "./selection.ts";

const NEW_TRIGGER = -1;

const VERBS: Choice<ActionEntry["do"]>[] = [
  { key: "M", label: "move", detail: "slide it, with easing", value: "move" },
  { key: "R", label: "rotate", detail: "turn it, with easing", value: "rotate" },
  { key: "S", label: "show", detail: "make it appear", value: "show" },
  { key: "H", label: "hide", detail: "make it vanish", value: "hide" },
  { key: "K", label: "shake", detail: "shake the camera", value: "shake" },
];

const AMOUNTS = {
  move: { title: "Move it by", note: "x y z", text: "0 2 0" },
  rotate: { title: "Rotate it by", note: "Degrees about x y z", text: "0 90 0" },
};

export async function bind(editor: Editor): Promise<void> {
  const { draft } = editor;
  const subject = subjectOf(editor);
  const isTrigger = draft.objects[subject].type === "trigger";
  const trigger = isTrigger ? subject : await pickTrigger(editor);
  if (trigger === undefined) return;
  const verb = await choose(editor, { title: `When ${labelOf(draft.objects, trigger)} fires`, choices: VERBS });
  if (!verb) return;

  const addAction = (text: string, action: object): void => {
    draft.change(`bind ${verb}`, withItem(text, ["objects", trigger, "actions"], inline({ do: verb, ...action })));
    draft.selected = trigger;
    const { actions } = draft.objects[trigger] as { actions: ActionEntry[] };
    editor.say(`Bound: ${describeAction(actions[actions.length - 1])}. Enter sets its timing; P tries it.`);
  };
  if (verb === "shake") return addAction(draft.text, {});

  const object = isTrigger ? await pickTarget(editor, `What should it ${verb}?`) : subject;
  if (object === undefined) return;
  const { name: target, text } = named(draft, object);
  if (verb === "show" || verb === "hide") return addAction(text, { target });
  await ask(editor, AMOUNTS[verb], (typed) => addAction(text, { target, by: parseNumbers(typed) }));
}

async function pickTrigger(editor: Editor): Promise<number | undefined> {
  const { draft } = editor;
  const triggers = objectChoices(editor).filter(({ value }) => draft.objects[value].type === "trigger");
  const fresh = { label: "new trigger", detail: "at the crosshair", value: NEW_TRIGGER };
  const chosen = await pickObject(editor, "Bind it to which trigger?", [...triggers, fresh]);
  if (chosen !== NEW_TRIGGER) return chosen;
  addAhead(editor, "trigger");
  return draft.selected;
}
