// Puts each tier's answer into the words and fields of a verdict.

import type { Pair } from "../../pairs/pair.ts";
import { gradeOf, labelOf, type Scale } from "../../pairs/scale.ts";
import type { Evidence, JudgedVerdict, Tier } from "../../pairs/verdict.ts";
import { shorten } from "../../text/tokens.ts";
import type { Example } from "../memory/example.ts";
import { isBroken } from "../parse/constraints/constraint.ts";
import type { Reading } from "../parse/reader.ts";
import type { Decision } from "../tiers/cascade/cascade.ts";
import type { FastAnswer } from "../tiers/fast/tier.ts";
import type { Analysis, Opinion } from "../tiers/model/opinion.ts";
import { citeExample, evidenceFor, mostSimilar } from "./evidence.ts";
import { describeBreach, reasonFor } from "./reason.ts";

export function fastVerdict({ reading, pruned, recalled }: Analysis, answer: FastAnswer, scale: Scale): JudgedVerdict {
  const similar = mostSimilar(recalled);
  return {
    ...headOf(reading.pair, answer, "fast", scale),
    reason: reasonFor(answer, reading, similar, scale),
    evidence: evidenceFor(reading, pruned, similar, scale),
    ...repairOf(reading),
  };
}

export function modelVerdict(
  { reading, pruned, recalled }: Analysis,
  answer: FastAnswer,
  opinion: Opinion,
  decision: Decision,
  scale: Scale,
): JudgedVerdict {
  const { model, label, reasoning, examples, search } = opinion;
  const said = reasoning === "" ? `${model} gave ${label}.` : reasoning;
  const isOverruled = gradeOf(scale, label) !== decision.grade;
  const reason = isOverruled
    ? [
        `The model gave ${label}, but in such cases the learned labels point to ${labelOf(scale, decision.grade)}.`,
        reasonFor({ ...answer, grade: decision.grade }, reading, mostSimilar(recalled), scale),
      ]
    : [said, ...reading.checks.filter(isBroken).map((check) => `Note that ${describeBreach(check)}.`)];
  if (search?.findings.length === 0) reason.push(`A search for «${search.query}» found nothing about this very card.`);

  const findings = (search?.findings ?? []).map(
    ({ url, title, text }): Evidence => ({ source: "web", text: shorten(text || title, 300), url }),
  );
  return {
    ...headOf(reading.pair, decision, findings.length > 0 ? "expert" : "model", scale),
    reason: reason.join(" "),
    evidence: [
      ...evidenceFor(reading, pruned, examples, scale),
      ...findings,
      { source: "model", text: said, model, label },
    ],
    ...repairOf(reading),
  };
}

export function reusedVerdict(pair: Pair, example: Example, scale: Scale): JudgedVerdict {
  const { grade, source } = example;
  return {
    ...headOf(pair, { grade, probabilities: new Map([[grade, 1]]) }, "fast", scale),
    reason: `This very pair was learned from ${source}, and its label is reused.`,
    evidence: [citeExample(example, scale)],
    reused: true,
  };
}

function headOf(
  { query, id }: Pair,
  { grade, probabilities }: Decision,
  tier: Tier,
  scale: Scale,
): Omit<JudgedVerdict, "reason" | "evidence"> {
  const round = (chance: number): number => Math.round(chance * 1e4) / 1e4;
  // The chosen grade takes up the others' rounding, so that the sum stays 1.
  const confidence = round(
    [...probabilities].reduce((left, [other, chance]) => left - (other === grade ? 0 : round(chance)), 1),
  );
  const entries = [...probabilities].map(([other, chance]) => [
    labelOf(scale, other),
    other === grade ? confidence : round(chance),
  ]);
  const label = labelOf(scale, grade);
  return { query, id, status: "judged", label, confidence, probabilities: Object.fromEntries(entries), tier };
}

function repairOf({ wasRepaired, query }: Reading): Pick<JudgedVerdict, "repairedQuery"> {
  return wasRepaired ? { repairedQuery: query.text } : {};
}
