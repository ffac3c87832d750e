import type { Chain } from "../../../models/chat/caller.ts";
import type { Analysis } from "../../analyse.ts";
import { closestFirst } from "../../explain/evidence.ts";
import type { Stages } from "../../options.ts";
import { type Asked, type Asking, ask } from "./ask.ts";
import type { Opinion } from "./opinion.ts";
import type { Shown } from "./prompt.ts";

export interface Consulting extends Asking {
  readonly models: Chain;
  readonly stages: Stages;
}

/** The model's opinion, after a second look if reflection is on. */
export async function consult(analysis: Analysis, consulting: Consulting): Promise<Opinion> {
  const { models, stages } = consulting;
  const first = await ask(models, shownOf(analysis, stages), consulting);
  return opinionOf(stages.reflect ? await ask(models, { ...first.shown, firstAnswer: first }, consulting) : first);
}

export function shownOf(analysis: Analysis, { pruning, examples, repair }: Stages): Shown {
  const lines = pruning ? analysis.pruned : analysis.reading.lines;
  return { analysis, lines, examples: closestFirst(analysis.recalled).slice(0, examples), repair };
}

export function opinionOf({
  label,
  stated,
  tokens,
  reasoning,
  model,
  shown,
  needsSearch,
  searchQuery,
}: Asked): Opinion {
  const wantedSearch = needsSearch ? searchQuery : undefined;
  return { label, stated, tokens, reasoning, model, assessor: model, examples: shown.examples, wantedSearch };
}
