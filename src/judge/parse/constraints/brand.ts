import type { PhraseIndex } from "../../../text/phrases.ts";
import type { Word } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { BrandEntry } from "../vocabulary/files.ts";
import { broken, type Constraint, kept } from "./constraint.ts";

/** In «кафе рядом с KFC» and "phones like iPhone" the brand is not what is wanted. */
const LANDMARK_FOLLOWS = new Set(
  "рядом возле около напротив кроме не вместо near opposite not except like alternative аналог".split(" "),
);

/** Broken by a card that bears a rival's name and nowhere mentions a brand that was asked for. */
export function brandConstraints(query: readonly Word[], brands: PhraseIndex<BrandEntry>): Constraint[] {
  const landmarks = query.findIndex(({ text }) => LANDMARK_FOLLOWS.has(text));
  const mentions = brands.findRuns(landmarks >= 0 ? query.slice(0, landmarks) : query);
  if (mentions.length === 0) return [];
  const asked = mentions.map(({ meaning }) => meaning);
  const nameOf = ({ spellings: [name = ""] }: BrandEntry): string => name;
  const names = new Set(asked.map(nameOf));
  const isAsked = (brand: BrandEntry): boolean => names.has(nameOf(brand));
  const isRival = (brand: BrandEntry): boolean => asked.some(({ trade }) => trade === brand.trade);
  const naming = (lines: readonly Line[], test: (brand: BrandEntry) => boolean): Line | undefined =>
    lines.find((line) => brands.findRuns(line.words).some(({ meaning }) => test(meaning)));
  return [
    {
      kind: "brand",
      asked: { code: "brand", names: [...names] },
      words: mentions.flatMap(({ words }) => words),
      check: (lines) => kept(naming(lines, isAsked)) ?? broken(naming(linesWith(lines, "name", "brand"), isRival)),
    },
  ];
}
