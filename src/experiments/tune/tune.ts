import { InputError } from "../../errors.ts";
import { type Calling, startCalling } from "../../judge/calling.ts";
import { onScale, scaleFor } from "../../judge/labels.ts";
import type { LabelledPair } from "../../judge/memory/example.ts";
import { digestOfMemory } from "../../judge/memory/example.ts";
import { storedPairs } from "../../judge/memory/stored.ts";
import type { Options } from "../../judge/options.ts";
import { loadJudge, settle } from "../../judge/setup.ts";
import type { Assessor } from "../../judge/tiers/model/opinion.ts";
import { RECORDED } from "../../judge/tiers/model/recording.ts";
import { baseOf, Tuned } from "../../judge/tiers/model/tuned.ts";
import { checkModelOptions, type Model, nameOfModel } from "../../options/services.ts";
import type { PairSource } from "../../pairs/open.ts";
import { type Scale, showScale } from "../../pairs/scale.ts";
import { TestSets } from "../../pairs/test-sets.ts";
import { readLabelled } from "../../runs/learn.ts";
import { planOf } from "../../runs/plan.ts";
import { Recorder, type RunLabels } from "../../runs/recorder.ts";
import { digestOf } from "../../text/hash.ts";
import { inWorkspace } from "../../workspace/in-workspace.ts";
import type { Plan } from "../../workspace/plan.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { improve, tuningPairsOf } from "./improve.ts";
import type { TuneSummary } from "./summary.ts";
import { Trials } from "./trials.ts";

export interface TuneOptions extends Omit<Options, "batchIn" | "batchOut" | "dryRun" | "tuned">, RunLabels {
  /** Reads the model's mistakes and proposes rules. By default the model itself. */
  teacher?: Model;
  /** The most calls to both models, the final test included. 2,000 by default. */
  maxCalls?: number;
  /** The longest instructions, in characters. 5,000 by default. */
  maxLength?: number;
  /** For the division of the pairs, and the search. 1 by default. */
  seed?: number;
}

const ONLY_FOR_JUDGING = /^(folds|sample|reuseLabels|escalate|fusion|search|expertModel|fallback)/;

/**
 * Looks for better instructions for one model, and saves them only if they beat the incumbent on held-out queries.
 *
 * @example
 * const { outcome, diff } = await tune("train.jsonl", { model: "openai:gpt-4o-mini", teacher: "openai:gpt-4o" });
 */
export async function tune(source: PairSource, options: TuneOptions): Promise<TuneSummary> {
  const { model, teacher = model, maxCalls = 2000, maxLength = 5000, seed = 1, budget } = options;
  checkModelOptions(options);
  if (model === undefined || teacher === undefined || nameOfModel(model).startsWith(RECORDED)) {
    throw new InputError("Instructions are tuned for a model that reads them. Add --model PROVIDER:NAME.");
  }
  if (options.instructions === false)
    throw new InputError("Tuning edits instructions, so it needs some. Give --instructions FILE, or neither flag.");
  // The teacher takes the expert's place, as the second model of the run. The incumbent is what judge would use.
  const settled = { ...options, expertModel: teacher, search: undefined, fusion: false, tuned: true, maxCalls };
  const limits = { maxCalls, maxLength, seed };

  return inWorkspace(options, async (workspace) => {
    const { file, pairs, scale, errors, notes } = await readPairs(source, workspace, options);
    const setup = await settle(workspace, options);
    const calling = await startCalling(settled, setup, scale, { isLearning: true });
    try {
      const { assessor, consulting } = withBothModels(calling);
      const learned = storedPairs(workspace, scale);
      const memory = digestOfMemory(learned);
      const judging = planOf({
        file,
        data: digestOf(pairs.map(({ pair, grade }) => [pair, grade])),
        options: settled,
        setup,
        scale,
        memory,
        learned: () => learned,
        assessor,
      });
      const plan = asTuning(judging, { teacher: nameOfModel(teacher), ...limits, budget: budget ?? null });
      const recorder = new Recorder(workspace.runs, plan, options);

      const judge = await loadJudge(setup, scale, learned);
      const chosen = await tuningPairsOf(pairs, judge);
      const trials = new Trials(consulting, { maxCalls, budget, width: calling.width, onProgress: setup.onProgress });
      const { text, ...ending } = await improve(chosen, { judge, consulting, trials, ...limits });
      const use = { cards: chosen.cards, scale: showScale(scale), base: baseOf(options.instructions) };
      const about = { ...use, run: recorder.id, diff: ending.diff ?? "" };

      const summary: TuneSummary = {
        run: recorder.id,
        teacher: nameOfModel(teacher),
        ...ending,
        ...(ending.outcome === "improved" && new Tuned(workspace, assessor.name).add(text, about)),
        failed: errors.length + trials.errors.length,
        errors: [...errors, ...new Set(trials.errors)].slice(0, 100),
        usage: trials.usage,
        ...(await calling.report()),
        notes: [...notes, ...chosen.notes, ...setup.notes],
      };
      summary.notes.push(...recorder.finish(summary, ending.outcome !== "unfinished" && trials.errors.length === 0));
      return summary;
    } finally {
      await calling.close();
    }
  });
}

async function readPairs(
  source: PairSource,
  workspace: Workspace,
  options: TuneOptions,
): Promise<{ file: string; pairs: LabelledPair[]; scale: Scale; errors: string[]; notes: string[] }> {
  const { rows: read, files, errors } = await readLabelled([source], options, "to tune on");
  const { rows, notes } = new TestSets(workspace).without(read, "tuning");
  const scale = scaleFor(rows, workspace, options);
  const { pairs, strays } = onScale(rows, scale);
  return { file: files[0]?.name ?? "", pairs, scale, errors: [...errors, ...strays], notes };
}

function withBothModels({ assessor, consulting }: Calling): {
  assessor: Assessor;
  consulting: NonNullable<Calling["consulting"]>;
} {
  if (!assessor || !consulting) throw new RangeError("Only a recording consults nothing.");
  const { lacks } = [consulting.models[0], consulting.experts[0]].find((one) => one.lacks) ?? {};
  if (lacks) throw new InputError(lacks);
  return { assessor, consulting };
}

function asTuning(plan: Plan, own: Plan["config"]): Plan {
  const shared = Object.entries(plan.config).filter(([setting]) => !ONLY_FOR_JUDGING.test(setting));
  return { ...plan, command: "tune", config: { ...Object.fromEntries(shared), ...own } };
}
