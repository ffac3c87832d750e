import type { Word } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";

export const CONSTRAINT_KINDS = ["place", "hours", "price", "brand"] as const;
export type ConstraintKind = (typeof CONSTRAINT_KINDS)[number];

/** A hard condition of a query. */
export interface Constraint {
  readonly kind: ConstraintKind;
  /** What is asked for, as it would follow "the query asks for". */
  readonly asked: string;
  /** The words of the query that state it. */
  readonly words: readonly Word[];
  /** Null where the card does not say. It is broken only when the card plainly says otherwise, for that can veto. */
  check(lines: readonly Line[]): Finding | null;
}

export interface Finding {
  readonly holds: boolean;
  /** The line of the card that shows it. */
  readonly line: Line;
}

export interface Check {
  readonly constraint: Constraint;
  readonly finding: Finding | null;
}

export function kept(line: Line | undefined): Finding | null {
  return line ? { holds: true, line } : null;
}

export function broken(line: Line | undefined): Finding | null {
  return line ? { holds: false, line } : null;
}

export function isBroken(check: Check): check is Check & { finding: Finding } {
  return check.finding?.holds === false;
}
