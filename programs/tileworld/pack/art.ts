// Pictures as one machine's sprites and animations, and looks at that machine's scale.

import { checkLimit, colourMatcher, type Image, luminance, OPAQUE_FROM, toDac } from "retrocast/pack";
import { type Colours, type Rom, type Sprites, Style } from "../rom.ts";
import { joinBytes, toColumn, toColumns } from "./columns.ts";
import { fingerprint } from "./fingerprint.ts";
import { choosePalette, nearestTable, type Rgb } from "./palette.ts";
import { everyAlpha, fade } from "./pixels.ts";
import type { Stage } from "./stage.ts";
import type { Frame, Picture } from "./studio.ts";
import type { Survey } from "./survey.ts";

type Art = Pick<Rom, "looks" | "sprites" | "originals" | "animations" | "colours">;

interface Sprite {
  width: number;
  height: number;
  style: number;
  /** Only until it is baked into the pixels. */
  opacity?: number;
  bytes: Uint8Array;
}

const PANEL_COLOURS = {
  outside: [0, 0, 0],
  paper: [28, 24, 52],
  text: [244, 236, 212],
  frame: [92, 68, 132],
  accent: [220, 172, 84],
} as const;
const NO_BYTES = new Uint8Array(0);
const MOST_SPRITES = 0xfffe;
/** Tiled stops an animation at a frame that lasts no time. */
const FOREVER = 0x4000_0000;

export function vgaArt(stage: Stage, survey: Survey, background: Rgb): Art {
  const rgb = choosePalette(survey, [...Object.values(PANEL_COLOURS), background]);
  const match = colourMatcher(rgb);
  const { sprites: originals, ...art } = tabulate(
    stage,
    ({ image, opacity }) => ({ ...fullColourSprite(image), opacity }),
    1,
    1,
  );
  const sprites = originals.map(({ width, height, opacity = 255, bytes }) =>
    colourSprite(fade({ width, height, rgba: bytes }, opacity), match),
  );
  const hasBlends = sprites.some(({ style }) => style === Style.blended);
  const isExact = !hasBlends && originals.every(({ bytes }) => isInPalette(bytes, rgb, match));
  const entry = (name: keyof typeof PANEL_COLOURS): number => match(...(PANEL_COLOURS[name] as Rgb));
  const colours: Colours = {
    dac: toDac(rgb),
    rgb,
    nearest: hasBlends ? nearestTable(rgb) : NO_BYTES,
    background: match(...background),
    outside: entry("outside"),
    paper: entry("paper"),
    frame: entry("frame"),
    text: entry("text"),
    accent: entry("accent"),
  };
  const forPlay = { ...art, sprites: toTable(sprites), colours };
  if (isExact) return forPlay;
  const opacity = toColumn(originals.map((sprite) => sprite.opacity ?? 0));
  return { ...forPlay, originals: { ...toTable(originals), opacity } };
}

export function lcdArt(stage: Stage): Art {
  const { cell, lcdCell } = stage.grid;
  const toSprite = ({ lcd }: Frame): Sprite => monoSprite(lcd as Image);
  const { sprites, ...art } = tabulate(stage, toSprite, lcdCell.width / cell.width, lcdCell.height / cell.height);
  const inks = { outside: 0, background: 0, paper: 0, frame: 1, text: 1, accent: 1 };
  return { ...art, sprites: toTable(sprites), colours: { dac: NO_BYTES, rgb: NO_BYTES, nearest: NO_BYTES, ...inks } };
}

function tabulate(
  stage: Stage,
  toSprite: (frame: Frame) => Sprite,
  scaleX: number,
  scaleY: number,
): Pick<Art, "looks" | "animations"> & { sprites: Sprite[] } {
  const sprites: Sprite[] = [{ width: 0, height: 0, style: Style.solid, bytes: NO_BYTES }];
  const spriteNumbers = new Map<string, number>();
  const spriteOf = (frame: Frame): number => {
    const sprite = toSprite(frame);
    const key = [sprite.width, sprite.height, sprite.style, sprite.opacity, fingerprint(sprite.bytes)].join();
    const twin = sprites[spriteNumbers.get(key) ?? -1];
    if (!twin?.bytes.every((byte, at) => byte === sprite.bytes[at])) spriteNumbers.set(key, sprites.push(sprite) - 1);
    return spriteNumbers.get(key) as number;
  };
  const pictures = [...new Set(stage.looks.flatMap(({ picture }) => picture ?? []))];
  const spritesOf = new Map(pictures.map((picture) => [picture, picture.frames.map(spriteOf)]));
  checkLimit("the map", sprites.length, "different pictures", MOST_SPRITES, stage.place);

  const animations = { first: [0], sprite: [] as number[], until: [] as number[] };
  const numbers = new Map<Picture | undefined, number>();
  for (const [picture, frames] of spritesOf) {
    const isStill = frames.every((sprite) => sprite === frames[0]);
    numbers.set(picture, isStill ? frames[0] : sprites.length + animations.first.length - 1);
    if (isStill) continue;
    let until = 0;
    for (const [index, { milliseconds }] of picture.frames.entries()) {
      until = Math.min(until + (milliseconds || FOREVER), FOREVER);
      animations.sprite.push(frames[index]);
      animations.until.push(until);
    }
    animations.first.push(animations.sprite.length);
  }

  const looks = stage.looks.map((look) => {
    const { width, height } = sprites[spritesOf.get(look.picture as Picture)?.[0] ?? 0];
    // Scaling keeps a picture's middle and its bottom edge in place.
    const x = Math.round((look.x + (look.picture?.width ?? 0) / 2) * scaleX - width / 2);
    const y = Math.round((look.y + (look.picture?.height ?? 0)) * scaleY) - height;
    return { ...look, picture: numbers.get(look.picture) ?? 0, x, y, foot: Math.round(look.foot * scaleY) };
  });
  return {
    looks: toColumns(looks, ["picture", "x", "y", "foot", "layer", "rank", "flags"]),
    sprites,
    animations: {
      first: toColumn(animations.first),
      sprite: toColumn(animations.sprite),
      until: toColumn(animations.until),
    },
  };
}

function toTable(sprites: Sprite[]): Sprites {
  const { bytes, starts } = joinBytes(sprites.map((sprite) => sprite.bytes));
  return { ...toColumns(sprites, ["width", "height", "style"]), start: toColumn(starts.slice(0, -1)), bytes };
}

function fullColourSprite({ width, height, rgba }: Image): Sprite {
  return { width, height, style: Style.blended, bytes: rgba };
}

/** Whether the palette has the colour of every pixel that is not clear, to the DAC's 6 bits. */
function isInPalette(rgba: Uint8Array, palette: Uint8Array, match: (...rgb: Rgb) => number): boolean {
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] === 0) continue;
    const entry = match(rgba[at], rgba[at + 1], rgba[at + 2]) * 3;
    for (let channel = 0; channel < 3; channel++) {
      if (rgba[at + channel] >> 2 !== palette[entry + channel] >> 2) return false;
    }
  }
  return true;
}

/** Each sprite's clear colour is one that it does not use, so that the map can have all 256. */
function colourSprite(image: Image, match: (...rgb: Rgb) => number): Sprite {
  const { width, height, rgba } = image;
  const blended = fullColourSprite(image);
  if (!everyAlpha(image, (alpha) => alpha === 0 || alpha === 255)) return blended;
  const bytes = new Uint8Array(width * height);
  const isUsed = new Uint8Array(256);
  for (let pixel = 0; pixel < bytes.length; pixel++) {
    if (rgba[pixel * 4 + 3] === 0) continue;
    bytes[pixel] = match(rgba[pixel * 4], rgba[pixel * 4 + 1], rgba[pixel * 4 + 2]);
    isUsed[bytes[pixel]] = 1;
  }
  if (everyAlpha(image, (alpha) => alpha === 255)) return { width, height, style: Style.solid, bytes };
  const clear = isUsed.indexOf(0);
  if (clear < 0) return blended;
  return { width, height, style: clear, bytes: bytes.map((colour, pixel) => (rgba[pixel * 4 + 3] ? colour : clear)) };
}

function monoSprite(image: Image): Sprite {
  const { width, height, rgba } = image;
  const stride = everyAlpha(image, (alpha) => alpha >= OPAQUE_FROM) ? 1 : 2;
  const rowBytes = Math.ceil(width / 8);
  const bytes = new Uint8Array(rowBytes * height * stride);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue, alpha] = rgba.subarray(pixel * 4, pixel * 4 + 4);
    if (alpha < OPAQUE_FROM) continue;
    const x = pixel % width;
    const at = (Math.floor(pixel / width) * rowBytes + (x >> 3)) * stride;
    if (luminance(red, green, blue) < 128) bytes[at] |= 0x80 >> (x & 7);
    if (stride === 2) bytes[at + 1] |= 0x80 >> (x & 7);
  }
  return { width, height, style: stride === 1 ? Style.solid : 0, bytes };
}
