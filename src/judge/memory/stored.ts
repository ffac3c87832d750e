import { z } from "zod";
import { InputError } from "../../errors.ts";
import { type Pair, ROLES } from "../../pairs/pair.ts";
import { gradeOf, type Scale, scaleSchema, showScale } from "../../pairs/scale.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { LabelledPair } from "./example.ts";

/** Part of the workspace's format: a change to these needs a migration. */
const pairSchema = z.object({
  query: z.string(),
  context: z.string(),
  id: z.string().nullable(),
  card: z.array(z.object({ name: z.string(), role: z.enum(ROLES), text: z.string() })),
  queryId: z.string().optional(),
});
const labelSchema = z.union([z.number(), z.string()]);

export interface StoredPair extends LabelledPair {
  readonly id: number;
}

/** Field for field as it is read back, so that it has the same hash. */
export function asStored(pair: unknown): Pair {
  return pairSchema.parse(pair);
}

export function storedScale(workspace: Workspace): Scale | undefined {
  return scaleSchema.optional().parse(workspace.setting("scale"));
}

/** The memory's pairs on this scale, which must hold every one of their labels. */
export function storedPairs(workspace: Workspace, scale: Scale): StoredPair[] {
  return workspace.examples().map(({ id, pair, label, source }) => {
    const grade = gradeOf(scale, labelSchema.parse(label));
    if (grade !== undefined) return { id, pair: asStored(pair), grade, source };
    throw new InputError(
      `The workspace ${workspace.folder} has learned the label ${label} (${source}), which is not on the scale ` +
        `${showScale(scale)}. A workspace has one scale: leave out --scale, or set LOTSMAN_HOME to another folder.`,
    );
  });
}
