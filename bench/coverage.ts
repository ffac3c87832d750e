// How often the 95% intervals hold the truth. All of trec-dl's queries are the world, and each trial draws some of them.
import { correctorOf } from "../src/experiments/rank/corrected.ts";
import { type Gains, type Order, rankedOf } from "../src/experiments/rank/gains.ts";
import { groupBy } from "../src/group-by.ts";
import { accuracyOf, type Outcome } from "../src/metrics/agreement.ts";
import { confusionOf, kappaOf } from "../src/metrics/confusion.ts";
import { type Estimate, estimateOfMean, meanOf } from "../src/metrics/estimates.ts";
import { groupedInterval, type Interval } from "../src/metrics/intervals.ts";
import { pairedDifference } from "../src/metrics/paired.ts";
import { seeded, shuffled } from "../src/metrics/random.ts";
import { type RankingMetric, rankingMetric } from "../src/metrics/ranking.ts";
import { rowsOf } from "./data.ts";
import { printTable } from "./report.ts";

const MODELS = ["gpt-4o", "claude-3-opus", "gpt-3.5", "llama3-8b"] as const;
const TRIALS = 2000;
const QUERIES = 60;
const SAMPLED = { queries: 15, pairs: 0.2 };
const LEVEL = 2;

type Passage = Record<"human" | (typeof MODELS)[number], number> & { id: string };
/** Each query's passages. */
type World = readonly (readonly Passage[])[];
/** The figure that an interval is for, and the interval from some of the world's queries. */
type Study = [
  name: string,
  truth: (world: World) => number,
  interval: (drawn: World, random: () => number) => Interval | null,
];

const outcomesIn = (world: World): Outcome[] =>
  world.flatMap((passages, at) =>
    passages.map((one) => ({ truth: one.human, given: one["gpt-4o"], confidence: 1, group: String(at) })),
  );
const kappaIn = (outcomes: readonly Outcome[]): number => kappaOf(confusionOf(outcomes, 4)) ?? 0;
const changesIn = (world: World): { group: string; change: number }[] =>
  world.flatMap((passages, at) =>
    passages.map((one) => ({
      group: String(at),
      change: Number(one["gpt-4o"] === one.human) - Number(one["claude-3-opus"] === one.human),
    })),
  );

const gainsBy = (world: World, rater: keyof Omit<Passage, "id">, isKept = (_query: number): boolean => true): Gains =>
  new Map(
    world.flatMap((passages, at) => {
      const kept = passages.filter(() => isKept(at));
      return kept.length > 0 ? [[String(at), new Map(kept.map((one) => [one.id, one[rater]]))]] : [];
    }),
  );
/** Two rankers: each sorts the passages by one model's labels. The judge, GPT-4o, is neither. */
const ordersIn = (world: World): [Order, Order] => {
  const by = (model: keyof Omit<Passage, "id">): Order =>
    new Map(
      world.map((passages, at) => [String(at), passages.toSorted((a, b) => b[model] - a[model]).map(({ id }) => id)]),
    );
  return [by("llama3-8b"), by("claude-3-opus")];
};

function rankingStudies(
  name: string,
  isDifference: boolean,
): Record<"plain" | "uncorrected" | "queries" | "pairs", Study> {
  const metric = rankingMetric(name) as RankingMetric;
  const estimate = (world: World, rater: "human" | "gpt-4o"): Estimate => {
    const [gains, [a, b]] = [gainsBy(world, rater), ordersIn(world)];
    const figure = (query: string, order: Order): number => metric.measure(rankedOf(query, order, gains, LEVEL));
    return estimateOfMean([...gains.keys()].map((query) => figure(query, b) - (isDifference ? figure(query, a) : 0)));
  };
  const corrected = (drawn: World, isKept: (query: number) => boolean): Interval | null => {
    const [a, b] = ordersIn(drawn);
    const corrector = correctorOf(metric, gainsBy(drawn, "gpt-4o"), gainsBy(drawn, "human", isKept), [a, b], LEVEL);
    return corrector.estimate(b, isDifference ? a : undefined).interval;
  };
  const title = `${isDifference ? "Two rankers' difference in" : "A ranker's"} ${name}`;
  const truth = (world: World): number => estimate(world, "human").value;
  return {
    plain: [`${title}, by people's labels`, truth, (drawn) => estimate(drawn, "human").interval],
    uncorrected: [`${title}, by the judge's, uncorrected`, truth, (drawn) => estimate(drawn, "gpt-4o").interval],
    queries: [
      `${title}, corrected by ${SAMPLED.queries} queries`,
      truth,
      (drawn) => corrected(drawn, (query) => query < SAMPLED.queries),
    ],
    pairs: [
      `${title}, corrected by ${100 * SAMPLED.pairs}% of the pairs`,
      truth,
      (drawn, random) => corrected(drawn, () => random() < SAMPLED.pairs),
    ],
  };
}

export async function benchCoverage(): Promise<void> {
  const [ndcg, ndcgChange] = [rankingStudies("ndcg_cut_10", false), rankingStudies("ndcg_cut_10", true)];
  const studies: Study[] = [
    [
      "Accuracy",
      (world) => accuracyOf(outcomesIn(world)).accuracy,
      (drawn) => accuracyOf(outcomesIn(drawn)).accuracyInterval,
    ],
    ["Kappa", (world) => kappaIn(outcomesIn(world)), (drawn) => groupedInterval(outcomesIn(drawn), kappaIn)],
    [
      "Two judges' difference in accuracy",
      (world) => meanOf(changesIn(world).map(({ change }) => change)),
      (drawn) => pairedDifference(changesIn(drawn)).interval,
    ],
    ndcg.plain,
    ndcgChange.plain,
    ndcg.queries,
    ndcgChange.queries,
    ...["P_10", "dcg_cut_10"].flatMap((name) => [rankingStudies(name, false).pairs, rankingStudies(name, true).pairs]),
    ndcg.uncorrected,
  ];
  const world = readWorld();
  const rows = studies.map(([name, truthIn, intervalIn]) => {
    const [truth, random] = [truthIn(world), seeded(name)];
    const intervals = Array.from({ length: TRIALS }, () => {
      const drawn = Array.from({ length: QUERIES }, () => world[Math.floor(random() * world.length)] ?? []);
      return intervalIn(drawn, random) ?? [Number.NaN, Number.NaN];
    });
    const covered = meanOf(intervals.map(([low, high]) => Number(low <= truth && truth <= high)));
    return [name, `${(100 * covered).toFixed(1)}%`, meanOf(intervals.map(([low, high]) => high - low)).toFixed(3)];
  });
  printTable(["Interval", "Holds the truth", "Mean width"], rows);
}

function readWorld(): World {
  const keyOf = (query: unknown, id: unknown): string => `${query} ${id}`;
  const recordings = MODELS.map(
    (model) =>
      new Map(
        rowsOf(`trec-dl/recorded.${model}.jsonl`).map(({ query, id, label }) => [keyOf(query, id), Number(label)]),
      ),
  );
  const passages = [...rowsOf("trec-dl/dl21.jsonl"), ...rowsOf("trec-dl/dl22.jsonl")].flatMap(
    ({ query, doc_id, label }) => {
      const labels = recordings.map((recording) => recording.get(keyOf(query, doc_id)));
      const given = Object.fromEntries(MODELS.map((model, at) => [model, labels[at]]));
      return labels.includes(undefined)
        ? []
        : { query, passage: { id: String(doc_id), human: Number(label), ...given } as Passage };
    },
  );
  // Shuffled, so that a ranker's ties owe nothing to the order of the file.
  return [...groupBy(passages, ({ query }) => query).values()].map((own) =>
    shuffled(
      own.map(({ passage }) => passage),
      1,
      ({ id }) => id,
    ),
  );
}
