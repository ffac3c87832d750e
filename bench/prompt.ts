// The bare prompt against the full one, through batch files in the folder LOTSMAN_BENCH_BATCHES. The first run writes
// bare.jsonl and full.jsonl; once their answers are beside them as bare-replies.jsonl and full-replies.jsonl, it scores.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { withInterval } from "../src/cli/figures.ts";
import { type JudgeSummary, judge, learn } from "../src/index.ts";
import type { Outcome } from "../src/metrics/agreement.ts";
import { queryFamilyOf } from "../src/pairs/identity.ts";
import { accuracyIn, kappaIn } from "./cascade.ts";
import { DEV, dataPath, inWorkspace, rowsOf, TRAIN } from "./data.ts";
import { gainOf } from "./quality.ts";
import { printTable } from "./report.ts";

const PAIRS = 300;
const PROMPTS = {
  bare: { instructions: false, examples: 0, repair: false, pruning: false },
  full: {},
} as const;

export async function benchPrompt(): Promise<void> {
  const folder = process.env.LOTSMAN_BENCH_BATCHES;
  if (!folder) return console.log("Skipped: set LOTSMAN_BENCH_BATCHES to a folder for the batch files.\n");
  const pairs = rowsOf(DEV).slice(0, PAIRS);
  const outcomesOf = ({ verdicts = [] }: JudgeSummary, unconfirmed: number): Outcome[] =>
    verdicts.map(({ query, label }, at) => ({
      truth: Number(pairs[at]?.relevance),
      given: label === 0.1 ? unconfirmed : Number(label),
      confidence: 1,
      group: queryFamilyOf(query ?? ""),
    }));

  const runs: JudgeSummary[] = [];
  const rows: string[][] = [];
  await inWorkspace(async (workspace) => {
    await learn(TRAIN.map(dataPath), { workspace });
    for (const [name, stages] of Object.entries(PROMPTS)) {
      const options = { ...stages, workspace, model: "openai:large", escalate: "all" } as const;
      const { estimate } = await judge(pairs, { ...options, batchOut: join(folder, `${name}.jsonl`) });
      const batchIn = join(folder, `${name}-replies.jsonl`);
      if (!existsSync(batchIn)) continue;
      const run = await judge(pairs, { ...options, batchIn });
      if (run.failed > 0) throw new Error(`${batchIn} leaves ${run.failed} pairs unanswered.`);
      const half = run.agreement?.confidentHalf;
      const tokens = ((estimate?.inputTokens ?? 0) / PAIRS).toFixed(0);
      rows.push([
        name,
        accuracyIn(run),
        kappaIn(run),
        half ? withInterval(half.accuracy, half.accuracyInterval) : "",
        tokens,
      ]);
      runs.push(run);
    }
  });
  const [bare, full] = runs;
  if (!bare || !full) return console.log(`The requests are in ${folder}. Put their replies beside them.\n`);
  printTable(["Prompt", "Accuracy", "Kappa", "Confident half", "Tokens in, a pair"], rows);
  printTable(
    ["0.1 counted as", "Bare", "Full", "Gain"],
    [0.1, 0].map((unconfirmed) => {
      const { before, after, interval } = gainOf(outcomesOf(bare, unconfirmed), outcomesOf(full, unconfirmed));
      return [unconfirmed ? "wrong" : "0", before.toFixed(3), after.toFixed(3), withInterval(after - before, interval)];
    }),
  );
}
