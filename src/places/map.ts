import { z } from "zod";
import type { Context, Output, Row } from "../agent/command.ts";
import { boundaryIdOf, drawn, pointOf } from "../agent/results/map.ts";
import { InputError } from "../errors.ts";
import type { Point } from "../geo/boundary.ts";
import { METRES_A_DEGREE } from "../geo/distance.ts";
import type { MapLayer } from "../geo/map.ts";
import { groupBy } from "../group-by.ts";
import { importedAtlas, theWholeArea } from "./atlas.ts";

interface Wanted {
  readonly handles?: readonly string[] | undefined;
  readonly area?: readonly string[] | undefined;
  readonly title?: string | undefined;
  readonly out?: string | undefined;
}

const MOST_LAYERS = 6;
const HOURS: Readonly<Record<string, string>> = { yes: "open", no: "closed" };
const circleSchema = z.object({
  near: z.object({ name: z.string(), lon: z.number(), lat: z.number() }),
  radius: z.number(),
});

export async function mapOfPlaces(
  { handles = [], area = [], title, out }: Wanted,
  context: Pick<Context, "results" | "workspace">,
): Promise<Output> {
  if (handles.length + area.length === 0) throw new InputError("Give the handle of a result, such as r1, or an area.");
  const results = handles.map((handle) => context.results.load(handle));
  const all = await importedAtlas(context.workspace).areas(undefined);
  const stated = results.map(boundaryIdOf);
  const areas = new Set([
    ...area.map((name) => theWholeArea(all, name)),
    ...all.filter(({ id, box }) => box && stated.includes(id)),
  ]);
  const outlines = [
    ...[...areas].map(
      ({ id, name, boundary }): MapLayer => ({
        name,
        isBoundary: true,
        features: [{ geometry: { type: "MultiPolygon", coordinates: boundary().polygons }, properties: { id, name } }],
      }),
    ),
    ...results.flatMap(({ about }) => circleSchema.safeParse(about.boundary).data ?? []).map(circleOf),
  ];
  const rows = results.flatMap((result) => result.rows);
  const isVaried = new Set(rows.map(({ category }) => category)).size > MOST_LAYERS;
  const layerOf = ({ label, open, category }: Row): string =>
    label !== undefined
      ? `label ${label}`
      : open
        ? (HOURS[String(open)] ?? "hours unknown")
        : isVaried
          ? "places"
          : String(category ?? "places");
  const layers = [...groupBy(rows, layerOf)].map(([name, own]) => ({ name, features: own.flatMap(pointOf) }));
  const credit =
    [...new Set(results.map(({ about }) => about.credit ?? about.source))].join("; ") ||
    [...areas].map(({ source }) => source).join("; ");
  const heading = title ?? results[0]?.caption ?? results[0]?.summary ?? outlines.map(({ name }) => name).join(", ");
  return drawn({ title: heading, credit, results, layers: [...outlines, ...layers], out }, context);
}

function circleOf({ near: { name, lon, lat }, radius }: z.output<typeof circleSchema>): MapLayer {
  const degrees = radius / METRES_A_DEGREE;
  const ring = Array.from({ length: 73 }, (_, at): Point => {
    const angle = ((at % 72) * Math.PI) / 36;
    return [lon + (degrees * Math.cos(angle)) / Math.cos((lat * Math.PI) / 180), lat + degrees * Math.sin(angle)];
  });
  return {
    name: `${radius} m around ${name}`,
    isBoundary: true,
    features: [{ geometry: { type: "Polygon", coordinates: [ring] }, properties: { name, radius } }],
  };
}
