import { InputError } from "../../errors.ts";
import type { LabelledPair } from "../../labels/stored.ts";
import { shuffled } from "../../metrics/random.ts";
import { keyOfPair } from "../../pairs/key.ts";
import { dealtByQuery } from "../split.ts";
import type { TuneSummary } from "./summary.ts";

type Part = keyof TuneSummary["parts"];

/** Each part's share of the pairs, and the most pairs that it gets for each call of the limit. */
const PARTS = { feedback: [35, 1], selection: [25, 1 / 12], heldOut: [40, 1 / 6] } as const;
const LEAST_PAIRS = 8;
/** Enough for the least parts, one round and the final test. */
const LEAST_CALLS = 72;

/** Divided by query. The held-out pairs are asked about twice, and the selection pairs once for every candidate. */
export function partsOf(pairs: readonly LabelledPair[], maxCalls: number, seed: number): Record<Part, LabelledPair[]> {
  if (maxCalls < LEAST_CALLS)
    throw new InputError(
      `The limits allow ${maxCalls} pairs to be judged, and tuning needs ${LEAST_CALLS}. Raise --max-calls or --budget.`,
    );
  const dealt = dealtByQuery(
    pairs,
    Object.values(PARTS).map(([share]) => share),
    seed,
  );
  if (dealt.some(({ length }) => length < LEAST_PAIRS)) {
    throw new InputError(
      `Tuning divides the queries into three parts of at least ${LEAST_PAIRS} labelled pairs, and these ${pairs.length} are too few. Give more pairs, of more queries.`,
    );
  }
  const entries = Object.entries(PARTS).map(([part, [, most]], at) => [
    part,
    shuffled(dealt[at] ?? [], seed, ({ pair }) => keyOfPair(pair)).slice(0, Math.floor(most * maxCalls)),
  ]);
  return Object.fromEntries(entries);
}
