import { InputError } from "../../errors.ts";
import { nameOfSource, type TableSource } from "../../formats/read/table.ts";
import { checkModelOptions } from "../../judge/model-options.ts";
import { refuseSameFile } from "../../judge/overwrite.ts";
import type { PairSource } from "../../judge/pairs/open.ts";
import type { JudgeOptions } from "../../judge/run-options.ts";
import { type Estimate, estimateOfMean } from "../../metrics/estimates.ts";
import type { Interval } from "../../metrics/intervals.ts";
import { type Difference, differenceOf } from "../../metrics/paired.ts";
import { METRIC_NAMES, type RankingMetric, rankingMetric } from "../../metrics/ranking.ts";
import { convert } from "../labels/convert.ts";
import { type LabelRow, labelsIn, queryKeyFor, readLabels, scaleOfLabels } from "../labels/read.ts";
import { correctorOf } from "./corrected.ts";
import { type Gains, gainsOf, type Order, rankedOf } from "./gains.ts";
import { judgePool, type PoolSummary, scaleOfJudge } from "./pool.ts";
import { orderOf, readRanking } from "./rankings.ts";

export interface RankOptions extends Omit<JudgeOptions, "metrics" | "sample" | "folds" | "batchIn" | "batchOut"> {
  /** By trec_eval's names, or as nDCG@10, P@5 and MRR. */
  metrics?: readonly string[];
  /** The one by which runs are compared. By default the first of `metrics`, or ndcg_cut_10. */
  by?: string;
  /** The least gain that counts as relevant, as trec_eval's -l. 1 by default. */
  level?: number;
  /** How many results of each query to keep, as trec_eval's -M. */
  depth?: number;
  /** Also give each query's figures. */
  perQuery?: boolean;
  /** People's labels for a random sample of the pairs or of the queries, by which the judge's bias is corrected. */
  human?: PairSource;
  /** With `cards`: how far down each run to judge the results that have no label. 10 by default. */
  pool?: number;
}

export interface RankedRun {
  name: string;
  /** Means over the labelled queries, and their 95% intervals. */
  metrics: Record<string, number>;
  intervals: Record<string, Interval | null>;
  /** Labelled queries that the run has no result for. They score 0, as with trec_eval's -c. */
  unanswered: number;
  perQuery?: Record<string, Record<string, number>>;
}

/** A run against the first. `n` and `moreNeeded` count queries. */
export type RunComparison = Difference & { a: string; b: string; metric: string };

export interface RankSummary {
  /** How many have labels. */
  queries: number;
  level: number;
  runs: RankedRun[];
  comparisons: RunComparison[];
  /** Present with `human`. */
  corrected?: {
    metric: string;
    sample: "queries" | "pairs";
    n: number;
    runs: (Estimate & { name: string })[];
    comparisons: RunComparison[];
  };
  /** Present with `cards`. */
  pool?: PoolSummary;
  notes: string[];
}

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
  const {
    level = 1,
    depth = Number.POSITIVE_INFINITY,
    cards,
    out,
    human,
    metrics: names = USUAL_METRICS,
    ...forJudge
  } = options;
  checkModelOptions(options);
  const by = metricNamed(options.by ?? names[0] ?? "");
  const metrics = [...names.map(metricNamed), by].filter(
    ({ name }, at, all) => all.findIndex((one) => one.name === name) === at,
  );
  if (!Number.isFinite(level))
    throw new InputError("--level must be a number: the least label that counts as relevant.");
  if (sources.length === 0 || (labels === null && !cards))
    throw new InputError("rank needs a run, and either labels or --cards to judge.");
  if (out !== undefined) refuseSameFile(out, [labels, ...sources, cards, options.queries, human]);

  const given = labels === null ? [] : await labelRows(labels, { ...options, cards: undefined });
  const audit = human === undefined ? [] : await labelRows(human, { queries: options.queries });
  const rankings = await Promise.all(sources.map((source, at) => readRanking(source, nameOf(sources, at))));
  const results = rankings.flatMap((ranking) => ranking.results);
  const queryKeyOf = queryKeyFor(
    given,
    audit,
    results.map((pair) => ({ pair })),
  );
  const orders = rankings.map((ranking) => orderOf(ranking, queryKeyOf, depth));
  const spelt = [...given, ...audit].flatMap(({ label }) => label ?? []);
  const scale = cards ? await scaleOfJudge(spelt, forJudge) : scaleOfLabels(spelt, options.scale);

  const queries = new Map([...results, ...given.map(({ pair }) => pair)].map((one) => [queryKeyOf(one), one]));
  const pooling = { orders, gains: gainsOf(given, scale, queryKeyOf), queries, scale, depth: options.pool ?? 10 };
  const pool = cards ? await judgePool(pooling, { ...forJudge, cards }) : undefined;
  const all = [...given, ...(pool?.rows ?? [])];
  const gains = gainsOf(all, scale, queryKeyOf);
  const runs = rankings.map(({ name }, at) => ({ name, order: orders[at] as Order }));
  const stranger = runs.find(({ order }) => ![...order.keys()].some((query) => gains.has(query)));
  if (stranger) {
    const why =
      pool?.summary.stopped ??
      pool?.summary.errors[0] ??
      "If one file has the queries' ids and the other their texts, add --queries FILE.";
    throw new InputError(
      `No query of ${stranger.name} has a label: its first is "${[...stranger.order.keys()][0]}". ${why}`,
    );
  }

  const figuresOf = (metric: RankingMetric, order: Order): number[] =>
    [...gains.keys()].map((query) => metric.measure(rankedOf(query, order, gains, level)));
  const againstFirst = (
    metric: RankingMetric,
    estimate: (order: Order, base: Order) => Estimate,
    n: number,
  ): RunComparison[] =>
    runs.slice(1).map(({ name, order }) => ({
      a: runs[0]?.name ?? "",
      b: name,
      metric: metric.name,
      ...differenceOf(estimate(order, orders[0] as Order), n),
    }));
  const paired = (order: Order, base: Order): Estimate => {
    const before = figuresOf(by, base);
    return estimateOfMean(figuresOf(by, order).map((figure, at) => figure - (before[at] ?? 0)));
  };
  const corrector =
    human === undefined ? undefined : correctorOf(by, gains, gainsOf(audit, scale, queryKeyOf), orders, level);
  const cells = all.map(({ pair: { queryId, query, id }, label }) => ({ query_id: queryId, query, doc_id: id, label }));
  const saved =
    out === undefined || options.dryRun
      ? undefined
      : await convert(cells, out, { to: options.to, map: options.map, index: options.index, scale });
  return {
    queries: gains.size,
    level,
    runs: runs.map(({ name, order }) =>
      measured(
        name,
        order,
        gains,
        metrics.map((metric) => [metric.name, figuresOf(metric, order)]),
        options,
      ),
    ),
    comparisons: againstFirst(by, paired, gains.size),
    ...(corrector && {
      corrected: {
        ...{ metric: corrector.metric.name, sample: corrector.sample, n: corrector.n },
        runs: runs.map(({ name, order }) => ({ name, ...corrector.estimate(order) })),
        // More is needed of both the queries and the sample, so no one number says how much.
        comparisons: againstFirst(corrector.metric, corrector.estimate, gains.size).map(
          ({ moreNeeded, ...comparison }) => comparison,
        ),
      },
    }),
    ...(pool && { pool: pool.summary }),
    notes: [...(pool?.notes ?? []), ...(saved?.notes ?? [])],
  };
}

function measured(
  name: string,
  order: Order,
  gains: Gains,
  figures: readonly [string, number[]][],
  { perQuery }: RankOptions,
): RankedRun {
  const estimates = figures.map(([metric, values]) => [metric, estimateOfMean(values)] as const);
  const queries = [...gains.keys()];
  const ofQuery = (at: number): Record<string, number> =>
    Object.fromEntries(figures.map(([metric, values]) => [metric, values[at] ?? 0]));
  return {
    name,
    metrics: Object.fromEntries(estimates.map(([metric, { value }]) => [metric, value])),
    intervals: Object.fromEntries(
      estimates.map(([metric, { interval }]) => [
        metric,
        interval && [Math.max(0, interval[0]), metric.startsWith("dcg") ? interval[1] : Math.min(1, interval[1])],
      ]),
    ),
    unanswered: queries.filter((query) => !order.has(query)).length,
    ...(perQuery && { perQuery: Object.fromEntries(queries.map((query, at) => [query, ofQuery(at)])) }),
  };
}

function metricNamed(name: string): RankingMetric {
  const metric = rankingMetric(name);
  if (metric) return metric;
  throw new InputError(
    `There is no metric "${name}". Choose from ${METRIC_NAMES.join(", ")}, where K is a depth such as 10.`,
  );
}

/** Figures from only some of the labels would pass for the whole, so a row that cannot be read is an error. */
async function labelRows(source: PairSource, options: Parameters<typeof readLabels>[1]): Promise<readonly LabelRow[]> {
  const file = await readLabels(source, options);
  const [error, ...more] = file.errors;
  if (error) throw new InputError(more.length > 0 ? `${error} ${more.length} more rows cannot be read either.` : error);
  labelsIn(file);
  return file.rows;
}

/** The file's name, or its path where two share a name. */
function nameOf(sources: readonly TableSource[], at: number): string {
  const source = sources[at];
  if (typeof source !== "string") return `run ${at + 1}`;
  return sources.filter((other) => nameOfSource(other) === nameOfSource(source)).length > 1
    ? source
    : nameOfSource(source);
}
