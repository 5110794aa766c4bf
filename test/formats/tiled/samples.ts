// One small map in both of Tiled's formats, with the files that it names.

import { join } from "node:path";
import { Files, readTiledMap } from "retrocast/pack";
import { pngOf, replaceFile, scratch } from "../../support.ts";

export const GIDS = [1, 2, 0, 0x8000_0003, 0x6000_0004, 2];

const folder = scratch({
  // Each pixel's red and green are its own x and y.
  "art/sheet.png": pngOf(7, 7, (x, y) => [x, y, 0]),
  "art/tree.png": pngOf(4, 6, () => [0, 99, 0]),
  "sets/sheet.tsx": `<tileset name="sheet" tilewidth="2" tileheight="2" margin="1" spacing="1">
    <image source="../art/sheet.png" trans="010100"/>
    <tile id="1" class="water">
      <properties><property name="Depth" type="int" value="3"/></properties>
      <objectgroup><object x="0" y="0" width="1" height="1"/></objectgroup>
      <animation><frame tileid="1" duration="90"/><frame tileid="2" duration="40"/></animation>
    </tile></tileset>`,
  "sets/pool.tx": `<template><tileset firstgid="5" source="sheet.tsx"/>
    <object name="Pool" gid="6" width="8" height="8"><properties>
      <property name="warm" type="bool" value="true"/><property name="fish" type="int" value="2"/>
    </properties></object></template>`,
  "sets/pool.tj": JSON.stringify({
    type: "template",
    tileset: { firstgid: 5, source: "sheet.tsx" },
    object: {
      ...{ name: "Pool", gid: 6, width: 8, height: 8 },
      properties: [
        { name: "warm", type: "bool", value: true },
        { name: "fish", type: "int", value: 2 },
      ],
    },
  }),
  "sets/trees.tsj": JSON.stringify({
    type: "tileset",
    name: "trees",
    tiles: [{ id: 7, type: "tree", image: "../art/tree.png" }],
  }),
});

export const XML_MAP = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" renderorder="left-up" width="3" height="2" tilewidth="2" tileheight="2" backgroundcolor="#102030">
 <tileset firstgid="1" source="sets/sheet.tsx"/>
 <tileset firstgid="10" name="trees">
  <tile id="7" type="tree"><image source="art/tree.png"/></tile>
 </tileset>
 <layer name="Ground" width="3" height="2"><data encoding="csv">${GIDS}</data></layer>
 <group visible="0" opacity="0.5" offsetx="1" tintcolor="#8080ff">
  <properties><property name="note">two
lines</property></properties>
  <objectgroup name="Things" opacity="0.5" offsetx="2" offsety="-1" tintcolor="#ff80ff">
   <object id="1" gid="17" x="2" y="4"/>
   <object id="2" template="sets/pool.tx" x="1" y="1">
    <properties><property name="warm" type="bool" value="false"/></properties>
   </object>
   <object id="3" class="pond" width="4" height="2" rotation="90"><ellipse/></object>
   <object id="4" x="1" y="1"><polygon points="0,0 4,-1.5 2,2"/>
    <properties><property name="loot" type="class"><properties><property name="gold" type="float" value="5"/></properties></property></properties>
   </object>
  </objectgroup>
 </group>
 <imagelayer name="Sky" repeatx="1"><image source="art/tree.png"/></imagelayer>
</map>`;

const objects = [
  { id: 1, gid: 17, x: 2, y: 4 },
  { id: 2, template: "sets/pool.tj", x: 1, y: 1, properties: [{ name: "warm", type: "bool", value: false }] },
  { id: 3, type: "pond", width: 4, height: 2, rotation: 90, ellipse: true },
  {
    ...{ id: 4, x: 1, y: 1, properties: [{ name: "loot", type: "class", value: { gold: 5 } }] },
    polygon: [
      { x: 0, y: 0 },
      { x: 4, y: -1.5 },
      { x: 2, y: 2 },
    ],
  },
];

export const JSON_MAP = JSON.stringify(
  {
    ...{ orientation: "orthogonal", renderorder: "left-up", backgroundcolor: "#102030" },
    ...{ width: 3, height: 2, tilewidth: 2, tileheight: 2 },
    tilesets: [
      { firstgid: 1, source: "sets/sheet.tsx" },
      { firstgid: 10, source: "sets/trees.tsj" },
    ],
    layers: [
      { type: "tilelayer", name: "Ground", width: 3, height: 2, data: GIDS },
      {
        ...{ type: "group", visible: false, opacity: 0.5, offsetx: 1, tintcolor: "#8080ff" },
        properties: [{ name: "note", type: "string", value: "two\nlines" }],
        layers: [
          { type: "objectgroup", name: "Things", opacity: 0.5, offsetx: 2, offsety: -1, tintcolor: "#ff80ff", objects },
        ],
      },
      { type: "imagelayer", name: "Sky", repeatx: true, image: "art/tree.png" },
    ],
  },
  null,
  1,
);

/** A map of 3x2 cells whose body starts on line 2. */
export function tmx(
  body,
  { size = [3, 2], attributes = "", tilesets = '<tileset firstgid="1" source="sets/sheet.tsx"/>' } = {},
) {
  return `<map width="${size[0]}" height="${size[1]}" tilewidth="2" tileheight="2" ${attributes}>${tilesets}\n${body}</map>`;
}

export function read(contents, files = new Files()) {
  replaceFile(join(folder, "map.tmx"), contents);
  return readTiledMap(files, join(folder, "map.tmx"));
}

/** All that a map says, apart from its places, as plain data. It reads every image that the map uses. */
export function summary(map) {
  const gids = map.layers.flatMap((layer) => [...(layer.gids ?? []), ...(layer.objects ?? []).map(({ gid }) => gid)]);
  const tiles = [...new Set(gids)].map((gid) => map.tile(gid));
  const images = [...tiles, ...map.layers].map((owner) => owner?.image?.());
  const plain = (key, value) => {
    if (key === "place") return undefined;
    if (key === "animation") return value.map(({ tile, milliseconds }) => [tile.id, milliseconds]);
    if (value instanceof Map) return Object.fromEntries(value);
    return ArrayBuffer.isView(value) ? value.join() : value;
  };
  return JSON.parse(JSON.stringify({ map, tiles, images }, plain));
}
