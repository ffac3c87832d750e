import { expect, test } from "vitest";
import { agreementOf, pooled } from "./agreement.ts";
import { shareInterval } from "./intervals.ts";
import { seeded } from "./random.ts";

const outcome = (truth, given, confidence = 0.5, group = "") => ({ truth, given, confidence, group });

test("kappa and macro-F1 are scikit-learn's, and lie inside their intervals", () => {
  const outcomes = Array.from({ length: 50 }, (_, at) => {
    const truth = ((at * at) % 7) % 3;
    return outcome(truth, at % 3 ? truth : at % 2, 0.5, String(at));
  });
  const { kappa, kappaInterval, macroF1 } = agreementOf(outcomes, ["a", "b", "c", "unused"]);
  expect(kappa).toBeCloseTo(0.6347942, 6);
  expect(macroF1).toBeCloseTo(0.7517787, 6);
  expect(kappaInterval[0]).toBeLessThan(kappa);
  expect(kappaInterval[1]).toBeGreaterThan(kappa);
});

test("the interval of a share is Wilson's", () => {
  expect(shareInterval(81, 263).map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
  expect(shareInterval(0, 20).map((end) => end.toFixed(4))).toEqual(["0.0000", "0.1611"]);
});

test("confidence picks the surer half and gives the calibration error", () => {
  const outcomes = [outcome(1, 0, 0.6), outcome(1, 1, 0.9), outcome(0, 0, 0.6), outcome(1, 1, 0.9)];
  const agreement = agreementOf(outcomes, [0, 1]);
  expect(agreement).toMatchObject({
    accuracy: 0.75,
    majority: { label: 1, accuracy: 0.75 },
    confidentHalf: { n: 2, accuracy: 1 },
    confusion: {
      counts: [
        [1, 0],
        [1, 2],
      ],
    },
  });
  expect(agreement.calibrationError).toBeCloseTo(0.1);
});

test("what cannot be measured is missing, and never 0", () => {
  expect(agreementOf([], [0, 1])).toBeUndefined();
  expect(agreementOf([outcome(1, 1), outcome(1, 1)], [0, 1])).toMatchObject({ kappa: null, macroF1Interval: null });
});

test("pooled outcomes give the same figures, and an interval as wide as the groups call for", () => {
  const random = seeded("pools");
  // Each query's ten pairs are right or wrong together, so only 2,000 are independent.
  const outcomes = Array.from({ length: 2000 }, (_, query) => {
    const [truth, confidence] = [query % 2, 0.5 + random() / 2];
    return Array(10).fill({ truth, given: random() < confidence ? truth : 1 - truth, confidence, group: `${query}` });
  }).flat();
  const shareRight = (some) => some.filter(({ truth, given }) => truth === given).length / some.length;
  const {
    n,
    accuracy,
    accuracyInterval: [low, high],
    confidentHalf,
  } = agreementOf(pooled(pooled(outcomes, 100), 100), [0, 1]);
  expect([n, accuracy, confidentHalf.n]).toEqual([20_000, shareRight(outcomes), 10_000]);
  expect(confidentHalf.accuracy).toBeCloseTo(
    shareRight(outcomes.toSorted((a, b) => b.confidence - a.confidence).slice(0, 10_000)),
    2,
  );
  expect((high - low) / (2 * 1.96 * Math.sqrt((accuracy * (1 - accuracy)) / 2000))).toBeCloseTo(1, 0.5);
});
