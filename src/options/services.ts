import { z } from "zod";
import type { Ledger } from "../calls/ledger.ts";
import { type Price, priceSchema } from "../calls/prices.ts";
import type { Pace } from "../calls/service.ts";
import { InputError } from "../errors.ts";
import type { AiSdkModel } from "../models/chat/chat.ts";
import type { EmbedderAccess } from "../models/open-embedder.ts";

/** `PROVIDER:NAME`, or a language model of the AI SDK. */
export type Model = string | AiSdkModel;

/** The model and expert tiers. Without `model`, only the fast tier judges. */
export interface ModelOptions {
  /** `PROVIDER:NAME`, `recorded:FILE`, or a language model of the AI SDK. */
  model?: Model;
  /** Tried in order when `model` fails. */
  fallback?: readonly Model[];
  /** For the call after a search. By default `model`. */
  expertModel?: Model;
  /** The server of the `compatible:` models, or, if there are none, of the provider of `model`. */
  baseUrl?: string;
  /** The server of hosted embeddings, where `baseUrl` is not theirs. */
  embeddingsUrl?: string;
  /** `tavily`, `searxng` or `recorded:FILE`. Without it there is no expert tier. */
  search?: string;
  searchUrl?: string;
  /** A Markdown file to use in place of the shipped instructions, or false for none. */
  instructions?: string | false;
  /** False uses the shipped instructions even if some are tuned for the model. */
  tuned?: boolean;
  repair?: boolean;
  pruning?: boolean;
  /** How many recalled examples a model is shown. 2 by default. */
  examples?: number;
  /** Adds a second look at the first answer. */
  reflect?: boolean;
  /** The most calls in flight to one service. 8 by default, and 2 for Ollama. */
  concurrency?: number;
  /** The most calls a minute to one service. With a queue, by all the workers together. */
  rpm?: number;
  /** For one call, in seconds. 120 by default. */
  timeout?: number;
  /** For one reply. 1,024 by default. */
  maxTokens?: number;
  /** The most that this command may spend, in US dollars. */
  budget?: number;
  /** By the name of a model or a search: US dollars for a million tokens `input` and `output`, or for a `call`. */
  prices?: Readonly<Record<string, Price>>;
  /** Estimates the calls, and makes none. */
  dryRun?: boolean;
  /** Writes the pending calls to this file in OpenAI's Batch format, and makes none. */
  batchOut?: string;
  /** Files of batch replies to read into the cache first. */
  batchIn?: string | readonly string[];
}

export type Stages = Readonly<Required<Pick<ModelOptions, "repair" | "pruning" | "examples" | "reflect">>>;

export const DEFAULT_MAX_TOKENS = 1024;

const whole = (least: number, most: number): z.ZodOptional<z.ZodNumber> => {
  const mend = `must be a whole number from ${least} to ${most}`;
  return z.int(mend).min(least, mend).max(most, mend).optional();
};
const between = (least: number, most: number, mend: string): z.ZodNumber =>
  z.number(mend).min(least, mend).max(most, mend);
const ESCALATE = "must be auto, all, or a share from 0 to 1";

const limitsSchema = z.object({
  examples: whole(0, 20),
  concurrency: whole(1, 1000),
  rpm: between(0.1, 1e9, "must be a number of calls a minute").optional(),
  maxTokens: whole(1, 100_000),
  folds: whole(2, 20),
  sample: whole(1, 1e9),
  seed: whole(0, 1e9),
  maxCalls: whole(1, 1e9),
  maxLength: whole(100, 100_000),
  pool: whole(1, 10_000),
  depth: whole(1, 1e9),
  opinions: whole(1, 1e9),
  timeout: between(0.01, 300, "must be a number of seconds, up to 300").optional(),
  budget: between(0, 1e9, "must be a number of US dollars").optional(),
  escalate: z.union([z.enum(["auto", "all"]), between(0, 1, ESCALATE)], ESCALATE).optional(),
  prices: z.record(z.string(), priceSchema).optional(),
});

const NEED_A_MODEL = ["batchOut", "batchIn", "opinions"] as const;

/** Refuses what cannot work, before anything is read or paid for. */
export function checkModelOptions(options: ModelOptions & { opinions?: number; seed?: number }): void {
  const flagOf = (name: PropertyKey): string =>
    `--${String(name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const [issue] = limitsSchema.safeParse(options).error?.issues ?? [];
  const [name = "", ...rest] = issue?.path ?? [];
  if (issue && name === "prices") throw new InputError(`Mend the price of ${rest.join(", ")}: ${issue.message}.`);
  if (issue) throw new InputError(`${flagOf(name)} ${issue.message}.`);

  const idle = NEED_A_MODEL.find((name) => options[name] !== undefined && options.model === undefined);
  if (idle) throw new InputError(`${flagOf(idle)} needs a model. Add --model PROVIDER:NAME.`);
  if (options.dryRun && options.batchIn)
    throw new InputError("--dry-run changes nothing, so it cannot take --batch-in.");
}

export function stagesOf({ repair = true, pruning = true, examples = 2, reflect = false }: ModelOptions): Stages {
  return { repair, pruning, examples, reflect };
}

export function paceOf({ concurrency, rpm, timeout = 120, model }: ModelOptions): Pace {
  // Ollama answers one request at a time, and the others would spend their timeout in its queue.
  const usual = typeof model === "string" && model.startsWith("ollama:") ? 2 : 8;
  return { concurrency: concurrency ?? usual, rpm, timeoutMs: timeout * 1000 };
}

/** `baseUrl` is meant for the main model's provider, and must not draw another provider's key. */
export function baseUrlFor(name: Model, options: ModelOptions): string | undefined {
  return prefixOf(name) === ownerOfBaseUrl({ ...options, model: options.model ?? name }) ? options.baseUrl : undefined;
}

export function ownerOfBaseUrl({
  model,
  fallback = [],
  expertModel,
}: Pick<ModelOptions, "model" | "fallback" | "expertModel">): string | undefined {
  return [model, ...fallback, expertModel].some((one) => prefixOf(one) === "compatible")
    ? "compatible"
    : prefixOf(model);
}

export function nameOfModel(model: Model): string {
  return typeof model === "string" ? model : `${model.provider}:${model.modelId}`;
}

/** The part of PROVIDER:NAME before the colon. */
export function prefixOf(name: Model | undefined): string | undefined {
  return typeof name === "string" ? name.split(":")[0] : undefined;
}

export function embedderAccess(name: string, options: ModelOptions, ledger: Ledger): EmbedderAccess {
  const baseUrl = options.embeddingsUrl ?? baseUrlFor(name, options);
  return { ledger, baseUrl, pace: paceOf(options), price: options.prices?.[name] };
}
