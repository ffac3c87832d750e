// What is most worth a person's look.

import { openJudge } from "../../judge/judge.ts";
import { storedScale } from "../../judge/memory/stored.ts";
import type { JudgeConfig } from "../../judge/options.ts";
import { keyOfPair } from "../../pairs/key.ts";
import type { Pair } from "../../pairs/pair.ts";
import { type Label, labelOf, type Scale } from "../../pairs/scale.ts";
import { TestSets } from "../../pairs/test-sets.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { confidenceOf, fieldsOf, lineOf, type RunPairs, type ShownField, traceAt } from "../runs/pairs.ts";
import { pairAt, type Subject, scaleOfRun, wasReviewed } from "./labels.ts";

export interface ReviewItem {
  subject: Subject;
  query: string;
  context: string;
  card: ShownField[];
  /** The label that it has, if any, and where from. */
  truth: Label | null;
  where: string;
  /** The judge's view. */
  label: Label | null;
  confidence: number | null;
  reason: string;
}

export interface Queue {
  scale: Scale;
  /** Of which `items` are the first. */
  total: number;
  items: ReviewItem[];
}

const MOST_ITEMS = 50;
const FIRM = 0.85;

/** The least certain pairs that the memory lacks; or the run's own labels that the judge firmly contradicts. */
export function queueOfRun(workspace: Workspace, pairs: RunPairs, kind: "unsure" | "doubtful"): Queue {
  const { run } = pairs;
  const settled = workspace.examples().filter((example) => kind === "unsure" || wasReviewed(example));
  const keys = new Set<string | null>(settled.map(({ pair }) => keyOfPair(pair as Pair)));
  const waiting = pairs
    .matching(kind === "unsure" ? { sort: "unsure" } : { sort: "sure", only: "mistakes" })
    .filter(
      (trace) =>
        (confidenceOf(trace) ?? -1) >= (kind === "unsure" ? 0 : FIRM) && !keys.has(trace.key) && keys.add(trace.key),
    );
  const items = waiting.slice(0, MOST_ITEMS).map((trace): ReviewItem => {
    const { at, label, confidence, reason, truth } = lineOf(trace);
    const { query, context, card } = pairAt(workspace, run, at);
    return {
      subject: { run: run.run, at },
      query,
      context,
      card: fieldsOf(card, traceAt(workspace, run, at).kept),
      truth,
      where: trace.where,
      label,
      confidence,
      reason,
    };
  });
  return { scale: storedScale(workspace) ?? scaleOfRun(run), total: waiting.length, items };
}

/** The learned labels that the others firmly contradict. */
export async function queueOfMemory(options: JudgeConfig): Promise<Queue> {
  const judge = await openJudge(options);
  try {
    const { workspace, scale, trainer } = judge.setup;
    if (!storedScale(workspace)) return { scale: [], total: 0, items: [] };
    const testSets = new TestSets(workspace);
    const suspects = (await trainer.suspects()).filter(
      ({ example }) => !wasReviewed(example) && !testSets.nameOf(example.pair),
    );
    const items = suspects.slice(0, MOST_ITEMS).map(
      ({ example: { id, pair, grade, source }, expected, doubt }): ReviewItem => ({
        subject: { example: id },
        query: pair.query,
        context: pair.context,
        card: fieldsOf(pair.card),
        truth: labelOf(scale, grade),
        where: source,
        label: labelOf(scale, expected),
        confidence: doubt,
        reason: "",
      }),
    );
    return { scale, total: suspects.length, items };
  } finally {
    await judge.close();
  }
}
