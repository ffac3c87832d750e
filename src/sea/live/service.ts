import { z } from "zod";
import type { Row } from "../../agent/command.ts";
import { InputError } from "../../errors.ts";
import type { Named } from "../../geo/areas.ts";
import type { Polygon } from "../../geo/boundary.ts";
import { type Period, timeText } from "../../geo/period.ts";
import { type EventType, hoursBetween, type SeaEvent } from "../question.ts";
import type { Zone } from "../zones.ts";
import type { Collected } from "./collect.ts";

/** One of the service's own areas, as it listed it, or an imported zone. */
export type Region = { readonly own: Named } | { readonly imported: Zone };

export interface Request {
  readonly types: readonly EventType[];
  readonly region: Region | undefined;
  /** Both of its ends are finite. */
  readonly period: Period;
  readonly vessel: string | undefined;
}

export interface LiveService {
  readonly name: string;
  readonly types: readonly EventType[];
  /** How late its events may come, and how long it keeps them. */
  readonly delayHours: number;
  readonly keptDays: number;
  /** For every result. */
  readonly notes: readonly string[];
  areas(): Promise<Collected<Named>>;
  events(request: Request): Promise<Collected<SeaEvent>>;
  track?(vessel: string, period: Period): Promise<Collected<Row>>;
}

// Services send numbers as text and text as numbers, and "" for nothing.
const stated = z.union([z.string().min(1), z.number()]);
export const idField = stated.transform(String);
export const textField = idField.nullable().catch(null);
export const numberField = stated.transform(Number).pipe(z.number()).nullable().catch(null);
export const timeField = z.string().transform(Date.parse).pipe(z.number());
export const pointField = z.object({ lon: numberField, lat: numberField }).catch({ lon: null, lat: null });

export function spanOf(start: number, end: number | null | undefined): Pick<SeaEvent, "start" | "end" | "hours"> {
  return { start: timeText(start), end: end ? timeText(end) : null, hours: end ? hoursBetween(start, end) : null };
}

/** Whole, as they were imported. */
export function polygonsToSend({ name, boundary }: Zone): readonly Polygon[] {
  if (!boundary().wasUnwrapped) return boundary().polygons;
  throw new InputError(
    `${name} runs across the antimeridian, which a service may read the long way round. Import it split at 180°, or use the service's own zone.`,
  );
}
