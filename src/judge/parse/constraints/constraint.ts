import type { Word } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import type { CardView } from "../card/view.ts";
import type { Asked } from "./asked.ts";

export const CONSTRAINT_KINDS = [
  "place",
  "hours",
  "price",
  "brand",
  "street",
  "distance",
  "closed",
  "amenity",
  "stuffing",
] as const;
export type ConstraintKind = (typeof CONSTRAINT_KINDS)[number];

/** A hard condition of a query, stated or not: nobody wants a shop that has closed. */
export interface Constraint {
  readonly kind: ConstraintKind;
  readonly asked: Asked;
  /** The words of the query that state it. */
  readonly words: readonly Word[];
  /** Null where the card does not say. It is broken only when the card plainly says otherwise, for that can veto. */
  check(card: CardView): Compliance | null;
  /** Whether it is worth a mention only where it is broken. */
  readonly isTacit?: boolean;
}

export interface Compliance {
  readonly holds: boolean;
  /** The line of the card that shows it. A distance may come with the pair instead. */
  readonly line: Line | undefined;
  /** The words of that line that meet the query's, where they may be spelt otherwise. */
  readonly own?: readonly Word[] | undefined;
  /** For a distance: what it is, and the most that will do. */
  readonly metres?: number;
  readonly reach?: number;
}

export interface Check {
  readonly constraint: Constraint;
  readonly compliance: Compliance | null;
}

export interface BrokenCheck extends Check {
  readonly compliance: Compliance;
}

export function kept(line: Line | undefined, own?: readonly Word[]): Compliance | null {
  return line ? { holds: true, line, own } : null;
}

export function broken(line: Line | undefined): Compliance | null {
  return line ? { holds: false, line } : null;
}

export function isBroken(check: Check): check is BrokenCheck {
  return check.compliance?.holds === false;
}
