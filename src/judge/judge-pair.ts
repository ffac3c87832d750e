import type { Judge } from "./assemble.ts";
import { pruneCard } from "./card/prune.ts";
import { citeExample, evidenceFor, mostSimilar } from "./evidence.ts";
import { reasonFor } from "./fast/reason.ts";
import type { Example } from "./memory/example.ts";
import { isSamePair } from "./memory/identity.ts";
import type { Pair } from "./pair.ts";
import { labelOf, type Scale } from "./scale.ts";
import type { JudgedVerdict } from "./verdict.ts";

export interface Judged {
  readonly verdict: JudgedVerdict;
  /** Whether the memory holds this pair or a duplicate of it. */
  readonly wasLearned: boolean;
}

export async function judgePair(pair: Pair, judge: Judge, { reuseLabels = false } = {}): Promise<Judged> {
  const { reader, memory, fast, scale } = judge;

  const reading = await reader.read(pair);
  const duplicates = memory.duplicatesOf(reading);
  const own = reuseLabels ? duplicates.find((example) => isSamePair(pair, example.pair)) : undefined;
  if (own) return { verdict: reusedVerdict(pair, own, scale), wasLearned: true };

  const pruned = await pruneCard(reading, reader.embedder);
  const recalled = memory.recall(reading);
  const answer = fast.answer(reading, recalled, duplicates);

  const similar = mostSimilar(recalled);
  const verdict: JudgedVerdict = {
    query: pair.query,
    id: pair.id,
    status: "judged",
    ...labelled(answer.grade, answer.probabilities, scale),
    tier: "fast",
    reason: reasonFor(answer, reading, similar, scale),
    evidence: evidenceFor(reading, pruned, similar, scale),
    ...(reading.wasRepaired && { repairedQuery: reading.query.text }),
  };
  return { verdict, wasLearned: duplicates.length > 0 };
}

function reusedVerdict({ query, id }: Pair, example: Example, scale: Scale): JudgedVerdict {
  return {
    query,
    id,
    status: "judged",
    ...labelled(example.grade, new Map([[example.grade, 1]]), scale),
    tier: "fast",
    reason: `This very pair was learned from ${example.source}, and its label is reused.`,
    evidence: [citeExample(example, scale)],
    reused: true,
  };
}

function labelled(
  grade: number,
  probabilities: ReadonlyMap<number, number>,
  scale: Scale,
): Pick<JudgedVerdict, "label" | "confidence" | "probabilities"> {
  const round = (chance: number): number => Math.round(chance * 1e4) / 1e4;
  // The chosen grade takes up the others' rounding, so that the sum stays 1.
  const confidence = round(
    [...probabilities].reduce((left, [other, chance]) => left - (other === grade ? 0 : round(chance)), 1),
  );
  const entries = [...probabilities].map(([other, chance]) => [
    labelOf(scale, other),
    other === grade ? confidence : round(chance),
  ]);
  return { label: labelOf(scale, grade), confidence, probabilities: Object.fromEntries(entries) };
}
