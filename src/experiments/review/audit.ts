// People's labels on a random sample of a run, given blind. They measure the judge, and so are never learned.
import { InputError } from "../../errors.ts";
import { groupBy } from "../../group-by.ts";
import { decide } from "../../labels/decide.ts";
import type { Estimate } from "../../metrics/estimates.ts";
import { shareInterval } from "../../metrics/intervals.ts";
import { correctedByQueries } from "../../metrics/prediction-powered.ts";
import { shuffled } from "../../metrics/random.ts";
import { type Label, labelOf, type Scale } from "../../pairs/scale.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { aboutQuery, fieldsOf, type Placed, type RunPairs, type ShownField } from "../runs/pairs.ts";
import { type Assignable, assign, bringBack } from "./assign.ts";
import { gradeOn, pairAt, scaleOfRun } from "./labels.ts";
import type { Reviewing } from "./queue.ts";

export interface AuditItem {
  at: number;
  query: string;
  context: string;
  card: ShownField[];
}

export interface Audit {
  scale: Scale;
  n: number;
  total: number;
  /** With nothing of its verdict. Null once every pair is labelled. */
  next: AuditItem | null;
  /** A named reviewer's pairs after `next`. */
  later: AuditItem[];
  /** The reviewer's latest label. */
  last: { id: number; query: string; label: Label } | null;
  /** Null until there are enough labels. */
  estimates: { accuracy: Estimate; shares: (Estimate & { label: Label; judge: number })[] } | null;
}

const LEAST_LABELS = 20;
const orders = new WeakMap<RunPairs, readonly Placed[]>();

const keyOf = ({ run }: RunPairs, at: number): string => `audit ${run.run} ${at}`;

/** Each audited pair's label, by its place. Several reviewers' labels are votes. */
function givenIn({ audits }: Workspace, { run }: RunPairs): Map<number, Label> {
  const scale = scaleOfRun(run);
  const labels = audits
    .of(run.run)
    .map((one) => ({ ...one, grade: gradeOn(scale, one.label), trusted: true, givenAt: String(one.id).padStart(12) }));
  const byPair = groupBy(labels, ({ at }) => at);
  return new Map([...byPair].map(([at, own]) => [at, labelOf(scale, decide(own, undefined)?.winner.grade ?? 0)]));
}

function orderOf(pairs: RunPairs): readonly Placed[] {
  const order =
    orders.get(pairs) ??
    shuffled(
      pairs.traces.filter(({ verdict }) => verdict.status === "judged"),
      pairs.run.run,
      ({ at }) => `${at}`,
    );
  orders.set(pairs, order);
  return order;
}

/** In the audit's random order. */
export function unaudited(
  { audits }: Workspace,
  pairs: RunPairs,
  { reviewer, overlap = 1 }: Reviewing = {},
): (Placed & { wanted: number })[] {
  const byPair = groupBy(audits.of(pairs.run.run), ({ at }) => at);
  return orderOf(pairs).flatMap((trace) => {
    const raters = byPair.get(trace.at)?.map(({ rater }) => rater) ?? [];
    return raters.length >= overlap || raters.includes(reviewer ?? null)
      ? []
      : { ...trace, wanted: overlap - raters.length };
  });
}

function nextPlaces(workspace: Workspace, pairs: RunPairs, reviewing: Reviewing): number[] {
  const waiting = unaudited(workspace, pairs, reviewing).map(({ at, wanted }): Assignable & { at: number } => ({
    at,
    wanted,
    key: keyOf(pairs, at),
  }));
  const { reviewer } = reviewing;
  return (reviewer === undefined ? waiting.slice(0, 1) : assign(workspace, reviewer, waiting)).map(({ at }) => at);
}

export function auditOf(workspace: Workspace, pairs: RunPairs, reviewing: Reviewing = {}): Audit {
  const [order, given, scale] = [orderOf(pairs), givenIn(workspace, pairs), scaleOfRun(pairs.run)];
  const itemAt = (at: number): AuditItem => {
    const pair = pairAt(workspace, pairs.run, at);
    return { at, query: pair.query, context: aboutQuery(pair), card: fieldsOf(pair.card) };
  };
  const [next = null, ...later] = nextPlaces(workspace, pairs, reviewing).map(itemAt);
  const own = workspace.audits.of(pairs.run.run).findLast(({ rater }) => rater === (reviewing.reviewer ?? null));
  const last = own ? { id: own.id, query: itemAt(own.at).query, label: own.label } : null;
  const head = { scale, n: given.size, total: order.length, next, later, last };
  if (given.size < LEAST_LABELS) return { ...head, estimates: null };

  const right = order.filter(({ at, verdict }) => given.get(at) === verdict.label).length;
  const shares = scale.map(({ label }) => {
    const votes = order.map(({ at, verdict }) => ({
      judge: Number(verdict.label === label),
      human: given.has(at) ? Number(given.get(at) === label) : undefined,
    }));
    const { value, interval } = correctedByQueries(votes);
    const asShare = (figure: number): number => Math.min(1, Math.max(0, figure));
    // Where the two have always agreed, the formula sees no error, though one in so few could well be missed.
    const least = (3 / given.size) * (1 - given.size / order.length);
    const [low, high] = interval ?? [value, value];
    const isUntested = votes.every(({ judge, human = judge }) => judge === human) || interval === null;
    return {
      ...{ label, judge: votes.filter(({ judge }) => judge).length / votes.length, value: asShare(value) },
      interval: [
        asShare(isUntested ? Math.min(low, value - least) : low),
        asShare(isUntested ? Math.max(high, value + least) : high),
      ] as [number, number],
    };
  });
  return {
    ...head,
    estimates: { accuracy: { value: right / given.size, interval: shareInterval(right, given.size) }, shares },
  };
}

/** Only the reviewer's next pair may be labelled: a sample from which the hard ones were skipped is not random. */
export function labelInAudit(
  workspace: Workspace,
  pairs: RunPairs,
  at: number,
  label: Label,
  reviewing: Reviewing = {},
): void {
  const scale = scaleOfRun(pairs.run);
  const given = { at, label: labelOf(scale, gradeOn(scale, label)), rater: reviewing.reviewer ?? null };
  if (nextPlaces(workspace, pairs, reviewing)[0] !== at)
    throw new InputError("That is not the audit's next pair. Load the audit again.");
  workspace.audits.add(pairs.run.run, given);
}

/** Takes back the reviewer's own label with that id, or else their latest. */
export function undoInAudit(workspace: Workspace, pairs: RunPairs, { reviewer }: Reviewing, id?: number): void {
  const own = workspace.audits.of(pairs.run.run).filter(({ rater }) => rater === (reviewer ?? null));
  const label = own.findLast((one) => id === undefined || one.id === id);
  if (!label && id !== undefined)
    throw new InputError("This label was undone already, or is not yours. Load the audit again.");
  if (!label) return;
  workspace.audits.undo(label.id);
  if (reviewer !== undefined) bringBack(workspace, reviewer, keyOf(pairs, label.at));
}

/** As `rank --human` takes them. A pair with no id has its card instead. */
export function auditLabels(workspace: Workspace, pairs: RunPairs): { query: string; label: Label }[] {
  return [...givenIn(workspace, pairs)].map(([at, label]) => {
    const { query, queryId, id, card } = pairAt(workspace, pairs.run, at);
    const which = id === null ? Object.fromEntries(card.map(({ name, text }) => [name, text])) : { id };
    return { query, ...(queryId && { query_id: queryId }), ...which, label };
  });
}
