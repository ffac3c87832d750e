// All three tiers with a real model, which LOTSMAN_BENCH_MODEL and LOTSMAN_BENCH_URL name, and recorded searches.

import { withInterval } from "../src/cli/figures.ts";
import { ablate, judge, learn, tune } from "../src/index.ts";
import { accuracyIn, shareAsked } from "./cascade.ts";
import { DEV, dataPath, inWorkspace, rowsOf, TRAIN } from "./data.ts";
import { printTable } from "./report.ts";

const SEARCHES = "yandex-maps/dev.search.jsonl";
const PAIRS = 200;
const EXAMPLES = "examples/pairs.jsonl";
export const LIVE_FILES = [...TRAIN, DEV, SEARCHES];

export async function benchLive(): Promise<void> {
  const { LOTSMAN_BENCH_MODEL: model, LOTSMAN_BENCH_URL: baseUrl } = process.env;
  if (!model) return console.log("Skipped: set LOTSMAN_BENCH_MODEL, and LOTSMAN_BENCH_URL if it needs an address.\n");
  const searched = new Set(rowsOf(SEARCHES).map(({ query, id }) => `${query} ${id}`));
  const pairs = rowsOf(DEV)
    .filter((row) => searched.has(`${row.Text} ${row.permalink}`))
    .slice(0, PAIRS);
  const options = {
    model,
    baseUrl,
    search: `recorded:${dataPath(SEARCHES)}`,
    concurrency: 1,
    maxTokens: 160,
    timeout: 300,
  };

  const rows: string[][] = [];
  await inWorkspace(async (workspace) => {
    await learn(TRAIN.map(dataPath), { workspace });
    for (const pruning of [false, true]) {
      const startedAt = performance.now();
      const run = await judge(pairs, { ...options, workspace, pruning, escalate: 0.15 });
      const { tiers, failed, modelCalls, inputTokens } = run;
      const seconds = (performance.now() - startedAt) / 1000;
      const figures = [tiers.fast, tiers.model, tiers.expert, failed, modelCalls, inputTokens / modelCalls, seconds];
      rows.push([pruning ? "Pruned" : "Whole", ...figures.map((figure) => figure.toFixed(0))]);
    }
    printTable(["Cards", "Fast", "Model", "Expert", "Failed", "Calls", "Tokens in, a call", "Seconds"], rows);

    const fused = await judge(pairs, { ...options, workspace, folds: 5 });
    const alone = await judge(pairs, { ...options, workspace, escalate: "all" });
    const ends = (fused.curve ?? []).filter(({ share }) => share === 0 || share === 1);
    const atEnds = ends.map(({ accuracy, accuracyInterval }) => withInterval(accuracy, accuracyInterval));
    printTable(
      ["n", "Alone", "No calls", "All, fused", "`auto`", "Its calls"],
      [[String(ends[0]?.n), accuracyIn(alone), ...atEnds, accuracyIn(fused), shareAsked(fused)]],
    );
  });
}

/** That ablate and tune run to their end with a real model. The bundled examples are short, and so quick. */
export async function benchLiveExperiments(): Promise<void> {
  const { LOTSMAN_BENCH_MODEL: model, LOTSMAN_BENCH_URL: baseUrl } = process.env;
  if (!model) return console.log("Skipped: set LOTSMAN_BENCH_MODEL, and LOTSMAN_BENCH_URL if it needs an address.\n");
  await inWorkspace(async (workspace) => {
    const options = { workspace, model, baseUrl, concurrency: 1, maxTokens: 160, timeout: 300 };
    const { rows } = await ablate(EXAMPLES, { ...options, sample: 10 });
    printTable(
      ["Rung", "n", "Accuracy", "Tokens, 1,000 pairs", "Seconds"],
      rows.map(({ name, n, accuracy, accuracyInterval, per1000: { tokens, seconds } }) => [
        name,
        String(n),
        withInterval(accuracy ?? Number.NaN, accuracyInterval),
        ...[tokens, seconds].map((figure) => figure?.toFixed(0) ?? "unknown"),
      ]),
    );
    const { usage, rounds, outcome, reason } = await tune(EXAMPLES, { ...options, maxCalls: 150 });
    const fates = rounds.map(({ why = "kept" }) => why).join("; ");
    printTable(["Calls", "Proposals", "Outcome"], [[String(usage.modelCalls), fates, `${outcome}. ${reason}`]]);
  });
}
