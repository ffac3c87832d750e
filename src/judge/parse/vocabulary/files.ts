import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { InputError } from "../../../errors.ts";
import { readYaml } from "../../../formats/yaml.ts";
import { packagePath } from "../../../package-path.ts";
import { prepared } from "../../../prepared.ts";
import { digestOf } from "../../../text/hash.ts";

const SHIPPED = packagePath("vocabulary");

const text = z.union([z.string(), z.number()]).transform(String);
const texts = z.array(text).default([]);
const kindSchema = z.strictObject({
  names: texts,
  offers: texts,
  broader: texts,
  related: texts,
  reach: z.number().positive().optional(),
});
const placeSchema = z.strictObject({
  names: texts,
  in: z.string().optional(),
  near: texts,
  code: z.string().optional(),
  short: texts,
  ambiguous: z.boolean().default(false),
});
/** Any key but these four is the id of a kind. */
const fileSchema = z
  .object({
    places: z.record(z.string(), placeSchema).optional(),
    brands: z.record(z.string(), z.array(z.array(text).min(1))).optional(),
    amenities: z.record(z.string(), z.array(text)).optional(),
    filler: z.array(text).optional(),
  })
  .catchall(kindSchema);

export type KindEntry = z.infer<typeof kindSchema> & { id: string; file: string };
export type PlaceEntry = z.infer<typeof placeSchema> & { id: string; file: string };
export interface BrandEntry {
  readonly trade: string;
  readonly spellings: readonly string[];
}

export interface VocabularyEntries {
  readonly kinds: KindEntry[];
  readonly places: PlaceEntry[];
  readonly brands: BrandEntry[];
  readonly amenities: { id: string; names: string[] }[];
  readonly filler: string[];
  /** Changes when any file's content does. */
  readonly hash: string;
}

/** Reads the shipped vocabulary, then the user's own files and folders. */
export function readVocabulary(ownPaths: readonly string[] = []): VocabularyEntries {
  const entries: Omit<VocabularyEntries, "hash"> = { kinds: [], places: [], brands: [], amenities: [], filler: [] };
  const hash = createHash("sha256");
  for (const file of [SHIPPED, ...ownPaths].flatMap(yamlFilesAt)) {
    const read = (): z.infer<typeof fileSchema> => readYaml(file, fileSchema);
    const isShipped = file.startsWith(SHIPPED);
    const {
      places = {},
      brands = {},
      amenities = {},
      filler = [],
      ...kinds
    } = isShipped ? prepared(`vocabulary-${digestOf(readFileSync(file, "latin1"))}`, read) : read();
    hash.update(JSON.stringify([places, brands, amenities, filler, kinds]));
    for (const [id, kind] of Object.entries(kinds)) entries.kinds.push({ ...kind, id, file });
    for (const [id, place] of Object.entries(places)) entries.places.push({ ...place, id, file });
    for (const [trade, rivals] of Object.entries(brands)) {
      entries.brands.push(...rivals.map((spellings) => ({ trade, spellings })));
    }
    for (const [id, names] of Object.entries(amenities)) entries.amenities.push({ id, names });
    entries.filler.push(...filler);
  }
  return { ...entries, hash: hash.digest("hex") };
}

export function yamlFilesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new InputError(`There is no vocabulary at ${path}. Give a YAML file, or a folder of them.`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => /\.ya?ml$/.test(name));
  return names.sort().map((name) => join(path, name));
}
