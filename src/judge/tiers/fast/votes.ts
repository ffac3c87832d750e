import type { Features } from "../../../learning/regression.ts";
import type { Recalled } from "../../memory/memory.ts";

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

/** For each vote, which way the recalled labels lean, from -1 to 1, and how many there were to ask. */
export function votesOf(recalled: readonly Recalled[], grades: number): Features {
  const features = new Map<string, number>();
  for (const [name, weightOf] of Object.entries(VOTES)) {
    let turnout = 0;
    let lean = 0;
    for (const one of recalled) {
      const weight = weightOf(one);
      turnout += weight;
      lean += weight * ((2 * one.example.grade) / (grades - 1) - 1);
    }
    if (turnout === 0) continue;
    features.set(`vote.${name}`, lean / (turnout + 1));
    features.set(`turnout.${name}`, Math.log1p(turnout) / 3);
  }
  return features;
}
