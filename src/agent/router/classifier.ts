import type { Features } from "../../learning/features.ts";
import { fitRegression, predict } from "../../learning/regression.ts";
import { featuresOf } from "./features.ts";
import { KINDS, type Kind, type Mode } from "./kinds.ts";

export interface Example {
  readonly question: string;
  readonly mode: Mode;
  readonly kind?: Kind | undefined;
  /** How many times it counts. */
  readonly weight?: number;
}

/** A yes-or-no regression, as JSON. */
interface Scorer {
  readonly bias: number;
  readonly weights: readonly (readonly [string, number])[];
}

export interface Classifier {
  readonly expert: Scorer;
  readonly kinds: readonly (readonly [Kind, Scorer])[];
  /** The least score that goes to the expert. */
  readonly threshold: number;
}

interface Sample extends Example {
  readonly features: Features;
}

const FIRMNESS = 0.1;
const FOLDS = 4;

/** `share` of the `traffic` will go to the expert. Without traffic, the examples stand for it, each scored by a fit that has not seen it. */
export function fitClassifier(examples: readonly Example[], share: number, traffic?: readonly string[]): Classifier {
  const samples = samplesOf(examples);
  const expert = fitScorer(samples, isExpert);
  const experts = samples.filter(({ kind }) => kind);
  const kinds = KINDS.filter((kind) => experts.some((one) => one.kind === kind));
  const scores = traffic?.map(featuresOf).map(scoreBy(expert)) ?? heldOutScores(examples);
  const threshold = share >= 1 ? 0 : (scores.sort((a, b) => b - a)[Math.round(share * scores.length) - 1] ?? 2);
  return { expert, threshold, kinds: kinds.map((kind) => [kind, fitScorer(experts, (one) => one.kind === kind)]) };
}

export function classify(
  { expert, kinds, threshold }: Classifier,
  question: string,
): { mode: Mode; kind: Kind; score: number } {
  const features = featuresOf(question);
  const score = scoreBy(expert)(features);
  const [likeliest] = kinds
    .map(([kind, scorer]) => ({ kind, score: scoreBy(scorer)(features) }))
    .sort((a, b) => b.score - a.score);
  return { mode: score >= threshold ? "expert" : "fast", kind: likeliest?.kind ?? "research", score };
}

/** In the examples' order. */
function heldOutScores(examples: readonly Example[]): number[] {
  const samples = samplesOf(examples);
  const scorers = Array.from({ length: FOLDS }, (_, fold) =>
    scoreBy(
      fitScorer(
        samples.filter((_, at) => at % FOLDS !== fold),
        isExpert,
      ),
    ),
  );
  return samples.map(({ features }, at) => scorers[at % FOLDS]?.(features) ?? 0);
}

const isExpert = ({ mode }: Example): boolean => mode === "expert";
const samplesOf = (examples: readonly Example[]): Sample[] =>
  examples.map((example) => ({ ...example, features: featuresOf(example.question) }));
const gradesAt = (bias: number): { grade: number; height: number; bias: number }[] => [
  { grade: 0, height: -0.5, bias: 0 },
  { grade: 1, height: 0.5, bias },
];

function fitScorer(samples: readonly Sample[], isYes: (sample: Sample) => boolean): Scorer {
  const { weights, grades } = fitRegression(
    { weights: new Map(), grades: gradesAt(0) },
    samples.flatMap((sample) =>
      Array(sample.weight ?? 1).fill({ features: sample.features, grade: Number(isYes(sample)) }),
    ),
    { ofWeight: () => FIRMNESS, ofBias: FIRMNESS },
  );
  const [no, yes] = grades.map(({ bias }) => bias);
  return { bias: (yes ?? 0) - (no ?? 0), weights: [...weights] };
}

function scoreBy({ bias, weights }: Scorer): (features: Features) => number {
  const regression = { weights: new Map(weights), grades: gradesAt(bias) };
  return (features) => predict(regression, features)[1] ?? 0;
}
