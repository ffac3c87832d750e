import type { Embedder, Vector } from "../models/embedder.ts";
import { cosine } from "../models/vector-index.ts";
import { likeness, type Word, wordsOf } from "../text/words.ts";
import { linesOf, runsOf } from "./passages.ts";

/** BM25's usual k1 and b. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
/** A passage is embedded in parts: a local model reads only its start, and one fact drowns among several. */
const PART_LENGTH = 300;
const SENTENCE_END = /(?<=\p{L}{3}[.!?])\s+(?=\p{Lu})/u;
/** With no word of the query, a passage needs this cosine, and one this near to the best. */
const LEAST_COSINE = { ofMeanings: 0.2, ofSpellings: 0.4 };
const COSINE_MARGIN = 0.15;
const MOST_KEPT_VECTORS = 50_000;
const STOP_WORDS = new Set(
  `a an and are as at be by can did do does for from how i in is it of on or s that the this to was what when where
  which who with а в во где для до за и из или к как какая какие какой когда кто ли на о об от по с сколько у что это`.split(
    /\s+/,
  ),
);

/** The next search of the same file embeds only its queries. */
const keptVectors = new WeakMap<Embedder, Map<string, Vector>>();

/** Best first, leaving out those that bear on no query. Each query's best comes before any query's second. */
export async function bestPassages<P extends { text: string }>(
  passages: readonly P[],
  queries: readonly string[],
  most: number,
  embedder: Embedder,
): Promise<P[]> {
  const texts = passages.map(({ text }) => text);
  const words = texts.map(wordsOf);
  const nearness = await cosinesOf(queries, texts, embedder);
  const hits = queries.flatMap((query, index) => {
    const [matches, cosines = []] = [bm25(query, words), nearness[index]];
    const nearest = cosines.reduce((a, b) => Math.max(a, b), 0);
    const least = Math.max(
      LEAST_COSINE[embedder.id === "words" ? "ofSpellings" : "ofMeanings"],
      nearest - COSINE_MARGIN,
    );
    return passages
      .flatMap((passage, at) => {
        const [match = 0, near = 0] = [matches[at], cosines[at]];
        return match > 0 || near >= least ? { passage, score: match + near } : [];
      })
      .sort((a, b) => b.score - a.score)
      .map((hit, rank) => ({ ...hit, rank }));
  });
  hits.sort((a, b) => a.rank - b.rank || b.score - a.score);
  return [...new Set(hits.map(({ passage }) => passage))].slice(0, most);
}

/** Scaled so that a text with each word of the query once scores about 1, and can be added to a cosine. */
function bm25(query: string, texts: readonly Word[][]): number[] {
  const all = wordsOf(query);
  const telling = all.filter(({ text }) => !STOP_WORDS.has(text));
  const meanLength = texts.reduce((sum, words) => sum + words.length, 0) / texts.length || 1;
  const terms = (telling.length > 0 ? telling : all).map((term) => {
    const counts = texts.map((words) => words.reduce((sum, word) => sum + likeness(term, word), 0));
    const holders = counts.filter(Boolean).length;
    return { counts, rarity: Math.log(1 + (texts.length - holders + 0.5) / (Math.max(1, holders) + 0.5)) };
  });
  const whole = terms.reduce((sum, { rarity }) => sum + rarity, 0);
  return texts.map((words, at) => {
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * words.length) / meanLength);
    const gain = (count = 0): number => (count * (SATURATION + 1)) / (count + damping);
    return terms.reduce((sum, { counts, rarity }) => sum + (rarity / whole) * gain(counts[at]), 0);
  });
}

/** For each query, the cosine of each text's nearest part. */
async function cosinesOf(queries: readonly string[], texts: string[], embedder: Embedder): Promise<number[][]> {
  const parts = texts.map((text) =>
    text.split(SENTENCE_END).flatMap((sentence) => runsOf(linesOf(sentence), PART_LENGTH).map((run) => run.text)),
  );
  const kept = keptVectors.get(embedder);
  const vectors = kept && kept.size < MOST_KEPT_VECTORS ? kept : new Map<string, Vector>();
  keptVectors.set(embedder, vectors);
  const fresh = [...new Set([...queries, ...parts.flat()])].filter((text) => !vectors.has(text));
  for (const [at, vector] of (await embedder.embed(fresh)).entries()) vectors.set(fresh[at] ?? "", vector);
  const between = (...pair: string[]): number => {
    const [a, b] = pair.map((text) => vectors.get(text));
    return a && b ? cosine(a, b) : 0;
  };
  return queries.map((query) => parts.map((own) => Math.max(0, ...own.map((part) => between(query, part)))));
}
