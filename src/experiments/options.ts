import { z } from "zod";
import { option } from "../options/option.ts";
import { modelName } from "../options/services.ts";
import { listOf, oneOf, text, toggle, wholeNumber } from "../options/values.ts";
import type { PairSource } from "../pairs/open.ts";
import { seed } from "../runs/options.ts";

export const ablateSchema = z.object({
  /** Each is tried with the stages as they are configured. */
  models: option(listOf(modelName), {
    takes: "<a,b,…>",
    help: "compare these models in place of the ladder; with --escalate, their cascades",
    isRepeatable: true,
  }),
});

export const tuneSchema = z.object({
  teacher: option(modelName, {
    takes: "<provider:name>",
    help: "the model that reads the mistakes (default: the model itself)",
  }),
  /** The final test is included. */
  maxCalls: option(wholeNumber(1, 1e9).default(2000), { takes: "<n>", help: "the most calls to both models" }),
  maxLength: option(wholeNumber(100, 100_000).default(5000), {
    takes: "<characters>",
    help: "the longest instructions",
  }),
  seed: option(seed.default(1), { takes: "<n>", help: "for the division of the pairs, and the search" }),
});

export const splitSchema = z.object({
  /** In any unit. For three parts the default is 60, 20 and 20. */
  shares: option(listOf(z.number("must be numbers")), { takes: "<a,b,…>", help: "the parts' sizes (default: 80,20)" }),
  seed: option(seed.default(1), { takes: "<n>", help: "for the order of the queries" }),
});

export const rankSchema = z.object({
  /** By trec_eval's names, or as nDCG@10, P@5 and MRR. */
  metrics: option(listOf(text), {
    letter: "m",
    takes: "<names>",
    help: "such as ndcg_cut_10,map,P@5",
    isRepeatable: true,
  }),
  by: option(text, { takes: "<metric>", help: "the metric that decides (default: the first)" }),
  level: option(z.number("must be a number: the least label that counts as relevant").default(1), {
    letter: "l",
    takes: "<gain>",
    help: "the least label that counts as relevant",
  }),
  depth: option(wholeNumber(1, 1e9), { letter: "M", takes: "<n>", help: "keep only the top results of each query" }),
  perQuery: option(toggle.default(false), { letter: "q", help: "give each query's figures too" }),
  human: option(z.custom<PairSource>(), {
    takes: "<file>",
    help: "people's labels for a random sample, to correct the judge's bias",
  }),
  pool: option(wholeNumber(1, 10_000).default(10), {
    takes: "<n>",
    help: "with --cards: how far down to judge what has no label",
  }),
  out: option(text, { letter: "o", takes: "<file>", help: "save the labels, with the judge's among them" }),
});

export const QUEUES = ["unsure", "doubtful", "memory", "audit"] as const;
export const TASK_TOOLS = ["spreadsheet", "toloka", "label-studio"] as const;

export const taskSchema = z.object({
  queue: option(oneOf(QUEUES).default("unsure"), {
    takes: "<name>",
    help: "a run's least sure pairs, its doubtful labels, the memory's, or a random sample",
  }),
  run: option(text.default("last"), { takes: "<run>", help: "an id or its end, a name, last, or last~N" }),
  to: option(oneOf(TASK_TOOLS), { takes: "<tool>", help: "where the file's name does not say" }),
  limit: option(wholeNumber(1, 1e9).default(200), { takes: "<n>", help: "the most pairs to write" }),
});
