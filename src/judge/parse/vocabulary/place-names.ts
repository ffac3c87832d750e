import { plainSpelling, type Word, wordsOf } from "../../../text/words.ts";
import type { PlaceEntry } from "./files.ts";

/** An entry's names as they are spelt, and in every case. */
export interface PlaceForms {
  readonly names: readonly string[];
  readonly forms: readonly string[];
}

/**
 * The genitive and prepositional endings, by the ending of the name. Stems will not do: «Саратов» and «в Саратове»
 * have different ones, «Казань» and «казан» the same. The accusative is left out, for «тур в Москву» is sold anywhere.
 */
const CASE_ENDINGS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/(ий|ый|ой|ое)$/, ["ого", "его", "ом", "ем"]],
  [/[ая]я$/, ["ой", "ей"]],
  [/ые$/, ["ых"]],
  [/[ая]$/, ["ы", "и", "е"]],
  [/[ьй]$/, ["и", "я", "е"]],
  [/[ыи]$/, ["ах", "ях"]],
  [/о$/, ["е"]],
  [/(?<=[бвгджзклмнпрстфхцчшщ])$/, ["а", "е"]],
];

export function placeFormsOf({ id, names }: PlaceEntry): PlaceForms {
  return { names: [id, ...names].map((name) => placeKeyOf(wordsOf(name))), forms: [id, ...names].flatMap(formsOf) };
}

export function placeKeyOf(words: readonly Word[]): string {
  return words.map(({ text }) => plainSpelling(text)).join(" ");
}

export function formsOf(name: string): string[] {
  return wordsOf(name).reduce(
    (starts, { text }) =>
      starts.flatMap((start) => casesOf(plainSpelling(text)).map((form) => `${start} ${form}`.trimStart())),
    [""],
  );
}

function casesOf(word: string): string[] {
  const [ending, cases = []] = CASE_ENDINGS.find(([pattern]) => word.length > 2 && pattern.test(word)) ?? [];
  return [word, ...cases.map((changed) => word.replace(ending ?? "", changed))];
}
