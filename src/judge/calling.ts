import { CallError, Deferred, Stop } from "../calls/errors.ts";
import { type ModelOptions, paceOf } from "../options/services.ts";
import type { Scale } from "../pairs/scale.ts";
import type { CallReport } from "./call-report.ts";
import type { Setup } from "./setup.ts";
import type { OpenAssessor } from "./tiers/model/open.ts";
import type { Assessor } from "./tiers/model/opinion.ts";

/** A command's dealings with outside services, from the first to the report. */
export interface Calling {
  readonly assessor: Assessor | undefined;
  readonly consulting: OpenAssessor["consulting"];
  /** How many pairs to work on at once. */
  readonly width: number;
  readonly notes: readonly string[];
  /** Also puts any batch files in place. */
  report(): Promise<CallReport>;
  close(): Promise<void>;
}

/** Why a pair has no answer. */
export interface Unanswered {
  readonly error: string;
  /** Its call was never made: the run had stopped, or the call went into a batch. */
  readonly pending: boolean;
}

/** Some of the pairs in hand are waiting to retry or to search, and the model should not idle meanwhile. */
const PAIRS_A_CALL = 4;
const UNUSED_BATCH =
  "No reply from --batch-in was used. Check that the pairs, the flags and the memory are those that --batch-out had.";

/** While `isLearning` there are no fallbacks, whose opinions would be learned as the model's own. */
export async function startCalling(
  options: ModelOptions,
  setup: Setup,
  scale: Scale,
  { isLearning }: { isLearning: boolean },
): Promise<Calling> {
  const { model, fallback = [], search, expertModel } = options;
  const { ledger, embeddings } = setup;
  const idle =
    search || expertModel ? ["The expert tier follows the model tier, so without --model it is not used."] : [];
  const {
    assessor,
    consulting,
    postponed,
    notes = idle,
  }: Partial<OpenAssessor> = model === undefined
    ? {}
    : await (await import("./tiers/model/open.ts")).openAssessor(
        [model, ...(isLearning ? [] : fallback)],
        options,
        setup,
        scale,
      );
  const isLocal = assessor === undefined && /^(words|local)/.test(embeddings);
  return {
    assessor,
    consulting,
    width: isLocal ? 1 : PAIRS_A_CALL * paceOf(options).concurrency,
    get notes() {
      const isWasted = options.batchIn !== undefined && ledger.spending.cached === 0;
      return isWasted ? [...notes, UNUSED_BATCH] : notes;
    },
    async report() {
      const stopped =
        ledger.stopped && `${ledger.stopped.message} Then run the same command: what was answered is kept.`;
      return {
        model: assessor?.name ?? null,
        ...(assessor?.instructions && { instructions: assessor.instructions.name }),
        ...ledger.spending,
        ...(stopped && { stopped }),
        ...(await postponed?.commit()),
      };
    },
    async close() {
      ledger.close();
      await postponed?.discard();
    },
  };
}

/** A failed call costs only its own pair. Any other error is thrown on. */
export function unanswered(error: unknown, where: string): Unanswered {
  if (error instanceof CallError) return { error: `${where}: ${error.message}`, pending: false };
  if (error instanceof Deferred) return { error: `${where}: ${error.message}`, pending: true };
  if (error instanceof Stop) return { error: `${where}: the run had stopped. ${error.message}`, pending: true };
  throw error;
}
