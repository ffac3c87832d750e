// Labels given one at a time. They go straight into the memory, and each can be taken back.
import { randomUUID } from "node:crypto";
import { InputError } from "../../errors.ts";
import { isSamePair } from "../../judge/memory/identity.ts";
import { examplesLike, storedScale } from "../../judge/memory/stored.ts";
import type { Pair } from "../../pairs/pair.ts";
import { DEFAULT_SCALE, gradeOf, type Label, labelOf, parseScale, type Scale, showScale } from "../../pairs/scale.ts";
import type { StoredExample, Workspace } from "../../workspace/workspace.ts";
import { findRun, type Run } from "../runs/log.ts";
import { traceAt } from "../runs/pairs.ts";

/** A pair of a run, or an example of the memory. */
export type Subject = { readonly run: string; readonly at: number } | { readonly example: number };

/** Part of the workspace's format. */
interface Undo {
  readonly source: string;
  readonly before: StoredExample | null;
}

const SOURCE = "review ";

export function wasReviewed({ source }: Pick<StoredExample, "source">): boolean {
  return source.startsWith(SOURCE);
}

export function scaleOfRun({ summary }: Run): Scale {
  return summary?.scale ? parseScale(summary.scale.map((label) => ({ label, meaning: "" }))) : DEFAULT_SCALE;
}

export function onTheScale(scale: Scale, label: Label): Label {
  const grade = gradeOf(scale, label);
  if (grade === undefined)
    throw new InputError(`${JSON.stringify(label)} is not on the scale. Give one of ${showScale(scale)}.`);
  return labelOf(scale, grade);
}

/** Returns the id by which to undo it. */
export function giveLabel(workspace: Workspace, subject: Subject, given: Label): { id: string } {
  const run = "run" in subject ? findRun(workspace, subject.run) : undefined;
  const id = randomUUID().slice(0, 8);
  workspace.transaction(() => {
    const scale = storedScale(workspace) ?? (run ? scaleOfRun(run) : DEFAULT_SCALE);
    const pair = run && "at" in subject ? pairAt(workspace, run, subject.at) : undefined;
    const before =
      "example" in subject
        ? workspace.example(subject.example)
        : pair && examplesLike([pair], workspace).find((one) => isSamePair(one.pair as Pair, pair));
    if (!before && !pair) throw new InputError("The memory has no such example. Load the queue again.");
    const source = `${SOURCE}${id}, ${new Date().toISOString().slice(0, 10)}`;
    workspace.saveExample({ pair, ...before, label: onTheScale(scale, given), source });
    workspace.saveSetting("scale", scale);
    workspace.saveSetting(SOURCE + id, { source, before: before ?? null } satisfies Undo);
  });
  return { id };
}

export function undoLabel(workspace: Workspace, id: string): void {
  workspace.transaction(() => {
    const undo = workspace.setting(SOURCE + id) as Undo | undefined;
    const example = undo && workspace.exampleFrom(undo.source);
    if (!undo || !example)
      throw new InputError("This label was undone already, or has been replaced since. Label the pair again.");
    if (undo.before) workspace.saveExample(undo.before);
    else workspace.deleteExample(example.id);
    workspace.deleteSetting(SOURCE + id);
    // An empty memory binds the workspace to no scale.
    if (workspace.exampleCount() === 0) workspace.deleteSetting("scale");
  });
}

export function pairAt(workspace: Workspace, run: Run, at: number): Pair {
  const { pair } = traceAt(workspace, run, at);
  if (pair) return pair;
  throw new InputError(`The run ${run.run} did not keep this pair's card. Judge its file again.`);
}
