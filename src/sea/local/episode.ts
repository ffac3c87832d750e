import type { Row } from "../../agent/command.ts";
import type { Fix, Vessel } from "./fleet.ts";

export type Moment = Pick<Fix, "time" | "lon" | "lat">;

/** What a rule found. It is in a zone if any of its moments is, and lasts from the first to the last. */
export interface Episode {
  readonly vessel: Vessel;
  readonly other?: Vessel;
  readonly moments: readonly Moment[];
  readonly details?: Row;
}
