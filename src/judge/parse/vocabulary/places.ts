import { InputError } from "../../../errors.ts";
import { groupBy } from "../../../group-by.ts";
import { type Word, wordsOf } from "../../../text/words.ts";
import type { PlaceEntry } from "./files.ts";

/** A city, a region or a district. */
export interface Place {
  readonly name: string;
  /** Its own name and those of the places that contain it. */
  readonly within: ReadonlySet<string>;
  readonly near: readonly string[];
  /** Whether its name is also an everyday word or another thing's name. */
  readonly ambiguous: boolean;
}

export interface PlaceMention {
  /** More than one where places share a name. */
  readonly places: readonly Place[];
  /** Whether it is in an oblique case, as the name of a street would be: «улица Кирова». */
  readonly isDeclined: boolean;
  readonly start: number;
  readonly words: readonly Word[];
}

/** An entry's names as they are spelt, and in every case. */
export interface PlaceForms {
  readonly names: readonly string[];
  readonly forms: readonly string[];
}

const LONGEST_NAME = 5;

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

export class Places {
  readonly #names: ReadonlySet<string>;
  readonly #byForm = new Map<string, Place[]>();
  readonly #firstWords = new Set<string>();

  constructor(entries: readonly PlaceEntry[], forms: readonly PlaceForms[]) {
    const byId = groupBy(entries, (entry) => entry.id);
    const rowsById = groupBy(entries.keys(), (row) => entries[row]?.id);
    for (const [name, parts] of byId) {
      const within = containersOf(name, byId);
      const near = parts.flatMap((part) => part.near);
      const place = { name, within, near, ambiguous: parts.some((part) => part.ambiguous) };
      for (const form of new Set(rowsById.get(name)?.flatMap((row) => forms[row]?.forms ?? []))) {
        this.#byForm.set(form, [...(this.#byForm.get(form) ?? []), place]);
        this.#firstWords.add(form.split(" ", 1)[0] ?? "");
      }
    }
    this.#names = new Set(forms.flatMap(({ names }) => names));
  }

  /** Of two names that overlap, the longer wins. */
  mentionedIn(text: readonly Word[]): PlaceMention[] {
    const mentions: PlaceMention[] = [];
    for (let start = 0; start < text.length; start++) {
      if (!this.#firstWords.has(text[start]?.text ?? "")) continue;
      for (let length = Math.min(LONGEST_NAME, text.length - start); length > 0; length--) {
        const words = text.slice(start, start + length);
        const places = this.#byForm.get(spell(words));
        if (!places) continue;
        mentions.push({ places, isDeclined: !this.#names.has(spell(words)), start, words });
        start += length - 1;
        break;
      }
    }
    return mentions;
  }
}

export function placeFormsOf({ id, names }: PlaceEntry): PlaceForms {
  return { names: [id, ...names].map((name) => spell(wordsOf(name))), forms: [id, ...names].flatMap(formsOf) };
}

function spell(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}

function containersOf(name: string, byId: ReadonlyMap<string, readonly PlaceEntry[]>): Set<string> {
  const names = new Set([name]);
  for (const inner of names) {
    for (const { in: outer, file } of byId.get(inner) ?? []) {
      if (outer === undefined) continue;
      if (!byId.has(outer))
        throw new InputError(`In ${file}, "${inner}" lies in "${outer}". Define it, or mend the name.`);
      names.add(outer);
    }
  }
  return names;
}

function formsOf(name: string): string[] {
  return wordsOf(name).reduce(
    (starts, { text }) => starts.flatMap((start) => casesOf(text).map((form) => `${start} ${form}`.trimStart())),
    [""],
  );
}

function casesOf(word: string): string[] {
  const [ending, cases = []] = CASE_ENDINGS.find(([pattern]) => word.length > 2 && pattern.test(word)) ?? [];
  return [word, ...cases.map((changed) => word.replace(ending ?? "", changed))];
}
