// The history of labels, as people read it.
import { plain } from "../pairs/identity.ts";
import { type Pair, titleOf } from "../pairs/pair.ts";
import { DEFAULT_SCALE, type Label } from "../pairs/scale.ts";
import { isNamed } from "../pairs/votes.ts";
import type { Counts, StoredBatch, StoredLabel } from "../workspace/label-log.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Basis, Decision } from "./decide.ts";
import { byExample, decisionsOn, type GradedLabel, pairOf } from "./derive.ts";
import { batchName } from "./forget.ts";
import { asStored, storedScale } from "./stored.ts";

export interface Overview {
  /** How many pairs have a current label. */
  memory: number;
  batches: (Counts & Pick<StoredBatch, "kind" | "source"> & { batch: string; time: string; raters: number })[];
  raters: (Counts & { rater: string })[];
}

export interface Entry extends Pick<StoredLabel, "label" | "previous" | "rater" | "source" | "trusted" | "forgotten"> {
  /** The id by which to take it back. */
  id: string;
  batch: string;
  time: string;
}

export interface PairName {
  query: string;
  id: string | null;
  title: string;
}

export interface PairHistory extends PairName {
  /** These two are null once all its labels have been taken back. */
  label: Label | null;
  decidedBy: Basis | null;
  trusted: boolean;
  /** The oldest first. */
  history: Entry[];
}

export interface Change extends Entry {
  pair: PairName;
  /** The pair's label now. */
  current: Label | null;
}

export function overviewOf({ labels, examples }: Workspace): Overview {
  const counts = labels.countsBy<number>("batch");
  return {
    memory: examples.count,
    batches: labels.batches().flatMap(({ id, kind, source, givenAt }) => {
      const own = counts.get(id);
      return own ? { batch: batchName(id), kind, source, time: givenAt, ...own } : [];
    }),
    raters: [...labels.countsBy<string>("rater")]
      .filter(([rater]) => isNamed(rater))
      .map(([rater, { raters: _, ...own }]) => ({ rater, ...own })),
  };
}

/** The pairs with this very query, or failing those with a query that holds it. `card` is an id or a part of a title. */
export function findHistories(workspace: Workspace, query: string, card?: string): PairHistory[] {
  const { examples } = workspace;
  const exact = examples.idsWithQuery((known) => plain(known) === plain(query));
  const ids = exact.length > 0 ? exact : examples.idsWithQuery((known) => plain(known).includes(plain(query)));
  const found = historiesOf(workspace, ids);
  if (card === undefined) return found;
  const byId = found.filter(({ id }) => id === card);
  return byId.length > 0 ? byId : found.filter(({ title }) => plain(title).includes(plain(card)));
}

export function historiesOf(workspace: Workspace, ids: readonly number[]): PairHistory[] {
  const own = byExample(workspace.labels.ofExamples(ids));
  const isShared = [...own.values()].some(({ length }) => length > 1);
  const decisions = decisionsIn(
    workspace,
    new Map([...byExample(isShared ? workspace.labels.ofPairsWithRaters() : []), ...own]),
  );
  return Array.from(own, ([id, history]) => {
    const { winner, basis = null } = decisions.get(id) ?? {};
    return {
      ...nameOf(pairOf(history, workspace)),
      ...{ label: winner?.label ?? null, decidedBy: basis, trusted: winner?.trusted ?? false },
      history: history.map(entryOf),
    };
  });
}

export function changesIn(workspace: Workspace, offset: number, limit: number): { total: number; changes: Change[] } {
  const { total, labels } = workspace.labels.changes(offset, limit);
  return { total, changes: labels.map((label) => changeOf(label, workspace)) };
}

export function changeOf(label: StoredLabel, { examples }: Workspace): Change {
  const example = examples.get(label.example);
  const pair = asStored(example?.pair ?? examples.keptPair(label.pair));
  return { ...entryOf(label), pair: nameOf(pair), current: example?.label ?? null };
}

export function decisionsIn(
  workspace: Workspace,
  histories: ReadonlyMap<number, readonly StoredLabel[]>,
): Map<number, Decision<GradedLabel> | undefined> {
  return decisionsOn(histories, storedScale(workspace) ?? DEFAULT_SCALE, workspace);
}

export function entryOf({ id, batch, givenAt, example: _, pair: __, ...rest }: StoredLabel): Entry {
  return { id: String(id), batch: batchName(batch), time: givenAt, ...rest };
}

function nameOf({ query, id, card }: Pair): PairName {
  return { query, id, title: titleOf(card) };
}
