import { InputError } from "../../errors.ts";
import type { Workspace } from "../../store/workspace.ts";
import type { Pair } from "../pair.ts";
import { gradeOf, type Label, type Scale, scaleSchema, showScale } from "../scale.ts";
import type { LabelledPair } from "./example.ts";

export interface StoredPair extends LabelledPair {
  readonly id: number;
}

export function storedScale(workspace: Workspace): Scale | undefined {
  return scaleSchema.optional().parse(workspace.setting("scale"));
}

/** The memory's pairs on this scale, which must hold every one of their labels. */
export function storedPairs(workspace: Workspace, scale: Scale): StoredPair[] {
  return workspace.examples().map(({ id, pair, label, source }) => {
    const grade = gradeOf(scale, label as Label);
    if (grade !== undefined) return { id, pair: pair as Pair, grade, source };
    throw new InputError(
      `The workspace ${workspace.folder} has learned the label ${label} (${source}), which is not on the scale ` +
        `${showScale(scale)}. A workspace has one scale: leave out --scale, or set LOTSMAN_HOME to another folder.`,
    );
  });
}
