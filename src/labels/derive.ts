// The memory is derived from the history: each pair that has a label which still counts is an example.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../group-by.ts";
import type { Field, Pair } from "../pairs/pair.ts";
import { gradeOf, labelOf, type Scale } from "../pairs/scale.ts";
import type { StoredLabel } from "../workspace/label-log.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Decision, decide, reliabilityIn } from "./decide.ts";
import { asStored, storedGradeOf } from "./stored.ts";

export type GradedLabel = StoredLabel & { readonly grade: number };

export interface Derived {
  /** Of the given pairs. One with no label left has none. */
  readonly decisions: ReadonlyMap<number, Decision<GradedLabel> | undefined>;
  /** How many examples, given or not, were added, deleted or given another label. */
  readonly added: number;
  readonly removed: number;
  readonly relabelled: number;
}

/** Brings these pairs' examples in line with their labels. A change to a rater's votes also bears on that rater's other pairs. */
export function derive(workspace: Workspace, scale: Scale, ids: readonly number[]): Derived {
  const { labels, examples } = workspace;
  const touched = byExample(labels.ofExamples(ids));
  const hasRaters = [...touched.values()].some(
    (own) => own.length > 1 && own.some(({ rater, trusted }) => rater !== null && !trusted),
  );
  const histories = hasRaters ? new Map([...byExample(labels.ofPairsWithRaters()), ...touched]) : touched;
  const decisions = decisionsOn(histories, scale, workspace);

  const before = examples.labelsOf([...histories.keys()]);
  const counts = { added: 0, removed: 0, relabelled: 0 };
  for (const [id, decision] of decisions) {
    const old = before.get(id);
    if (!decision) {
      if (old) examples.delete(id);
      counts.removed += Number(old !== undefined);
      continue;
    }
    const { grade, source, trusted } = decision.winner;
    const pair = old && !touched.has(id) ? old.pair : pairRowOf(id, histories.get(id) ?? [], workspace);
    const now = { pair, label: labelOf(scale, grade), source, trusted };
    if (!isDeepStrictEqual(old, now)) examples.save(id, now);
    if (!old) counts.added++;
    else if (old.label !== now.label) counts.relabelled++;
  }
  return { decisions, ...counts };
}

export function byExample(labels: readonly StoredLabel[]): Map<number, StoredLabel[]> {
  return groupBy(labels, ({ example }) => example);
}

/** The raters' reliability is estimated from these histories alone. */
export function decisionsOn(
  histories: ReadonlyMap<number, readonly StoredLabel[]>,
  scale: Scale,
  workspace: Workspace,
): Map<number, Decision<GradedLabel> | undefined> {
  const standing = [...histories]
    .sort(([a], [b]) => a - b)
    .map(([id, own]) => {
      const standing = own.filter(({ forgotten }) => !forgotten);
      // A scale may have been narrowed since a label was outvoted or replaced.
      const onScale = standing.filter(({ label }) => gradeOf(scale, label) !== undefined);
      const graded = (label: StoredLabel): GradedLabel => ({ ...label, grade: storedGradeOf(label, scale, workspace) });
      return [id, (onScale.length > 0 ? onScale : standing).map(graded)] as const;
    });
  const hasRaters = (own: readonly StoredLabel[]): boolean => own.some(({ rater, trusted }) => rater && !trusted);
  const reliability = reliabilityIn(standing.map(([, own]) => own).filter(hasRaters), scale.length);
  return new Map(standing.map(([id, own]) => [id, decide(own, reliability)]));
}

function pairRowOf(example: number, history: readonly StoredLabel[], workspace: Workspace): number {
  const [only, ...others] = new Set(history.map(({ pair }) => pair));
  return only !== undefined && others.length === 0
    ? only
    : workspace.examples.keepPair(example, pairOf(history, workspace));
}

/** The pair as its labels describe it. A forgotten label lends its card only to labels that came with none. */
export function pairOf(history: readonly StoredLabel[], { examples }: Workspace): Pair {
  const merged = (labels: readonly StoredLabel[]): Pair | undefined => {
    const rows = labels.map(({ pair }) => pair).filter((row, at, all) => row !== all[at - 1]);
    return rows.length > 0 ? rows.map((row) => asStored(examples.keptPair(row))).reduce(fuller) : undefined;
  };
  const standing = merged(history.filter(({ forgotten }) => !forgotten));
  return asStored(standing?.card.length ? standing : merged(history));
}

/** A correction often comes with few fields or none, and must not cost the card the others. */
export function fuller(earlier: Pair, later: Pair): Pair {
  const isNews = ({ name, role, text }: Field): boolean =>
    !earlier.card.some((old) => old.name === name || old.text === text || (old.role === role && role !== "other"));
  const updated = earlier.card.map((old) => later.card.find(({ name }) => name === old.name) ?? old);
  const card = [...updated, ...later.card.filter(isNews)];
  const searcher = later.searcher ?? earlier.searcher;
  const [id, queryId] = [later.id ?? earlier.id, later.queryId ?? earlier.queryId];
  return {
    query: earlier.query,
    context: later.context || earlier.context,
    id,
    card,
    ...(queryId && { queryId }),
    ...(searcher && { searcher }),
  };
}
