import type { PhraseMatch } from "../../../text/phrases.ts";
import { likeness, type Word } from "../../../text/words.ts";
import type { Kind } from "./kinds.ts";

/** What a card's kind is to the kind that a query wants, closest first. */
const RELATIONS = ["same", "narrower", "broader", "related", "sibling", "other"] as const;
export type Relation = (typeof RELATIONS)[number];

export interface Kinship {
  readonly relation: Relation;
  /** The words of the query that it is about. */
  readonly words: readonly Word[];
}

/** The closest relation between any kind wanted and any of the card's. Undefined where either side has none. */
export function closestKinship(wanted: readonly PhraseMatch<Kind>[], card: readonly Kind[]): Kinship | undefined {
  const all = wanted.flatMap(({ meaning, words }) =>
    card.map((kind) => ({ relation: relationOf(kind, meaning), words })),
  );
  return all.sort(
    (a, b) => RELATIONS.indexOf(a.relation) - RELATIONS.indexOf(b.relation) || b.words.length - a.words.length,
  )[0];
}

export function satisfies(kinship: Kinship | undefined): boolean {
  return kinship?.relation === "same" || kinship?.relation === "narrower";
}

function relationOf(kind: Kind, wanted: Kind): Relation {
  if (kind === wanted) return "same";
  if (kind.lineage.has(wanted)) return "narrower";
  if (wanted.lineage.has(kind)) return "broader";
  if (kind.related.has(wanted)) return "related";
  return [...kind.lineage].some((ancestor) => wanted.lineage.has(ancestor)) ? "sibling" : "other";
}

/** From 0 to 1: how well the word matches something that these kinds are called, or offer. */
export function usualFor(kinds: Iterable<Kind>, word: Word): number {
  let best = 0;
  for (const kind of kinds) for (const own of kind.wordsWith(word.root)) best = Math.max(best, likeness(word, own));
  return best;
}

/** Whether any of these kinds has anything to do with any of those. */
export function areAkin(some: readonly Kind[], others: readonly Kind[]): boolean {
  return some.some((one) => others.some((other) => relationOf(one, other) !== "other"));
}
