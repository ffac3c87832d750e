import { hash } from "node:crypto";
import type { Bill } from "../../calls/errors.ts";
import type { Pair } from "../../pairs/pair.ts";
import type { Label } from "../../pairs/scale.ts";
import type { Verdict } from "../../pairs/verdict.ts";
import { fold } from "../../text/words.ts";
import type { Reading } from "../parse/reader.ts";

/** One answer from a model or a search, as it was first given, whether or not it now came from the cache. */
export interface Call extends Bill {
  readonly stage: "model" | "reflection" | "search" | "expert";
  /** The model, or the search. */
  readonly callee: string;
  readonly system?: string;
  readonly prompt: string;
  readonly reply: string;
  /** Null for a batch's reply. */
  readonly seconds: number | null;
}

/** What mistakes can be sliced by. */
export interface Traits {
  readonly title: string;
  readonly rubric: string;
  /** What the query wants, then any constraints and "repaired". */
  readonly queryKinds: readonly string[];
}

/** How a verdict came about. */
export interface Working {
  /** The hash of each line that pruning kept. */
  readonly kept: readonly number[];
  /** What the fast tier would have said, where a model was asked. */
  readonly fast?: { readonly label: Label; readonly confidence: number };
}

/** All that a run keeps of one row. Part of the workspace's format: fields may only be added. */
export interface Trace extends Partial<Traits>, Partial<Working> {
  readonly where: string;
  /** Null for a row that could not be read. */
  readonly key: string | null;
  /** Beside a key by id, for knowing a test set's pair under other ids. */
  readonly contentKey?: string | undefined;
  /** The row's own label, if it has one on the scale. */
  readonly truth: Label | null;
  readonly verdict: Verdict;
  readonly calls: readonly Call[];
  /** These two are missing from an older release's traces. The times are in epoch milliseconds. */
  readonly pair?: Pair | undefined;
  readonly span?: readonly [start: number, end: number];
}

/** What the verdicts would cost with an empty cache. Null where that is unknown for some call. */
export interface Usage {
  modelCalls: number;
  searches: number;
  tokens: number;
  /** The calls' own times, added up. */
  seconds: number | null;
  costUsd: number | null;
}

export const NO_USAGE: Usage = { modelCalls: 0, searches: 0, tokens: 0, seconds: 0, costUsd: 0 };

export function withCall(usage: Usage, { stage, inputTokens, outputTokens, seconds, costUsd }: Call): Usage {
  const plus = (sum: number | null, more: number | null): number | null =>
    sum === null || more === null ? null : Math.round((sum + more) * 1e9) / 1e9;
  return {
    modelCalls: usage.modelCalls + Number(stage !== "search"),
    searches: usage.searches + Number(stage === "search"),
    tokens: usage.tokens + inputTokens + outputTokens,
    seconds: plus(usage.seconds, seconds),
    costUsd: plus(usage.costUsd, costUsd),
  };
}

export function traitsOf({ title, rubric, query, wasRepaired }: Reading): Traits {
  const wants = query.kinds.length > 0 ? "kind of venue" : query.sellers.length > 0 ? "item or service" : "other";
  const constraints = new Set(query.constraints.map(({ kind }) => `with ${kind}`));
  return {
    title: title.slice(0, 120),
    rubric,
    queryKinds: [wants, ...constraints, ...(wasRepaired ? ["repaired"] : [])],
  };
}

/** The same pair has the same key in any file. By the id where there is one, unless `byContent`. Part of the format. */
export function keyOfPair({ query, id, card }: Pair, byContent = false): string {
  const which = id === null || byContent ? card.map(({ text }) => text).sort() : id;
  return hash("sha256", JSON.stringify([fold(query).replace(/\s+/g, " "), which]), "base64url").slice(0, 20);
}
