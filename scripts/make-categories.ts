// Writes categories/presets.json from the presets of OpenStreetMap's iD editor. Run it after updating that package.
import { readFileSync, writeFileSync } from "node:fs";
import { kindsOf } from "../src/places/place.ts";

const PACKAGE = "node_modules/@openstreetmap/id-tagging-schema";
type Texts = Record<string, { name?: string; aliases?: string } | undefined>;

const read = (file: string) => JSON.parse(readFileSync(`${PACKAGE}/${file}.json`, "utf8"));
const presets: Record<string, { tags: Record<string, string>; searchable?: boolean; name?: string }> =
  read("dist/presets");
const languages = ["en", "ru"].map((code): Texts => read(`dist/translations/${code}`)[code].presets.presets);

const lines = Object.entries(presets).flatMap(([own, { tags, searchable, name }]) => {
  // Tags that the editor no longer offers borrow their successor's names. The map still has them: amenity=school is one.
  const id = /^\{(.+)\}$/.exec(name ?? "")?.[1] ?? own;
  const isSuperseded = id !== own && kindsOf(presets[id]?.tags ?? {}).length === 0;
  const [en = [], ru = []] = languages.map((texts) =>
    [texts[id]?.name, ...(texts[id]?.aliases?.split("\n") ?? [])].filter(Boolean),
  );
  if ((searchable === false && !isSuperseded) || kindsOf(tags).length === 0 || en.length === 0) return [];
  const key = Object.entries(tags)
    .map((tag) => tag.join("="))
    .join("&");
  return [[key, `${JSON.stringify(key)}: ${JSON.stringify({ en, ru })}`] as const];
});
const licence = readFileSync(`${PACKAGE}/LICENSE.md`, "utf8");
const source = `@openstreetmap/id-tagging-schema ${read("package").version}`;
writeFileSync(
  "categories/presets.json",
  `{"source": "${source}", "licence": ${JSON.stringify(licence)}, "presets": {\n${[...new Map(lines).values()].join(",\n")}\n}}\n`,
);
