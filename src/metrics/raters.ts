// Agreement between raters on an ordered scale, beyond plain accuracy and kappa.
import { type Confusion, marginsOf } from "./confusion.ts";

type Distance = (a: number, b: number) => number;

/** Cohen's, where a disagreement costs its distance in grades to this power. Null where only one grade was used. */
export function weightedKappaOf(confusion: Confusion, power: 1 | 2): number | null {
  const margins = marginsOf(confusion);
  const distance: Distance = (a, b) => Math.abs(a - b) ** power;
  const byChance = margins.map(({ truly }) => margins.map(({ given }) => truly * given));
  const expected = meanOver(byChance, distance);
  return expected === 0 ? null : 1 - meanOver(confusion, distance) / expected;
}

/** Krippendorff's alpha for ordinal data. Null where only one grade was used. */
export function ordinalAlphaOf(confusion: Confusion): number | null {
  const uses = marginsOf(confusion).map(({ truly, given }) => truly + given);
  const midRanks = uses.map((count, grade) => uses.slice(0, grade).reduce((sum, below) => sum + below, count / 2));
  const distance: Distance = (a, b) => ((midRanks[a] ?? 0) - (midRanks[b] ?? 0)) ** 2;
  const byChance = uses.map((count, a) => uses.map((other, b) => count * (other - Number(a === b))));
  const expected = meanOver(byChance, distance);
  return expected === 0 ? null : 1 - meanOver(confusion, distance) / expected;
}

/** Every two votes on one pair, as if two raters had cast them all. Krippendorff's alpha of any number of raters is this table's. */
export function coincidencesOf(pairs: readonly (readonly number[])[], grades: number): Confusion {
  const counts = Array.from({ length: grades }, () => Array<number>(grades).fill(0));
  for (const votes of pairs) {
    for (const [at, a] of votes.entries()) {
      const row = counts[a] ?? [];
      for (const [other, b] of votes.entries()) if (at !== other) row[b] = (row[b] ?? 0) + 0.5 / (votes.length - 1);
    }
  }
  return counts;
}

/** Accuracy, where a miss by one grade earns half. On a scale of two grades that would be every miss, so none does. */
export function halfCreditOf(confusion: Confusion): number {
  return meanOver(confusion, (a, b) => (a === b ? 1 : Math.abs(a - b) === 1 && confusion.length > 2 ? 0.5 : 0));
}

/** Two grades: those below `lowest`, and the rest. */
export function binarised(confusion: Confusion, lowest: number): Confusion {
  const cell = (truly: boolean, given: boolean): number =>
    sumOver(confusion, (a, b) => Number(a >= lowest === truly && b >= lowest === given));
  return [false, true].map((truly) => [cell(truly, false), cell(truly, true)]);
}

function meanOver(counts: Confusion, value: Distance): number {
  return sumOver(counts, value) / sumOver(counts, () => 1);
}

function sumOver(counts: Confusion, value: Distance): number {
  return counts.reduce((total, row, a) => row.reduce((sum, count, b) => sum + count * value(a, b), total), 0);
}
