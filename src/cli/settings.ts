import { existsSync, statSync } from "node:fs";
import { delimiter } from "node:path";
import { z } from "zod";
import { KINDS } from "../agent/router/kinds.ts";
import { type Price, priceSchema } from "../calls/prices.ts";
import { InputError } from "../errors.ts";
import { readYaml } from "../formats/yaml.ts";
import type { AskOptions } from "../harness/options.ts";
import { parseEnforced } from "../judge/options.ts";
import { providerOf } from "../models/hosted/providers.ts";
import { ownerOfBaseUrl, prefixOf } from "../options/services.ts";
import type { ReadOptions } from "../pairs/open.ts";
import { scaleSchema } from "../pairs/scale.ts";
import type { JudgeOptions } from "../runs/options.ts";
import { type Flags, itemsOf, numberIn } from "./flags.ts";

const SETTINGS_FILE = "lotsman.yaml";

const listSchema = z.union([z.string().transform(itemsOf), z.array(z.string())]);
const labelsSchema = z.array(z.union([z.number(), z.string()])).transform((labels) => labels.join(","));
const offSchema = z.literal(false).transform(() => undefined);
/** What is no number becomes NaN, which the engine refuses by the flag's name. */
const numberSchema = z.union([z.number(), z.string().transform(numberIn)]);
const switchSchema = z.union([z.boolean(), z.stringbool()], "give true or false");

/** Each is a key of `lotsman.yaml`, a variable `LOTSMAN_…` and a flag. */
const settingsSchema = z
  .strictObject({
    embeddings: z.string(),
    scale: z.union(
      [z.string(), labelsSchema, scaleSchema],
      "give a name, a list of labels, or a list of {label, meaning}",
    ),
    enforce: listSchema,
    vocabulary: z.union([z.string().transform((paths) => paths.split(delimiter)), z.array(z.string())]),
    model: z.union([z.string(), offSchema]),
    fallback: listSchema,
    expertModel: z.string(),
    visionModel: z.string(),
    contextWindow: numberSchema,
    allowHost: listSchema,
    baseUrl: z.string(),
    embeddingsUrl: z.string(),
    search: z.union([z.string(), offSchema]),
    searchUrl: z.string(),
    instructions: z.union([z.string(), z.literal(false)]),
    examples: z.union([numberSchema, z.literal(false).transform(() => 0)]),
    repair: switchSchema,
    pruning: switchSchema,
    reflect: switchSchema,
    escalate: z.union([z.enum(["auto", "all"]), numberSchema]),
    concurrency: numberSchema,
    rpm: numberSchema,
    timeout: numberSchema,
    maxTokens: numberSchema,
    budget: numberSchema,
  })
  .partial();
type Settings = z.infer<typeof settingsSchema>;
const fileSchema = z.preprocess(
  inCamelCase,
  settingsSchema.extend({
    prices: z.record(z.string(), priceSchema).optional(),
    experts: z.partialRecord(z.enum(KINDS), z.string()).optional(),
  }),
);

export function optionsFrom(flags: Flags): JudgeOptions {
  const { enforce, visionModel, contextWindow, allowHost, experts, ...settings } = settingsFrom(flags);
  const { dryRun, batchOut, batchIn, tuned } = flags;
  return {
    ...settings,
    enforce: enforce && parseEnforced(enforce),
    ...readingFrom(flags),
    ...{ dryRun, batchOut, batchIn, tuned },
  };
}

/** A model that the environment or `lotsman.yaml` names is only a default: an agent's own outranks it. */
export function agentOptionsFrom(flags: Flags): AskOptions {
  const { model, expertModel, experts, visionModel, allowHost, ...settings } = settingsFrom(flags);
  const { baseUrl, embeddings, embeddingsUrl, search, searchUrl, timeout, budget, prices, maxTokens, contextWindow } =
    settings;
  return {
    ...{ baseUrl, embeddings, embeddingsUrl, search, searchUrl, timeout, budget, prices, maxTokens, contextWindow },
    ...{ model: flags.model || undefined, expertModel: flags.expertModel, visionModel: flags.visionModel },
    allowHosts: allowHost,
    rpm: settings.rpm,
    defaults: { model, expertModel, experts, visionModel },
  };
}

/** Flags override the environment, which overrides `.env`, which overrides `lotsman.yaml`. */
function settingsFrom(flags: Flags): z.infer<typeof fileSchema> {
  loadEnvironment();
  const { prices, experts, ...file } = existsSync(SETTINGS_FILE) ? readYaml(SETTINGS_FILE, fileSchema) : {};
  const environment = overridesIn(
    (name) => process.env[variableOf(name)] || undefined,
    (name) => flags[name] !== undefined,
  );
  const settings = [file, environment, overridesIn((name) => flags[name])].reduce(overridden);
  const given = flags.price ?? process.env.LOTSMAN_PRICE?.split(/[\s;]+/).filter(Boolean) ?? [];
  return {
    ...settings,
    experts,
    prices: { ...prices, ...Object.fromEntries(given.map((price) => parsePrice(price, settings))) },
  };
}

export function readingFrom(flags: Flags): ReadOptions {
  const { query, id, label, context, field, ignore, format, encoding, sheet, cards, queries } = flags;
  return { columns: { query, id, label, context, fields: field, ignore }, format, encoding, sheet, cards, queries };
}

/** The variable keeps a password off the command line. A bare `--queue` asks for it: a run never leaves the machine unasked. */
export function queueFrom({ queue }: { queue?: string | true }): string {
  loadEnvironment();
  const url = typeof queue === "string" ? queue : process.env.LOTSMAN_QUEUE;
  if (url) return url;
  throw new InputError("No queue is named. Write --queue redis://localhost:6379, or set LOTSMAN_QUEUE.");
}

export function loadEnvironment(): void {
  // A folder called .env is a Python environment.
  if (statSync(".env", { throwIfNoEntry: false })?.isFile()) process.loadEnvFile(".env");
}

/** An address stays behind with the provider that it was given for, or another's key would be sent to it. */
function overridden(lower: Settings, higher: Settings): Settings {
  const merged = { ...lower, ...higher };
  const owners = {
    baseUrl: (one: Settings) => ownerOfBaseUrl({ ...one, model: one.model ?? providerOf(one.embeddings ?? "") }),
    embeddingsUrl: ({ embeddings }: Settings) => prefixOf(embeddings),
    searchUrl: ({ search }: Settings) => search,
  };
  for (const url of Object.keys(owners) as (keyof typeof owners)[]) {
    const owner = owners[url](lower);
    if (owner !== undefined && owner !== owners[url](merged)) merged[url] = higher[url];
  }
  return merged;
}

function variableOf(name: PropertyKey): string {
  return `LOTSMAN_${String(name).replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

/** A faulty value does no harm where it is overridden. */
function overridesIn(
  given: (name: keyof Settings) => unknown,
  isOverridden = (_: keyof Settings): boolean => false,
): Settings {
  const entries = settingsSchema
    .keyof()
    .options.filter((name) => !isOverridden(name) || settingsSchema.shape[name].safeParse(given(name)).success)
    .map((name) => [name, given(name)])
    .filter(([, value]) => value !== undefined);
  const { data, error } = settingsSchema.safeParse(Object.fromEntries(entries));
  if (data) return data;
  throw new InputError(
    error.issues.map(({ path, message }) => `Mend ${variableOf(path[0] ?? "")}: ${message}.`).join(" "),
  );
}

/** `base-url`, as the flag is spelt, or `baseUrl`, as the option is. */
function inCamelCase(settings: unknown): unknown {
  if (typeof settings !== "object" || settings === null || Array.isArray(settings)) return settings;
  const camel = (name: string): string => name.replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [camel(name), value]));
}

function parsePrice(text: string, { model, fallback = [], expertModel }: Settings): [name: string, price: Price] {
  const [, name = model, input, output] =
    /^(?:(.+)=)?(\d*\.?\d+)(?:,(\d*\.?\d+))?$/.exec(text.replace(/[\s$]/g, "")) ?? [];
  // For a search, 0,008 would be read as 0.
  const isMiscounted = output === undefined ? [model, ...fallback, expertModel].includes(name) : !name?.includes(":");
  if (name === undefined || input === undefined || isMiscounted) {
    throw new InputError(
      `Cannot read the price "${text}". Write the dollars for a million tokens in and out, ` +
        "as in --price openai:gpt-4o-mini=0.15,0.6, or for one search, as in --price tavily=0.008.",
    );
  }
  return [
    name,
    name.includes(":") ? { input: Number(input), output: Number(output ?? input) } : { call: Number(input) },
  ];
}
