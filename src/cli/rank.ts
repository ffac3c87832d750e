import { InputError } from "../errors.ts";
import { rankSchema } from "../experiments/options.ts";
import { rank } from "../experiments/rank/rank.ts";
import type { RankSummary, RunComparison } from "../experiments/rank/summary.ts";
import { exportSchema } from "../pairs/options.ts";
import { EXIT } from "./exit.ts";
import { describeChange, describeFinding, withInterval } from "./figures.ts";
import type { Flags } from "./flags.ts";
import {
  costOf,
  count,
  firstOf,
  printable,
  printBlocks,
  printJson,
  printStop,
  styled,
  table,
  warn,
  whole,
} from "./print.ts";
import { withProgress } from "./progress.ts";
import { flagged, judgeOptionsFrom } from "./settings.ts";

export async function runRank(qrels: string, runs: readonly string[], flags: Flags): Promise<void> {
  const { out, json, failIfWorse } = flags;
  if (out === "-") throw new InputError("The figures go to standard output. Give --out a file.");
  if (failIfWorse && runs.length < 2)
    throw new InputError("--fail-if-worse compares runs. Give the baseline, then the new one.");
  if (flags.model && !flags.cards) throw new InputError("A model can judge only what it can read. Add --cards FILE.");
  const options = { ...judgeOptionsFrom(flags), ...flagged(rankSchema, flags), ...flagged(exportSchema, flags) };
  // The judge's scale in the settings says nothing of other people's qrels.
  const scale = flags.cards || flags.scale ? options.scale : undefined;
  const summary = await withProgress((onProgress) =>
    rank(qrels === "none" ? null : qrels, runs, { ...options, scale, onProgress }),
  );
  warn([...summary.notes, ...firstOf(summary.pool?.errors ?? [], 5)]);
  if (json) printJson(summary);
  else printBlocks(describeRanking(summary));
  printStop(summary.pool?.stopped);
  const isWorse = (summary.corrected ?? summary).comparisons.some(({ finding }) => finding === "worse");
  process.exitCode =
    summary.pool && summary.pool.judged < summary.pool.pairs
      ? EXIT.partlyDone
      : failIfWorse && isWorse
        ? EXIT.failed
        : EXIT.done;
}

function describeRanking({ queries, level, runs, comparisons, corrected, pool }: RankSummary): string[][] {
  const metrics = Object.keys(runs[0]?.metrics ?? {});
  const names = runs.map(({ name }) => printable(name));
  const four = (value: number | undefined): string => value?.toFixed(4) ?? "";
  const means = metrics.map((metric) => [
    metric,
    ...runs.map((run) => {
      const interval = run.intervals[metric];
      return four(run.metrics[metric]) + (interval ? ` (${interval.map((end) => end.toFixed(2)).join(" to ")})` : "");
    }),
  ]);
  const perQuery = Object.keys(runs[0]?.perQuery ?? {}).flatMap((query) =>
    metrics.map((metric) => [printable(query), metric, ...runs.map((run) => four(run.perQuery?.[query]?.[metric]))]),
  );
  return [
    perQuery.length > 0 ? table([["query", "metric", ...names], ...perQuery], "l") : [],
    pool
      ? [
          `Judged ${whole(pool.judged)} of the ${count(pool.pairs, "pooled pair")} without a label` +
            (pool.run ? `, in the run ${pool.run}. Cost: ${costOf(pool.costUsd)}.` : "."),
          ...(pool.failed + pool.withoutText > 0
            ? [
                `Still unjudged: ${whole(pool.failed)} that failed, and ${whole(pool.withoutText)} that lack a card in --cards or a query in --queries.`,
              ]
            : []),
        ]
      : [],
    [
      styled(
        "bold",
        `Means over ${whole(queries)} ${queries === 1 ? "query" : "queries"}, relevant from ${level} up (95% intervals)`,
      ),
      ...table([["", ...names], ...means], "l"),
    ],
    runs.flatMap(({ name, unanswered }) =>
      unanswered > 0 ? printable(`${name} has no result for ${whole(unanswered)} of the queries, which score 0.`) : [],
    ),
    comparisons.map(describeComparison),
    corrected
      ? [
          styled(
            "bold",
            `Corrected by people's labels for ${whole(corrected.n)} ${corrected.sample}: ${corrected.metric}`,
          ),
          ...table(
            corrected.runs.map(({ name, value, interval }) => [printable(name), withInterval(value, interval)]),
            "l",
          ),
          ...corrected.comparisons.map(describeComparison),
          ...(corrected.sample === "pairs"
            ? ["Single pairs can correct only P@k and DCG@k. For nDCG, MAP or MRR, have people label whole queries."]
            : []),
        ]
      : [],
  ];
}

function describeComparison(comparison: RunComparison): string {
  const { a, b, metric, finding } = comparison;
  const said =
    finding === "can't tell"
      ? `${b} against ${a}: ${describeFinding(comparison, "queries")}`
      : `${b} is ${finding} than ${a}`;
  return printable(`${said}. ${metric} changes by ${describeChange(comparison)}.`);
}
