// A run's judge, opened again in another thread or on another machine.
import pMap from "p-map";
import { startCalling } from "../judge/calling.ts";
import { type Assignment, type Finding, findingOn, ownTurn } from "../judge/judge-rows.ts";
import { storedPairs } from "../judge/memory/stored.ts";
import { loadJudge, type Shared, settle, withAssessor } from "../judge/setup.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Brief, identityOf } from "./pool.ts";

export interface Seat {
  readonly identity: string;
  /** How many pairs keep it busy. */
  readonly width: number;
  judge(assignments: readonly Assignment[]): Promise<Finding[]>;
  close(): Promise<void>;
}

export async function openSeat(workspace: Workspace, { options, scale }: Brief, shared?: Shared): Promise<Seat> {
  const setup = await settle(workspace, options, shared);
  const { assessor, width, close } = await startCalling(options, setup, scale, { isLearning: false });
  const fast = await loadJudge(setup, scale, storedPairs(workspace, scale));
  const judge = assessor ? withAssessor(fast, assessor, setup, options.fusion) : fast;
  const judging = { judgeFor: () => judge, reuseLabels: options.reuseLabels };
  return {
    identity: identityOf(judge),
    width,
    judge: (assignments) =>
      pMap(assignments, (one) => (assessor ? ownTurn().then(() => findingOn(one, judging)) : findingOn(one, judging)), {
        concurrency: width,
      }),
    close,
  };
}
