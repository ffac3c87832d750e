// How a pair's labels become its current label.
import { leadersOf, nearestMiddle, type Reliability, reliabilityOf, type Vote, weighed } from "../metrics/votes.ts";
import { isNamed } from "../pairs/votes.ts";

export interface GivenLabel {
  readonly grade: number;
  readonly rater: string | null;
  readonly trusted: boolean;
  /** When it was given. The labels of one `learn` share a time. */
  readonly givenAt: string;
}

export const BASES = ["one label", "unanimous", "majority", "reliability", "tie"] as const;
export type Basis = (typeof BASES)[number];

export interface Decision<Given extends GivenLabel = GivenLabel> {
  /** The first of the votes for the grade that won. */
  readonly winner: Given;
  readonly basis: Basis;
  readonly votes: readonly Given[];
}

/** The labels that count: the trusted ones if there are any, and of those each rater's latest. To repeat a label changes nothing. */
export function votesAmong<Given extends GivenLabel>(labels: readonly Given[]): Given[] {
  const isTrusted = labels.some(({ trusted }) => trusted);
  const latest = new Map<string | null, Given>();
  for (const label of labels)
    if (label.trusted === isTrusted && latest.get(label.rater)?.grade !== label.grade) latest.set(label.rater, label);
  return [...latest.values()];
}

/** From the untrusted labels of each pair, whether or not trusted ones outrank them. */
export function reliabilityIn(pairs: Iterable<readonly GivenLabel[]>, grades: number): Reliability {
  const votesOn = (labels: readonly GivenLabel[]): Vote[] =>
    votesAmong(labels.filter(({ trusted }) => !trusted)).map(asVote);
  return reliabilityOf(Array.from(pairs, votesOn), grades);
}

/** `labels` are in the order given. A tie goes to the latest vote, and within one batch to the middle one. */
export function decide<Given extends GivenLabel>(
  labels: readonly Given[],
  reliability: Reliability | undefined,
): Decision<Given> | undefined {
  const votes = votesAmong(labels);
  const grades = votes.map(({ grade }) => grade);
  const won = (basis: Basis, grade: number | undefined): Decision<Given> | undefined => {
    const winner = votes.find((vote) => vote.grade === grade);
    return winner && { winner, basis, votes };
  };
  if (new Set(grades).size < 2) return won(votes.length > 1 ? "unanimous" : "one label", grades[0]);

  const likeliest = reliability && !votes[0]?.trusted ? weighed(votes.map(asVote), reliability) : undefined;
  if (likeliest !== undefined) return won("reliability", likeliest);
  const leaders = leadersOf(grades);
  if (leaders.length === 1) return won("majority", leaders[0]);
  const tied = votes.filter(({ grade }) => leaders.includes(grade));
  const latest = tied.filter(({ givenAt }) => tied.every((other) => other.givenAt <= givenAt));
  return won(
    "tie",
    nearestMiddle(
      latest.map(({ grade }) => grade),
      grades,
    ),
  );
}

function asVote({ rater, grade }: GivenLabel): Vote {
  return { rater: isNamed(rater) ? rater : null, grade };
}
