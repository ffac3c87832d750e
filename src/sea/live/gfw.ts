import { z } from "zod";
import { keyIn, parseUrl } from "../../calls/http.ts";
import { Remote, type RemoteOptions } from "../../calls/remote.ts";
import { InputError } from "../../errors.ts";
import { Ambiguous, type Named } from "../../geo/areas.ts";
import { timeText } from "../../geo/period.ts";
import { groupBy } from "../../group-by.ts";
import { fold } from "../../text/words.ts";
import { type EventType, HOUR, type SeaEvent } from "../question.ts";
import { collect } from "./collect.ts";
import {
  idField,
  type LiveService,
  numberField,
  pointField,
  polygonsToSend,
  type Region,
  spanOf,
  textField,
  timeField,
} from "./service.ts";

const KINDS = {
  gap: { type: "gap", dataset: "gaps" },
  encounter: { type: "rendezvous", dataset: "encounters" },
  loitering: { type: "loitering", dataset: "loitering" },
  fishing: { type: "fishing", dataset: "fishing" },
} as const satisfies Record<string, { type: EventType; dataset: string }>;
const ZONES = "public-eez-areas";
const PAGE = 10_000;
const DAY = 24 * HOUR;

const vesselSchema = z.object({ id: idField, ssvid: textField, name: textField, flag: textField, type: textField });
const entrySchema = z.object({
  id: idField,
  type: z.enum(["gap", "encounter", "loitering", "fishing"]),
  start: timeField,
  end: timeField.nullable().catch(null),
  position: pointField,
  vessel: vesselSchema,
  encounter: z.object({ vessel: vesselSchema }).nullish().catch(null),
  gap: z.object({ distanceKm: numberField, onPosition: pointField }).nullish().catch(null),
});
type Entry = z.output<typeof entrySchema>;
const pageSchema = z.object({ entries: z.array(entrySchema), total: z.number(), nextOffset: z.number().nullish() });
const identitiesSchema = z.object({
  entries: z.array(
    z.object({
      selfReportedInfo: z
        .array(z.object({ id: idField, ssvid: textField, shipname: textField, flag: textField }))
        .catch([]),
    }),
  ),
  since: textField,
});
const zonesSchema = z.array(z.object({ id: idField, label: textField, iso3: textField }));

type Ask = <Reply>(
  path: string,
  query: Record<string, string>,
  schema: z.ZodType<Reply>,
  body?: object,
) => Promise<Reply>;

export function globalFishingWatch(options: Omit<RemoteOptions, "mend">): LiveService {
  const ask = clientOf(options);
  return {
    name: "Global Fishing Watch",
    types: Object.values(KINDS).map(({ type }) => type),
    delayHours: 72,
    keptDays: Infinity,
    notes: [
      "These are Global Fishing Watch's events, for non-commercial use only. Its fishing is apparent: a model's judgement. It does not say how it treats an event that straddles the edge of the zone or of the period.",
    ],

    async areas() {
      const zones = await ask(`datasets/${ZONES}/context-layers`, {}, zonesSchema);
      const { countryNamesOf } = await import("./countries.ts");
      return {
        items: zones.map(
          ({ id, label, iso3 }): Named => ({ id, name: label ?? id, aliases: countryNamesOf(label ?? "", iso3) }),
        ),
      };
    },

    async events({ types, region, period, vessel }) {
      const body = {
        datasets: Object.values(KINDS).flatMap(({ type, dataset }) =>
          types.includes(type) ? `public-global-${dataset}-events:latest` : [],
        ),
        startDate: timeText(period.from).slice(0, 10),
        endDate: timeText(Math.ceil(period.to / DAY) * DAY).slice(0, 10),
        ...(region && placeOf(region)),
        ...(vessel !== undefined && { vessels: await identitiesOf(vessel, ask) }),
      };
      // Offsets are all that it has, and a late event shifts them. So a list of several pages must read the same twice.
      const { items, doubt } = await collect<Entry>(async (found, before) => {
        for (let offset = 0; ; ) {
          const { entries, total, nextOffset } = await ask(
            "events",
            { limit: `${PAGE}`, offset: `${offset}`, sort: "+start" },
            pageSchema,
            body,
          );
          for (const entry of entries) found.set(`${entry.id} ${entry.vessel.id}`, entry);
          if (nextOffset === null || nextOffset === undefined)
            return (
              found.size === total &&
              (offset === 0 || (before?.size === total && [...found.keys()].every((id) => before.has(id))))
            );
          if (nextOffset <= offset || entries.length === 0) return false;
          offset = nextOffset;
        }
      });
      return {
        items: [...groupBy(items, withoutMirror).values()].flatMap((same) => same.slice(0, 1).map(eventOf)),
        doubt,
      };
    },
  };
}

function clientOf(options: Omit<RemoteOptions, "mend">): Ask {
  const token = keyIn("GFW_API_TOKEN");
  if (!token) throw new InputError("Global Fishing Watch needs a token. Set GFW_API_TOKEN.");
  const base = parseUrl(process.env.GFW_URL || "https://gateway.api.globalfishingwatch.org/v3", "GFW_URL");
  const remote = new Remote("Global Fishing Watch", { ...options, mend: "Check GFW_API_TOKEN." });
  remote.secrets.push(token);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return (path, query, schema, body) =>
    remote.ask(
      new URL(`${base}/${path}?${new URLSearchParams(query)}`),
      { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) },
      (reply) => schema.safeParse(reply).data,
    );
}

function placeOf(region: Region): object {
  if ("own" in region) return { region: { dataset: ZONES, id: region.own.id } };
  return { geometry: { type: "MultiPolygon", coordinates: polygonsToSend(region.imported) } };
}

/** Its events are filed under its own ids, of which one MMSI may have several. */
async function identitiesOf(wanted: string, ask: Ask): Promise<string[]> {
  if (wanted.length < 3)
    throw new InputError("Global Fishing Watch needs at least three characters of an MMSI or a name.");
  const query = { query: wanted, "datasets[0]": "public-global-vessel-identity:latest", limit: "50" };
  const all: z.output<typeof identitiesSchema>["entries"][number]["selfReportedInfo"] = [];
  for (let since: string | null = null, pages = 0; pages === 0 || since; pages++) {
    if (pages === 20) throw new InputError(`Too many vessels are called something like "${wanted}". Give an MMSI.`);
    const page: z.output<typeof identitiesSchema> = await ask(
      "vessels/search",
      { ...query, ...(since && { since }) },
      identitiesSchema,
    );
    all.push(...page.entries.flatMap(({ selfReportedInfo }) => selfReportedInfo));
    since = page.entries.length > 0 ? page.since : null;
  }
  const found = all.filter(({ id, ssvid, shipname }) =>
    [id, ssvid, shipname].some((one) => fold(one ?? "") === fold(wanted)),
  );
  const candidates = [
    ...new Map(found.map(({ ssvid, shipname, flag }) => [ssvid, { vessel: ssvid, name: shipname, flag }])).values(),
  ];
  if (candidates.length === 0)
    throw new InputError(`Global Fishing Watch knows no vessel "${wanted}". Give its MMSI, or its whole name.`);
  if (candidates.length > 1)
    throw new Ambiguous(
      `"${wanted}" could be any of these. Give the MMSI of one: ${candidates.map(({ vessel, flag }) => `${vessel} (${flag})`).join(", ")}.`,
      candidates,
    );
  return [...new Set(found.map(({ id }) => id))];
}

/** An encounter is listed once for each of its vessels. */
function withoutMirror({ id, type, start, vessel, encounter }: Entry): string {
  return type === "encounter" && encounter ? `${start} ${[vessel.id, encounter.vessel.id].sort()}` : id;
}

function eventOf({ id, type, start, end, position, vessel, encounter, gap }: Entry): SeaEvent {
  const other = type === "encounter" ? encounter?.vessel : undefined;
  return {
    ...{
      type: KINDS[type].type,
      vessel: vessel.ssvid ?? vessel.id,
      name: vessel.name,
      vesselType: vessel.type,
      flag: vessel.flag,
    },
    ...(other && { other: other.ssvid ?? other.id, otherName: other.name, otherType: other.type }),
    ...{ ...spanOf(start, end), ...position, id },
    ...(type === "gap" && gap && { endLon: gap.onPosition.lon, endLat: gap.onPosition.lat, km: gap.distanceKm }),
  };
}
