// What a coordinator and a worker agree on.
import { PREFIX } from "./redis.ts";

export type Kind = "pairs" | "trials";

export interface Order<Work> {
  readonly version: string;
  /** A key that exists while some coordinator wants the work done. */
  readonly wanted: string;
  readonly work: Work;
}

/** The job's coordinator has gone, or the server has lost what the job needs. It is dropped, and sent again if it is wanted. */
export class PutAside extends Error {}

export function wantedKey(run: string): string {
  return `${PREFIX}:wanted:${run}`;
}
