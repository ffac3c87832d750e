import type { Word } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { CardView } from "../card/view.ts";
import { type AskedBrand, LANDMARK_FOLLOWS, OUTLET, textOf } from "../query/asked-brands.ts";
import type { BrandMention } from "../vocabulary/brands.ts";
import { areAkin } from "../vocabulary/relation.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";

type Finder = (line: Line) => Pick<BrandMention, "start" | "words"> | undefined;

/** One constraint for all the brands that the query asks for: any of them keeps it. */
export function brandConstraints(asked: readonly AskedBrand[], vocabulary: Vocabulary): Constraint[] {
  if (asked.length === 0) return [];
  const names = [...new Set(asked.map(({ brand }) => brand.name))];
  const check = (card: CardView): Compliance | null => {
    const all = asked.map((one) => (one.isStrict ? checkOutlet : checkGoods)(one, card, vocabulary));
    return all.find((one) => one?.holds) ?? (all.includes(null) ? null : (all[0] ?? null));
  };
  return [{ kind: "brand", asked: { code: "brand", names }, words: asked.flatMap(({ words }) => words), check }];
}

/** A maker's goods may be mentioned anywhere, and are ruled out only by a rival's name. */
function checkGoods(asked: AskedBrand, { lines }: CardView, vocabulary: Vocabulary): Compliance | null {
  const isRival = ({ brand: { trade } }: BrandMention): boolean => trade !== undefined && trade === asked.brand.trade;
  return (
    keptBy(lines, finderOf(asked, vocabulary)) ??
    broken(linesWith(lines, "name", "brand").find((line) => vocabulary.brands.mentionedIn(line.words).some(isRival)))
  );
}

/** A chain's place bears its name and is of its kind. A lookalike, a rival and a review that mentions it are not the brand. */
function checkOutlet(asked: AskedBrand, { lines, kinds }: CardView, vocabulary: Vocabulary): Compliance | null {
  const [{ brand, words }, find, heads] = [asked, finderOf(asked, vocabulary), linesWith(lines, "name", "brand")];
  const isStranger = kinds.length > 0 && brand.kinds.length > 0 && !areAkin(brand.kinds, kinds);
  const bears = (line: Line): boolean => {
    const mention = find(line);
    if (!mention) return false;
    if (mention.words.length === line.words.length) return !(isStranger && brand.isWord);
    const lead = line.words.slice(0, mention.start);
    const isPlain = ({ text, stem }: Word): boolean =>
      text.length <= 3 || OUTLET.test(text) || vocabulary.stems.has(stem);
    const isLast = lead.length + mention.words.length === line.words.length;
    // A dealer puts its own name before the maker's, and a branch may put its quarter's.
    return (
      !isStranger &&
      !LANDMARK_FOLLOWS.test(textOf(lead)) &&
      (!brand.isChain ||
        lead.every(isPlain) ||
        lead.at(-1)?.text === "by" ||
        (!brand.isWord && isLast && areAkin(brand.kinds, kinds)))
    );
  };
  const own = keptBy(heads.filter(bears), find);
  if (own) return own;

  const stocks = linesWith(lines, "prices", "rubric").some(find);
  const sellers = vocabulary.kinds.offering(words).map(({ meaning }) => meaning);
  // The word may be meant in its everyday sense, or in another language's.
  const isEveryday =
    brand.isWord && (stocks || areAkin(sellers, kinds) || (!areAkin(brand.kinds, kinds) && !lines.some(find)));
  return isEveryday || (brand.isForeign && !isStranger) || (stocks && !brand.isChain) ? null : broken(heads[0]);
}

function keptBy(lines: readonly Line[], find: Finder): Compliance | null {
  const line = lines.find(find);
  return kept(line, line && find(line)?.words);
}

/** Finds the brand under any of its spellings in a name, and as the query spells it elsewhere. */
function finderOf({ brand, words }: AskedBrand, { brands }: Vocabulary): Finder {
  const isRussian = (run: readonly Word[]): boolean => /[а-я]/.test(run[0]?.text ?? "");
  // Only another alphabet is matched by sound: "Hillton" is not Hilton.
  const isAlike = (own: Word | undefined, word: Word): boolean =>
    own?.stem === word.stem || (own?.sound === word.sound && isRussian([own]) !== isRussian(words));
  return ({ field, words: own }) => {
    const isSearched = field.role === "name" || field.role === "brand" || (brand.trade !== undefined && !brand.isChain);
    const listed = isSearched ? brands.mentionedIn(own) : [];
    const start = own.findIndex((_, from) => words.every((word, at) => isAlike(own[from + at], word)));
    return (
      listed.find((other) => [...other.brand.ids].some((id) => brand.ids.has(id))) ??
      (start >= 0 ? { start, words: own.slice(start, start + words.length) } : undefined)
    );
  };
}
