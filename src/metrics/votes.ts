// One label from several raters' votes.
import { groupBy } from "../group-by.ts";

export interface Vote {
  /** Null where nothing is known of who cast it. */
  readonly rater: string | null;
  readonly grade: number;
}

/** `chances[truth][given]`: how often a rater gives each grade to a pair of each true grade. */
type Confusion = readonly (readonly number[])[];

/** What the votes on many pairs show of each rater. */
export interface Reliability {
  /** The share of each true grade. */
  readonly shares: readonly number[];
  /** Of the raters who have enough votes to tell. */
  readonly raters: ReadonlyMap<string | null, Confusion>;
  /** Of all the raters together. It stands for the others. */
  readonly typical: Confusion;
}

/** Two votes cannot show which of the two raters is the better. */
const LEAST_VOTES_A_PAIR = 3;
const LEAST_VOTES_A_RATER = 20;
/** Each row of a rater's confusion starts with so many of the typical rater's votes, so that a few lucky ones prove little. */
const PRIOR_VOTES = 4;
const [MOST_ROUNDS, SETTLED] = [100, 1e-5];

/** The grades with the most votes, lowest first. */
export function leadersOf(grades: readonly number[]): number[] {
  const counts = [...groupBy(grades, (grade) => grade)].map(([grade, { length }]) => ({ grade, length }));
  const most = Math.max(...counts.map(({ length }) => length));
  return counts.flatMap(({ grade, length }) => (length === most ? grade : [])).sort((a, b) => a - b);
}

/** Of the candidates, the nearest to the middle vote. Where two are as near, it is the lower. */
export function nearestMiddle(candidates: readonly number[], grades: readonly number[]): number {
  const middle = grades.toSorted((a, b) => a - b)[Math.floor((grades.length - 1) / 2)] ?? 0;
  return candidates.toSorted((a, b) => Math.abs(a - middle) - Math.abs(b - middle) || a - b)[0] ?? middle;
}

export function majorityOf(grades: readonly number[]): number {
  return nearestMiddle(leadersOf(grades), grades);
}

/** The likeliest of the grades that were voted for. Undefined where too little is known of these raters to weigh them. */
export function weighed(votes: readonly Vote[], reliability: Reliability): number | undefined {
  if (!votes.some(({ rater }) => reliability.raters.has(rater))) return undefined;
  const chances = posteriorOf(votes, reliability);
  return votes.map(({ grade }) => grade).sort((a, b) => (chances[b] ?? 0) - (chances[a] ?? 0) || a - b)[0];
}

/** Dawid and Skene's method: it estimates the true grades from the raters' confusions, and those from the grades, in turn. */
export function reliabilityOf(pairs: readonly (readonly Vote[])[], grades: number): Reliability {
  const telling = pairs.filter((votes) => votes.length >= LEAST_VOTES_A_PAIR);
  const known = [...groupBy(telling.flat(), ({ rater }) => rater)].flatMap(([rater, { length }]) =>
    rater !== null && length >= LEAST_VOTES_A_RATER ? rater : [],
  );
  let truths = telling.map((votes) =>
    normalised(Array.from({ length: grades }, (_, at) => votes.filter(({ grade }) => grade === at).length)),
  );
  let reliability = reliabilityGiven(telling, truths, known, grades);
  for (let round = 0; round < MOST_ROUNDS && known.length > 0; round++) {
    const next = telling.map((votes) => posteriorOf(votes, reliability));
    const hasMoved = next.some((row, at) => row.some((now, g) => Math.abs(now - (truths[at]?.[g] ?? 0)) > SETTLED));
    truths = next;
    reliability = reliabilityGiven(telling, truths, known, grades);
    if (!hasMoved) break;
  }
  return reliability;
}

function reliabilityGiven(
  pairs: readonly (readonly Vote[])[],
  truths: readonly (readonly number[])[],
  known: readonly string[],
  grades: number,
): Reliability {
  const square = (fill: number): number[][] => Array.from({ length: grades }, () => Array(grades).fill(fill));
  const [all, own] = [square(0.5), new Map<string | null, number[][]>(known.map((rater) => [rater, square(0)]))];
  const shares: number[] = Array(grades).fill(0.5);
  const add = (row: number[] | undefined, at: number, amount: number): void => {
    if (row) row[at] = (row[at] ?? 0) + amount;
  };
  pairs.forEach((votes, at) => {
    truths[at]?.forEach((chance, truth) => {
      add(shares, truth, chance);
      for (const { rater, grade } of votes) {
        add(all[truth], grade, chance);
        add(own.get(rater)?.[truth], grade, chance);
      }
    });
  });
  const typical = all.map(normalised);
  const withPrior = (counts: Confusion): Confusion =>
    counts.map((row, truth) => normalised(row.map((n, given) => n + PRIOR_VOTES * (typical[truth]?.[given] ?? 0))));
  const raters = new Map([...own].map(([rater, counts]) => [rater, withPrior(counts)]));
  return { shares: normalised(shares), raters, typical };
}

function posteriorOf(votes: readonly Vote[], { shares, raters, typical }: Reliability): number[] {
  const logs = shares.map((share, truth) =>
    votes.reduce(
      (sum, { rater, grade }) => sum + Math.log((raters.get(rater) ?? typical)[truth]?.[grade] ?? 0),
      Math.log(share),
    ),
  );
  const highest = Math.max(...logs);
  return normalised(logs.map((log) => Math.exp(log - highest)));
}

function normalised(amounts: readonly number[]): number[] {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.map((amount) => amount / total);
}
