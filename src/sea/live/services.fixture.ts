// Test servers with the traps that the two services are known for. They prove our paging, and nothing about the services.
import { serve } from "../../../test/server.ts";

export const NOW = new Date("2026-03-20T00:00:00Z");
export const START = Date.parse("2026-03-02T00:00:00Z");
const iso = (ms) => new Date(ms).toISOString();

/** Tests change `events` and the rest as they go. `before` may do so between requests, or answer with a fault. */
export function worldOf(count, { tie = 1, ...rest } = {}) {
  const events = Array.from({ length: count }, (_, at) => ({
    id: `e${at}`,
    start: START + at * 30_000,
    updated: START + Math.floor(at / tie) * 1000,
  }));
  return { events, pageSize: 500, before: () => undefined, ...rest };
}

export function skylightServer(world) {
  const vessel0 = { mmsi: 627000001, name: "ALBA", category: "fishing" };
  const recordOf = ({ id, start, updated }) => ({
    ...{
      eventId: id,
      eventType: "fishing_activity_history",
      updatedAt: iso(updated).replace("Z", updated % 2000 ? "Z" : "+00:00"),
    },
    ...{
      start: { time: iso(start), point: { lon: -1, lat: 4 } },
      end: { time: iso(start + 3_600_000) },
      vessels: { vessel0, vessel1: null },
    },
  });
  const reply = (value) => ({ body: { data: { reply: value } } });
  return serve((call) => {
    const { query, variables } = call.body;
    const { input = {} } = variables;
    if (query.includes("getToken")) return reply({ access_token: `token-number-${call.index}` });
    if (query.includes("searchAOIs"))
      return reply({ records: [{ id: "aoi-1", properties: { name: "Ghana EEZ" } }], meta: { total: 1 } });
    const fault = world.before(call);
    if (fault) return fault;
    if (Date.parse(input.startTime.gte) < NOW - 540 * 86_400_000) return { status: 400, body: {} };
    if (query.includes("searchTrackSubpaths")) {
      const later = world.events
        .filter(({ start }) => start >= Date.parse(input.startTime.gte))
        .slice(0, world.pageSize);
      return reply({
        records: later.map(({ id, start }) => ({
          subpathId: id,
          startTime: iso(start),
          endTime: iso(start + 1000),
          meanSog: "3.5",
        })),
      });
    }
    if (input.offset + input.limit > 10_000) return { body: { errors: [{ message: "Result window is too large" }] } };
    const isKnown = input.intersectsAoiId === "aoi-1" || input.intersectsGeometry;
    const all = [...world.events, ...(isKnown ? [] : [{ id: "elsewhere", start: START, updated: START }])]
      .filter(({ updated }) => !input.updated || updated >= Date.parse(input.updated.gte))
      .sort((a, b) => (a.updated - b.updated) * (input.sortDirection === "desc" ? -1 : 1));
    const records = all.slice(input.offset, input.offset + Math.min(input.limit, world.pageSize)).map(recordOf);
    return reply({ records, meta: { total: Math.min(10_000, all.length) } });
  });
}

export function gfwServer(world) {
  const ship = (number) => ({
    id: `v${number}`,
    ssvid: `62700000${number}`,
    name: `SHIP ${number}`,
    flag: null,
    type: number === 1 ? "carrier" : "fishing",
  });
  const entriesOf = ({ id, start, isMeeting }) => {
    const entry = { id, type: "fishing", start: iso(start), end: "", position: { lon: "-1", lat: 4 }, vessel: ship(2) };
    return isMeeting
      ? [1, 2].map((own) => ({
          ...entry,
          id: `${id}.${own}`,
          type: "encounter",
          vessel: ship(own),
          encounter: { vessel: ship(3 - own) },
        }))
      : entry;
  };
  return serve((call) => {
    const query = Object.fromEntries(call.url.searchParams);
    if (call.url.pathname.endsWith("context-layers"))
      return { body: [{ id: 8400, label: "Ghanaian Exclusive Economic Zone", iso3: "GHA" }] };
    if (call.url.pathname.endsWith("vessels/search")) {
      const selfReportedInfo = [{ id: query.since ? "new" : "old", ssvid: "627000002", shipname: "SHIP 2" }];
      return query.offset
        ? { status: 422, body: {} }
        : { body: { entries: [{ selfReportedInfo }], since: query.since ? null : "cursor" } };
    }
    const fault = world.before(call);
    if (fault) return fault;
    if (!query.limit || !query.offset || query.sort !== "+start") return { status: 422, body: {} };
    const all = world.events.toSorted((a, b) => a.start - b.start).flatMap(entriesOf);
    const end = Number(query.offset) + Math.min(Number(query.limit), world.pageSize);
    return {
      status: 201,
      body: {
        entries: all.slice(Number(query.offset), end),
        total: all.length,
        nextOffset: end < all.length ? end : null,
      },
    };
  });
}
