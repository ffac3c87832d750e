import { z } from "zod";
import {
  type Features,
  type Firmness,
  fitRegression,
  type Regression,
  type Sample,
} from "../../../learning/regression.ts";
import type { Example } from "../../memory/example.ts";
import type { Memory, Recalled } from "../../memory/memory.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "../../parse/constraints/constraint.ts";
import type { Starting } from "./starting.ts";
import { votesOf } from "./votes.ts";

/**
 * Labels for the very query change what every other feature is worth, so there are two regressions. Fitted as one, a
 * memory with ten cards a query would learn to lean on votes that a new query never has.
 */
export interface FastModel {
  readonly knownQuery: Regression;
  readonly newQuery: Regression;
  /** The kinds of constraint whose breach no label has ever passed. */
  readonly vetoes: readonly ConstraintKind[];
}

/** Raise it with any change to reading, the features, recall or fitting, so that workspaces refit. */
export const FIT_VERSION = 2;

/**
 * Chosen by cross-validation. Cues are many and each is seen seldom; breaches are few and must be able to move far.
 * The weights that every pair shares are held firmer while labels are few: the first few are seldom a fair sample.
 */
export function firmnessFor(labels: number): Firmness {
  const shared = 2 + 40 / (1 + labels / 50);
  return {
    ofWeight: (feature) => (feature.startsWith("cue.") ? 6 : feature.startsWith("broken.") ? 0.4 : shared),
    ofBias: shared / 4,
  };
}

export function fitFastModel(memory: Memory, grades: number, starting: Starting): FastModel {
  const start = startOf(memory.examples, grades, starting);
  const { knownQuery, newQuery } = samplesOf(memory, grades);
  const firmness = firmnessFor(memory.examples.length);
  const forgiven = memory.forgivenBeside([]);
  return {
    knownQuery: neverRewardingBreaches(fitRegression(start, knownQuery, firmness)),
    newQuery: neverRewardingBreaches(fitRegression(start, newQuery, firmness)),
    vetoes: CONSTRAINT_KINDS.filter((kind) => !forgiven.includes(kind)),
  };
}

/** A few lenient labels may show that a wrong city costs nothing. They cannot show that it beats the right one. */
function neverRewardingBreaches({ weights, grades }: Regression): Regression {
  const capped = new Map(weights);
  for (const kind of CONSTRAINT_KINDS) {
    capped.set(
      `broken.${kind}`,
      Math.min(0, weights.get(`broken.${kind}`) ?? 0, weights.get(`shape.keeps:${kind}`) ?? 0),
    );
  }
  return { weights: capped, grades };
}

/** Each example as it would be judged: with the other labels for its query, and as if there were none. */
export function samplesOf(
  memory: Memory,
  grades: number,
  examples = memory.sample,
): { knownQuery: Sample[]; newQuery: Sample[] } {
  const knownQuery: Sample[] = [];
  const newQuery: Sample[] = [];
  for (const example of examples) {
    const recalled = memory.recall(example);
    const others = recalled.filter(({ sameQuery }) => !sameQuery);
    const sample = (seen: Recalled[]): Sample => ({
      grade: example.grade,
      features: withVotes(example.features, seen, grades),
    });
    const known = sample(recalled);
    knownQuery.push(known);
    newQuery.push(others.length === recalled.length ? known : sample(others));
  }
  return { knownQuery, newQuery };
}

export function withVotes(features: Features, recalled: readonly Recalled[], grades: number): Features {
  return new Map([...features, ...votesOf(recalled, grades)]);
}

/** A grade between the two ends is given only once some label has used it. */
export function startOf(examples: readonly Example[], grades: number, { bias, weights }: Starting): Regression {
  const used = new Set([0, grades - 1, ...examples.map(({ grade }) => grade)]);
  return {
    weights: new Map(Object.entries(weights)),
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

const regressionCodec = z.object({
  weights: z.codec(z.array(z.tuple([z.string(), z.number()])), z.custom<ReadonlyMap<string, number>>(), {
    decode: (entries) => new Map(entries),
    encode: (weights) => [...weights],
  }),
  grades: z.custom<Regression["grades"]>(Array.isArray),
});

/** To and from what the workspace keeps. */
export const fastModelCodec = z.object({
  knownQuery: regressionCodec,
  newQuery: regressionCodec,
  vetoes: z.custom<FastModel["vetoes"]>(Array.isArray),
});
