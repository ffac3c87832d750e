import type { Polygon } from "../geo/boundary.ts";
import type { Period } from "../geo/period.ts";

export const LIVE_SOURCES = ["skylight", "gfw"] as const;
export type LiveSource = (typeof LIVE_SOURCES)[number];

export const EVENT_TYPES = ["entry", "exit", "gap", "rendezvous", "loitering", "fishing"] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export interface Zone {
  readonly id: string;
  readonly name: string;
  /** The file that it was imported from. */
  readonly source: string;
  /** Its id at Marine Regions, where the file gave one. */
  readonly mrgid: number | null;
  readonly polygons: readonly Polygon[];
}

/** What is asked of any source. */
export interface Question {
  /** An imported zone; or, for a live source, the id or name of one of its own. */
  readonly zone: Zone | string | undefined;
  readonly period: Period;
  /** An id, an MMSI or a name. */
  readonly vessel: string | undefined;
  /** Such as "fishing". */
  readonly vesselType: string | undefined;
}

/** A row of `sea events`, from any source. A type may add fields of its own. */
export type SeaEvent = {
  readonly type: EventType;
  /** Its MMSI, where that is known. */
  readonly vessel: string | null;
  readonly name: string | null;
  /** In UTC. */
  readonly start: string;
  readonly end: string | null;
  readonly hours: number | null;
  readonly lon: number | null;
  readonly lat: number | null;
  /** The second vessel of a rendezvous. */
  readonly other?: string | null;
};
