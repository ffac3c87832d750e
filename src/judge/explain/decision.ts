// Gives each tier's answer its reasons and its evidence.

import { gradeOf, labelOf, type Scale } from "../../pairs/scale.ts";
import type { TierName } from "../../pairs/verdict.ts";
import { shorten } from "../../text/tokens.ts";
import type { Analysis } from "../analyse.ts";
import type { Example } from "../memory/example.ts";
import { isBroken } from "../parse/constraints/constraint.ts";
import type { FastAnswer } from "../tiers/fast/scorer.ts";
import type { Opinion } from "../tiers/model/opinion.ts";
import { breachOf, citeExample, evidenceFor, mostSimilar } from "./evidence.ts";
import { fastReason } from "./fast-reason.ts";
import type { Citation, ModelSaid, Reason } from "./reason.ts";

export interface Prediction {
  readonly grade: number;
  /** By grade, for the grades that the tier can give. */
  readonly probabilities: ReadonlyMap<number, number>;
}

/** What a tier makes of a pair, in no language yet. */
export interface Decision extends Prediction {
  readonly tier: TierName;
  readonly reasons: readonly Reason[];
  readonly evidence: readonly Citation[];
}

export function reusedDecision(example: Example, scale: Scale): Decision {
  const { grade, source } = example;
  return {
    grade,
    probabilities: new Map([[grade, 1]]),
    tier: "fast",
    reasons: [{ code: "reused", source }],
    evidence: [citeExample(example, scale)],
  };
}

export function fastDecision({ reading, pruned, recalled }: Analysis, answer: FastAnswer, scale: Scale): Decision {
  const similar = mostSimilar(recalled);
  return {
    grade: answer.grade,
    probabilities: answer.probabilities,
    tier: "fast",
    reasons: [fastReason(answer, reading, similar, scale)],
    evidence: evidenceFor(reading, pruned, similar, scale),
  };
}

/** `fused` is what the fast tier's answer and the model's opinion come to together, and may overrule the model. */
export function modelDecision(
  { reading, pruned, recalled }: Analysis,
  answer: FastAnswer,
  { model, label, reasoning, examples, search }: Opinion,
  fused: Prediction,
  scale: Scale,
): Decision {
  const said: ModelSaid = { code: "modelSaid", model, label, reasoning };
  const isOverruled = gradeOf(scale, label) !== fused.grade;
  const reasons: Reason[] = isOverruled
    ? [
        { code: "overruled", given: label, decided: labelOf(scale, fused.grade) },
        fastReason({ ...answer, grade: fused.grade }, reading, mostSimilar(recalled), scale),
      ]
    : [said, ...reading.checks.filter(isBroken).map((check): Reason => ({ code: "caveat", breach: breachOf(check) }))];
  if (search?.findings.length === 0) reasons.push({ code: "nothingFound", query: search.query });

  const pages = (search?.findings ?? []).map(
    ({ url, title, text }): Citation => ({ source: "web", text: shorten(text || title, 300), url }),
  );
  return {
    ...fused,
    tier: pages.length > 0 ? "expert" : "model",
    reasons,
    evidence: [...evidenceFor(reading, pruned, examples, scale), ...pages, { source: "model", said }],
  };
}
