import { groupBy } from "../group-by.ts";
import { Boundary, boxOf, type Point, type Polygon } from "./boundary.ts";

type Line = readonly Point[];

export function isClosed(line: Line): boolean {
  return line.length > 3 && String(line[0]) === String(line.at(-1));
}

/** Joins lines end to end into rings, and nests them: a ring inside another is a hole. Undefined if one stays open. */
export function assembled(lines: readonly Line[]): Polygon[] | undefined {
  const left = new Set(lines);
  const ends = groupBy(
    lines.flatMap((line) => [line[0], line.at(-1)].map((end) => ({ end: String(end), line }))),
    ({ end }) => end,
  );
  const rings: Line[] = [];
  for (const start of left) {
    left.delete(start);
    const ring = [...start];
    while (!isClosed(ring)) {
      const end = String(ring.at(-1));
      const next = ends.get(end)?.find(({ line }) => left.has(line))?.line;
      if (!next) return undefined;
      left.delete(next);
      for (const point of (String(next[0]) === end ? next : next.toReversed()).slice(1)) ring.push(point);
    }
    rings.push(ring);
  }
  const shapes = rings.map((ring) => ({ ring, boundary: new Boundary([[ring]]) }));
  const nested = shapes.map((shape) => ({
    ring: shape.ring,
    around: shapes.filter((other) => other !== shape && shape.ring.every((point) => other.boundary.contains(...point))),
  }));
  const holesOf = (outer: (typeof nested)[number]): Line[] =>
    nested.flatMap(({ ring, around }) =>
      around.length === outer.around.length + 1 && around.some((one) => one.ring === outer.ring) ? [ring] : [],
    );
  const polygons = nested
    .filter(({ around }) => around.length % 2 === 0)
    .map((outer) => [outer.ring, ...holesOf(outer)]);
  return polygons.length > 0 ? polygons : undefined;
}

/** The centroid; or, where that falls outside, the middle of the widest stretch across the shape at half its height. */
export function pointInside(drawn: readonly Polygon[]): Point {
  const boundary = new Boundary(drawn);
  const { polygons, box } = boundary;
  const [west, south] = box;
  let [area, x, y] = [0, 0, 0];
  for (const [at, ring] of polygons.flatMap((rings) => [...rings.entries()])) {
    const slices = edgesOf(ring).map(([[x1, y1], [x2, y2]]) => ({
      twice: (x1 - west) * (y2 - south) - (x2 - west) * (y1 - south),
      ...{ x: x1 + x2 - 2 * west, y: y1 + y2 - 2 * south },
    }));
    const sign = Math.sign(slices.reduce((sum, { twice }) => sum + twice, 0)) * (at === 0 ? 1 : -1);
    for (const slice of slices)
      [area, x, y] = [area + sign * slice.twice, x + sign * slice.twice * slice.x, y + sign * slice.twice * slice.y];
  }
  const centroid: Point = [west + x / 3 / area, south + y / 3 / area];
  if (area > 0 && boundary.contains(...centroid)) return onEarth(centroid);
  const [widest] = polygons.flatMap(stretchesAcross).sort((a, b) => b.width - a.width);
  return onEarth(widest?.middle ?? [west, south]);
}

function stretchesAcross(rings: Polygon): { width: number; middle: Point }[] {
  const [, south, , north] = boxOf(rings.flat());
  const lats = rings
    .flat()
    .map(([, lat]) => lat)
    .sort((a, b) => a - b);
  // Between two corners, so that it meets none.
  const half = (south + north) / 2;
  const lat = ((lats.findLast((one) => one <= half) ?? half) + (lats.find((one) => one > half) ?? half)) / 2;
  const lons = rings
    .flatMap(edgesOf)
    .flatMap(([[x1, y1], [x2, y2]]) => (y1 > lat !== y2 > lat ? x1 + ((x2 - x1) * (lat - y1)) / (y2 - y1) : []))
    .sort((a, b) => a - b);
  return lons.flatMap((from, at) => {
    const to = lons[at + 1] ?? from;
    return at % 2 === 0 ? { width: to - from, middle: [(from + to) / 2, lat] as const } : [];
  });
}

/** Its middle corner. */
export function pointOn(line: Line): Point | undefined {
  return line[line.length >> 1];
}

function edgesOf(ring: Line): [Point, Point][] {
  return ring.map((point, at) => [ring.at(at - 1) ?? point, point]);
}

function onEarth([lon, lat]: Point): Point {
  return [Number((((lon + 540) % 360) - 180).toFixed(7)), Number(lat.toFixed(7))];
}
