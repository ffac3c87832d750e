import { readFileSync } from "node:fs";
import { z } from "zod";
import { packagePath } from "../../../package-path.ts";
import { CONSTRAINT_KINDS } from "../../parse/constraints/constraint.ts";

const startingSchema = z.object({ bias: z.number(), weights: z.record(z.string(), z.number()) });

/** What a fit starts from, and whether it may go on to learn what has no bearing on relevance. */
export type Starting = z.infer<typeof startingSchema> & { readonly habits?: boolean };

export const STARTING_FILE = packagePath("vocabulary/starting-weights.json");

/** Set by rule: a broken constraint all but decides the verdict, until labels show otherwise. */
export const BROKEN_WEIGHTS = Object.fromEntries(CONSTRAINT_KINDS.map((kind) => [`broken.${kind}`, -4]));

/** Set by rule too, since the train files have few such pairs, or none. */
const RULED_WEIGHTS = {
  "kind.stranger": -1.2,
  "kind.strangerByName": -1.5,
  "match.missingName": -0.8,
  "kept.brand": 1.5,
  "kept.amenity": 0.5,
  "distance.far": -0.4,
  "rerank.score": 1,
};

/** The weights before any labels. A neural model's cosines run higher than those of words, so it has its own. */
export function startingFor(embedderId: string, { habits = true } = {}): Starting {
  const both = z.object({ words: startingSchema, neural: startingSchema });
  const { words, neural } = both.parse(JSON.parse(readFileSync(STARTING_FILE, "utf8")));
  const { bias, weights } = embedderId === "words" ? words : neural;
  return { bias, weights: { ...weights, ...RULED_WEIGHTS, ...BROKEN_WEIGHTS }, habits };
}
