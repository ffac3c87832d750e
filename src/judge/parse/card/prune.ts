import { embedAll } from "../../../models/embed-all.ts";
import type { Embedder } from "../../../models/embedder.ts";
import { cosine } from "../../../models/vector-index.ts";
import { estimateTokens } from "../../../text/tokens.ts";
import type { Reading } from "../reader.ts";
import { coverageOf, strengthOf } from "./coverage.ts";
import type { Line } from "./lines.ts";

const TOKEN_BUDGET = 150;
/** How many lines the embedder ranks. A card has about fifty, and a neural model would spend nearly all its time here. */
const SHORTLIST = 12;
/** In characters. A reranker's time grows with it. */
const LONGEST_GIST = 800;

/**
 * The lines worth reading, in the card's order. Each field's summary stays, and a line for every word of the query
 * that the card has, whatever they cost. What is left of the budget goes to the lines nearest the query.
 */
export async function pruneCard(reading: Reading, embedder: Embedder, budget = TOKEN_BUDGET): Promise<Line[]> {
  const { lines, query } = reading;
  const weightOf = lineWeights(reading);
  const kept = new Set(lines.filter((line) => line.isSummary));
  for (const coverage of coverageOf(query.words, lines)) {
    const strength = strengthOf(coverage);
    const best = coverage.hits.filter(({ likeness }) => likeness === strength).map(({ line }) => line);
    if (best.some((line) => kept.has(line))) continue;
    const [line] = bestFirst(best, weightOf);
    if (line) kept.add(line);
  }

  const isIdleAlias = (line: Line): boolean => line.field.role === "name" && weightOf(line) === 0;
  let left = budget - tokensOf([...kept]);
  const affordable = lines.filter((line) => !kept.has(line) && tokensOf([line]) <= left && !isIdleAlias(line));
  for (const line of await byVector(bestFirst(affordable, weightOf).slice(0, SHORTLIST), reading, embedder)) {
    if (tokensOf([line]) > left) continue;
    kept.add(line);
    left -= tokensOf([line]);
  }
  return lines.filter((line) => kept.has(line));
}

/** What a reranker reads of a card: each field's first line, and then the lines that have most of the query. */
export function gistOf(reading: Pick<Reading, "lines" | "terms">): string {
  const weightOf = lineWeights(reading);
  const lines = reading.lines.filter(({ statement }) => /\p{L}/u.test(statement));
  const others = bestFirst(
    lines.filter((line) => !line.isSummary && (weightOf(line) > 0 || line.field.role === "other")),
    weightOf,
  );
  return [...lines.filter(({ isSummary }) => isSummary), ...others]
    .map(({ statement }) => statement)
    .join(" | ")
    .slice(0, LONGEST_GIST);
}

/** How much of the query each line has, rare words counting for more. */
export function lineWeights({ terms }: Pick<Reading, "terms">): (line: Line) => number {
  const weights = new Map<Line, number>();
  for (const { hits, rarity } of terms)
    for (const { line } of hits) weights.set(line, (weights.get(line) ?? 0) + rarity);
  return (line) => weights.get(line) ?? 0;
}

async function byVector(lines: readonly Line[], { vectors }: Reading, embedder: Embedder): Promise<Line[]> {
  if (lines.length === 0) return [];
  const vectorOf = await embedAll(
    embedder,
    lines.map(({ text }) => text),
  );
  return bestFirst(lines, ({ text }) => cosine(vectors.query, vectorOf(text)));
}

export function bestFirst(lines: readonly Line[], scoreOf: (line: Line) => number): Line[] {
  const scored = lines.map((line) => ({ line, score: scoreOf(line) }));
  return scored.sort((a, b) => b.score - a.score).map(({ line }) => line);
}

function tokensOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { text }) => sum + estimateTokens(text), 0);
}
