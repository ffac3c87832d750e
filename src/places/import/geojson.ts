import type { File } from "../../agent/files.ts";
import { isCells } from "../../formats/cells.ts";
import type { Point } from "../../geo/boundary.ts";
import { type Geometry, polygonsOf, readCollection } from "../../geo/geojson.ts";
import { namesOf, propertyOf } from "../../geo/named-features.ts";
import { pointInside, pointOn } from "../../geo/shapes.ts";
import { type DrawnArea, isArea } from "../osm.ts";
import { kindsOf, type Place } from "../place.ts";
import { flattened, tagsOf } from "./cards.ts";
import type { Read } from "./read.ts";

/** A polygon is an area, unless its tags make it a place. A point is a place. */
export function readFeatures({ name, path }: File): Read {
  const { features, box, timestamp, notes } = readCollection(path, name);
  const [places, areas]: [Place[], DrawnArea[]] = [[], []];
  let [lost, others] = [0, 0];
  for (const [at, named] of namesOf(features, name).entries()) {
    const { geometry = null, properties = {} } = features[at] ?? {};
    const own = Object.fromEntries(
      flattened(isCells(properties.tags) ? properties.tags : properties).filter(([key]) => !/^@|^id$/.test(key)),
    );
    const isTagged = kindsOf(own).length > 0;
    const tags = isTagged ? own : tagsOf(properties);
    const polygons = polygonsOf(geometry);
    const isPlace =
      isTagged ||
      (polygons.length === 0 && !geometry?.type.includes("Line") && (tags.name ?? tags.rubric) !== undefined);
    const point = polygons.length > 0 && isPlace ? pointInside(polygons) : pointOn(pointsOf(geometry));
    if (isPlace && point) places.push({ id: named.id, lon: point[0], lat: point[1], tags });
    else if (isPlace) lost++;
    if (polygons.length > 0 && (!isPlace || isArea(own)))
      areas.push({ ...named, kind: propertyOf(properties, ["boundary", "place", "kind", "type"]) ?? null, polygons });
    else if (!isPlace) others++;
  }
  return {
    ...{ places, areas, lost, covers: box, cutOff: timestamp },
    isOsm: places.some(({ id }) => /^(node\/|way\/|[nwa])\d+$/.test(id)),
    notes: [
      ...notes,
      ...(lost > 0 ? [`${lost} places have no geometry, and were left out.`] : []),
      ...(others > 0 ? [`${others} features are neither places nor areas, and were left out.`] : []),
    ],
  };
}

function pointsOf(geometry: Geometry | null): readonly Point[] {
  if (geometry?.type === "GeometryCollection") return geometry.geometries.flatMap(pointsOf);
  if (geometry?.type === "Point") return geometry.coordinates.length > 0 ? [geometry.coordinates] : [];
  if (geometry?.type === "MultiLineString") return geometry.coordinates.flat();
  return geometry?.type === "LineString" || geometry?.type === "MultiPoint" ? geometry.coordinates : [];
}
