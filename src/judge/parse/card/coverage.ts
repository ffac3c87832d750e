import type { Role } from "../../../pairs/pair.ts";
import { likeness, type Word } from "../../../text/words.ts";
import type { Line } from "./lines.ts";

/** Where a card has one word of the query. */
export interface Coverage {
  readonly word: Word;
  /** In the card's order. */
  readonly hits: readonly Hit[];
}

export interface Hit {
  readonly line: Line;
  readonly likeness: number;
  /** The card's own words for it. */
  readonly own: readonly Word[];
}

export function coverageOf(words: readonly Word[], lines: readonly Line[]): Coverage[] {
  return words.map((word) => {
    const hits: Hit[] = [];
    for (const line of lines) {
      let best: Hit | undefined;
      for (const own of line.words) {
        const like = own.root === word.root ? likeness(word, own) : 0;
        if (like > (best?.likeness ?? 0)) best = { line, likeness: like, own: [own] };
      }
      if (best) hits.push(best);
    }
    return { word, hits };
  });
}

/** From 0 to 1: how well the fields with these roles, or any fields, have the word. */
export function strengthOf({ hits }: Coverage, roles?: readonly Role[]): number {
  let best = 0;
  for (const hit of hits) if (!roles || roles.includes(hit.line.field.role)) best = Math.max(best, hit.likeness);
  return best;
}
