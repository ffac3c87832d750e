import { InputError } from "../errors.ts";
import type { Cells } from "../formats/cells.ts";
import { fold, likeness, wordsOf } from "../text/words.ts";

/** An area or a zone, as far as finding it goes. */
export interface Named {
  readonly id: string;
  readonly name: string;
  /** Other languages and spellings. */
  readonly aliases: readonly string[];
}

/** Several things answer to one name. The command line's JSON has the candidates beside the error. */
export class Ambiguous extends InputError {
  readonly candidates: readonly Cells[];

  constructor(message: string, candidates: readonly Cells[]) {
    super(message);
    this.candidates = candidates;
  }
}

const MOST_LISTED = 12;
/** Words that say what sort of area is meant, and that its name may lack. */
const SORTS = new Set(
  wordsOf(
    `the of s la le de district quarter quartier area city zone eez exclusive economic waters mpa район округ квартал город зона иэз исключительная экономическая`,
  ).map(({ stem }) => stem),
);

const plain = (text: string): string =>
  fold(text)
    .normalize("NFD")
    .replace(/[^\p{L}\d]+/gu, "");

/** Best first. `isExact` is false where the name only holds the words, or something like them. */
export function matchesOf<Area extends Named>(
  areas: readonly Area[],
  wanted: string,
): { area: Area; isExact: boolean }[] {
  const telling = (text: string): ReturnType<typeof wordsOf> => wordsOf(text).filter(({ stem }) => !SORTS.has(stem));
  const words = telling(wanted);
  const closenessOf = (name: string): number => {
    if (plain(name) === plain(wanted)) return 1;
    const own = telling(name);
    const least = Math.min(...words.map((word) => Math.max(0, ...own.map((other) => likeness(word, other)))));
    return words.length === 0
      ? 0
      : least === 1 && own.length === words.length
        ? 1
        : 0.9 * least * (words.length / Math.max(own.length, words.length));
  };
  return areas
    .map((area) => ({
      area,
      closeness: area.id === wanted ? 2 : Math.max(...[area.name, ...area.aliases].map(closenessOf)),
    }))
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ area, closeness }) => ({ area, isExact: closeness >= 1 }));
}

/**
 * The one area with this id or name. Otherwise an error lists the candidates, as `describe` tells them apart, or ends
 * with `mend`. A name that is only like the one wanted is taken if it is the only one, so add `noteOnName` to the result.
 */
export function theArea<Area extends Named>(
  areas: readonly Area[],
  wanted: string,
  describe: (area: Area) => Cells,
  mend: string,
  noun = "area",
): Area {
  const byId = areas.filter(({ id }) => id === wanted);
  const matches = byId.length > 0 ? byId.map((area) => ({ area, isExact: true })) : matchesOf(areas, wanted);
  const best = matches.filter(({ isExact }) => isExact || !matches[0]?.isExact).map(({ area }) => area);
  const [first, second] = best;
  if (!first) throw new InputError(`No ${noun} is called "${wanted}". ${mend}`);
  if (!second) return first;
  const candidates = best.map(describe);
  const lines = candidates.slice(0, MOST_LISTED).map(
    (one) =>
      `  ${Object.values(one)
        .filter((value) => value !== null && value !== undefined)
        .join(" | ")}`,
  );
  const more = best.length > MOST_LISTED ? [`  … and ${best.length - MOST_LISTED} more`] : [];
  throw new Ambiguous(
    [`"${wanted}" could be any of ${best.length} ${noun}s. Give the id of one:`, ...lines, ...more].join("\n"),
    candidates,
  );
}

/** "Niger" may find Nigeria, and whoever asked must be told. */
export function noteOnName(area: Named | undefined, wanted: string | undefined): string[] {
  if (!area || wanted === undefined || matchesOf([area], wanted)[0]?.isExact) return [];
  return [`Nothing is called exactly "${wanted}". It was taken to mean ${area.name} (${area.id}).`];
}
