import { z } from "zod";
import { type AskOptions, askSchema } from "../harness/options.ts";
import { checked, option } from "../options/option.ts";
import { concurrency, modelName } from "../options/services.ts";
import { listOf, text, toggle, wholeNumber } from "../options/values.ts";

export const HARNESSES = ["lotsman", "fast", "expert", "bare", "raw"] as const;

const list = { isRepeatable: true } as const;
const verbatimList = { isRepeatable: true, read: (items: unknown) => items } as const;

export const trialsSchema = z.object({
  /** Without one, the criteria that need it are left out. */
  judgeModel: option(modelName, { takes: "<provider:name>", help: "grades the criteria that code cannot" }),
  tags: option(listOf(text), { ...list, flag: "tag", takes: "<tags>", help: "only the scenarios with all these tags" }),
  only: option(listOf(text), { ...list, takes: "<ids>", help: "only these scenarios" }),
  repeat: option(wholeNumber(1, 100), { takes: "<n>", help: "trials of each, for the pass rate and the spread" }),
  concurrency: option(concurrency, { takes: "<n>", help: "trials side by side (default: 4, and 1 for Ollama)" }),
  fresh: option(toggle, { help: "start anew, even if this run was left unfinished" }),
  agent: option(text, { takes: "<name|path>", help: "in place of the scenarios' own" }),
  junit: option(text, { takes: "<file>", help: "write JUnit XML" }),
  baseline: option(text, {
    takes: "<run>",
    help: "list what changed since that run, and fail on a regression beyond noise",
  }),
});

export const comparingSchema = z.object({
  /** In place of `model`. */
  models: option(listOf(modelName), { ...list, takes: "<a,b,…>", help: "each in turn" }),
  /** By default `lotsman`, unless there are `commands` or `answers`. */
  harnesses: option(
    listOf(z.enum(HARNESSES, `must be among ${HARNESSES.join(", ")}. For one of your own, use --command or --answers`)),
    { ...list, flag: "harness", takes: "<names>", help: "lotsman (the default), fast, expert, bare, raw" },
  ),
  commands: option(listOf(text), {
    ...verbatimList,
    flag: "command",
    takes: "<line>",
    help: "an outside harness that reads a question and prints its answer",
  }),
  answers: option(listOf(text), {
    ...verbatimList,
    takes: "<file>",
    help: "an outside harness's answers: a table of id and answer",
  }),
});

export const benchSchema = z.object({ ...trialsSchema.shape, ...comparingSchema.shape });

export interface BenchOptions
  extends Omit<AskOptions, "files" | "conversation" | "onEvent" | "signal" | "now">,
    z.input<typeof benchSchema> {}

export function checkBenchOptions(options: BenchOptions): void {
  checked(askSchema, options);
  checked(benchSchema, options);
}
