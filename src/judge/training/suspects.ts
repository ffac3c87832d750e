import { fitPacked, type PackedRegression, predictPacked } from "../../learning/regression.ts";
import type { Steps } from "../../learning/steps.ts";
import type { Example } from "../memory/example.ts";
import type { Memory } from "../memory/memory.ts";
import { firmnessFor, samplesOf, startOf } from "../tiers/fast/fit.ts";
import type { Starting } from "../tiers/fast/starting.ts";
import type { VoteLookup } from "../tiers/fast/votes.ts";

export interface Suspect {
  readonly example: Example;
  readonly expected: number;
  /** The probability that the true grade lies on the other half of the scale. */
  readonly doubt: number;
}

const FOLDS = 3;
const LEAST_DOUBT = 0.85;

/**
 * For each third of the ids, a regression that was fitted without it. So it also suits the labels that come later.
 * The fit to the `whole` memory only makes them quicker.
 */
export function* fitCheckers(
  memory: Memory,
  votes: VoteLookup,
  grades: number,
  starting: Starting,
  whole: PackedRegression,
): Steps<PackedRegression[]> {
  const { sample, featureNames } = memory;
  const prior = { start: startOf(memory.examples, grades, starting), firmness: firmnessFor(sample.length, starting) };
  const checkers: PackedRegression[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const rest = sample.filter(({ id }) => id % FOLDS !== fold);
    checkers.push(yield* fitPacked(samplesOf(rest, votes).knownQuery, featureNames, prior, whole));
  }
  return checkers;
}

/** The labels that a regression fitted on other labels firmly contradicts, the most doubtful first. */
export function suspectsIn(
  { sample }: Memory,
  votes: VoteLookup,
  grades: number,
  checkers: readonly PackedRegression[],
): Suspect[] {
  const samples = samplesOf(sample, votes).knownQuery;
  return sample
    .flatMap((example, row) => {
      const checker = checkers[example.id % FOLDS] as PackedRegression;
      const chances = predictPacked(checker, samples[row]?.features ?? []);
      const gradeAt = (at: number): number => checker.grades[at]?.grade ?? 0;
      const isFar = (at: number): boolean => Math.abs(gradeAt(at) - example.grade) > (grades - 1) / 2;
      const doubt = chances.reduce((sum, chance, at) => sum + (isFar(at) ? chance : 0), 0);
      return doubt >= LEAST_DOUBT ? { example, expected: gradeAt(chances.indexOf(Math.max(...chances))), doubt } : [];
    })
    .sort((a, b) => b.doubt - a.doubt);
}

/** A suspect as plain data, for another process. */
export interface Doubt extends Omit<Suspect, "example"> {
  readonly example: number;
}

export function doubtsOf(suspects: readonly Suspect[]): Doubt[] {
  return suspects.map((suspect) => ({ ...suspect, example: suspect.example.id }));
}
