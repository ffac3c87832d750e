import type { FeatureNames } from "../../../learning/features.ts";
import {
  type Firmness,
  fitPacked,
  type PackedRegression,
  type PackedSample,
  type Regression,
  unpacked,
} from "../../../learning/regression.ts";
import type { Steps } from "../../../learning/steps.ts";
import type { Example } from "../../memory/example.ts";
import type { Memory } from "../../memory/memory.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "../../parse/constraints/constraint.ts";
import { dropHabits, firmnessWithoutHabits, isHabit } from "./habits.ts";
import type { Starting } from "./starting.ts";
import { corrected } from "./trusted.ts";
import { type ByQuery, type VoteLookup, voteTableOf } from "./votes.ts";

/**
 * Labels for the very query change what every other feature is worth, so there are two regressions. Fitted as one, a
 * memory with ten cards a query would learn to lean on votes that a new query never has.
 */
export interface FastModel extends ByQuery<PackedRegression> {
  /** The kinds of constraint whose breach no label has ever passed. */
  readonly vetoes: readonly ConstraintKind[];
  /** How common each of the regressions' grades is. It is smoothed, so that a rare one is not overrated. */
  readonly shares: readonly number[];
}

/** Raise it with any change to reading, the features, recall or fitting, so that workspaces refit. */
export const FIT_VERSION = 5;

/**
 * Chosen by cross-validation. Cues are many and each is seen seldom; breaches and distances are few and must be able to move far.
 * The weights that every pair shares are held firmer while labels are few: the first few are seldom a fair sample.
 */
export function firmnessFor(labels: number, { habits = true }: Pick<Starting, "habits"> = {}): Firmness {
  const shared = 2 + 40 / (1 + labels / 50);
  const usual = (feature: string): number =>
    feature.startsWith("cue.") ? 6 : /^(broken|distance)\./.test(feature) ? 0.4 : shared;
  return { ofWeight: habits ? usual : firmnessWithoutHabits(usual), ofBias: shared / 4 };
}

/** `votes` are those of the memory's sample, where they are at hand. An `earlier` model only makes the fit quicker. */
export function* fitFastModel(
  memory: Memory,
  grades: number,
  starting: Starting,
  { votes, earlier }: { votes?: VoteLookup; earlier?: FastModel } = {},
): Steps<FastModel> {
  const { sample, featureNames } = memory;
  const start = startOf(memory.examples, grades, starting);
  const table = votes ?? (yield* voteTableOf(sample, memory, grades));
  const [bulk, trusted] = [false, true].map((isTrusted) =>
    samplesOf(
      sample.filter((example) => example.trusted === isTrusted),
      table,
    ),
  ) as [ByQuery<PackedSample[]>, ByQuery<PackedSample[]>];

  function* fit(query: keyof ByQuery<unknown>, near: PackedRegression | undefined): Steps<PackedRegression> {
    const firmness = firmnessFor(memory.size, starting);
    const hasBoth = bulk[query].length > 0 && trusted[query].length > 0;
    const first = hasBoth ? bulk[query] : [...bulk[query], ...trusted[query]];
    let fitted = yield* fitPacked(first, featureNames, { start, firmness }, near);
    if (hasBoth) {
      const standard = unpacked(corrected(fitted, trusted[query], start, featureNames), featureNames);
      // The more of the memory is bulk, the less a trusted label may move any one weight.
      const [usual, times] = [firmnessFor(trusted[query].length, starting), 1 + (2 * first.length) / sample.length];
      const firmer = { ofWeight: (name: string) => times * usual.ofWeight(name), ofBias: times * usual.ofBias };
      fitted = yield* fitPacked(trusted[query], featureNames, { start: standard, firmness: firmer });
    }
    if (starting.habits === false) dropHabits(fitted, featureNames);
    neverRewardBreaches(fitted.weights, featureNames);
    return fitted;
  }
  const countOf = (grade: number): number => sample.filter((example) => example.grade === grade).length;
  const shares = start.grades.map(({ grade }) => (countOf(grade) + 10) / (sample.length + 10 * start.grades.length));
  const knownQuery = yield* fit("knownQuery", earlier?.knownQuery);
  return {
    knownQuery,
    newQuery: yield* fit("newQuery", earlier?.newQuery ?? knownQuery),
    vetoes: vetoesOf(memory),
    shares,
  };
}

export function vetoesOf(memory: Memory): ConstraintKind[] {
  const forgiven = memory.forgivenBeside([]);
  return CONSTRAINT_KINDS.filter((kind) => !forgiven.includes(kind));
}

export function weightOf(feature: string, weights: Float64Array, names: FeatureNames): number {
  return weights[names.idOf(feature) ?? -1] ?? 0;
}

/** A few lenient labels may show that a wrong city costs nothing. They cannot show that it beats the right one. */
function neverRewardBreaches(weights: Float64Array, names: FeatureNames): void {
  for (const kind of CONSTRAINT_KINDS) {
    const id = names.idOf(`broken.${kind}`);
    if (id !== undefined) weights[id] = Math.min(0, weights[id] ?? 0, weightOf(`shape.keeps:${kind}`, weights, names));
  }
}

/** Each example as it would be judged: with the other labels for its query, and as if there were none. */
export function samplesOf(examples: readonly Example[], votes: VoteLookup): ByQuery<PackedSample[]> {
  const samplesFor = (query: keyof ByQuery<unknown>): PackedSample[] =>
    examples.map(({ id, grade, features }) => {
      const own = votes.get(id);
      if (!own) throw new RangeError(`The votes on the example ${id} were never counted.`);
      return { grade, features: [features, own[query]] };
    });
  return { knownQuery: samplesFor("knownQuery"), newQuery: samplesFor("newQuery") };
}

/** A grade between the two ends is given only once some label has used it. */
export function startOf(
  examples: readonly Example[],
  grades: number,
  { bias, weights, habits = true }: Starting,
): Regression {
  const used = new Set([0, grades - 1, ...examples.map(({ grade }) => grade)]);
  return {
    weights: new Map(Object.entries(weights).filter(([feature]) => habits || !isHabit(feature))),
    grades: [...used]
      .sort((a, b) => a - b)
      .map((grade) => {
        const height = grade / (grades - 1) - 0.5;
        // A grade in the middle starts at its share of the labels, or it would start as likely as the ends.
        const share = (examples.filter((example) => example.grade === grade).length + 1) / (examples.length + grades);
        return { grade, height, bias: Math.abs(height) === 0.5 ? bias * height : Math.log(2 * share) };
      }),
  };
}
