import type { Word } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import type { Asked } from "./asked.ts";

export const CONSTRAINT_KINDS = ["place", "hours", "price", "brand"] as const;
export type ConstraintKind = (typeof CONSTRAINT_KINDS)[number];

/** A hard condition of a query. */
export interface Constraint {
  readonly kind: ConstraintKind;
  readonly asked: Asked;
  /** The words of the query that state it. */
  readonly words: readonly Word[];
  /** Null where the card does not say. It is broken only when the card plainly says otherwise, for that can veto. */
  check(lines: readonly Line[]): Compliance | null;
}

export interface Compliance {
  readonly holds: boolean;
  /** The line of the card that shows it. */
  readonly line: Line;
}

export interface Check {
  readonly constraint: Constraint;
  readonly compliance: Compliance | null;
}

export interface BrokenCheck extends Check {
  readonly compliance: Compliance;
}

export function kept(line: Line | undefined): Compliance | null {
  return line ? { holds: true, line } : null;
}

export function broken(line: Line | undefined): Compliance | null {
  return line ? { holds: false, line } : null;
}

export function isBroken(check: Check): check is BrokenCheck {
  return check.compliance?.holds === false;
}
