import { InputError } from "../../errors.ts";
import type { TableSource } from "../../formats/read/table.ts";
import { checkedConfig } from "../../judge/options.ts";
import { type Estimate, estimateOfMean, meanOf } from "../../metrics/estimates.ts";
import { differenceOf } from "../../metrics/paired.ts";
import { METRIC_NAMES, type RankingMetric, rankingMetric } from "../../metrics/ranking.ts";
import { checked } from "../../options/option.ts";
import type { PairSource } from "../../pairs/open.ts";
import { refuseSameFile } from "../../runs/overwrite.ts";
import { convert } from "../labels/convert.ts";
import { rankSchema } from "../options.ts";
import { correctorOf } from "./corrected.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { type Order, rankedOf } from "./gains.ts";
import type { RankedRun, RankOptions, RankSummary, RunComparison } from "./summary.ts";

const USUAL_METRICS = [
  "ndcg_cut_10",
  "map",
  "recip_rank",
  "P_5",
  "P_10",
  "recall_10",
  "recall_100",
  "ndcg",
  "ndcg_cut_5",
  "ndcg_cut_20",
  "unj_10",
];

/**
 * Ranking metrics for each run, and whether each is better than the first. With `cards`, `labels` may be null.
 *
 * @example
 * const { comparisons } = await rank("judge.qrels", ["old.run", "new.run"], { human: "audit.qrels" });
 */
export async function rank(
  labels: PairSource | null,
  sources: readonly TableSource[],
  options: RankOptions = {},
): Promise<RankSummary> {
  const { level, metrics: names = USUAL_METRICS, human, out, perQuery } = checked(rankSchema, options);
  const { cards, queries } = options;
  checkedConfig(options);
  if (sources.length === 0 || (labels === null && !cards))
    throw new InputError("rank needs a run, and either labels or --cards to judge.");
  if (out !== undefined) refuseSameFile(out, [labels, ...sources, cards, queries, human]);
  const by = metricNamed(options.by ?? names[0] ?? "");
  const metrics = [...new Map([...names.map(metricNamed), by].map((metric) => [metric.name, metric])).values()];

  const evidence = await gatherEvidence(labels, sources, options);
  const { runs, gains, pool } = evidence;
  const isAnyRelevant = [...gains.values()].some((own) => [...own.values()].some((gain) => gain >= level));
  const figuresOf: Figures = (metric, order) =>
    [...gains.keys()].map((query) => metric.measure(rankedOf(query, order, gains, level)));
  return {
    queries: gains.size,
    level,
    runs: runs.map((run) => measured(run, [...gains.keys()], { metrics, figuresOf, perQuery })),
    comparisons: againstFirst(evidence, by, (order, base) => {
      const before = figuresOf(by, base);
      return estimateOfMean(figuresOf(by, order).map((figure, at) => figure - (before[at] ?? 0)));
    }),
    ...(human !== undefined && { corrected: corrected(evidence, by, level) }),
    ...(pool && { pool }),
    notes: [
      ...evidence.notes,
      ...(isAnyRelevant ? [] : [`No label is ${level} or more, so nothing counts as relevant. Lower --level.`]),
      ...(out === undefined ? [] : await save(evidence, out, options)),
    ],
  };
}

/** One for each labelled query. */
type Figures = (metric: RankingMetric, order: Order) => number[];

function measured(
  { name, order }: Evidence["runs"][number],
  queries: readonly string[],
  { metrics, figuresOf, perQuery }: { metrics: readonly RankingMetric[]; figuresOf: Figures; perQuery: boolean },
): RankedRun {
  const all = metrics.map((metric) => ({ metric: metric.name, figures: figuresOf(metric, order) }));
  const byMetric = <Value>(read: (figures: number[], metric: string) => Value): Record<string, Value> =>
    Object.fromEntries(all.map(({ metric, figures }) => [metric, read(figures, metric)]));
  return {
    name,
    metrics: byMetric(meanOf),
    intervals: byMetric((figures, metric) => withinRange(estimateOfMean(figures), metric).interval),
    unanswered: queries.filter((query) => !order.has(query)).length,
    ...(perQuery && {
      perQuery: Object.fromEntries(queries.map((query, at) => [query, byMetric((figures) => figures[at] ?? 0)])),
    }),
  };
}

function corrected(evidence: Evidence, by: RankingMetric, level: number): RankSummary["corrected"] {
  const { runs, gains, humanGains } = evidence;
  const { metric, sample, n, estimate } = correctorOf(
    by,
    gains,
    humanGains,
    runs.map(({ order }) => order),
    level,
  );
  return {
    metric: metric.name,
    sample,
    n,
    runs: runs.map(({ name, order }) => ({ name, ...withinRange(estimate(order), metric.name) })),
    // More is needed of both the queries and the sample, so no one number says how much.
    comparisons: againstFirst(evidence, metric, estimate).map(({ moreNeeded, ...comparison }) => comparison),
  };
}

function againstFirst(
  { runs: [first, ...others], gains }: Evidence,
  metric: RankingMetric,
  changeOf: (order: Order, base: Order) => Estimate,
): RunComparison[] {
  if (!first) return [];
  return others.map(({ name, order }) => ({
    a: first.name,
    b: name,
    metric: metric.name,
    ...differenceOf(changeOf(order, first.order), gains.size),
  }));
}

function withinRange({ value, interval }: Estimate, metric: string): Estimate {
  const held = (figure: number): number => Math.max(0, metric.startsWith("dcg") ? figure : Math.min(1, figure));
  return { value: held(value), interval: interval && [held(interval[0]), held(interval[1])] };
}

async function save({ labels, scale }: Evidence, out: string, { to, map, index }: RankOptions): Promise<string[]> {
  const rows = labels.map(({ pair: { queryId, query, id }, label }) => ({
    query_id: queryId,
    query,
    doc_id: id,
    label,
  }));
  return (await convert(rows, out, { to, map, index, scale })).notes;
}

function metricNamed(name: string): RankingMetric {
  const metric = rankingMetric(name);
  if (metric) return metric;
  throw new InputError(
    `There is no metric "${name}". Choose from ${METRIC_NAMES.join(", ")}, where K is a depth such as 10.`,
  );
}
