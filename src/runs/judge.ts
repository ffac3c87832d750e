import { InputError } from "../errors.ts";
import type { CallReport } from "../judge/call-report.ts";
import { type Calling, startCalling } from "../judge/calling.ts";
import { crossValidate, type Panel, type PanelParts } from "../judge/folds.ts";
import { type Crew, judgeRows } from "../judge/judge-rows.ts";
import { binaryCaution, refuseAnotherScale, scaleFor } from "../judge/labels.ts";
import { digestOfMemory } from "../judge/memory/example.ts";
import { storedPairs } from "../judge/memory/stored.ts";
import { loadJudge, settle, withAssessor } from "../judge/setup.ts";
import type { CurvePoint } from "../judge/tiers/cascade/curve.ts";
import { cautionsOnCascade } from "../judge/tiers/cascade/learn.ts";
import type { AssessorOptions } from "../judge/tiers/model/open.ts";
import { checkModelOptions } from "../options/services.ts";
import { openPairs, type PairSource } from "../pairs/open.ts";
import type { Label } from "../pairs/scale.ts";
import { TestSets } from "../pairs/test-sets.ts";
import type { Verdict } from "../pairs/verdict.ts";
import { createOutput, type VerdictFile } from "../pairs/write.ts";
import { exportLater } from "../workspace/export-later.ts";
import { workspaceFolder } from "../workspace/in-workspace.ts";
import { Workspace } from "../workspace/workspace.ts";
import { type Input, openInput, Survey } from "./input.ts";
import type { FileSummary } from "./learn-summary.ts";
import type { JudgeOptions } from "./options.ts";
import { refuseToOverwrite } from "./overwrite.ts";
import { planOf } from "./plan.ts";
import type { Hire } from "./pool.ts";
import { Recorder, type Repeat } from "./recorder.ts";
import { type Counts, Tally } from "./tally.ts";
import { inThreads } from "./threads.ts";

export interface JudgeSummary extends Counts, CallReport {
  run: string;
  /** Present where the log already held this very experiment. */
  repeats?: Repeat;
  /** Present where the pairs are a test set. There are then only totals: no verdicts. */
  testSet?: string;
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

/**
 * Judges pairs, measures agreement where they carry labels, and logs the run. A bad row or a failed call becomes a
 * failed verdict, and a spent budget or quota is reported as `stopped`; what makes the whole run impossible is thrown.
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
export function judge(source: PairSource, options: JudgeOptions = {}): Promise<JudgeSummary> {
  return judgeWith(inThreads, source, options);
}

/** The same, with the pairs given to the crew that `hire` finds. */
export async function judgeWith(
  hire: Hire,
  source: PairSource,
  options: JudgeOptions & Pick<AssessorOptions, "callsElsewhere">,
): Promise<JudgeSummary> {
  const { out, folds, dryRun } = options;
  checkModelOptions(options);
  const file = await openPairs(source, options);
  let output: VerdictFile | undefined;
  let workspace: Workspace | undefined;
  let calling: Calling | undefined;
  let crew: Crew | undefined;
  try {
    refuseToOverwrite([source], options);
    workspace = new Workspace(workspaceFolder(options));
    const input = await openInput(file, source, new TestSets(workspace), options);
    const { testSet, labels, hash } = input.survey;
    if (testSet && out)
      throw new InputError(`These pairs are the test set ${testSet}, which reports only totals. Leave out --out.`);
    const scale = scaleFor(labels, workspace, options);
    output = dryRun ? undefined : await createOutput(scale, options);
    const setup = await settle(workspace, options);
    calling = await startCalling(options, setup, scale, { isLearning: folds !== undefined });

    const { assessor } = calling;
    const learned = folds ? storedPairs(workspace, scale) : [];
    const {
      judgeFor,
      only,
      cautions = [],
      ...panel
    } = await panelFor(input, { setup, scale, learned, calling }, options);
    const data = input.isSurveyed ? hash : undefined;
    const memory = only?.digest ?? digestOfMemory(learned);
    const plan = planOf({
      file: file.name,
      data,
      options,
      setup,
      scale,
      memory,
      learned: () => only?.memory.examples ?? learned,
      assessor,
    });
    const recorder = new Recorder(workspace.runs, plan, options);
    crew = only && (await hire({ judge: only, setup, calling, plan, options, pairs: input.total() }));
    const [tally, survey] = [new Tally(scale, options.metrics), input.isSurveyed ? input.survey : new Survey()];
    const verdicts: Verdict[] = [];
    const onDone = (done: number): void =>
      setup.onProgress?.({ step: "Judging", done, total: input.total(), unit: "pairs" });
    const escalate = assessor ? options.escalate : "auto";
    for await (const result of judgeRows(input.rows, {
      ...options,
      escalate,
      crew,
      judgeFor,
      width: calling.width,
      onDone,
    })) {
      const trace = tally.add(result);
      if (!input.isSurveyed) survey.add(result.row);
      recorder.add(trace);
      if (output) await output.write(trace.verdict, result.row);
      else if (out === undefined && !testSet) verdicts.push(trace.verdict);
    }
    await crew?.close();
    // A stream that is sorted by label shows its scale only at its end.
    refuseAnotherScale(survey.labels, scale, workspace);

    recorder.setData(survey.hash);
    const { repeats } = recorder;
    const counts = tally.total();
    const summary: JudgeSummary = {
      run: recorder.id,
      ...(repeats && { repeats }),
      ...(testSet && { testSet }),
      ...counts,
      ...(await calling.report()),
      // A recording stands in for the calls that the run would have made.
      ...(assessor?.holds && { modelCalls: counts.tiers.model }),
      file: { name: file.name, columns: file.columns, notes: file.notes },
      out: output ? (out ?? null) : null,
      scale: scale.map(({ label }) => label),
      embeddings: setup.embeddings,
      ...panel,
      ...(folds && { folds }),
      notes: [
        ...input.survey.cautions,
        ...binaryCaution(survey.labels, scale),
        ...setup.notes,
        ...calling.notes,
        ...cautions,
        ...((await output?.commit()) ?? []),
      ],
    };
    const isWhole = counts.failed === counts.unreadable && !panel.missingOpinions && summary.stopped === undefined;
    summary.notes.push(...recorder.finish(summary, isWhole));
    if (!dryRun) exportLater(workspace.folder, recorder.id);
    return out === undefined ? { ...summary, verdicts } : summary;
  } finally {
    await crew?.close();
    await calling?.close();
    workspace?.close();
    await Promise.all([output?.discard(), file.close()]);
  }
}

async function panelFor({ held }: Input, parts: PanelParts, { folds, fusion = true }: JudgeOptions): Promise<Panel> {
  if (folds) return crossValidate(held, { count: folds, fusion }, parts);
  const { setup, scale, learned, calling } = parts;
  const { assessor } = calling;
  const fast = await loadJudge(setup, scale, learned);
  const judge = assessor ? withAssessor(fast, assessor, setup, fusion) : fast;
  const cautions = assessor && fusion ? cautionsOnCascade(fast, assessor, setup) : [];
  return { judgeFor: () => judge, only: judge, memory: fast.memory.examples.length, cautions };
}
