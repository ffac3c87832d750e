import { expect, test } from "vitest";
import { seeded } from "./random.ts";
import { coincidencesOf, ordinalAlphaOf } from "./raters.ts";
import { majorityOf, reliabilityOf, weighed } from "./votes.ts";

test.each([
  [[1, 1, 0], 1],
  [[0, 1], 0],
  [[3, 0, 1], 1],
  [[0, 0, 2, 3, 3], 3],
])("the majority of %j is %d", (grades, wanted) => {
  expect(majorityOf(grades)).toBe(wanted);
});

test("two careful raters outweigh three who answer at random", () => {
  const random = seeded("raters");
  const truths = Array.from({ length: 400 }, () => Number(random() < 0.5));
  const pairs = truths.map((truth) =>
    [0.95, 0.95, 0.55, 0.5, 0.5].map((care, at) => ({ rater: `r${at}`, grade: random() < care ? truth : 1 - truth })),
  );
  const reliability = reliabilityOf(pairs, 2);
  const rightBy = (decide) => pairs.filter((votes, at) => decide(votes) === truths[at]).length / pairs.length;
  expect(rightBy((votes) => weighed(votes, reliability))).toBeGreaterThan(0.93);
  expect(rightBy((votes) => majorityOf(votes.map(({ grade }) => grade)))).toBeLessThan(0.89);
});

test("raters with a few votes each are not weighed", () => {
  const votes = [1, 1, 0].map((grade, at) => ({ rater: `r${at}`, grade }));
  expect(weighed(votes, reliabilityOf(Array(5).fill(votes), 2))).toBeUndefined();
});

test("alpha is Krippendorff's own figure for his example of four raters with missing labels", () => {
  const units = "111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3".split(" ");
  const pairs = units.map((unit) => [...unit].map((label) => label - 1));
  expect(ordinalAlphaOf(coincidencesOf(pairs, 5))).toBeCloseTo(0.815, 3);
});
