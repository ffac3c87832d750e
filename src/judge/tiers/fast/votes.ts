import type { Features, PackedFeatures } from "../../../learning/features.ts";
import type { Steps } from "../../../learning/steps.ts";
import type { Example } from "../../memory/example.ts";
import type { Memory, Recalled } from "../../memory/memory.ts";

/** How much each recalled example counts in each vote. */
const VOTES: Readonly<Record<string, (recalled: Recalled) => number>> = {
  query: ({ sameQuery }) => Number(sameQuery),
  queryAndRubric: ({ sameQuery, rubricLikeness }) => Number(sameQuery) * rubricLikeness ** 3,
  queryAndOtherRubric: ({ sameQuery, rubricLikeness }) => Number(sameQuery) * (1 - rubricLikeness ** 3),
  queryAndTitle: ({ sameQuery, titleLikeness }) => Number(sameQuery) * titleLikeness ** 3,
  likeQuery: ({ sameQuery, queryLikeness }) => (sameQuery ? 0 : queryLikeness ** 3),
  likeQueryAndRubric: ({ sameQuery, queryLikeness, rubricLikeness }) =>
    sameQuery ? 0 : (queryLikeness * rubricLikeness) ** 3,
  likeQueryAndTitle: ({ sameQuery, queryLikeness, titleLikeness }) =>
    sameQuery ? 0 : (queryLikeness * titleLikeness) ** 3,
  organisation: ({ sameOrganisation }) => Number(sameOrganisation),
};

const NAMED = Object.entries(VOTES).map(([name, weightOf]) => ({
  weightOf,
  names: [`vote.${name}`, `turnout.${name}`] as const,
}));

/** For each vote, which way the recalled labels lean, from -1 to 1, and how many there were to ask. */
export function votesOf(recalled: readonly Recalled[], grades: number): Features {
  const features = new Map<string, number>();
  for (const { weightOf, names } of NAMED) {
    let turnout = 0;
    let lean = 0;
    for (const one of recalled) {
      const weight = weightOf(one);
      turnout += weight;
      lean += weight * ((2 * one.example.grade) / (grades - 1) - 1);
    }
    if (turnout === 0) continue;
    features.set(names[0], lean / (turnout + 1));
    features.set(names[1], Math.log1p(turnout) / 3);
  }
  return features;
}

/** For a query that has other labels in the memory, and for one that has none. */
export interface ByQuery<Value> {
  readonly knownQuery: Value;
  readonly newQuery: Value;
}

/** By the example's id: the votes on it, with the other labels for its query and as if there were none. */
export type VoteTable = ReadonlyMap<number, ByQuery<PackedFeatures>>;

export type VoteLookup = Pick<VoteTable, "get">;

/** Recalls for each of these examples, as if it were being judged. */
export function* voteTableOf(examples: readonly Example[], memory: Memory, grades: number): Steps<VoteTable> {
  const { featureNames } = memory;
  // All are numbered at once, so that no later fit of this memory meets a name that the first did not.
  for (const name of NAMED.flatMap(({ names }) => names)) featureNames.add(name);
  const table = new Map<number, ByQuery<PackedFeatures>>();
  for (const example of examples) {
    const recalled = memory.recall(example);
    const others = recalled.filter(({ sameQuery }) => !sameQuery);
    const knownQuery = featureNames.pack(votesOf(recalled, grades));
    const newQuery = others.length === recalled.length ? knownQuery : featureNames.pack(votesOf(others, grades));
    table.set(example.id, { knownQuery, newQuery });
    yield;
  }
  return table;
}
