import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { coverageOf } from "../src/judge/parse/card/coverage.ts";
import type { Line } from "../src/judge/parse/card/lines.ts";
import { pruneCard } from "../src/judge/parse/card/prune.ts";
import type { Reader } from "../src/judge/parse/reader.ts";
import type { Pair } from "../src/pairs/pair.ts";
import { wordsOf } from "../src/text/words.ts";

export interface PruningFigures {
  readonly n: number;
  readonly tokensBefore: number;
  readonly tokensAfter: number;
  /** The mean of each card's own share, in which short cards, kept whole, weigh as much as long ones. */
  readonly meanShare: number;
  /** Pairs whose pruned card has every word of the query that the full card has. */
  readonly wordsKept: number;
}

/** Tokens are counted with GPT-4o's tokenizer, and not with the estimate that pruning itself goes by. */
export async function benchPruning(pairs: readonly Pair[], reader: Reader): Promise<PruningFigures> {
  const cards: { before: number; after: number; keepsWords: boolean }[] = [];
  for (const pair of pairs) {
    const reading = await reader.read(pair);
    const pruned = await pruneCard(reading, reader.embedder);
    const words = wordsOf(`${pair.query} ${reading.query.text}`);
    const foundIn = (lines: readonly Line[]): number =>
      coverageOf(words, lines).filter(({ hits }) => hits.some(({ likeness }) => likeness === 1)).length;
    cards.push({
      before: countTokens(pair.card.map(({ text }) => text).join(" | ")),
      after: countTokens(pruned.map(({ text }) => text).join(" | ")),
      keepsWords: foundIn(pruned) === foundIn(reading.lines),
    });
  }
  const mean = (of: (card: (typeof cards)[number]) => number): number =>
    cards.reduce((sum, card) => sum + of(card), 0) / cards.length;
  return {
    n: cards.length,
    tokensBefore: mean(({ before }) => before),
    tokensAfter: mean(({ after }) => after),
    meanShare: mean(({ before, after }) => after / before),
    wordsKept: cards.filter(({ keepsWords }) => keepsWords).length,
  };
}
