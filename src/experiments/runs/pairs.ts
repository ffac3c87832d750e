// A run's pairs, held for browsing.
import { InputError } from "../../errors.ts";
import { linesOf } from "../../judge/parse/card/lines.ts";
import { NO_USAGE, type Usage, withCall } from "../../judge/tiers/model/call.ts";
import type { Card, Pair } from "../../pairs/pair.ts";
import type { Label } from "../../pairs/scale.ts";
import { showSearcher } from "../../pairs/searcher.ts";
import { TestSets } from "../../pairs/test-sets.ts";
import type { TierName } from "../../pairs/verdict.ts";
import { TRACES_A_BLOCK } from "../../runs/recorder.ts";
import type { Trace } from "../../runs/trace.ts";
import { hashOf } from "../../text/hash.ts";
import { fold } from "../../text/words.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type Run, shownOf, tracesOf } from "./log.ts";

export interface PairLine {
  /** Its place in the run, from 0. */
  at: number;
  query: string | null;
  title: string;
  rubric: string;
  truth: Label | null;
  /** These three are null for a pair that failed. */
  label: Label | null;
  confidence: number | null;
  tier: TierName | null;
  /** Its reason, or its error. */
  reason: string;
}

export interface PairFilter {
  readonly truth?: string | undefined;
  readonly label?: string | undefined;
  readonly tier?: string | undefined;
  readonly rubric?: string | undefined;
  readonly queryKind?: string | undefined;
  readonly only?: "mistakes" | "failed" | undefined;
  /** In the query, the title or the rubric; or the whole id. */
  readonly text?: string | undefined;
  readonly sort?: "file" | "unsure" | "sure" | undefined;
}

export type Placed = Trace & { readonly at: number };

/** Without their cards and calls, and without any pair of a test set. */
export class RunPairs {
  readonly run: Run;
  readonly traces: readonly Placed[];
  readonly #texts: readonly string[];

  constructor(workspace: Workspace, run: Run) {
    const all = tracesOf(workspace, run).map((trace, at) => ({
      ...trace,
      at,
      verdict: { ...trace.verdict, evidence: [] },
    }));
    this.run = run;
    this.traces = shownOf(workspace, run, all) as Placed[];
    this.#texts = this.traces.map(({ verdict, title, rubric }) => fold(`${verdict.query}\n${title}\n${rubric}`));
  }

  matching({ truth, label, tier, rubric, queryKind, only, text = "", sort = "file" }: PairFilter): Placed[] {
    const words = fold(text).split(/\s+/).filter(Boolean);
    const is = (wanted: string | undefined, value: unknown): boolean =>
      wanted === undefined || wanted === String(value);
    const found = this.traces.filter((trace, index) => {
      const { verdict } = trace;
      const judged = verdict.status === "judged" ? verdict : undefined;
      // The confusion matrix and the slices leave reused labels out, and a click on one must find as many.
      if ((truth !== undefined || only === "mistakes") && judged?.reused) return false;
      if (only && !(only === "failed" ? !judged : judged && trace.truth !== null && trace.truth !== judged.label))
        return false;
      return (
        is(truth, trace.truth) &&
        is(label, verdict.label) &&
        is(tier, judged?.tier) &&
        is(rubric, trace.rubric || "none") &&
        (queryKind === undefined || trace.queryKinds?.includes(queryKind)) &&
        (verdict.id === text || words.every((word) => this.#texts[index]?.includes(word)))
      );
    });
    const sign = sort === "sure" ? -1 : 1;
    return sort === "file"
      ? found
      : found.sort((a, b) => sign * ((confidenceOf(a) ?? 2 * sign) - (confidenceOf(b) ?? 2 * sign)));
  }
}

export function confidenceOf({ verdict }: Trace): number | null {
  return verdict.status === "judged" ? verdict.confidence : null;
}

export function lineOf(trace: Placed): PairLine {
  const { at, verdict, title = "", rubric = "", truth } = trace;
  const [tier, reason] = verdict.status === "judged" ? [verdict.tier, verdict.reason] : [null, verdict.error];
  return {
    at,
    query: verdict.query,
    title,
    rubric,
    truth,
    label: verdict.label,
    confidence: confidenceOf(trace),
    tier,
    reason,
  };
}

export interface ShownField {
  name: string;
  lines: { text: string; kept: boolean }[];
}

export function fieldsOf(card: Card, kept: readonly number[] = []): ShownField[] {
  return card.map((field) => ({
    name: field.name,
    lines: linesOf([field]).map(({ text }) => ({ text, kept: kept.includes(hashOf(text)) })),
  }));
}

/** Read alone, and whole. */
export function traceAt(workspace: Workspace, { run, command }: Run, at: number): Trace {
  const trace = command === "judge" ? (workspace.runs.trace(run, at, TRACES_A_BLOCK) as Trace | undefined) : undefined;
  if (!trace) throw new InputError(`The run ${run} has no pair ${at}. Choose one from its list.`);
  if (new TestSets(workspace).holds(trace))
    throw new InputError("This pair is in a test set, which reports only totals.");
  return trace;
}

export type PairDetail = Pick<Trace, "where" | "truth" | "verdict" | "calls" | "fast"> & {
  context: string;
  /** Null for an unreadable row, and in a run of an older release. */
  card: ShownField[] | null;
  usage: Usage;
  seconds: number | null;
};

export function detailOf({ where, truth, verdict, calls, fast, pair, kept, span }: Trace): PairDetail {
  const [card, seconds] = [pair ? fieldsOf(pair.card, kept) : null, span ? (span[1] - span[0]) / 1000 : null];
  return {
    where,
    truth,
    verdict,
    calls,
    fast,
    context: pair ? aboutQuery(pair) : "",
    card,
    usage: calls.reduce(withCall, NO_USAGE),
    seconds,
  };
}

/** What a person needs to know beside the query. */
export function aboutQuery({ context, searcher }: Pair): string {
  return [context, showSearcher(searcher)].filter(Boolean).join(" · ");
}
