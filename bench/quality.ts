import { judgePair } from "../src/judge/judge-pair.ts";
import { tiersOf } from "../src/judge/pipeline.ts";
import { type Trained, type TrainingParts, train } from "../src/judge/training/train.ts";
import type { LabelledPair } from "../src/labels/stored.ts";
import type { Outcome } from "../src/metrics/agreement.ts";
import { meanOf } from "../src/metrics/estimates.ts";
import { groupedInterval, type Interval } from "../src/metrics/intervals.ts";
import { queryFamilyOf } from "../src/pairs/identity.ts";
import { gradeOf } from "../src/pairs/scale.ts";
import { hashOf } from "../src/text/hash.ts";

const FOLDS = 5;

export async function outcomesOf(pairs: readonly LabelledPair[], judge: Trained): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { pair, grade } of pairs) {
    const { label, confidence } = (await judgePair(pair, { ...judge, tiers: tiersOf(judge) })).verdict;
    const given = gradeOf(judge.scale, label);
    if (given === undefined) throw new Error(`The label ${label} is not on the scale.`);
    outcomes.push({ truth: grade, given, confidence, group: queryFamilyOf(pair.query) });
  }
  return outcomes;
}

/** Judges each fifth of the pairs with a judge that learned the rest. By query, no query is on both sides. */
export async function crossValidate(
  pairs: readonly LabelledPair[],
  by: "query" | "pair",
  parts: Omit<TrainingParts, "learned">,
): Promise<Outcome[]> {
  const foldOf = ({ pair }: LabelledPair): number =>
    hashOf(`${queryFamilyOf(pair.query)} ${by === "pair" ? pair.id : ""}`) % FOLDS;
  const outcomes: Outcome[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const judge = await train({ ...parts, learned: pairs.filter((pair) => foldOf(pair) !== fold) });
    outcomes.push(
      ...(await outcomesOf(
        pairs.filter((pair) => foldOf(pair) === fold),
        judge,
      )),
    );
  }
  return outcomes;
}

/** Two judges' accuracy on the same pairs in the same order, and the interval of the gain. Queries are resampled. */
export function gainOf(
  first: readonly Outcome[],
  second: readonly Outcome[],
): { before: number; after: number; interval: Interval | null } {
  const isRight = (outcome?: Outcome): number => Number(outcome?.truth === outcome?.given);
  const changes = second.map((outcome, at) => ({
    group: outcome.group,
    change: isRight(outcome) - isRight(first[at]),
  }));
  const interval = groupedInterval(changes, (sample) => meanOf(sample.map(({ change }) => change)));
  return { before: meanOf(first.map(isRight)), after: meanOf(second.map(isRight)), interval };
}
