import { existsSync, statSync } from "node:fs";
import { delimiter } from "node:path";
import { z } from "zod";
import { readYaml } from "../formats/yaml.ts";
import { type Options, parseEnforced } from "../judge/options.ts";
import { scaleSchema } from "../judge/scale.ts";
import { type Flags, itemsOf } from "./flags.ts";

const SETTINGS_FILE = "lotsman.yaml";

const labelsSchema = z.array(z.union([z.number(), z.string()])).transform((labels) => labels.join(","));
const settingsSchema = z.strictObject({
  embeddings: z.string().optional(),
  scale: z
    .union([z.string(), labelsSchema, scaleSchema], "give a name, a list of labels, or a list of {label, meaning}")
    .optional(),
  enforce: z.union([z.string().transform(itemsOf), z.array(z.string())]).optional(),
  vocabulary: z.union([z.string().transform((path) => [path]), z.array(z.string())]).optional(),
});

/** Flags override the environment, which overrides `.env`, which overrides `lotsman.yaml`. */
export function optionsFrom(flags: Flags): Options {
  // A folder called .env is a Python environment.
  if (statSync(".env", { throwIfNoEntry: false })?.isFile()) process.loadEnvFile(".env");
  const file = existsSync(SETTINGS_FILE) ? readYaml(SETTINGS_FILE, settingsSchema) : {};
  const env = (name: string): string | undefined => process.env[`LOTSMAN_${name}`] || undefined;
  const enforce = flags.enforce ?? env("ENFORCE")?.split(/ *, */) ?? file.enforce;
  const { query, id, label, context, field, ignore, format, encoding, sheet } = flags;
  return {
    embeddings: flags.embeddings ?? env("EMBEDDINGS") ?? file.embeddings,
    scale: flags.scale ?? env("SCALE") ?? file.scale,
    enforce: enforce && parseEnforced(enforce),
    vocabulary: flags.vocabulary ?? env("VOCABULARY")?.split(delimiter) ?? file.vocabulary,
    columns: { query, id, label, context, fields: field, ignore },
    format,
    encoding,
    sheet,
  };
}
