import { hash } from "node:crypto";
import type { Pair } from "../../../pairs/pair.ts";
import { gradeOf, type Scale } from "../../../pairs/scale.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import type { LabelledPair } from "../../memory/example.ts";
import type { TrainedInWorkspace, Trainer } from "../../training/trainer.ts";
import type { Starting } from "../fast/starting.ts";
import { type Assessor, type Vote, voteSchema } from "../model/opinion.ts";
import { Cascade, type CascadeParts, NOTHING_LEARNED } from "./cascade.ts";

export type StoredVote = Vote & Pick<Assessor, "fingerprint">;

/** Part of the workspace's format. It leaves out the label, so a correction costs no call. */
export function hashOfPair({ query, context, id, card }: Pair): string {
  return hash("sha256", JSON.stringify([query, context, id, card.map(({ role, text }) => [role, text])]), "base64url");
}

export function storedVotes(
  workspace: Workspace,
  assessor: string,
  learned: readonly LabelledPair[],
  scale: Scale,
): Map<Pair, StoredVote> {
  const stored = new Map(workspace.opinions(assessor).map((opinion) => [opinion.pairHash, opinion]));
  const votes = new Map<Pair, StoredVote>();
  for (const { pair } of stored.size > 0 ? learned : []) {
    const opinion = stored.get(hashOfPair(pair));
    const vote = opinion && { ...voteSchema.parse(opinion.vote), fingerprint: opinion.fingerprint };
    if (vote && gradeOf(scale, vote.label) !== undefined) votes.set(pair, vote);
  }
  return votes;
}

export function saveVote(workspace: Workspace, { name, fingerprint }: Assessor, pair: Pair, vote: Vote): void {
  workspace.saveOpinion(name, { pairHash: hashOfPair(pair), fingerprint, vote: voteSchema.parse(vote) });
}

/** A cascade takes seconds to fit, so an open judge keeps its own until the labels or the opinions change by this share. */
const TOLERATED_CHANGE = 0.05;

interface CascadeSources {
  readonly workspace: Workspace;
  readonly trainer: Trainer;
  readonly starting: Starting;
  /** Without it nothing is learned from the opinions, and the model's label stands. */
  readonly fusion: boolean;
}

/** Gives the cascade that the opinions in the workspace teach. */
export function storedCascade(
  assessor: Assessor,
  { workspace, trainer, starting, fusion }: CascadeSources,
): (trained: TrainedInWorkspace) => Cascade {
  let last: { cascade: Cascade; counts: number[] } | undefined;
  return ({ memory, scale, identity }) => {
    const counts = [memory.size, workspace.opinionCount(assessor.name)];
    const isNear = (count: number, at: number): boolean =>
      Math.abs((counts[at] ?? 0) - count) <= TOLERATED_CHANGE * count;
    if (last?.counts.every(isNear)) return last.cascade;

    const learnedFrom: CascadeParts["learnedFrom"] = (name) => {
      if (!fusion) return NOTHING_LEARNED;
      const votes = storedVotes(workspace, name, memory.examples, scale);
      const cast = hash("sha256", JSON.stringify(memory.examples.map(({ pair }) => votes.get(pair))));
      return { votes, cached: trainer.fitCache(`${identity} ${cast}`, name) };
    };
    last = { cascade: new Cascade(memory, { assessor, scale, starting, learnedFrom }), counts };
    return last.cascade;
  };
}
