import type { Role } from "../../../pairs/pair.ts";
import { likeness, type Word } from "../../../text/words.ts";
import type { Line } from "./lines.ts";

/** Where a card has one word of the query. */
export interface Coverage {
  readonly word: Word;
  /** In the card's order. */
  readonly hits: readonly { readonly line: Line; readonly likeness: number }[];
}

export function coverageOf(words: readonly Word[], lines: readonly Line[]): Coverage[] {
  return words.map((word) => {
    const hits: { line: Line; likeness: number }[] = [];
    for (const line of lines) {
      let best = 0;
      for (const own of line.words) if (own.root === word.root) best = Math.max(best, likeness(word, own));
      if (best > 0) hits.push({ line, likeness: best });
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
