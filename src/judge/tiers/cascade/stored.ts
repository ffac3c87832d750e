import { hash } from "node:crypto";
import type { Pair } from "../../../pairs/pair.ts";
import { gradeOf, type Scale } from "../../../pairs/scale.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import type { LabelledPair } from "../../memory/example.ts";
import type { Setup } from "../../setup.ts";
import type { TrainedInWorkspace } from "../../training/trainer.ts";
import { startingFor } from "../fast/starting.ts";
import { type Assessor, type Vote, voteSchema } from "../model/opinion.ts";
import { Cascade, type CascadeParts, NOTHING_LEARNED } from "./cascade.ts";

/** Part of the workspace's format. It leaves out the label, so a correction costs no call. */
export function hashOfPair({ query, context, id, card }: Pair): string {
  return hash("sha256", JSON.stringify([query, context, id, card.map(({ role, text }) => [role, text])]), "base64url");
}

export function storedVotes(
  workspace: Workspace,
  assessor: string,
  learned: readonly LabelledPair[],
  scale: Scale,
): Map<Pair, Vote & { setup: string }> {
  const stored = new Map(workspace.opinions(assessor).map((opinion) => [opinion.pairHash, opinion]));
  const votes = new Map<Pair, Vote & { setup: string }>();
  for (const { pair } of stored.size > 0 ? learned : []) {
    const opinion = stored.get(hashOfPair(pair));
    const vote = opinion && { ...voteSchema.parse(opinion.vote), setup: opinion.setup };
    if (vote && gradeOf(scale, vote.label) !== undefined) votes.set(pair, vote);
  }
  return votes;
}

export function saveVote(workspace: Workspace, { name, setup }: Assessor, pair: Pair, vote: Vote): void {
  workspace.saveOpinion(name, { pairHash: hashOfPair(pair), setup, vote: voteSchema.parse(vote) });
}

/** A cascade takes seconds to fit, so an open judge keeps its own until the labels or the opinions change by this share. */
const TOLERATED_CHANGE = 0.05;
const held = new WeakMap<Setup, { cascade: Cascade; counts: number[] }>();

/** The cascade that the opinions in the workspace teach. */
export function storedCascade(trained: TrainedInWorkspace, assessor: Assessor, setup: Setup): Cascade {
  const counts = [trained.memory.size, setup.workspace.opinionCount(assessor.name)];
  const last = held.get(setup);
  if (last?.counts.every((count, at) => Math.abs((counts[at] ?? 0) - count) <= TOLERATED_CHANGE * count))
    return last.cascade;

  const { memory, scale, identity } = trained;
  const learnedFrom: CascadeParts["learnedFrom"] = (name) => {
    if (!setup.config.fusion) return NOTHING_LEARNED;
    const votes = storedVotes(setup.workspace, name, memory.examples, scale);
    const cast = hash("sha256", JSON.stringify(memory.examples.map(({ pair }) => votes.get(pair))));
    return { votes, cached: setup.trainer.fitCache(`${identity} ${cast}`, name) };
  };
  const cascade = new Cascade(memory, { assessor, scale, starting: startingFor(setup.embedder.id), learnedFrom });
  held.set(setup, { cascade, counts });
  return cascade;
}
