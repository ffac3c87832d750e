import { keyOf } from "../../../pairs/names.ts";
import type { Searcher } from "../../../pairs/pair.ts";
import { numbersIn } from "../../../pairs/searcher.ts";
import type { Point } from "../vocabulary/gazetteer.ts";
import type { Kind } from "../vocabulary/kinds.ts";
import type { Line } from "./lines.ts";

/** What a constraint is checked against. */
export interface CardView {
  readonly lines: readonly Line[];
  /** What the vocabulary takes the card for, by its rubric. */
  readonly kinds: readonly Kind[];
  readonly position: Position | undefined;
  readonly searcher: Searcher | undefined;
}

export interface Position extends Point {
  readonly line: Line;
}

/** From a latitude and a longitude under their usual names, or from both in one field. */
export function positionIn(lines: readonly Line[]): Position | undefined {
  const numeric = lines.filter(({ field, text }) => field.role === "other" && /^[([]?[-−]?\d/.test(text));
  const named = (pattern: RegExp): Line[] => numeric.filter(({ field }) => pattern.test(keyOf(field.name)));
  const [[latLine], [lonLine], both] = [
    named(/(^|_)(lat|latitude|широта)$/),
    named(/(^|_)(lon|lng|long|longitude|долгота)$/),
    named(/(^|_)(coordinates|coords|location|lat_?lo?ng?|координаты)$/),
  ];
  const line = latLine ?? both[0];
  // A list of two numbers is GeoJSON's, which has the longitude first.
  const parts = latLine && lonLine ? [latLine, lonLine] : both.toReversed();
  const [lat = Number.NaN, lon = Number.NaN] = parts.flatMap(({ text }) => numbersIn(text));
  const isKnown = Math.abs(lat) <= 90 && Math.abs(lon) <= 180 && (lat !== 0 || lon !== 0);
  return line && isKnown ? { lat, lon, line } : undefined;
}
