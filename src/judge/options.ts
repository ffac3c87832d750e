import { InputError } from "../errors.ts";
import type { ModelOptions } from "../options/services.ts";
import type { ReadOptions } from "../pairs/open.ts";
import type { Scale } from "../pairs/scale.ts";
import type { Progress } from "../progress.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "./parse/constraints/constraint.ts";

/** What learning and judging have in common. */
export interface Options extends ReadOptions, ModelOptions {
  /** The workspace's folder. By default `LOTSMAN_HOME`, or `.lotsman` in the current folder. */
  workspace?: string;
  /** `words`, `local`, `local:NAME`, `local:FOLDER` or `PROVIDER:NAME`. By default the workspace's own, or `words`. */
  embeddings?: string;
  /** As `--scale` takes it, or as grades. By default the workspace's own, or the built-in one that fits the labels. */
  scale?: string | Scale;
  /** YAML files, or folders of them, that extend the shipped vocabulary. */
  vocabulary?: readonly string[];
  /** The kinds of constraint whose breach means irrelevant, whatever the labels say. By default what `learn` was last given. */
  enforce?: readonly ConstraintKind[];
  onProgress?: (progress: Progress) => void;
}

export function parseEnforced(names: readonly string[]): ConstraintKind[] {
  return names.flatMap((name) => {
    const kinds = CONSTRAINT_KINDS.filter((kind) => kind === name || name === "all");
    if (kinds.length > 0 || name === "none") return kinds;
    throw new InputError(`Cannot enforce "${name}". Choose from ${CONSTRAINT_KINDS.join(", ")}, or say all or none.`);
  });
}
