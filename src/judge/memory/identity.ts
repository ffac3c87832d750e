import { fold, wordsOf } from "../../text/words.ts";
import { type Pair, textOf } from "../pair.ts";

/** The same for queries that differ only in case, ё, punctuation, word order or grammatical form. */
export function queryFamilyOf(query: string): string {
  const stems = wordsOf(query).map(({ stem }) => stem);
  return stems.length > 0 ? stems.sort().join(" ") : query.trim();
}

/** Whether a label for one is a label for the other. */
export function isSamePair(a: Pair, b: Pair): boolean {
  return plain(a.query) === plain(b.query) && !differ(a.context, b.context) && isSameCard(a, b);
}

/** By id where both have one, unless the names show that the ids only number the rows of two files; else by content. */
export function isSameCard(a: Pair, b: Pair): boolean {
  if (a.id === null || b.id === null) return looksTheSame(a, b);
  return a.id === b.id && (!differ(textOf(a.card, "name"), textOf(b.card, "name")) || sharesNameWord(a, b));
}

/** Whether the label of one would give away the other's: the same card, or a copy of it under another id. */
export function isDuplicateCard(a: Pair, b: Pair): boolean {
  if (isSameCard(a, b)) return true;
  // Two branches of a chain, known only by name and rubric, look the same and are not.
  const isDetailed = ({ card }: Pair): boolean => card.some(({ role }) => role !== "name" && role !== "rubric");
  return isDetailed(a) && isDetailed(b) && (looksTheSame(a, b) || hasSameNameAndAddress(a, b));
}

/** No field differs, and one card has every field of the other. */
function looksTheSame(a: Pair, b: Pair): boolean {
  const [smaller, larger] = a.card.length <= b.card.length ? [a.card, b.card] : [b.card, a.card];
  return smaller.every(({ text }) => larger.some((field) => isSameText(field.text, text)));
}

function hasSameNameAndAddress(a: Pair, b: Pair): boolean {
  return (["name", "address"] as const).every((role) => {
    const text = textOf(a.card, role);
    return text !== "" && isSameText(text, textOf(b.card, role));
  });
}

function sharesNameWord(a: Pair, b: Pair): boolean {
  const sounds = new Set(wordsOf(textOf(a.card, "name")).map(({ sound }) => sound));
  return wordsOf(textOf(b.card, "name")).some(({ sound }) => sounds.has(sound));
}

/** A text that is missing differs from nothing. */
function differ(a: string, b: string): boolean {
  return a !== "" && b !== "" && !isSameText(a, b);
}

function isSameText(a: string, b: string): boolean {
  return a === b || plain(a) === plain(b);
}

function plain(text: string): string {
  return fold(text).replace(/\s+/g, " ").trim();
}
