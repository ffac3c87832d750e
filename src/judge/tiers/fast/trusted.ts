// Trusted labels define the standard, and the bulk is evidence. They are too few to fit thousands of weights,
// so they fit a handful of factors, each of which scales a whole part of what the bulk has taught.
import type { FeatureNames, Features } from "../../../learning/features.ts";
import {
  type Firmness,
  fitRegression,
  type PackedRegression,
  type PackedSample,
  type Regression,
} from "../../../learning/regression.ts";

/** The first pattern that matches a feature's name gives its part. The rest are how well the card matches. */
const PARTS: readonly (readonly [part: string, features: RegExp])[] = [
  ["constraints", /^(shape\.(asks|keeps):|cue\.asked:)/],
  ["breaches", /^broken\./],
  ["shape", /^(shape|turnout)\./],
  ["cues", /^cue\./],
  ["votes", /^vote\./],
];
/** A habit that the bulk shares with the starting weights, or lacks, can only be mended by a weight of its own. */
const OWN_WEIGHT = /^shape\.(asks|keeps):/;
const STARTING = "starting";

/** Chosen by simulation on corrupted labels. The first few trusted labels are seldom a fair sample, so they move little. */
function firmnessFor(labels: number): Firmness {
  const caution = 1 + 20 / labels;
  const ofFactor = (name: string): number => (OWN_WEIGHT.test(name) ? 1.5 : name === "constraints" ? 8 : 20);
  return { ofWeight: (name) => caution * ofFactor(name), ofBias: caution * 1.5 };
}

/** The bulk's regression, corrected by trusted samples that it was not fitted to. */
export function corrected(
  bulk: PackedRegression,
  trusted: readonly PackedSample[],
  start: Regression,
  names: FeatureNames,
): PackedRegression {
  const parts = names.all.map((name) => PARTS.find(([, pattern]) => pattern.test(name))?.[0] ?? "match");
  const startingOf = (id: number): number =>
    parts[id] === "match" ? (start.weights.get(names.all[id] ?? "") ?? 0) : 0;
  const pullsOf = ({ features }: PackedSample): Features => {
    const pulls = new Map<string, number>();
    const add = (name: string, pull: number): void => void pulls.set(name, (pulls.get(name) ?? 0) + pull);
    for (const { ids, values } of features) {
      for (const [at, id] of ids.entries()) {
        const [value, name] = [values[at] ?? 0, names.all[id] ?? ""];
        add(parts[id] ?? "", value * (bulk.weights[id] ?? 0));
        add(STARTING, value * startingOf(id));
        if (OWN_WEIGHT.test(name)) add(name, value);
      }
    }
    return pulls;
  };
  const unchanged = new Map([...PARTS.map(([part]) => part), "match"].map((part) => [part, 1]));
  const { weights: factors, grades } = fitRegression(
    { weights: unchanged, grades: bulk.grades },
    trusted.map((sample) => ({ features: pullsOf(sample), grade: sample.grade })),
    firmnessFor(trusted.length),
  );
  const factorOf = (name: string | undefined): number => factors.get(name ?? "") ?? 0;
  // Labels that only correct the judge's mistakes would teach it to contradict itself.
  if (factorOf("match") + factorOf(STARTING) < 0.25) return bulk;
  const weights = bulk.weights.map(
    (weight, id) => weight * factorOf(parts[id]) + startingOf(id) * factorOf(STARTING) + factorOf(names.all[id]),
  );
  return { weights, grades };
}
