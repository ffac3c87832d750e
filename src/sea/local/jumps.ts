import { metresBetween, NAUTICAL_MILE } from "../../geo/distance.ts";
import type { Fixes } from "../datasets.ts";
import { HOUR } from "../question.ts";

export const TOP_KNOTS = 60;
/** Clocks and receivers err, so a hop this short is never impossible. */
const SLACK_METRES = 2000;
const LONGEST_STRAY = 3;

/**
 * A heuristic: marks up to three fixes in a row that lie out of reach of the track, where the track then goes on as if
 * they had not been. At either end of the track it marks one. Returns how many it marked.
 */
export function markJumps({ time, lon, lat, isJump }: Fixes, start: number, end: number): number {
  const reaches = (a: number, b: number): boolean =>
    metresBetween(lon[a] ?? 0, lat[a] ?? 0, lon[b] ?? 0, lat[b] ?? 0) <=
    SLACK_METRES + (((time[b] ?? 0) - (time[a] ?? 0)) / HOUR) * TOP_KNOTS * NAUTICAL_MILE;
  let marked = 0;
  const mark = (from: number, to: number): void => {
    isJump.fill(1, from, to);
    marked += to - from;
  };
  for (let at = start + 1; at < end; at++) {
    if (reaches(at - 1, at)) continue;
    let back = at + 1;
    while (back < end && back < at + LONGEST_STRAY && !reaches(at - 1, back)) back++;
    if (back < end && reaches(at - 1, back)) {
      mark(at, back);
      at = back;
    } else if (at === start + 1 && at + 1 < end && reaches(at, at + 1)) mark(start, at);
    else if (at === end - 1 && at - 2 >= start && reaches(at - 2, at - 1)) mark(at, end);
  }
  return marked;
}
