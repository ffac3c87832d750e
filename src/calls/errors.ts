import { LotsmanError } from "../errors.ts";

export type Trouble =
  /** Rate-limited: slow down, and ask again. */
  | "busy"
  /** A fault of the server or the network, which may not recur. */
  | "passing"
  /** The request does not fit the model's context. */
  | "too long"
  /** This request will never be answered, though others may. */
  | "refused"
  /** No request will be: the model does not exist, or its server is down. */
  | "gone";

/** What an answered call used. The cost is in US dollars, and null where nobody has said. */
export interface Bill {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly costUsd: number | null;
}

interface Details {
  /** The reason that the server gave, in its own words. */
  readonly said?: string;
  /** How long the server asked us to wait. */
  readonly waitMs?: number | undefined;
  /** Some failures are billed. */
  readonly bill?: Bill | undefined;
  /** The server may have done the work, and sent no bill. */
  readonly mayBeBilled?: boolean;
}

/** One call to an outside service failed. It never carries a `cause`, in which a key could travel. */
export class CallError extends LotsmanError {
  override readonly name = "CallError";
  readonly trouble: Trouble;
  readonly details: Details;

  constructor(trouble: Trouble, message: string, details: Details = {}) {
    super(message);
    this.trouble = trouble;
    this.details = details;
  }
}

/** No more calls may be made in this run: a bad key, a spent quota, the budget. The message says how to go on. */
export class Stop extends LotsmanError {
  override readonly name = "Stop";
}

/** The user's own budget is spent, or cannot be kept. */
export class BudgetStop extends Stop {}

/** The call was noted and not made, for a batch file or a dry run. */
export class Deferred extends LotsmanError {
  override readonly name = "Deferred";
}
