import { hash } from "node:crypto";
import type { Pair } from "../../../pairs/pair.ts";
import { gradeOf, type Scale } from "../../../pairs/scale.ts";
import type { Workspace } from "../../../workspace/workspace.ts";
import type { LabelledPair } from "../../memory/example.ts";
import { type Assessor, type Vote, voteSchema } from "../model/opinion.ts";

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
