import { groupBy } from "../../group-by.ts";
import type { Field, Pair } from "../../pairs/pair.ts";
import type { LabelledPair, StoredPair } from "./example.ts";
import { isSamePair, queryFamilyOf } from "./identity.ts";
import { asStored } from "./stored.ts";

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
  /** Rows with an id and no card, which name no learned pair. */
  readonly orphans: LabelledPair[];
}

export type Disagreement = readonly [earlier: LabelledPair, later: LabelledPair];

/** What learning these pairs changes. The later label wins, so learning the same files again changes nothing. */
export function mergeLabels(stored: readonly StoredPair[], incoming: readonly LabelledPair[]): Merge {
  const familyOf = ({ pair }: LabelledPair): string => queryFamilyOf(pair.query);
  const storedByFamily = groupBy(stored, familyOf);
  const changes: Merge["changes"] = [];
  const corrections: Disagreement[] = [];
  const conflicts: Disagreement[] = [];
  const orphans: LabelledPair[] = [];
  let distinct = 0;

  for (const [family, rows] of groupBy(incoming, familyOf)) {
    const unclaimed = [...(storedByFamily.get(family) ?? [])];
    for (const row of withoutRepeats(rows, conflicts)) {
      distinct++;
      const at = unclaimed.findIndex(({ pair }) => isSamePair(pair, row.pair));
      const [old] = at === -1 ? [] : unclaimed.splice(at, 1);
      if (!old) {
        (row.pair.card.length > 0 ? changes : orphans).push(row);
        continue;
      }
      const pair = fuller(old.pair, row.pair);
      if (old.grade !== row.grade) corrections.push([old, row]);
      if (old.grade !== row.grade || JSON.stringify(pair) !== JSON.stringify(old.pair))
        changes.push({ ...row, pair, id: old.id });
    }
  }
  const added = changes.filter(({ id }) => id === undefined).length;
  const unchanged = distinct - added - corrections.length - orphans.length;
  return { changes, added, unchanged, repeated: incoming.length - distinct, corrections, conflicts, orphans };
}

/** The memory as it would be once the changes were saved. */
export function afterMerge(stored: readonly StoredPair[], { changes }: Merge): LabelledPair[] {
  const saved = changes.map((change) => ({ ...change, pair: asStored(change.pair) }));
  const replacements = new Map(saved.map((change) => [change.id, change]));
  return [...stored.map((old) => replacements.get(old.id) ?? old), ...saved.filter(({ id }) => id === undefined)];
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

/** A correction often comes with few fields or none, and must not cost the card the others. */
function fuller(earlier: Pair, later: Pair): Pair {
  const isNews = ({ name, role, text }: Field): boolean =>
    !earlier.card.some((old) => old.name === name || old.text === text || (old.role === role && role !== "other"));
  const updated = earlier.card.map((old) => later.card.find(({ name }) => name === old.name) ?? old);
  const card = [...updated, ...later.card.filter(isNews)];
  const [id, queryId] = [later.id ?? earlier.id, later.queryId ?? earlier.queryId];
  return { query: earlier.query, context: later.context || earlier.context, id, card, ...(queryId && { queryId }) };
}
