import { z } from "zod";
import { CallError } from "../calls/errors.ts";
import { parseUrl, quote } from "../calls/http.ts";
import { Remote } from "../calls/remote.ts";
import { InputError } from "../errors.ts";
import { matchesOf } from "../geo/areas.ts";
import { Boundary, type Box, type Point } from "../geo/boundary.ts";
import type { Area, Atlas } from "./atlas.ts";
import { areaOf, type Element, isPlace, placeOf } from "./osm.ts";
import { KIND_KEYS } from "./place.ts";

const NAME = "Overpass";

const point = z.object({ lon: z.number(), lat: z.number() }).transform(({ lon, lat }): Point => [lon, lat]);
const shape = {
  type: z.enum(["node", "way", "relation"]),
  lon: z.number().optional(),
  lat: z.number().optional(),
  geometry: z.array(point.nullable()).default([]),
};
const replySchema = z.object({
  osm3s: z.object({ timestamp_osm_base: z.string() }).optional().catch(undefined),
  remark: z.string().optional(),
  elements: z.array(
    z.object({
      ...shape,
      id: z.number(),
      tags: z.record(z.string(), z.string()).default({}),
      members: z.array(z.object(shape)).default([]),
    }),
  ),
});
type Shape = z.output<z.ZodObject<typeof shape>>;

/** The server only narrows things down to a box. Boundaries are tested here, as they are for a file. */
export function overpassAtlas(
  address: string | undefined,
  imported: Atlas,
  options: { signal: AbortSignal; backoffMs?: number },
): Atlas {
  if (!address)
    throw new InputError(
      "Overpass needs its address. Set OVERPASS_URL to a server that you may use, such as http://localhost/api/interpreter.",
    );
  const url = new URL(parseUrl(address, "OVERPASS_URL").replace(/(\/api)?(\/interpreter)?$/, "/api/interpreter"));
  const { backoffMs = 1000, signal } = options;
  // It blocks those who ask again within 30 seconds of a 429.
  const remote = new Remote(NAME, { signal, backoffMs, busyMs: 30 * backoffMs, mend: "Check OVERPASS_URL." });
  const ask = (statements: readonly string[]): Promise<{ elements: Element[]; cutOff: string | null }> => {
    const body = new URLSearchParams({ data: `[out:json][timeout:90];(${statements.join(";")};);out geom;` });
    return remote.ask(url, { method: "POST", body }, (reply) => {
      const { data } = replySchema.safeParse(reply);
      // It gives up with status 200, and whatever it had found by then.
      if (data?.remark && /error|timed out|out of memory/i.test(data.remark))
        throw new CallError(
          "refused",
          `${NAME} gave up: ${quote(data.remark)} Ask for a smaller area or one category, or import an extract.`,
        );
      return data && { elements: data.elements.map(elementOf), cutOff: data.osm3s?.timestamp_osm_base ?? null };
    });
  };

  return {
    async areas(wanted) {
      if (wanted === undefined)
        throw new InputError(`${NAME} cannot list every area. Give a name, spelt as on the map.`);
      const own = (await imported.areas(wanted)).filter(({ box }) => box);
      if (matchesOf(own, wanted)[0]?.isExact) return own;
      const [, type, id] = /^(way|relation)\/(\d+)$/.exec(wanted) ?? [];
      const byName = ["name", "name:en", "name:ru"].flatMap((key) =>
        ["boundary", "place"].map((kind) => `wr${filterOf(`${key}=${wanted}`)}[${kind}]`),
      );
      const { elements } = await ask(type ? [`${type}(${id})`] : byName);
      return elements.flatMap((element): Area[] => {
        const area = areaOf(element);
        const boundary = new Boundary(area?.polygons ?? []);
        return area
          ? [{ ...area, source: NAME, box: area.polygons ? boundary.box : null, boundary: () => boundary }]
          : [];
      });
    },

    async places(box, tags) {
      if (!box) throw new InputError(`${NAME} needs an area, or a point as LAT,LON.`);
      const every = Object.entries(KIND_KEYS).flatMap(([key, values]) =>
        (values === "any" ? ["*"] : values).map((value) => [`${key}=${value}`]),
      );
      const { elements, cutOff } = await ask(
        boxesOf(box).flatMap((within) => (tags ?? every).map((all) => `nwr${all.map(filterOf).join("")}(${within})`)),
      );
      const places = elements.filter(isPlace).flatMap((element) => placeOf(element) ?? []);
      return { places, sources: [{ name: NAME, box, covers: box, cutOff, isOsm: true, lost: 0 }] };
    },
  };
}

/** A name must match whole. Any other value may be one of several, which the caller then tests for. */
function filterOf(tag: string): string {
  const [, key = "", value = ""] = /^([^=]*)=(.*)$/s.exec(tag) ?? [];
  if (value === "*") return `[${JSON.stringify(key)}]`;
  return key.startsWith("name")
    ? `[${JSON.stringify(key)}=${JSON.stringify(value)}]`
    : `[${JSON.stringify(key)}~${JSON.stringify(value.replace(/[\\^$.*+?()[\]{}|]/g, "."))},i]`;
}

/** South, west, north, east; in two where it spans the antimeridian. */
function boxesOf([west, south, east, north]: Box): string[] {
  return [-360, 0, 360]
    .map(
      (turn) =>
        [Math.max(-90, south), Math.max(-180, west + turn), Math.min(90, north), Math.min(180, east + turn)] as const,
    )
    .flatMap((box) => (box[1] < box[3] ? box.map((degrees) => degrees.toFixed(7)).join(",") : []));
}

function elementOf({ id, tags, members, ...own }: z.output<typeof replySchema>["elements"][number]): Element {
  const pointsOf = ({ lon, lat }: Shape): Point[] => (lon === undefined || lat === undefined ? [] : [[lon, lat]]);
  const lines =
    own.type === "relation"
      ? members.filter(({ type }) => type === "way").map(({ geometry }) => geometry)
      : [own.type === "way" ? own.geometry : pointsOf(own)];
  return { type: own.type, id, tags, lines };
}
