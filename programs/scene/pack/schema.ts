// The scene file, as docs/scene.md describes it. Checking fills in the defaults and the right letter case.

import { fields, quote, tagged, v, word } from "retrocast/pack";

const FARTHEST = 1e9;

const range = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const coordinate = range(-FARTHEST, FARTHEST);
const length = range(1 / FARTHEST, FARTHEST);

const triple = (part: v.GenericSchema<number>) =>
  v.pipe(
    v.array(part),
    v.length(3, (issue) => `expected [x, y, z], found ${issue.received} numbers`),
    v.transform(([x, y, z]): [number, number, number] => [x, y, z]),
  );

/** One number stands for the same along each axis. */
const oneOrTriple = (part: v.GenericSchema<number>) =>
  v.lazy((input) =>
    Array.isArray(input)
      ? triple(part)
      : v.pipe(
          part,
          v.transform((all): [number, number, number] => [all, all, all]),
        ),
  );

const vector = triple(coordinate);
const factor = v.pipe(
  coordinate,
  v.check((value) => Math.abs(value) >= 1 / FARTHEST, "a scale cannot be 0"),
);
const flag = (otherwise: boolean) => v.optional(v.boolean(), otherwise);
const text = v.pipe(v.string(), v.trim(), v.nonEmpty("this is empty"));

/** "#rrggbb" or "#rgb", as the number 0xRRGGBB. */
const colour = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^#([\da-f]{3}){1,2}$/i, (issue) => `expected a colour such as "#ff8800", found ${quote(issue.input)}`),
  v.transform((hex) => Number.parseInt(hex.length === 4 ? hex.slice(1).replace(/./g, "$&$&") : hex.slice(1), 16)),
);

const copies = range(-1e6, 1e6);
const repeat = v.lazy((input) =>
  Array.isArray(input)
    ? v.pipe(v.array(copies), v.length(2, "expected a number or [across, down]"))
    : v.pipe(
        copies,
        v.transform((both) => [both, both]),
      ),
);

/** These have no defaults here, because a face inherits them from its box and a mesh from its materials. */
const surface = {
  color: v.optional(colour),
  texture: v.optional(text),
  repeat: v.optional(repeat),
  opacity: v.optional(range(0, 1)),
  glow: v.optional(v.boolean()),
  sky: v.optional(v.boolean()),
};
const face = v.optional(fields(surface));

const timing = {
  on: v.optional(word("event", ["enter", "leave"]), "enter"),
  delay: v.optional(range(0, 86_400), 0),
};
const seconds = v.optional(range(0, 86_400), 1);
const motion = { target: text, by: v.optional(vector), to: v.optional(vector), seconds, ...timing };
const verb = <const Name extends string>(name: Name) => word("action", [name]);

const action = tagged("do", {
  move: fields({ do: verb("move"), ...motion }),
  rotate: fields({ do: verb("rotate"), ...motion }),
  show: fields({ do: verb("show"), target: text, ...timing }),
  hide: fields({ do: verb("hide"), target: text, ...timing }),
  shake: fields({ do: verb("shake"), radius: v.optional(length, 0.1), seconds, ...timing }),
});

const placed = <const Type extends string>(type: Type) => ({
  type: word("type", [type]),
  name: v.optional(text),
  position: v.optional(vector, [0, 0, 0]),
  rotation: v.optional(vector, [0, 0, 0]),
  spin: v.optional(vector, [0, 0, 0]),
  visible: flag(true),
});
const size = v.optional(oneOrTriple(range(0, FARTHEST)), 1);
const solid = flag(true);

const object = tagged("type", {
  box: fields({
    ...placed("box"),
    size,
    solid,
    ...surface,
    faces: v.optional(fields({ right: face, left: face, top: face, bottom: face, front: face, back: face })),
  }),
  disc: fields({ ...placed("disc"), radius: v.optional(length, 0.5), solid, ...surface }),
  mesh: fields({ ...placed("mesh"), file: text, scale: v.optional(oneOrTriple(factor), 1), solid, ...surface }),
  portal: fields({ ...placed("portal"), size }),
  trigger: fields({
    ...placed("trigger"),
    size,
    watch: v.optional(text, "player"),
    once: flag(false),
    actions: v.optional(v.array(action), []),
  }),
  skyCamera: fields({ ...placed("skyCamera"), parallax: v.optional(range(0, 1), 0) }),
  lamp: fields({ ...placed("lamp"), color: v.optional(colour, "#ffffff"), range: v.optional(length, 5) }),
});

export const sceneSchema = fields({
  camera: v.optional(
    fields({
      position: v.optional(vector, [0, 0, 0]),
      lookAt: v.optional(vector),
      fov: v.optional(v.pipe(v.number(), v.gtValue(0), v.ltValue(180)), 60),
    }),
  ),
  background: v.optional(colour, "#000000"),
  light: v.optional(
    fields({
      from: v.optional(vector, [1, 3, 2.4]),
      color: v.optional(colour, "#666666"),
      ambient: v.optional(colour, "#999999"),
    }),
    {},
  ),
  player: v.optional(fields({ height: v.optional(length), radius: v.optional(length), speed: v.optional(length) }), {}),
  seed: v.optional(v.pipe(range(0, 0xffff_ffff), v.integer()), 1),
  objects: v.optional(v.array(object), []),
});

export type SceneFile = v.InferOutput<typeof sceneSchema>;
export type ObjectEntry = v.InferOutput<typeof object>;
export type ActionEntry = v.InferOutput<typeof action>;
export type SurfaceEntry = NonNullable<v.InferOutput<typeof face>>;
