import { labelOf, type Scale } from "../../pairs/scale.ts";
import { shorten } from "../../text/tokens.ts";
import type { Example } from "../memory/example.ts";
import type { Recalled } from "../memory/memory.ts";
import type { Line } from "../parse/card/lines.ts";
import { bestFirst, lineWeights } from "../parse/card/prune.ts";
import { type BrokenCheck, isBroken } from "../parse/constraints/constraint.ts";
import type { Reading } from "../parse/reader.ts";
import type { Breach, Citation } from "./reason.ts";

const MOST_LINES = 3;
const MOST_EXAMPLES = 3;
const LEAST_RESEMBLANCE = 0.45;

/** The few recalled examples that a person would call similar, closest first. */
export function mostSimilar(recalled: readonly Recalled[]): Recalled[] {
  return closestFirst(recalled.filter((one) => resemblanceOf(one) >= LEAST_RESEMBLANCE)).slice(0, MOST_EXAMPLES);
}

export function closestFirst(recalled: readonly Recalled[]): Recalled[] {
  return recalled.toSorted((a, b) => resemblanceOf(b) - resemblanceOf(a));
}

function resemblanceOf({ queryLikeness, rubricLikeness, titleLikeness, sameOrganisation }: Recalled): number {
  return (queryLikeness * (1 + Math.max(rubricLikeness, titleLikeness))) / 2 + (sameOrganisation ? 0.2 : 0);
}

/** The constraints that are broken, the lines of the pruned card that bear on the query, and the similar examples. */
export function evidenceFor(
  reading: Reading,
  pruned: readonly Line[],
  similar: readonly Recalled[],
  scale: Scale,
): Citation[] {
  const head = pruned.filter(({ isSummary, field }) => isSummary && (field.role === "name" || field.role === "rubric"));
  const weightOf = lineWeights(reading);
  const body = bestFirst(
    pruned.filter((line) => !head.includes(line)),
    weightOf,
  );
  const matching = body.filter((line) => weightOf(line) > 0);
  const lines = new Set([
    ...head,
    ...reading.checks.flatMap(({ compliance }) => compliance?.line ?? []),
    ...(matching.length + head.length > 0 ? matching : body).slice(0, MOST_LINES),
  ]);
  return [
    ...reading.checks
      .filter(isBroken)
      .map((check): Citation => ({ source: "constraint", kind: check.constraint.kind, breach: breachOf(check) })),
    ...[...lines].map(({ text, field }): Citation => ({ source: "card", text, field: field.name })),
    ...similar.map(({ example }) => citeExample(example, scale)),
  ];
}

export function citeExample({ pair, title, rubric, grade }: Example, scale: Scale): Citation {
  return {
    source: "memory",
    query: pair.query,
    id: pair.id,
    title: shorten(title, 80),
    rubric: shorten(rubric, 80),
    label: labelOf(scale, grade),
  };
}

export function breachOf({ constraint, compliance }: BrokenCheck): Breach {
  return {
    code: "breach",
    asked: constraint.asked,
    line: shorten(compliance.line?.statement ?? "", 120),
    metres: compliance.metres,
  };
}
