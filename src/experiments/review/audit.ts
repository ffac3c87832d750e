// People's labels on a random sample of a run, given blind. They measure the judge, and so are never learned.
import { InputError } from "../../errors.ts";
import type { Estimate } from "../../metrics/estimates.ts";
import { shareInterval } from "../../metrics/intervals.ts";
import { correctedByQueries } from "../../metrics/prediction-powered.ts";
import { shuffled } from "../../metrics/random.ts";
import type { Label, Scale } from "../../pairs/scale.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { fieldsOf, type Placed, type RunPairs, type ShownField } from "../runs/pairs.ts";
import { onTheScale, pairAt, scaleOfRun } from "./labels.ts";

export interface Audit {
  scale: Scale;
  n: number;
  total: number;
  /** With nothing of its verdict. Null once every pair is labelled. */
  next: { at: number; query: string; context: string; card: ShownField[] } | null;
  /** Null until there are enough labels. */
  estimates: { accuracy: Estimate; shares: (Estimate & { label: Label; judge: number })[] } | null;
}

/** In the order given. Part of the workspace's format. */
type Given = readonly (readonly [at: number, label: Label])[];

const LEAST_LABELS = 20;
const orders = new WeakMap<RunPairs, readonly Placed[]>();

const nameOf = ({ run }: RunPairs): string => `audit ${run.run}`;
const givenIn = (workspace: Workspace, pairs: RunPairs): Given => (workspace.setting(nameOf(pairs)) ?? []) as Given;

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

export function auditOf(workspace: Workspace, pairs: RunPairs): Audit {
  const [order, given, scale] = [orderOf(pairs), new Map(givenIn(workspace, pairs)), scaleOfRun(pairs.run)];
  const at = order.find((trace) => !given.has(trace.at))?.at;
  const pair = at === undefined ? undefined : pairAt(workspace, pairs.run, at);
  const next =
    pair && at !== undefined ? { at, query: pair.query, context: pair.context, card: fieldsOf(pair.card) } : null;
  const head = { scale, n: given.size, total: order.length, next };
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

/** Only the next pair may be labelled: a sample from which the hard ones were skipped is not random. */
export function labelInAudit(workspace: Workspace, pairs: RunPairs, at: number, label: Label): Audit {
  workspace.transaction(() => {
    const given = givenIn(workspace, pairs);
    const done = new Set(given.map(([place]) => place));
    if (orderOf(pairs).find((trace) => !done.has(trace.at))?.at !== at)
      throw new InputError("That is not the audit's next pair. Load the audit again.");
    workspace.saveSetting(nameOf(pairs), [...given, [at, onTheScale(scaleOfRun(pairs.run), label)]]);
  });
  return auditOf(workspace, pairs);
}

export function undoInAudit(workspace: Workspace, pairs: RunPairs): Audit {
  workspace.transaction(() => workspace.saveSetting(nameOf(pairs), givenIn(workspace, pairs).slice(0, -1)));
  return auditOf(workspace, pairs);
}

/** As `rank --human` takes them. A pair with no id has its card instead. */
export function auditLabels(workspace: Workspace, pairs: RunPairs): { query: string; label: Label }[] {
  return givenIn(workspace, pairs).map(([at, label]) => {
    const { query, queryId, id, card } = pairAt(workspace, pairs.run, at);
    const which = id === null ? Object.fromEntries(card.map(({ name, text }) => [name, text])) : { id };
    return { query, ...(queryId && { query_id: queryId }), ...which, label };
  });
}
