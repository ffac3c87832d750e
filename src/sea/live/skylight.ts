import { z } from "zod";
import type { Row } from "../../agent/command.ts";
import { CallError } from "../../calls/errors.ts";
import type { RemoteOptions } from "../../calls/remote.ts";
import { InputError } from "../../errors.ts";
import type { Named } from "../../geo/areas.ts";
import { timeText } from "../../geo/period.ts";
import type { SeaEvent } from "../question.ts";
import { collect } from "./collect.ts";
import {
  idField,
  type LiveService,
  numberField,
  pointField,
  polygonsToSend,
  spanOf,
  textField,
  timeField,
} from "./service.ts";
import { SkylightClient } from "./skylight-client.ts";
import { CAP, PAGE, SKYLIGHT_TYPES, skylightEvents } from "./skylight-events.ts";

const AREAS =
  "query($input: SearchAOIsInput!) { reply: searchAOIs(input: $input) { records { id properties { name } } meta { total } } }";
const TRACK = `query($input: SearchTrackSubpathsInput!) { reply: searchTrackSubpaths(input: $input) {
  records { subpathId startTime endTime meanSog activityClassification startLocation { lat lon } endLocation { lat lon } } } }`;

const areasSchema = z.object({
  records: z.array(z.object({ id: idField, properties: z.object({ name: textField }) })),
  meta: z.object({ total: z.number() }),
});
const trackSchema = z.object({
  records: z.array(
    z.object({
      subpathId: idField,
      startTime: timeField,
      endTime: timeField,
      meanSog: numberField,
      activityClassification: textField,
      startLocation: pointField,
      endLocation: pointField,
    }),
  ),
});

export function skylight(options: Omit<RemoteOptions, "mend">): LiveService {
  const client = new SkylightClient(options);
  return {
    name: "Skylight",
    types: [...new Set(Object.values(SKYLIGHT_TYPES))],
    delayHours: 24,
    // About 540, and a start before that is refused.
    keptDays: 538,
    notes: [
      "These are Skylight's events that start in the period. Its fishing and dark rendezvous are a model's judgement, and a dark rendezvous is no proof of a second vessel.",
    ],

    areas: () =>
      collect<Named>(async (found) => {
        for (let offset = 0; offset + PAGE <= CAP; ) {
          const { records, meta } = await client.query(AREAS, { limit: PAGE, offset }, areasSchema);
          for (const { id, properties } of records) found.set(id, { id, name: properties.name ?? id, aliases: [] });
          offset += records.length;
          if (records.length === 0 || offset >= meta.total) return found.size === meta.total;
        }
        return false;
      }),

    async events({ types, region, period, vessel }) {
      // An area's id that it does not know would bring the whole world's events, so only a listed one is ever sent.
      const places = !region
        ? [{}]
        : "own" in region
          ? [{ intersectsAoiId: region.own.id }]
          : polygonsToSend(region.imported).map((coordinates) => ({
              intersectsGeometry: { type: "Polygon", coordinates },
            }));
      const filter = {
        eventType: {
          inc: Object.entries(SKYLIGHT_TYPES).flatMap(([name, type]) => (types.includes(type) ? name : [])),
        },
        startTime: { gte: timeText(period.from), lte: timeText(period.to) },
        ...(vessel !== undefined && { vesselMain: { mmsi: { eq: mmsiOf(vessel) } } }),
      };
      const found = new Map<string, SeaEvent>();
      let doubt: string | undefined;
      for (const place of places) {
        const part = await skylightEvents(client, { ...filter, ...place }).catch((error: unknown) => {
          if (found.size === 0 || !(error instanceof CallError)) throw error;
          return { items: [], doubt: `A part of the zone could not be read. ${error.message}` };
        });
        for (const event of part.items) found.set(event.id, event);
        doubt ??= part.doubt;
      }
      return { items: [...found.values()], doubt };
    },

    // It has no offset and no total, so it is asked for what starts later until nothing does.
    track: (vessel, { from, to }) =>
      collect<Row>(async (found) => {
        for (let start = from; ; ) {
          const input = {
            mmsi: { eq: mmsiOf(vessel) },
            startTime: { gte: timeText(start) },
            endTime: { lte: timeText(to) },
          };
          const { records } = await client.query(
            TRACK,
            { ...input, limit: PAGE, sortBy: "start_time", sortDirection: "asc" },
            trackSchema,
          );
          const last = records.at(-1);
          if (!last || last.startTime < start) return !last;
          for (const {
            subpathId,
            startTime,
            endTime,
            meanSog,
            activityClassification,
            startLocation,
            endLocation,
          } of records) {
            const ends = { ...startLocation, endLon: endLocation.lon, endLat: endLocation.lat };
            found.set(subpathId, {
              state: activityClassification,
              ...spanOf(startTime, endTime),
              meanKnots: meanSog,
              ...ends,
            });
          }
          start = last.startTime + 1;
        }
      }),
  };
}

function mmsiOf(vessel: string): string {
  if (/^\d{7,9}$/.test(vessel)) return vessel;
  throw new InputError(
    `Skylight finds a vessel only by its MMSI, and "${vessel}" is not one. \`sea vessels\` gives them.`,
  );
}
