import { Stop } from "../../calls/errors.ts";
import { InputError } from "../../errors.ts";
import { isPlace } from "../../judge/assessor/instructions.ts";
import { Tuned } from "../../judge/assessor/tuned.ts";
import { startCalling } from "../../judge/calling.ts";
import { asNewQuery } from "../../judge/cascade/learn.ts";
import { describeStray, scaleFor } from "../../judge/labels.ts";
import { readLabelled } from "../../judge/learn.ts";
import { digestOf, type Plan, planOf } from "../../judge/log/plan.ts";
import { Recorder, type Repeat, type RunLabels, repeatOf } from "../../judge/log/recorder.ts";
import { TestSets } from "../../judge/log/test-sets.ts";
import type { LabelledPair } from "../../judge/memory/example.ts";
import { checkModelOptions, type Model, nameOfModel } from "../../judge/model-options.ts";
import type { Options } from "../../judge/options.ts";
import type { PairSource } from "../../judge/pairs/open.ts";
import { gradeOf, showScale } from "../../judge/scale.ts";
import { loadJudge, settle } from "../../judge/setup.ts";
import type { Workspace } from "../../store/workspace.ts";
import { inWorkspace } from "../workspace.ts";
import { finalTest, type Verdict } from "./final-test.ts";
import { guardOf } from "./guards.ts";
import { partsOf } from "./parts.ts";
import { markdownOf, rulesOf } from "./rules.ts";
import { search } from "./search.ts";
import type { Round, TuneSummary } from "./summary.ts";
import { type Example, Trials } from "./trials.ts";

export interface TuneOptions extends Omit<Options, "batchIn" | "batchOut" | "dryRun">, RunLabels {
  /** Reads the model's mistakes and proposes rules. By default the model itself. */
  teacher?: Model;
  /** The most calls to both models, the final test included. 2,000 by default. */
  maxCalls?: number;
  /** The longest instructions, in characters. 5,000 by default. */
  maxLength?: number;
  /** For the division of the pairs, and the search. 1 by default. */
  seed?: number;
  onRepeat?: (repeat: Repeat) => void;
}

/**
 * Looks for better instructions for one model, and saves them only if they beat the incumbent on held-out queries.
 *
 * @example
 * const { outcome, diff } = await tune("train.jsonl", { model: "openai:gpt-4o-mini", teacher: "openai:gpt-4o" });
 */
export async function tune(source: PairSource, options: TuneOptions): Promise<TuneSummary> {
  const { model, teacher = model, maxCalls = 2000, maxLength = 5000, seed = 1 } = options;
  checkModelOptions(options);
  if (model === undefined || teacher === undefined || nameOfModel(model).startsWith("recorded:")) {
    throw new InputError("Instructions are tuned for a model that reads them. Add --model PROVIDER:NAME.");
  }
  const { rows: read, files, errors } = await readLabelled([source], options, "to tune on");
  return inWorkspace(options, async (workspace) => {
    const { rows, notes } = new TestSets(workspace).without(read, "tuning");
    const scale = scaleFor(rows, workspace, options);
    const pairs = rows.flatMap((row): LabelledPair[] => {
      const grade = gradeOf(scale, row.label);
      if (grade === undefined) errors.push(describeStray(row, scale));
      return grade === undefined ? [] : [{ pair: row.pair, grade, source: row.where }];
    });
    const setup = await settle(workspace, options);
    // The teacher takes the expert's place, as the second model of the run.
    const settled = { ...options, expertModel: teacher, search: undefined, fusion: false, maxCalls };
    const calling = await startCalling(settled, setup, scale, { isLearning: true });
    try {
      const { assessor, consulting, width } = calling;
      if (!assessor || !consulting) throw new RangeError("A model that is no recording has both.");
      const { lacks } = [consulting.models[0], consulting.experts[0]].find((one) => one.lacks) ?? {};
      if (lacks) throw new InputError(lacks);

      const judge = await loadJudge(setup, scale);
      const examplesOf = (some: readonly LabelledPair[]): Promise<Example[]> =>
        Promise.all(some.map(async ({ pair, grade }) => ({ grade, dossier: await asNewQuery(pair, judge) })));
      const trials = new Trials(consulting, { maxCalls, budget: options.budget, width, onProgress: setup.onProgress });
      const whole = partsOf(pairs, maxCalls, seed);
      const feedback = await examplesOf(whole.feedback);
      const readings = feedback.map(({ dossier }) => dossier.reading);
      const cards = 2 * readings.filter(isPlace).length >= readings.length ? "places" : "generic";
      const rules = rulesOf(consulting.texts[cards]);
      const incumbent = markdownOf(rules);
      if (incumbent.length > maxLength)
        throw new InputError(`The instructions have ${incumbent.length} characters already. Raise --max-length.`);

      const judging = planOf({
        file: files[0]?.name ?? "",
        data: digestOf(pairs.map(({ pair, grade }) => [pair, grade])),
        options: settled,
        setup,
        scale,
        assessor,
      });
      const {
        folds,
        sample,
        reuseLabels,
        escalate,
        fusion,
        search: _,
        searchUrl,
        expertModel,
        fallback,
        ...stages
      } = judging.config;
      const plan: Plan = {
        ...judging,
        command: "tune",
        config: { ...stages, teacher: nameOfModel(teacher), maxCalls, maxLength, seed, budget: options.budget ?? null },
      };
      const repeats = repeatOf(workspace.runs, plan);
      if (repeats) options.onRepeat?.(repeats);
      const recorder = new Recorder(workspace.runs, plan, options);

      const rounds: Round[] = [];
      let parts = whole;
      const compete = async (): Promise<Verdict> => {
        parts = partsOf(pairs, await trials.callsWithinLimits(incumbent, feedback), seed);
        const [selection, heldOut] = [await examplesOf(parts.selection), await examplesOf(parts.heldOut)];
        const guard = guardOf({ readings, scale, vocabulary: setup.vocabulary, known: incumbent });
        const best = await search(rules, {
          feedback,
          selection,
          reserve: 2 * heldOut.length,
          maxLength,
          seed,
          guard,
          trials,
          rounds,
        });
        return finalTest(incumbent, best, heldOut, trials);
      };
      const { text, ...verdict } = await compete().catch(unfinished);
      const saved =
        verdict.outcome === "improved" &&
        save(workspace, assessor.name, text, { cards, scale: showScale(scale), run: recorder.id });

      const summary: TuneSummary = {
        run: recorder.id,
        teacher: nameOfModel(teacher),
        ...verdict,
        ...saved,
        parts: { feedback: feedback.length, selection: parts.selection.length, heldOut: parts.heldOut.length },
        rounds,
        failed: errors.length + trials.errors.length,
        errors: [...errors, ...new Set(trials.errors)].slice(0, 100),
        usage: trials.usage,
        ...(await calling.report()),
        notes: [...notes, ...setup.notes],
      };
      summary.notes.push(...recorder.finish(plan, summary, verdict.outcome !== "unfinished"));
      return summary;
    } finally {
      await calling.close();
    }
  });
}

function unfinished(error: unknown): Verdict {
  if (!(error instanceof Stop)) throw error;
  return {
    outcome: "unfinished",
    reason: "The run stopped, so the incumbent stays for now.",
    heldOut: null,
    diff: null,
    text: "",
  };
}

function save(
  workspace: Workspace,
  model: string,
  text: string,
  about: Parameters<Tuned["add"]>[1],
): Pick<TuneSummary, "version" | "path"> {
  const tuned = new Tuned(workspace, model);
  const version = tuned.add(text, about);
  return { version, path: tuned.pathOf(version) };
}
