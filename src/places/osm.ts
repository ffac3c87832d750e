import type { Point, Polygon } from "../geo/boundary.ts";
import { assembled, isClosed, pointInside, pointOn } from "../geo/shapes.ts";
import { kindsOf, namesIn, type Place, type StoredArea, type Tags } from "./place.ts";

/** A node, way or relation, from a file or from Overpass. A point that the source lacks is null. */
export interface Element {
  readonly type: "node" | "way" | "relation";
  readonly id: number;
  readonly tags: Tags;
  /** A node's one point, a way's line, or a relation's ways. */
  readonly lines: readonly (readonly (Point | null)[])[];
}

/** It has no polygons where a part of its outline is missing. */
export type DrawnArea = Omit<StoredArea, "box"> & { readonly polygons: readonly Polygon[] | undefined };

export function isArea(tags: Tags): boolean {
  return tags.name !== undefined && (tags.boundary ?? tags.place) !== undefined && tags.type !== "multilinestring";
}

/** A way or a relation counts as one point, inside it. Undefined where it has no point at all. */
export function placeOf(element: Element): Place | undefined {
  const { type, id, tags, lines } = element;
  const polygons = polygonsIn(element);
  const point = polygons ? pointInside(polygons) : pointOn(lines.flat().filter((one) => one !== null));
  return point && { id: `${type}/${id}`, lon: point[0], lat: point[1], tags };
}

export function areaOf(element: Element): DrawnArea | undefined {
  const { type, id, tags } = element;
  const polygons = isArea(tags) ? polygonsIn(element) : undefined;
  // An open way with these tags is a stretch of some boundary.
  if (!isArea(tags) || (type !== "relation" && !polygons)) return undefined;
  const [name = "", ...aliases] = namesIn(tags);
  const kind = [tags.boundary ?? tags.place, tags.admin_level && `level ${tags.admin_level}`]
    .filter(Boolean)
    .join(", ");
  return { id: `${type}/${id}`, name, aliases, kind, polygons };
}

/** Other relations, such as a site, gather places that are mapped themselves. */
export function isPlace({ type, tags }: Pick<Element, "type" | "tags">): boolean {
  return kindsOf(tags).length > 0 && (type !== "relation" || isSurface(tags));
}

function isSurface(tags: Tags): boolean {
  return tags.type === "multipolygon" || tags.type === "boundary";
}

function polygonsIn({ type, tags, lines }: Element): readonly Polygon[] | undefined {
  const whole = lines.filter((line): line is readonly Point[] => line.length > 1 && !line.includes(null));
  if (whole.length < lines.length) return undefined;
  if (type === "way") return whole.every(isClosed) && tags.area !== "no" ? [whole] : undefined;
  return isSurface(tags) ? assembled(whole) : undefined;
}
