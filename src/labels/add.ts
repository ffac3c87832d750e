import { isDeepStrictEqual } from "node:util";
import type { Vote } from "../metrics/votes.ts";
import { plain } from "../pairs/identity.ts";
import { gradeOf, type Label, labelOf, type Scale } from "../pairs/scale.ts";
import { isNamed } from "../pairs/votes.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { derive } from "./derive.ts";
import { type Match, matchPairs } from "./match.ts";
import { asStored, type LabelledPair, storedGradeOf, storedScale } from "./stored.ts";

/** Without `votes`, its grade is the one vote, of a rater with no name. */
export interface RatedPair extends LabelledPair {
  readonly votes?: readonly Vote[] | undefined;
  /** It repeats what the memory once decided, and so is a vote only where that differs from the memory now. */
  readonly isOutcome?: boolean | undefined;
  /** The id of its example, where the caller knows which that is. */
  readonly known?: number | undefined;
}

export interface Relabelling {
  query: string;
  id: string | null;
  label: Label;
  source: string;
  earlierLabel: Label;
  earlierSource: string;
}

/** What became of the pairs of one batch. */
export interface Added {
  /** Null where there was no label to save. */
  readonly batch: number | null;
  /** The ids of the new labels. */
  readonly labels: readonly number[];
  readonly raters: number;
  readonly added: number;
  readonly unchanged: number;
  /** Rows that gave a pair of the same batch again. */
  readonly repeated: number;
  /** Pairs on which the votes that count differ. */
  readonly disputed: number;
  /** Pairs of earlier batches whose label changed, because their raters' reliability did. */
  readonly reweighed: number;
  readonly corrections: Relabelling[];
  /** One rater's two labels for one pair, of which the later counts. */
  readonly conflicts: Relabelling[];
  /** New labels that did not replace the pair's own, which is trusted, or which has more votes. */
  readonly heldBack: Relabelling[];
  readonly outvoted: Relabelling[];
  /** Rows with an id and no card, which name no known pair. */
  readonly orphans: readonly RatedPair[];
}

export interface Giving {
  readonly scale: Scale;
  readonly trusted?: boolean | undefined;
  /** Names the files. A reviewer's labels have a batch for each day. */
  readonly batch: { readonly kind: "learn" | "review"; readonly source: string };
}

/** Appends the labels to the history, and brings the memory in line. Call it within a transaction. */
export function addLabels(workspace: Workspace, rows: readonly RatedPair[], giving: Giving): Added {
  const { scale, trusted = false } = giving;
  const { labels: log, examples } = workspace;
  const matches = matchPairs(rows, workspace);
  const isOrphan = ({ id, pair }: Match<RatedPair>): boolean => id === undefined && pair.card.length === 0;
  let { nextId } = examples;
  const placed = matches
    .filter((match) => !isOrphan(match))
    .map((match) => ({ ...match, id: match.rows[0]?.known ?? match.id ?? nextId++ }));
  const before = examples.labelsOf(placed.map(({ id }) => id));
  const isKnown = (id: number, { isOutcome, grade }: RatedPair): boolean =>
    isOutcome === true && !trusted && before.get(id)?.label === labelOf(scale, grade);
  const pairs = placed.filter(({ id, rows: own }) => !own.every((row) => isKnown(id, row)));
  const ids = pairs.map(({ id }) => id);
  const votesIn = voteReader(rows, giving, workspace);

  const givenAt = new Date().toISOString();
  const batch = pairs.length > 0 ? batchFor(workspace, giving, givenAt) : null;
  const labels = pairs.flatMap(({ id: example, pair, rows: own }) => {
    const shared = { batch: batch ?? 0, example, pair: examples.keepPair(example, asStored(pair)), givenAt };
    const previous = before.get(example)?.label ?? null;
    return votesIn(own).map(({ grade, ...vote }) =>
      log.add({ ...shared, ...vote, previous, label: labelOf(scale, grade) }),
    );
  });
  const { decisions, added, relabelled } = derive(workspace, scale, ids);
  adoptScale(workspace, scale);

  const lists: Pick<Added, "corrections" | "conflicts" | "heldBack" | "outvoted"> = {
    corrections: [],
    conflicts: [],
    heldBack: [],
    outvoted: [],
  };
  let disputed = 0;
  for (const { id, pair, rows: own } of pairs) {
    const [old, decision, votes] = [before.get(id), decisions.get(id), votesIn(own)];
    if (!decision) continue;
    const { winner } = decision;
    const change = (from: Sourced, to: Sourced): Relabelling => ({
      ...{ query: pair.query, id: pair.id, label: labelOf(scale, to.grade), source: to.source },
      ...{ earlierLabel: labelOf(scale, from.grade), earlierSource: from.source },
    });
    const latest = new Map<string | null, Sourced>();
    for (const vote of votes) {
      const earlier = latest.get(vote.rater);
      if (earlier && earlier.grade !== vote.grade) lists.conflicts.push(change(earlier, vote));
      latest.set(vote.rater, vote);
    }
    const [given, oldGrade] = [[...latest.values()], old && gradeOf(scale, old.label)];
    if (old && oldGrade !== undefined && oldGrade !== winner.grade)
      lists.corrections.push(change({ ...old, grade: oldGrade }, winner));
    else if (given[0] && given.every(({ grade }) => grade !== winner.grade))
      lists[winner.trusted && !trusted ? "heldBack" : "outvoted"].push(change(winner, given[0]));
    disputed += Number(decision.votes.some(({ grade }) => grade !== winner.grade));
  }
  return {
    ...{ batch, labels, added, disputed, ...lists },
    raters: new Set(pairs.flatMap((one) => votesIn(one.rows).map(({ rater }) => rater)).filter(isNamed)).size,
    unchanged: placed.length - added - lists.corrections.length,
    repeated: rows.length - matches.length,
    reweighed: relabelled - lists.corrections.length,
    orphans: matches.filter(isOrphan).flatMap((match) => match.rows.at(-1) ?? []),
  };
}

type Sourced = Pick<LabelledPair, "grade" | "source">;

/** In a file, "anna" is the rater who is already known as "Anna". */
function voteReader(
  rows: readonly RatedPair[],
  giving: Giving,
  { labels }: Workspace,
): (own: readonly RatedPair[]) => (Vote & Sourced & { trusted: boolean })[] {
  const given = rows.flatMap(({ votes = [] }) => votes.flatMap(({ rater }) => rater ?? []));
  const known = given.length > 0 && giving.batch.kind === "learn" ? [...labels.countsBy<string>("rater").keys()] : [];
  const spellings = new Map([...known, ...new Set(given)].reverse().map((name) => [plain(name), name]));
  return (own) =>
    own.flatMap(({ grade, source, trusted = giving.trusted ?? false, votes = [{ rater: null, grade }] }) =>
      votes.map((vote) => ({
        grade: vote.grade,
        rater: vote.rater && (spellings.get(plain(vote.rater)) ?? null),
        source,
        trusted,
      })),
    );
}

function batchFor({ labels }: Workspace, { batch: { kind, source }, scale }: Giving, givenAt: string): number {
  const dayOf = (time: string): string => time.slice(0, 10);
  const open =
    kind === "review" &&
    labels
      .batches()
      .findLast((old) => old.kind === kind && old.source === source && dayOf(old.givenAt) === dayOf(givenAt));
  return open ? open.id : labels.addBatch({ kind, source, scale, givenAt });
}

/** An empty memory binds the workspace to no scale. Throws if a new scale lacks a label that is in use. */
export function adoptScale(workspace: Workspace, scale: Scale): void {
  if (workspace.examples.count === 0) workspace.deleteSetting("scale");
  else if (!isDeepStrictEqual(storedScale(workspace), scale)) {
    for (const example of workspace.examples.oneOfEachLabel()) storedGradeOf(example, scale, workspace);
    workspace.saveSetting("scale", scale);
  }
}
