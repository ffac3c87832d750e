import { hash } from "node:crypto";
import { fold } from "../text/words.ts";
import type { Pair } from "./pair.ts";
import { showSearcher } from "./searcher.ts";

/** The same pair has the same key in any file. By the id where there is one, unless `byContent`. Part of the format. */
export function keyOfPair({ query, id, card, searcher }: Pair, byContent = false): string {
  const which = id === null || byContent ? card.map(({ text }) => text).sort() : id;
  return hash(
    "sha256",
    JSON.stringify([fold(query).replace(/\s+/g, " "), which, ...(searcher ? [showSearcher(searcher)] : [])]),
    "base64url",
  ).slice(0, 20);
}

/** Branches of a chain that are known only by name and rubric look alike, so content counts only where there is more. */
export function keysOf(pair: Pair): string[] {
  const isDetailed = pair.card.some(({ role }) => role !== "name" && role !== "rubric");
  return isDetailed && pair.id !== null ? [keyOfPair(pair), keyOfPair(pair, true)] : [keyOfPair(pair)];
}
