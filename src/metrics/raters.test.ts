import { expect, test } from "vitest";
import { studentQuantile } from "./intervals.ts";
import { pairedDifference } from "./paired.ts";
import { correctedByPairs, correctedByQueries } from "./prediction-powered.ts";
import { seeded } from "./random.ts";
import { halfCreditOf, ordinalAlphaOf, weightedKappaOf } from "./raters.ts";

const COUNTS = [
  [10, 3, 1],
  [2, 5, 4],
  [0, 2, 13],
];

test("weighted kappa is scikit-learn's, and alpha the krippendorff package's", () => {
  expect(weightedKappaOf(COUNTS, 1)).toBeCloseTo(0.6495957, 6);
  expect(weightedKappaOf(COUNTS, 2)).toBeCloseTo(0.7444634, 6);
  expect(ordinalAlphaOf(COUNTS)).toBeCloseTo(0.7445091, 6);
  expect([weightedKappaOf([[3]], 2), ordinalAlphaOf([[3]])]).toEqual([null, null]);
});

test("a miss by one grade earns half, unless there are only two grades", () => {
  expect(halfCreditOf(COUNTS)).toBe((28 + 11 / 2) / 40);
  expect(
    halfCreditOf([
      [1, 1],
      [1, 1],
    ]),
  ).toBe(0.5);
});

test.each([
  [2, 4.303],
  [5, 2.571],
  [30, 2.042],
])("Student's quantile for %d degrees of freedom is %d", (freedom, quantile) => {
  expect(studentQuantile(freedom)).toBeCloseTo(quantile, 2);
});

test("twenty wins on one query prove less than twenty on twenty, and no flips prove nothing", () => {
  const findingOf = (changeOf) =>
    pairedDifference(Array.from({ length: 400 }, (_, at) => ({ group: String(at % 20), change: changeOf(at) })));
  expect(findingOf((at) => Number(at < 20)).finding).toBe("better");
  expect(findingOf((at) => Number(at % 20 === 0)).finding).toBe("can't tell");
  expect(findingOf(() => 0).interval[1]).toBeGreaterThan(0);
});

test("either kind of sample takes away a judge's bias", () => {
  const random = seeded(1);
  const humans = Array.from({ length: 4000 }, () => Number(random() < 0.3));
  const rows = humans.map((human, at) => ({
    judge: human || Number(random() < 0.4),
    human: at % 7 === 0 ? human : undefined,
  }));
  const terms = rows.map((row, at) => ({ ...row, query: at % 400, weight: 0.1 }));
  for (const { interval } of [correctedByQueries(rows), correctedByPairs(terms, 400)]) {
    expect(interval).toEqual([expect.closeTo(0.27, 1), expect.closeTo(0.33, 1)]);
  }
});
