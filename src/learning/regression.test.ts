import { expect, test } from "vitest";
import { startOf } from "../judge/tiers/fast/fit.ts";
import { fitRegression, predict } from "./regression.ts";

const firm = (weight) => ({ ofWeight: () => weight, ofBias: 0.5 });
const blank = { bias: 0, weights: {} };
const sample = (grade, features) => ({ grade, features: new Map(Object.entries(features)) });

test("with two grades the weights are scikit-learn's", () => {
  const samples = Array.from({ length: 40 }, (_, at) => {
    const [a, b] = [Math.sin(at), Math.cos(3 * at)];
    return sample(Number(a - b / 2 + Math.sin(7 * at) > 0.2), { a, b });
  });
  // LogisticRegression(C=0.5), with the intercept as a constant column of √8 so that it is penalised as ours is.
  const { weights, grades } = fitRegression(startOf([], 2, blank), samples, firm(2));
  expect(weights.get("a")).toBeCloseTo(1.2597, 2);
  expect(weights.get("b")).toBeCloseTo(-0.3994, 2);
  expect(grades[1].bias - grades[0].bias).toBeCloseTo(-0.2705, 2);
});

test("a middle grade wins where the score is middling", () => {
  const samples = Array.from({ length: 90 }, (_, at) => sample(at % 3, { x: (at % 3) - 1 }));
  const fitted = fitRegression(startOf(samples, 3, blank), samples, firm(1));
  const winners = [-1, 0, 1].map((x) => {
    const chances = predict(fitted, new Map([["x", x]]));
    return chances.indexOf(Math.max(...chances));
  });
  expect(winners).toEqual([0, 1, 2]);
});

test("a weight that no sample touches stays where it started", () => {
  const start = startOf([], 2, { bias: 0, weights: { idle: 1.5 } });
  expect(fitRegression(start, [sample(1, { x: 1 }), sample(0, { x: -1 })], firm(1)).weights.get("idle")).toBe(1.5);
});
