import { z } from "zod";
import type { EventType, SeaEvent } from "../question.ts";
import { type Collected, collect } from "./collect.ts";
import { idField, pointField, spanOf, textField, timeField } from "./service.ts";
import type { SkylightClient } from "./skylight-client.ts";

export const SKYLIGHT_TYPES: Readonly<Record<string, EventType>> = {
  aoi_visit: "entry",
  standard_rendezvous: "rendezvous",
  dark_rendezvous: "rendezvous",
  fishing_activity_history: "fishing",
};
export const PAGE = 500;
/** Neither an offset nor the total goes past it. */
export const CAP = 10_000;

const VESSEL = "{ vesselId mmsi name category vesselType }";
const QUERY = `query($input: SearchEventsV2Input!) { reply: searchEventsV2(input: $input) {
  records { eventId eventType updatedAt start { time point { lat lon } } end { time } vessels { vessel0 ${VESSEL} vessel1 ${VESSEL} } }
  meta { total } } }`;

const vesselSchema = z
  .object({ vesselId: textField, mmsi: textField, name: textField, category: textField, vesselType: textField })
  .nullish();
const recordSchema = z.object({
  eventId: idField,
  eventType: z.enum(Object.keys(SKYLIGHT_TYPES)),
  updatedAt: timeField,
  start: z.object({ time: timeField, point: pointField }),
  end: z.object({ time: timeField }).nullable().catch(null),
  vessels: z.object({ vessel0: vesselSchema, vessel1: vesselSchema }).nullish(),
});
const pageSchema = z.object({ records: z.array(recordSchema), meta: z.object({ total: z.number() }) });
type EventRecord = z.output<typeof recordSchema>;

/**
 * Offsets shift and stop at 10,000, so it pages by the time of the last update: an event that arrives or is edited
 * meanwhile goes to the end, where it is still met.
 */
export async function skylightEvents(
  client: SkylightClient,
  filter: object,
): Promise<Collected<SeaEvent & { id: string }>> {
  const page = (input: object): Promise<z.output<typeof pageSchema>> =>
    client.query(
      QUERY,
      { ...filter, sortBy: "updated", sortDirection: "asc", limit: PAGE, offset: 0, ...input },
      pageSchema,
    );

  const { items, doubt } = await collect<EventRecord>(async (found) => {
    let last: EventRecord | undefined;
    for (let offset = 0; offset + PAGE <= CAP; ) {
      const { records, meta } = await page({
        offset,
        ...(last && { updated: { gte: new Date(last.updatedAt).toISOString() } }),
      });
      // Among events of one time only an offset moves on. Each page starts on the last record seen, to show that none slipped by.
      if (offset > 0 && records[0]?.eventId !== last?.eventId) return false;
      for (const record of records) found.set(record.eventId, record);
      if (offset + records.length >= meta.total && meta.total < CAP) {
        if (!last) return found.size === meta.total;
        const {
          records: [newest],
          meta: { total },
        } = await page({ sortDirection: "desc", limit: 1 });
        return (
          Math.min(found.size, CAP) === total && (!newest || found.get(newest.eventId)?.updatedAt === newest.updatedAt)
        );
      }
      const isStuck = records.at(-1)?.updatedAt === last?.updatedAt;
      if (records.length < (isStuck ? 2 : 1)) return false;
      offset = isStuck ? offset + records.length - 1 : 0;
      last = records.at(-1);
    }
    return false;
  });
  return { items: items.map(eventOf), doubt };
}

function eventOf({ eventId, eventType, start, end, vessels }: EventRecord): SeaEvent & { id: string } {
  const [one, two] = [vessels?.vessel0, vessels?.vessel1].map((vessel) => ({
    id: vessel?.mmsi ?? vessel?.vesselId ?? null,
    name: vessel?.name ?? null,
    type: vessel?.category ?? vessel?.vesselType ?? null,
  }));
  const type = SKYLIGHT_TYPES[eventType] ?? "entry";
  return {
    ...{ type, vessel: one?.id ?? null, name: one?.name ?? null, vesselType: one?.type ?? null },
    ...(type === "rendezvous" && {
      other: two?.id ?? null,
      otherName: two?.name ?? null,
      otherType: two?.type ?? null,
      dark: eventType === "dark_rendezvous",
    }),
    ...{ ...spanOf(start.time, end?.time), ...start.point, id: eventId },
  };
}
