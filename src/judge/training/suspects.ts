import { fitRegression, predict } from "../../learning/regression.ts";
import type { Example } from "../memory/example.ts";
import type { Memory } from "../memory/memory.ts";
import { firmnessFor, samplesOf, startOf } from "../tiers/fast/fit.ts";
import type { Starting } from "../tiers/fast/starting.ts";

export interface Suspect {
  readonly example: Example;
  readonly expected: number;
  /** The probability that the true grade lies on the other half of the scale. */
  readonly doubt: number;
}

const FOLDS = 3;
const LEAST_DOUBT = 0.85;

/** The labels that a model fitted on the other labels firmly contradicts, the most doubtful first. */
export function suspectsIn(memory: Memory, grades: number, starting: Starting): Suspect[] {
  const samples = samplesOf(memory, grades).knownQuery;
  const start = startOf(memory.examples, grades, starting);
  const regressions = Array.from({ length: FOLDS }, (_, fold) =>
    fitRegression(
      start,
      samples.filter((_, row) => row % FOLDS !== fold),
      firmnessFor(samples.length),
    ),
  );
  return memory.sample
    .flatMap((example, row) => {
      const [regression, sample] = [regressions[row % FOLDS], samples[row]];
      if (!regression || !sample) return [];
      const chances = predict(regression, sample.features);
      const isFar = (at: number): boolean =>
        Math.abs((start.grades[at]?.grade ?? 0) - example.grade) > (grades - 1) / 2;
      const doubt = chances.reduce((sum, chance, at) => sum + (isFar(at) ? chance : 0), 0);
      const expected = start.grades[chances.indexOf(Math.max(...chances))]?.grade ?? 0;
      return doubt >= LEAST_DOUBT ? { example, expected, doubt } : [];
    })
    .sort((a, b) => b.doubt - a.doubt);
}
