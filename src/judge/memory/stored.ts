import { z } from "zod";
import { InputError } from "../../errors.ts";
import { type Pair, ROLES } from "../../pairs/pair.ts";
import { gradeOf, type Scale, scaleSchema, showScale } from "../../pairs/scale.ts";
import type { StoredExample, Workspace } from "../../workspace/workspace.ts";
import type { StoredPair } from "./example.ts";
import { plain } from "./identity.ts";

/** Part of the workspace's format: a change to these needs a migration. */
const pairSchema = z.object({
  query: z.string(),
  context: z.string(),
  id: z.string().nullable(),
  card: z.array(z.object({ name: z.string(), role: z.enum(ROLES), text: z.string() })),
  queryId: z.string().optional(),
});
const labelSchema = z.union([z.number(), z.string()]);

/** Field for field as it is read back, so that it has the same hash. */
export function asStored(pair: unknown): Pair {
  return pairSchema.parse(pair);
}

export function storedScale(workspace: Workspace): Scale | undefined {
  return scaleSchema.optional().parse(workspace.setting("scale"));
}

/** The memory's pairs on this scale, which must hold every one of their labels. */
export function storedPairs(workspace: Workspace, scale: Scale): StoredPair[] {
  return Array.from(workspace.eachExample(), (example) => storedPairOf(example, scale, workspace));
}

/** The examples that could be one of these pairs: those with the same query. */
export function examplesLike(pairs: readonly Pair[], workspace: Workspace): StoredExample[] {
  const queries = new Set(pairs.map(({ query }) => plain(query)));
  return workspace.examplesWithQuery((query) => queries.has(plain(query)));
}

export function storedPairOf(
  { id, pair, label, source }: StoredExample,
  scale: Scale,
  { folder }: Workspace,
): StoredPair {
  const grade = gradeOf(scale, labelSchema.parse(label));
  if (grade !== undefined) return { id, pair: asStored(pair), grade, source };
  throw new InputError(
    `The workspace ${folder} has learned the label ${label} (${source}), which is not on the scale ` +
      `${showScale(scale)}. A workspace has one scale: leave out --scale, or set LOTSMAN_HOME to another folder.`,
  );
}
