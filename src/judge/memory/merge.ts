import { groupBy } from "../../group-by.ts";
import type { Pair } from "../pair.ts";
import type { LabelledPair } from "./example.ts";
import { isSamePair, queryFamilyOf } from "./identity.ts";
import type { StoredPair } from "./stored.ts";

export interface Merge {
  /** The pairs to save. One with an id replaces the stored pair of that id. */
  readonly changes: (LabelledPair & { id?: number })[];
  readonly added: number;
  readonly unchanged: number;
  /** Rows that gave a pair of the same call again. */
  readonly repeated: number;
  /** A stored label, and the new one that replaces it. */
  readonly corrections: Disagreement[];
  /** Two labels for one pair among the new ones, of which the later is kept. */
  readonly conflicts: Disagreement[];
}

export type Disagreement = readonly [earlier: LabelledPair, later: LabelledPair];

/** What learning these pairs changes. The later label wins, so learning the same files again changes nothing. */
export function mergeLabels(stored: readonly StoredPair[], incoming: readonly LabelledPair[]): Merge {
  const familyOf = ({ pair }: LabelledPair): string => queryFamilyOf(pair.query);
  const storedByFamily = groupBy(stored, familyOf);
  const changes: Merge["changes"] = [];
  const corrections: Disagreement[] = [];
  const conflicts: Disagreement[] = [];
  let distinct = 0;

  for (const [family, rows] of groupBy(incoming, familyOf)) {
    const unclaimed = [...(storedByFamily.get(family) ?? [])];
    for (const row of withoutRepeats(rows, conflicts)) {
      distinct++;
      const at = unclaimed.findIndex(({ pair }) => isSamePair(pair, row.pair));
      const [old] = at === -1 ? [] : unclaimed.splice(at, 1);
      if (!old) {
        changes.push(row);
        continue;
      }
      const pair = fuller(old.pair, row.pair);
      if (old.grade !== row.grade) corrections.push([old, row]);
      if (old.grade !== row.grade || JSON.stringify(pair) !== JSON.stringify(old.pair))
        changes.push({ ...row, pair, id: old.id });
    }
  }
  const added = changes.filter(({ id }) => id === undefined).length;
  const unchanged = distinct - added - corrections.length;
  return { changes, added, unchanged, repeated: incoming.length - distinct, corrections, conflicts };
}

function withoutRepeats(rows: readonly LabelledPair[], conflicts: Disagreement[]): LabelledPair[] {
  const distinct: LabelledPair[] = [];
  for (const row of rows) {
    const at = distinct.findIndex(({ pair }) => isSamePair(pair, row.pair));
    const earlier = distinct[at];
    if (earlier && earlier.grade !== row.grade) conflicts.push([earlier, row]);
    if (earlier) distinct[at] = { ...row, pair: fuller(earlier.pair, row.pair) };
    else distinct.push(row);
  }
  return distinct;
}

/** A correction often comes with only a name and an id, and must not cost the card its other fields. */
function fuller(earlier: Pair, later: Pair): Pair {
  const card = later.card.length >= earlier.card.length ? later.card : earlier.card;
  return { query: later.query, context: later.context || earlier.context, id: later.id ?? earlier.id, card };
}
