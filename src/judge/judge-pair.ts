import type { Pair } from "../pairs/pair.ts";
import { labelOf } from "../pairs/scale.ts";
import type { JudgedVerdict } from "../pairs/verdict.ts";
import { hashOf } from "../text/hash.ts";
import { fastDecision, modelDecision, reusedDecision } from "./explain/decision.ts";
import { verdictOf } from "./explain/verdict.ts";
import type { Example } from "./memory/example.ts";
import { isSamePair } from "./memory/identity.ts";
import { pruneCard } from "./parse/card/prune.ts";
import type { Call } from "./tiers/model/call.ts";
import type { Analysis } from "./tiers/model/opinion.ts";
import type { Trained } from "./training/train.ts";
import type { Traits, Working } from "./traits.ts";
import { traitsOf } from "./traits.ts";

export interface Judged {
  readonly verdict: JudgedVerdict;
  /** Whether the memory holds this pair or a duplicate of it. */
  readonly wasLearned: boolean;
  readonly traits: Traits & Working;
}

export interface PairOptions {
  readonly reuseLabels?: boolean | undefined;
  /** Whether the pair goes to the model. By default the cascade decides. */
  readonly escalate?: boolean | undefined;
  /** Is given each answered call, even if the pair then fails. */
  readonly trail?: Call[];
}

/** Throws a CallError, a Stop or a Deferred where an outside service was needed and gave no answer. */
export async function judgePair(pair: Pair, judge: Trained, options: PairOptions = {}): Promise<Judged> {
  const { fast, cascade, scale } = judge;

  const { analysis, duplicates } = await prepare(pair, judge);
  const traits = { ...traitsOf(analysis.reading), kept: analysis.pruned.map(({ text }) => hashOf(text)) };
  const about = { wasLearned: duplicates.length > 0, traits };
  const own = options.reuseLabels ? duplicates.find((example) => isSamePair(pair, example.pair)) : undefined;
  if (own) return { verdict: verdictOf(analysis.reading, reusedDecision(own, scale), scale), ...about };

  const answer = fast.answer(analysis.reading, analysis.recalled, duplicates);
  if (!cascade?.escalates(answer, duplicates, options.escalate)) {
    return { verdict: verdictOf(analysis.reading, fastDecision(analysis, answer, scale), scale), ...about };
  }

  const opinion = await cascade.assessor.opinionOn(analysis, options.trail);
  const fused = cascade.decide(answer, opinion, duplicates);
  const alone = { label: labelOf(scale, answer.grade), confidence: answer.probabilities.get(answer.grade) ?? 0 };
  return {
    verdict: verdictOf(analysis.reading, modelDecision(analysis, answer, opinion, fused, scale), scale),
    ...about,
    traits: { ...traits, fast: alone },
  };
}

/** Repairs the query, prunes the card, and recalls similar labelled pairs. */
export async function prepare(
  pair: Pair,
  { reader, memory }: Trained,
): Promise<{ analysis: Analysis; duplicates: Example[] }> {
  const reading = await reader.read(pair);
  const pruned = await pruneCard(reading, reader.embedder);
  const recalled = memory.recall(reading);
  const duplicates = memory.duplicatesOf(reading);
  return { analysis: { reading, pruned, recalled, forgiven: memory.forgivenBeside(duplicates) }, duplicates };
}
