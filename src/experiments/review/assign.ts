// Reviewers who share a queue each hold a few of its pairs, so that no two are shown the same.
import { groupBy } from "../../group-by.ts";
import type { Assignment } from "../../workspace/assignments.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export interface Assignable {
  readonly key: string;
  /** How many more reviewers it needs. */
  readonly wanted: number;
}

/** Enough that the next pair is always at hand while a label is being saved. */
const HELD = 8;
/** Pairs that were left for longer go back to the queue. */
const HELD_FOR_MS = 15 * 60_000;

/** The reviewer's next pairs: those held already, then free ones. What they skipped comes only once there is nothing else. */
export function assign<Item extends Assignable>(
  workspace: Workspace,
  reviewer: string,
  waiting: readonly Item[],
): Item[] {
  const { assignments } = workspace;
  return workspace.transaction(() => {
    const [all, now] = [assignments.all(), Date.now()];
    const byKey = new Map(waiting.map((item) => [item.key, item]));
    const itemsOf = (some: readonly Assignment[]): Item[] => some.flatMap(({ key }) => byKey.get(key) ?? []);
    const own = (state: Assignment["state"]): Assignment[] =>
      all.filter((one) => one.reviewer === reviewer && one.state === state);
    const others = all.filter(
      (one) =>
        one.reviewer !== reviewer && one.state === "held" && now - one.madeAt < HELD_FOR_MS && byKey.has(one.key),
    );
    const holders = groupBy(others, ({ key }) => key);
    const isFree = ({ key, wanted }: Item): boolean => (holders.get(key)?.length ?? 0) < wanted;
    const [held, skipped] = [itemsOf(own("held")).filter(isFree), itemsOf(own("skipped"))];
    const known = new Set([...held, ...skipped]);
    let next = [...held, ...waiting.filter((item) => !known.has(item) && isFree(item))].slice(0, HELD);

    if (next.length === 0) {
      // Near the queue's end, the later half of another's pairs are shared out.
      const hands = [...groupBy(others, (one) => one.reviewer).values()].sort((a, b) => b.length - a.length);
      const [most = []] = hands;
      const taken = most.slice(Math.ceil(most.length / 2)).filter(({ key }) => !known.has(byKey.get(key) as Item));
      for (const one of taken) assignments.delete(one);
      next = itemsOf(taken);
    }
    for (const one of own("held")) assignments.delete(one);
    for (const { key } of next) assignments.save({ reviewer, key, state: "held", madeAt: now });
    return [...next, ...skipped.filter(isFree)].slice(0, HELD);
  });
}

export function skip({ assignments }: Workspace, reviewer: string, key: string): void {
  assignments.save({ reviewer, key, state: "skipped", madeAt: Date.now() });
}

/** Makes a pair the reviewer's very next, as when its label or its skip is undone. */
export function bringBack(workspace: Workspace, reviewer: string, key: string): void {
  const { assignments } = workspace;
  workspace.transaction(() => {
    const held = assignments
      .all()
      .filter((one) => one.reviewer === reviewer && one.state === "held" && one.key !== key);
    for (const one of [{ reviewer, key, state: "held", madeAt: Date.now() } as const, ...held]) assignments.save(one);
  });
}
