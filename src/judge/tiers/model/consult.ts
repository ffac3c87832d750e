import type { Chain } from "../../../models/chat/caller.ts";
import type { Stages } from "../../../options/services.ts";
import type { Pair } from "../../../pairs/pair.ts";
import type { Found } from "../../../search/search.ts";
import { closestFirst } from "../../explain/evidence.ts";
import type { Vocabulary } from "../../parse/vocabulary/vocabulary.ts";
import { isAbout, searchAbout } from "../expert/about.ts";
import { type Asked, type Asking, ask } from "./ask.ts";
import type { Analysis, Opinion } from "./opinion.ts";
import type { Brief } from "./prompt.ts";

export interface Search {
  (query: string, pair: Pair): Promise<Found>;
  /** A recording's hash. */
  readonly recording?: string;
}

export interface Consulting extends Asking {
  readonly models: Chain;
  readonly experts: Chain;
  readonly search: Search | undefined;
  readonly stages: Stages;
  readonly vocabulary: Vocabulary;
}

const MOST_FINDINGS = 5;

/** The model tier, a second look if one is wanted, and the expert tier if a fact is missing and a search finds any. */
export async function consult(analysis: Analysis, consulting: Consulting): Promise<Opinion> {
  const { models, experts, search, stages, vocabulary } = consulting;
  const { reading } = analysis;
  const brief: Brief = {
    analysis,
    lines: stages.pruning ? analysis.pruned : reading.lines,
    examples: closestFirst(analysis.recalled).slice(0, stages.examples),
    repair: stages.repair,
  };

  const first = await ask(models, brief, consulting);
  const answer = stages.reflect ? await ask(models, { ...first.brief, firstAnswer: first }, consulting) : first;
  if (!search || !answer.needsSearch) return opinionOf(answer, answer);

  const query = searchAbout(reading, answer.searchQuery, vocabulary);
  const { results, ...took } = await search(query, reading.pair);
  const reply = JSON.stringify(results);
  consulting.trail.push({
    stage: "search",
    callee: "search",
    prompt: query,
    reply,
    inputTokens: 0,
    outputTokens: 0,
    ...took,
  });
  const findings = results.filter((result) => isAbout(reading, result, vocabulary)).slice(0, MOST_FINDINGS);
  if (findings.length === 0) return { ...opinionOf(answer, answer), search: { query, findings } };

  const expert = await ask(experts, { ...brief, findings }, consulting);
  return { ...opinionOf(expert, answer), search: { query, findings: expert.brief.findings ?? findings } };
}

function opinionOf({ label, stated, tokens, reasoning, model, brief }: Asked, first: Asked): Opinion {
  return { label, stated, tokens, reasoning, model, assessor: first.model, examples: brief.examples };
}
