import type { Agent } from "../agent/folder/agent.ts";
import { textsHash } from "../agent/texts.ts";
import { InputError } from "../errors.ts";
import { findRun, type Run } from "../experiments/runs/log.ts";
import { nameOfModel } from "../options/services.ts";
import { digestOf } from "../text/hash.ts";
import { VERSION } from "../version.ts";
import type { Plan } from "../workspace/plan.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { BenchSummary } from "./bench.ts";
import type { Grader } from "./grading/by-model.ts";
import type { BenchOptions } from "./options.ts";
import type { Scenario } from "./suite.ts";
import { nameOf, type Tried } from "./trial.ts";
import type { Variant } from "./variants.ts";

interface Parts {
  readonly scenarios: readonly Scenario[];
  readonly agents: readonly Agent[];
  readonly variants: readonly Variant[];
  readonly grader: Grader | undefined;
}

export function planOf(
  paths: readonly string[],
  { scenarios, agents, variants, grader }: Parts,
  options: BenchOptions,
): Plan {
  const {
    repeat = 1,
    mode,
    grounded,
    tools,
    baseUrl,
    search,
    embeddings,
    maxSteps,
    maxTokens,
    contextWindow,
    model,
    defaults,
  } = options;
  const config = {
    ...{
      version: VERSION,
      model: [...new Set(variants.map((one) => one.model ?? one.harness))].join(", "),
      harnesses: variants.map(nameOf),
      repeat,
    },
    fastModel: [model ?? defaults?.model].map((one) => one && nameOfModel(one))[0],
    versions: Object.fromEntries(
      agents.flatMap(({ name, version, skills }) => [
        [name, version],
        ...skills.map((skill) => [`${name} skill ${skill.name}`, skill.version]),
      ]),
    ),
    ...{ mode, grounded, tools, baseUrl, search, embeddings, maxSteps, maxTokens, contextWindow },
  };
  const hashes = {
    data: digestOf(scenarios.map(({ id, hashes }) => [id, hashes.task])),
    harness: textsHash(),
    ...Object.fromEntries(
      agents.flatMap(({ name, hashes }) => Object.entries(hashes).map(([part, hash]) => [`${name} ${part}`, hash])),
    ),
    ...Object.fromEntries(variants.flatMap(({ harness, hash }) => (hash ? [[harness, hash]] : []))),
  };
  return {
    command: "bench",
    file: paths.join(" "),
    config: { ...config, judgeModel: grader?.name ?? null },
    limits: { concurrency: options.concurrency, budget: options.budget, maxSeconds: options.maxSeconds },
    // `answers` is of all that an answer depends on. The criteria and the judge may change before a run is taken up again.
    hashes: {
      ...hashes,
      answers: digestOf([config, hashes]),
      criteria: digestOf(scenarios.map((one) => one.hashes.criteria)),
      judge: grader?.hash,
    },
  };
}

/** The answers of the last run like this one, if that left anything unscored. A finished run is run anew: its agent may answer otherwise. */
export function unfinished({ runs }: Workspace, { hashes }: Plan): { run: string; trials: Tried[] } | undefined {
  const last = runs.all().find(({ plan }) => (plan as Plan | null)?.hashes.answers === hashes.answers);
  if (!last || last.archived || (last.summary as BenchSummary | null)?.complete) return undefined;
  const trials = [...runs.traces(last.id)] as Tried[];
  return trials.length > 0 ? { run: last.id, trials } : undefined;
}

export function benchOf({ command, summary }: Run): BenchSummary | undefined {
  return command === "bench" && summary ? (summary as unknown as BenchSummary) : undefined;
}

export function benchRun(workspace: Workspace, reference: string): BenchSummary {
  const run = findRun(workspace, reference, (one) => benchOf(one) !== undefined);
  const summary = benchOf(run);
  if (summary) return summary;
  throw new InputError(`The run ${run.run} is not a finished run of bench. Choose another from lotsman runs.`);
}
