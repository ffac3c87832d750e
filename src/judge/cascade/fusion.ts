import type { Vote } from "../assessor/opinion.ts";
import { minimise } from "../fast/minimise.ts";
import { softmax } from "../fast/regression.ts";
import { gradeOf, type Scale } from "../scale.ts";

/** By grade. */
export type Probabilities = ReadonlyMap<number, number>;

/** What the two tiers said of a pair. */
export interface Hearing {
  readonly fast: Probabilities;
  readonly vote: Vote;
}

/** The weights of a softmax over the grades. A feature that is missing has the weight 0. */
export type Fusion = Readonly<Record<string, number>>;

/** Before any opinions: the fast tier's odds, which the model's label multiplies by about three. */
const START: Fusion = { fast: 1, lean: 1 };
/** How hard each weight is pulled back to its start. */
const FIRMNESS = 2;
const LEAST_CHANCE = 0.02;
const RAREST_SHARE = 0.05;
/** The confidence of a model that states none. */
const USUAL_CONFIDENCE = 0.8;

/** It gives only the grades that the fast tier can, which are those that the team uses. */
export function fuse(fusion: Fusion, hearing: Hearing, scale: Scale): Probabilities {
  const scores = featuresOf(hearing, scale).map((features) =>
    features.reduce((sum, [name, value]) => sum + value * (fusion[name] ?? 0), 0),
  );
  const chances = softmax(scores);
  return new Map([...hearing.fast.keys()].map((grade, at) => [grade, chances[at] ?? 0]));
}

export function fitFusion(hearings: readonly (Hearing & { truth: number })[], scale: Scale): Fusion {
  const rows = hearings.map((hearing) => ({
    truth: [...hearing.fast.keys()].indexOf(hearing.truth),
    grades: featuresOf(hearing, scale),
  }));
  const names = [
    ...new Set([...Object.keys(START), ...rows.flatMap(({ grades }) => grades.flat().map(([name]) => name))]),
  ];
  const slots = new Map(names.map((name, slot) => [name, slot]));
  const origin = Float64Array.from(names, (name) => START[name] ?? 0);

  const best = minimise((point, gradient) => {
    let loss = 0;
    for (const [slot, start] of origin.entries()) {
      const distance = (point[slot] ?? 0) - start;
      gradient[slot] = FIRMNESS * distance;
      loss += (FIRMNESS * distance ** 2) / 2;
    }
    const weightOf = (name: string): number => point[slots.get(name) ?? 0] ?? 0;
    for (const { truth, grades } of rows) {
      const chances = softmax(
        grades.map((features) => features.reduce((sum, [name, value]) => sum + value * weightOf(name), 0)),
      );
      loss -= Math.log(chances[truth] ?? 1);
      for (const [at, features] of grades.entries()) {
        const error = (chances[at] ?? 0) - Number(at === truth);
        for (const [name, value] of features) {
          const slot = slots.get(name) ?? 0;
          gradient[slot] = (gradient[slot] ?? 0) + error * value;
        }
      }
    }
    return loss;
  }, origin);
  return Object.fromEntries(names.map((name, slot) => [name, best[slot] ?? 0]));
}

/**
 * Takes back half of what a grade gains by being common. Where the evidence is weak, the likeliest grade is nearly
 * always a common one, and a judge that never gives the others agrees with people little beyond chance.
 */
export function evened(fusion: Fusion, cases: readonly { truth: number; fast: Probabilities }[]): Fusion {
  const biases = [...(cases[0]?.fast.keys() ?? [])].map((grade) => {
    const share = cases.filter(({ truth }) => truth === grade).length / cases.length;
    return [`bias:${grade}`, (fusion[`bias:${grade}`] ?? 0) - Math.log(Math.max(share, RAREST_SHARE)) / 2];
  });
  return { ...fusion, ...Object.fromEntries(biases) };
}

export function likeliest(probabilities: Probabilities): { grade: number; confidence: number } {
  const [grade, confidence] = [...probabilities].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { grade, confidence };
}

/** For each grade that the fast tier can give, what speaks for it. */
function featuresOf({ fast, vote }: Hearing, scale: Scale): [name: string, value: number][][] {
  const top = scale.length - 1;
  const said = gradeOf(scale, vote.label) ?? 0;
  const logit = (share: number): number => {
    const held = Math.min(1 - LEAST_CHANCE, Math.max(LEAST_CHANCE, share));
    return Math.log(held / (1 - held));
  };
  const usualLean = logit(0.5 + (2 * USUAL_CONFIDENCE - 1) * (said / top - 0.5));
  // How far the probabilities lean beyond what the label alone implies, so that a reply without them loses nothing.
  const surplus = (chances: Vote["stated"]): number =>
    chances
      ? logit(scale.reduce((sum, { label }, grade) => sum + ((chances[label] ?? 0) * grade) / top, 0)) - usualLean
      : 0;
  const [stated, tokens] = [surplus(vote.stated), surplus(vote.tokens)];

  return [...fast].map(([grade, chance]) => {
    const height = grade / top - 0.5;
    return [
      ["fast", Math.log(Math.max(chance, LEAST_CHANCE / 10))],
      [`bias:${grade}`, 1],
      ["agrees", Number(grade === said)],
      ["lean", height * usualLean],
      [`said:${said}`, height],
      ["stated", height * stated],
      ["tokens", height * tokens],
    ];
  });
}
