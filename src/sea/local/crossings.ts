// Events that one fix and the next decide.
import type { Boundary } from "../../geo/boundary.ts";
import { timeText } from "../../geo/period.ts";
import { HOUR, rounded } from "../question.ts";
import type { Episode } from "./episode.ts";
import { fixesOf, legsOf, metresApart, trackOf, type Vessel } from "./fleet.ts";

export const GAP_HOURS = 6;

/** An entry is the first fix inside after one outside, and an exit the first outside after one inside. */
export function crossingsOf(vessel: Vessel, boundary: Boundary, type: "entry" | "exit"): Episode[] {
  const sides = trackOf(vessel).map((fix) => ({
    fix,
    isPast: boundary.contains(fix.lon, fix.lat) === (type === "entry"),
  }));
  return legsOf(sides)
    .filter(([before, after]) => after.isPast && !before.isPast)
    .map(([before, { fix }]) => ({ vessel, moments: [fix], details: { previousFix: timeText(before.fix.time) } }));
}

/** A fix with a wrong position is still a signal, so it ends a gap. */
export function gapsOf(vessel: Vessel, minHours = GAP_HOURS): Episode[] {
  return legsOf(fixesOf(vessel))
    .filter(([off, on]) => on.time - off.time >= minHours * HOUR)
    .map(([off, on]) => ({
      vessel,
      moments: [off, on],
      details: { endLon: on.lon, endLat: on.lat, km: rounded(metresApart(off, on) / 1000, 1) },
    }));
}
