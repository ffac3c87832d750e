import type { CallReport } from "../../judge/call-report.ts";
import type { Usage } from "../../judge/tiers/model/call.ts";
import type { Difference } from "../../metrics/paired.ts";
import type { Edit } from "./rules.ts";

/** One proposal, and its fate. */
export interface Round {
  kind: "edit" | "merge";
  edits: readonly Edit[];
  /** Whether it became a candidate. */
  kept: boolean;
  /** If so: how many more selection pairs it got right than the incumbent. */
  lead?: number;
  /** If not. */
  why?: string;
}

export interface TuneSummary extends CallReport {
  run: string;
  teacher: string;
  /** "kept" means that the incumbent stays. A run that stopped, or whose teacher never answered, is "unfinished". */
  outcome: "improved" | "kept" | "unfinished";
  /** The outcome in a sentence. */
  reason: string;
  /** How many pairs each part has. No query is in two. */
  parts: Record<"feedback" | "selection" | "heldOut", number>;
  rounds: Round[];
  /** The best candidate against the incumbent on the held-out pairs, if there was one to test. */
  heldOut: { incumbent: number; candidate: number; difference: Difference } | null;
  /** From the incumbent to that candidate, in the unified format. */
  diff: string | null;
  /** Present if it was saved. */
  version?: number;
  path?: string;
  /** Calls that brought no usable answer, and rows that could not be read. */
  failed: number;
  errors: string[];
  usage: Usage;
  notes: string[];
}
