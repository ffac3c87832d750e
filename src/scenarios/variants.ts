import { basename } from "node:path";
import type { Agent } from "../agent/folder/agent.ts";
import type { Mode } from "../agent/router/kinds.ts";
import { Ledger } from "../calls/ledger.ts";
import { modelFor, openAgentModel } from "../harness/models.ts";
import { type Model, nameOfModel } from "../options/services.ts";
import type { Harness } from "./harnesses/harness.ts";
import { ours } from "./harnesses/ours.ts";
import { answersHarness, commandHarness, hashOfCommand } from "./harnesses/outside.ts";
import { plain } from "./harnesses/plain.ts";
import type { BenchOptions, HARNESSES } from "./options.ts";
import type { VariantId } from "./trial.ts";

export interface Variant extends VariantId {
  readonly attempt: Harness;
  /** Missing for an outside harness. */
  readonly builtIn?: (typeof HARNESSES)[number];
  /** The models that it is to use. */
  readonly options: BenchOptions;
  /** Of a file of answers or a command line. */
  readonly hash?: string;
  /** The scenario that each row of a file of answers names. */
  readonly ids?: readonly string[];
}

/** Models × harnesses, and then the outside ones. A model that cannot be opened is refused here, before any trial. */
export async function variantsOf(
  options: BenchOptions,
  agents: readonly Agent[],
  callsElsewhere: boolean,
): Promise<Variant[]> {
  const { commands = [], answers = [], models, mode } = options;
  const isOnlyOutside = commands.length + answers.length > 0 && !models;
  const { harnesses = isOnlyOutside ? [] : ["lotsman" as const] } = options;
  // In a comparison of models, each plays every part.
  const choices = models?.map((model) => ({ ...options, model, expertModel: model, experts: undefined })) ?? [options];

  const variants: Variant[] = [];
  for (const choice of harnesses.length > 0 ? choices : []) {
    const used: Model[] = agents.map((agent) => modelFor({ kind: "research" }, agent, choice));
    for (const model of callsElsewhere ? [] : used) openAgentModel(model, choice, new Ledger(options.budget));
    const model = [...new Set(used.map(nameOfModel))].join(" and ");
    variants.push(
      ...[...new Set(harnesses)].map((harness) => ({
        harness,
        model,
        attempt: builtInHarness(harness, mode),
        builtIn: harness,
        options: choice,
      })),
    );
  }
  // A command line may hold a key, so only its hash is logged.
  for (const [at, line] of commands.entries()) {
    variants.push({
      harness: commands.length > 1 ? `command ${at + 1}` : "command",
      model: null,
      attempt: commandHarness(line),
      options,
      hash: hashOfCommand(line),
    });
  }
  for (const path of new Set(answers)) {
    const { harness: attempt, hash, ids } = await answersHarness(path);
    const isNamesake = answers.some((other) => other !== path && basename(other) === basename(path));
    variants.push({ harness: isNamesake ? path : basename(path), model: null, attempt, options, hash, ids });
  }
  return variants;
}

export function builtInHarness(name: (typeof HARNESSES)[number], mode: Mode | undefined): Harness {
  return name === "bare" || name === "raw" ? plain(name === "raw") : ours(name === "lotsman" ? mode : name);
}
