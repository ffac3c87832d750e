import { mapInSteps, type Steps } from "../../learning/steps.ts";
import type { Pair } from "../../pairs/pair.ts";
import { memoise } from "../../text/memoise.ts";
import { stemsOf, type Word, wordsOf } from "../../text/words.ts";
import type { Vocabulary } from "./vocabulary/vocabulary.ts";

/** How many cards were counted, and how many of them have each stem. */
export interface Census {
  readonly cards: number;
  readonly stems: ReadonlyMap<string, number>;
}

export const EMPTY_CENSUS: Census = { cards: 0, stems: new Map() };

/** Of these pairs' cards, and those that were counted before. */
export function* censusOf(pairs: readonly Pair[], before = EMPTY_CENSUS): Steps<Census> {
  const stems = new Map(before.stems);
  yield* mapInSteps(pairs, ({ card }) =>
    countIn(stems, new Set(stemsOf(wordsOf(card.map(({ text }) => text).join(" "))))),
  );
  return { cards: before.cards + pairs.length, stems };
}

/** Each kind of business counts as a card, so that «ремонт» is a common word before anything is learned. */
export const censusOfKinds = memoise(({ kinds }: Vocabulary): Census => {
  const stems = new Map<string, number>();
  for (const kind of kinds.all) countIn(stems, kind.stems);
  return { cards: kinds.all.length, stems };
}, 2);

/** Up to 1, for a word that no card has. */
export function rarityOf({ stem }: Word, censuses: readonly Census[]): number {
  let [having, all] = [0, 0];
  for (const { cards, stems } of censuses) {
    having += stems.get(stem) ?? 0;
    all += cards;
  }
  return 1 - Math.log1p(having) / Math.log(all + 2);
}

function countIn(counts: Map<string, number>, stems: ReadonlySet<string>): void {
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
}
