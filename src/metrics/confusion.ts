/** Counts by the true grade (row) and the given grade (column). */
export type Confusion = readonly (readonly number[])[];

export function confusionOf(
  outcomes: readonly { truth: number; given: number; times?: number }[],
  grades: number,
): number[][] {
  const rows = Array.from({ length: grades }, () => new Array<number>(grades).fill(0));
  for (const { truth, given, times = 1 } of outcomes) {
    const row = rows[truth];
    if (row) row[given] = (row[given] ?? 0) + times;
  }
  return rows;
}

/** Cohen's kappa. Null where both sides gave one and the same grade throughout, so that chance explains it all. */
export function kappaOf(confusion: Confusion): number | null {
  const grades = marginsOf(confusion);
  const n = sum(grades.map(({ truly }) => truly));
  const observed = sum(grades.map(({ both }) => both)) / n;
  const expected = sum(grades.map(({ truly, given }) => truly * given)) / n ** 2;
  return expected === 1 ? null : (observed - expected) / (1 - expected);
}

/** The mean F1 of the grades that either side used. */
export function macroF1Of(confusion: Confusion): number {
  const used = marginsOf(confusion).filter(({ truly, given }) => truly + given > 0);
  return sum(used.map(({ truly, given, both }) => (2 * both) / (truly + given))) / used.length;
}

export function marginsOf(confusion: Confusion): { truly: number; given: number; both: number }[] {
  return confusion.map((row, grade) => ({
    truly: sum(row),
    given: sum(confusion.map((other) => other[grade] ?? 0)),
    both: row[grade] ?? 0,
  }));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
