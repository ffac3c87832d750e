// Which of the incoming rows are one pair, and which known pair that is.
import { groupBy } from "../group-by.ts";
import { isSamePair, plain, queryFamilyOf } from "../pairs/identity.ts";
import type { Pair } from "../pairs/pair.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { byExample, fuller, pairOf } from "./derive.ts";
import { asStored } from "./stored.ts";

export interface Match<Row> {
  readonly rows: Row[];
  /** As all the rows together describe it. */
  pair: Pair;
  /** Undefined for a pair that has never been labelled. */
  id?: number | undefined;
}

/** A known pair is matched at most once. One that is in the memory comes before one whose labels were all taken back. */
export function matchPairs<Row extends { pair: Pair }>(rows: readonly Row[], workspace: Workspace): Match<Row>[] {
  const familyOf = ({ pair }: { pair: Pair }): string => queryFamilyOf(pair.query);
  const known = groupBy(knownWithQueriesOf(rows, workspace), familyOf);
  return [...groupBy(rows, familyOf)].flatMap(([family, own]) => {
    const unclaimed = known.get(family) ?? [];
    return distinctPairs(own).map((match) => {
      const at = unclaimed.findIndex(({ pair }) => isSamePair(pair, match.pair));
      return { ...match, id: at === -1 ? undefined : unclaimed.splice(at, 1)[0]?.id };
    });
  });
}

function knownWithQueriesOf(rows: readonly { pair: Pair }[], workspace: Workspace): { id: number; pair: Pair }[] {
  const queries = new Set(rows.map(({ pair }) => plain(pair.query)));
  const ids = workspace.examples.idsWithQuery((query) => queries.has(plain(query)));
  const found = ids.map((id) => ({ id, example: workspace.examples.get(id) }));
  const forgotten = byExample(workspace.labels.ofExamples(found.flatMap(({ id, example }) => (example ? [] : id))));
  return [
    ...found.flatMap(({ id, example }) => (example ? { id, pair: asStored(example.pair) } : [])),
    ...Array.from(forgotten, ([id, history]) => ({ id, pair: pairOf(history, workspace) })),
  ];
}

function distinctPairs<Row extends { pair: Pair }>(rows: readonly Row[]): Match<Row>[] {
  const distinct: Match<Row>[] = [];
  for (const row of rows) {
    const earlier = distinct.find(({ pair }) => isSamePair(pair, row.pair));
    if (earlier) {
      earlier.rows.push(row);
      earlier.pair = fuller(earlier.pair, row.pair);
    } else distinct.push({ rows: [row], pair: row.pair });
  }
  return distinct;
}
