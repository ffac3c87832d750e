import { randomBytes } from "node:crypto";
import { Workspace } from "../store/workspace.ts";
import type { CallReport } from "./call-report.ts";
import { type Calling, startCalling } from "./calling.ts";
import type { CurvePoint } from "./cascade/curve.ts";
import { cautionsOnCascade } from "./cascade/learn.ts";
import { crossValidate, type Panel } from "./folds.ts";
import { judgeRows } from "./judge-rows.ts";
import { allLabelsIn, labelsOf, type PlacedLabel, refuseAnotherScale, scaleFor } from "./labels.ts";
import type { FileSummary } from "./learn-summary.ts";
import { checkModelOptions } from "./model-options.ts";
import { type Options, workspaceFolder } from "./options.ts";
import { refuseToOverwrite } from "./overwrite.ts";
import { openPairs, type PairSource } from "./pairs/open.ts";
import { ReadAhead } from "./pairs/read-ahead.ts";
import { createVerdictFile, type VerdictFile } from "./pairs/write.ts";
import type { Label, Scale } from "./scale.ts";
import { loadJudge, type Setup, settle, withAssessor } from "./setup.ts";
import { type Counts, Tally } from "./tally.ts";
import type { Verdict } from "./verdict.ts";

export interface JudgeOptions extends Options {
  /** A .jsonl, .json, .csv, .tsv or .xlsx file for the verdicts, or "-" for JSONL on standard output. */
  out?: string;
  /** Give a pair that was learned its learned label, without judging it. */
  reuseLabels?: boolean;
  /** Which pairs go to the model: those that `learn` found worth a call, all, or the least sure share. */
  escalate?: "auto" | "all" | number;
  /** Cross-validate: judge each of this many parts after learning the workspace's pairs and the other parts. */
  folds?: number;
}

export interface JudgeSummary extends Counts, CallReport {
  run: string;
  file: FileSummary;
  out: string | null;
  scale: Label[];
  embeddings: string;
  /** How many labelled pairs of the workspace the judge had learned. */
  memory: number;
  folds?: number;
  /** Accuracy against the share of pairs that the model sees. Present with `folds` and a model. */
  curve?: CurvePoint[];
  /** With `curve`: the labelled pairs that it leaves out, because their calls failed. */
  missingOpinions?: number;
  notes: string[];
  /** In the order of the pairs. Present unless they went to `out`. */
  verdicts?: Verdict[];
}

/** The rows whose labels settle the scale. */
const SURVEYED_ROWS = 200;

/**
 * Judges pairs, and measures agreement where they carry labels. A bad row or a failed call becomes a failed verdict,
 * and a spent budget or quota is reported as `stopped`; what makes the whole run impossible is thrown.
 *
 * @example
 * const { verdicts } = await judge([{ query: "aspirin", name: "Green Cross", rubric: "Pharmacy" }]);
 * const { agreement } = await judge("dev.jsonl", { model: "openai:gpt-4o-mini", out: "verdicts.csv" });
 */
export function judge(
  source: PairSource,
  options?: JudgeOptions & { out?: undefined },
): Promise<Required<Pick<JudgeSummary, "verdicts">> & JudgeSummary>;
export function judge(source: PairSource, options?: JudgeOptions): Promise<JudgeSummary>;
export async function judge(source: PairSource, options: JudgeOptions = {}): Promise<JudgeSummary> {
  const { folds, dryRun, reuseLabels, escalate = "auto" } = options;
  const startedAt = new Date();
  checkModelOptions(options);
  const file = await openPairs(source, options);
  let output: VerdictFile | undefined;
  let workspace: Workspace | undefined;
  let calling: Calling | undefined;
  try {
    refuseToOverwrite([source], options);
    output = options.out === undefined || dryRun ? undefined : await createVerdictFile(options.out);
    workspace = new Workspace(workspaceFolder(options));
    const rows = new ReadAhead(file);
    const first = await rows.peek(folds ? Number.POSITIVE_INFINITY : SURVEYED_ROWS);
    const isWorthAPass = options.model !== undefined && first.length === SURVEYED_ROWS;
    const surveyed = (isWorthAPass && (await allLabelsIn(source, options))) || first.flatMap(labelsOf);
    const scale = scaleFor(surveyed, workspace, options);
    const setup = await settle(workspace, options);
    calling = await startCalling(options, setup, scale, { isLearning: folds !== undefined });
    const {
      judgeFor,
      cautions = [],
      ...panel
    } = folds ? await crossValidate(first, folds, setup, scale, calling) : await oneJudge(setup, scale, calling);

    const tally = new Tally(scale);
    const verdicts: Verdict[] = [];
    const labels: PlacedLabel[] = [];
    const onDone = (done: number): void =>
      setup.onProgress?.({ step: "Judging", done, total: rows.total, unit: "pairs" });
    const width = calling.width;
    for await (const result of judgeRows(rows, {
      judgeFor,
      escalate: calling.assessor ? escalate : "auto",
      reuseLabels,
      width,
      onDone,
    })) {
      const verdict = tally.add(result);
      if (output) await output.write(verdict, result.row.cells);
      else if (options.out === undefined) verdicts.push(verdict);
      labels.push(...labelsOf(result.row));
    }
    // A file sorted by label shows its scale only at its end.
    refuseAnotherScale(labels, scale, workspace);
    const counts = tally.total();
    const report = await calling.report();

    const summary: JudgeSummary = {
      run: `${startedAt.toISOString().slice(0, 10).replaceAll("-", "")}-${randomBytes(3).toString("hex")}`,
      ...counts,
      ...report,
      // A recording stands in for the calls that the run would have made.
      ...(calling.assessor?.holds && { modelCalls: counts.tiers.model }),
      file: { name: file.name, columns: file.columns, notes: file.notes },
      out: output ? (options.out ?? null) : null,
      scale: scale.map(({ label }) => label),
      embeddings: setup.embeddings,
      ...panel,
      ...(folds && { folds }),
      notes: [...setup.notes, ...calling.notes, ...cautions, ...((await output?.commit()) ?? [])],
    };
    if (!dryRun) record(workspace, summary, startedAt);
    return options.out === undefined ? { ...summary, verdicts } : summary;
  } finally {
    await calling?.close();
    workspace?.close();
    await Promise.all([output?.discard(), file.close()]);
  }
}

async function oneJudge(setup: Setup, scale: Scale, { assessor }: Calling): Promise<Panel> {
  const fast = await loadJudge(setup, scale);
  const judge = assessor ? withAssessor(fast, assessor, setup) : fast;
  const cautions = assessor ? cautionsOnCascade(fast, assessor, setup) : [];
  return { judgeFor: () => judge, memory: fast.memory.examples.length, cautions };
}

/** A run that a full disk has stopped cannot be recorded, and must still say why it stopped. */
function record(workspace: Workspace, summary: JudgeSummary, startedAt: Date): void {
  try {
    workspace.saveRun(summary.run, startedAt, summary);
  } catch (error) {
    if (summary.stopped === undefined) throw error;
  }
}
