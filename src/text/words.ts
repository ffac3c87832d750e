import { stem as englishStem } from "porter2";
import { hashOf } from "./hash.ts";
import { memoise } from "./memoise.ts";
import { snowballStem } from "./russian-stem.ts";
import { soundOf } from "./sound.ts";

export interface Word {
  /** Folded. */
  readonly text: string;
  readonly stem: string;
  /** The stem as it sounds, the same in either alphabet. */
  readonly sound: string;
  /** A hash of the start of `sound`, for quick comparing. Words with different roots are never alike. */
  readonly root: number;
}

const ROOT_LENGTH = 4;
// The explicit ranges come first because they match several times faster than the Unicode classes.
const WORD = /(?:[а-яА-Яa-zA-Z0-9]|[\p{L}\p{N}\p{M}])+/gu;
const POSSESSIVE = /['’`][sS](?![a-zA-Z])/g;
/** Letters that have no accent to drop, as people type them who lack the key. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  ł: "l",
  ø: "o",
  æ: "ae",
  œ: "oe",
  đ: "d",
  ı: "i",
  þ: "th",
};
/** The words that names shorten. */
const SHORT_FORMS = new Map(Object.entries({ saint: "st", mount: "mt", fort: "ft", mister: "mr", brothers: "bros" }));
/** The stemmer keeps the vowel of «рынок» and «дворец», which «рынка» and «дворца» lose. */
const FLEETING_VOWEL = /(?<=...)(?:о(?=к$)|е(?=ц$)|(?<=[жчш])е(?=к$))/;
/** The stemmer takes «вокзал», «рестораны» and «автомобили» for verbs, and parts them from their other forms. */
const VERB_ENDING = /^([иы]?л|е?н|[иыея]т)[аиоы]?$/;

/** Lower case, with е for ё. */
export function fold(text: string): string {
  return text.toLowerCase().replaceAll("ё", "е");
}

export function wordsOf(text: string): Word[] {
  return (text.replace(POSSESSIVE, "").match(WORD) ?? []).map(wordOf);
}

export function stemsOf(words: readonly Word[]): string[] {
  return words.map(({ stem }) => stem);
}

const wordOf = memoise((found: string): Word => {
  const text = fold(found.normalize("NFKC"));
  if (text !== found) return wordOf(text);
  const stem = /[а-я]/.test(text) ? russianStem(text) : englishStem(plainSpelling(text));
  const sound = soundOf(stem);
  return { text, stem, sound, root: hashOf(sound.slice(0, ROOT_LENGTH)) >>> 2 };
}, 100_000);

function russianStem(text: string): string {
  const stem = snowballStem(text);
  const [, ofNoun = ""] = VERB_ENDING.exec(text.slice(stem.length)) ?? [];
  return (stem + ofNoun).replace(FLEETING_VOWEL, "");
}

/** Of a folded word: with no accents, and "st" for "saint". Russian is left as it is. */
export function plainSpelling(text: string): string {
  if (/^[a-zа-я\d]*$/.test(text)) return SHORT_FORMS.get(text) ?? text;
  const unaccented = text.replace(/[^а-я]/g, (letter) => letter.normalize("NFD")).replace(/[\u0300-\u036f]/g, "");
  return unaccented.replace(/[^a-z]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The word as this text has it, in its own case. */
export function asWritten(word: Word, text: string): string {
  return text.match(WORD)?.find((found) => wordOf(found) === word || fold(found) === word.text) ?? word.text;
}

/** 1 for forms of one word, less for a derivative or a transliteration, 0 for strangers. */
export function likeness(a: Word, b: Word): number {
  if (a.root !== b.root) return 0;
  if (a.stem === b.stem) return 1;
  if (/\d/.test(a.stem)) return 0;
  const shorter = Math.min(a.sound.length, b.sound.length);
  const longer = Math.max(a.sound.length, b.sound.length);
  let shared = 0;
  while (shared < shorter && a.sound[shared] === b.sound[shared]) shared++;
  if (shared === shorter && shared >= 3 && longer - shorter <= 1) return 0.9;
  if (shared === shorter && shared >= 5) return 0.8;
  return shared >= 7 && shared >= shorter - 2 ? 0.7 : 0;
}
