import { textOf } from "../../../pairs/pair.ts";
import type { SearchResult } from "../../../search/search.ts";
import { soundOf } from "../../../text/sound.ts";
import { shorten } from "../../../text/tokens.ts";
import { likeness, type Word, wordsOf } from "../../../text/words.ts";
import { type Line, linesWith } from "../../parse/card/lines.ts";
import { STREET } from "../../parse/constraints/address.ts";
import { placeConstraints } from "../../parse/constraints/place.ts";
import type { Reading } from "../../parse/reader.ts";
import type { Vocabulary } from "../../parse/vocabulary/vocabulary.ts";

/** Spelt alike but for an ending, or transliterated. */
const SAME_WORD = 0.9;
const LEGAL_FORM = /^(ооо|оао|зао|пао|ао|ип|llc|ltd|inc|gmbh|the)$/;
/** A search engine's own note of the words that a page lacks. */
const LACKING = /\b(?:Missing|Не найдено):.*/;

/** The model's search, made to name the organisation if it does not. */
export function searchAbout(reading: Reading, wanted: string, vocabulary: Vocabulary): string {
  const asked = wanted || reading.query.text;
  const names = linesWith(reading.lines, "name");
  const isNamed = names.some((name) => mentions(wordsOf(asked), ownWordsOf(name, reading, vocabulary)));
  if (names.length === 0 || isNamed) return asked;
  return [shorten(reading.title, 100), shorten(textOf(reading.pair.card, "address"), 120), asked]
    .filter(Boolean)
    .join(" ");
}

/** Whether a result speaks of this very organisation: it has the name, and is not of a namesake or another branch. */
export function isAbout(reading: Reading, { url, title, text }: SearchResult, vocabulary: Vocabulary): boolean {
  const names = linesWith(reading.lines, "name");
  if (names.length === 0) return true;
  const words = wordsOf(`${title} ${text.replace(LACKING, "")}`);
  const [place] = placeConstraints(words, vocabulary, []);
  const street = streetOf(reading, vocabulary);
  const isOnStreet = street.some((word) => mentions(words, [word]));
  const card = { lines: reading.lines, kinds: reading.kinds.rubric, position: undefined, searcher: undefined };
  if (place?.check(card)?.holds === false) return false;
  if (street.length > 0 && !isOnStreet && words.some((word) => STREET.has(word.text))) return false;

  const withHost = [...words, ...wordsOf(url !== null && URL.canParse(url) ? new URL(url).hostname : "")];
  return names.some((name) => {
    const own = ownWordsOf(name, reading, vocabulary);
    // «Аптека» could be any pharmacy, so such a name counts only with the street.
    return own.length > 0 ? mentions(withHost, own) : isOnStreet && mentions(words, name.words);
  });
}

/** The words of a name that are not merely its kind of business. */
function ownWordsOf(name: Line, { rubric }: Reading, { kinds }: Vocabulary): Word[] {
  const common = [...kinds.namedIn(name.words).flatMap(({ words }) => words), ...wordsOf(rubric)];
  return name.words.filter(
    ({ stem, text }) => text.length > 1 && !LEGAL_FORM.test(text) && !common.some((word) => word.stem === stem),
  );
}

function streetOf({ lines }: Reading, { places }: Vocabulary): Word[] {
  const parts = linesWith(lines, "address").flatMap(({ text }) => text.split(",").map(wordsOf));
  const named = parts.filter((words) => words.some(({ text }) => STREET.has(text)));
  const unplaced = parts.filter((words) => places.mentionedIn(words).length === 0);
  return (named.length > 0 ? named : unplaced)
    .flat()
    .filter(({ text }) => /^\p{L}{3}/u.test(text) && !STREET.has(text));
}

/** Two thirds of the wanted words, and at least one. */
function mentions(words: readonly Word[], wanted: readonly Word[]): boolean {
  // A transliterated word keeps the ending that its Russian stem has lost.
  const sounds = new Set(words.map(({ text }) => soundOf(text)));
  const found = wanted.filter(
    (word) => sounds.has(soundOf(word.text)) || words.some((other) => likeness(word, other) >= SAME_WORD),
  );
  return found.length > 0 && 3 * found.length >= 2 * wanted.length;
}
