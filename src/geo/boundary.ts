/** Longitude, then latitude. */
export type Point = readonly [lon: number, lat: number];
/** An outer ring, then its holes. */
export type Polygon = readonly (readonly Point[])[];
export type Box = readonly [west: number, south: number, east: number, north: number];

const EDGES_A_BAND = 2;
const MOST_BANDS = 16_384;
const GRID = 512;
/** So many points are tested before a grid is worth making. */
const GRID_AFTER = 1000;
const [OUTSIDE, INSIDE, ON_EDGE, UNTESTED] = [0, 1, 2, 3];

/**
 * An area exactly as it was drawn, on the plane of longitude and latitude. A point on its edge is inside. A ring that
 * crosses itself is read by the even-odd rule, and polygons that overlap add up.
 */
export class Boundary {
  /** East may pass 180, and west -180. */
  readonly box: Box;
  /** With no jump at the antimeridian. */
  readonly polygons: readonly Polygon[];
  /** Whether some edge spanned over 180°, and was taken to go the short way, across the antimeridian. */
  readonly wasUnwrapped: boolean;
  readonly #parts: readonly { outer: Ring; holes: Ring[] }[];
  #cells: Uint8Array | undefined;
  #asked = 0;

  constructor(polygons: readonly Polygon[]) {
    this.wasUnwrapped = polygons
      .flat()
      .some((ring) => ring.some((point, at) => turnOf(ring.at(at - 1) ?? point, point) !== 0));
    this.polygons = this.wasUnwrapped ? polygons.map((rings) => rings.map(unwrapped)) : polygons;
    this.#parts = this.polygons.flatMap(([outer, ...holes]) =>
      outer ? { outer: new Ring(outer), holes: holes.map((hole) => new Ring(hole)) } : [],
    );
    this.box = boxOf(
      this.#parts.flatMap(({ outer: { box } }): Point[] => [
        [box[0], box[1]],
        [box[2], box[3]],
      ]),
    );
  }

  contains(lon: number, lat: number): boolean {
    const { box } = this;
    if (lat < box[1] || lat > box[3]) return false;
    if (box[0] < -180 || box[2] > 180 || Math.abs(lon) >= 180) return this.#test(lon, lat);
    if (lon < box[0] || lon > box[2]) return false;
    if (++this.#asked < GRID_AFTER) return this.#test(lon, lat);
    // All of a cell that no edge comes near is on one side, so its first point answers for the rest.
    this.#cells ??= this.#markEdges();
    const cell = stepOf(lat, box[1], box[3]) * GRID + stepOf(lon, box[0], box[2]);
    if (this.#cells[cell] === UNTESTED) this.#cells[cell] = this.#test(lon, lat) ? INSIDE : OUTSIDE;
    return this.#cells[cell] === ON_EDGE ? this.#test(lon, lat) : this.#cells[cell] === INSIDE;
  }

  #markEdges(): Uint8Array {
    const [west, south, east, north] = this.box;
    const cells = new Uint8Array(GRID * GRID).fill(UNTESTED);
    for (const ring of this.polygons.flat()) {
      ring.forEach((point, at) => {
        const edge = boxOf([ring.at(at - 1) ?? point, point]);
        for (let row = stepOf(edge[1], south, north); row <= stepOf(edge[3], south, north); row++)
          cells.fill(ON_EDGE, row * GRID + stepOf(edge[0], west, east), row * GRID + stepOf(edge[2], west, east) + 1);
      });
    }
    return cells;
  }

  #test(lon: number, lat: number): boolean {
    for (const { outer, holes } of this.#parts) {
      if (outer.locate(lon, lat) !== OUTSIDE && !holes.some((hole) => hole.locate(lon, lat) === INSIDE)) return true;
    }
    return false;
  }
}

export function boxOf(points: Iterable<Point>): Box {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [lon, lat] of points) {
    west = Math.min(west, lon);
    east = Math.max(east, lon);
    south = Math.min(south, lat);
    north = Math.max(north, lat);
  }
  return [west, south, east, north];
}

/** Which of the grid's rows or columns holds the value. */
function stepOf(value: number, least: number, most: number): number {
  return Math.max(0, Math.min(GRID - 1, Math.floor(((value - least) / (most - least || 1)) * GRID)));
}

/** Its edges are sorted into bands of latitude at first need, so a point meets only a few of them. */
class Ring {
  readonly box: Box;
  readonly #points: readonly Point[];
  readonly #bandCount: number;
  #bands: Float64Array[] | undefined;

  constructor(points: readonly Point[]) {
    this.#points = points;
    this.box = boxOf(points);
    this.#bandCount = Math.min(MOST_BANDS, Math.ceil(points.length / EDGES_A_BAND));
  }

  locate(lon: number, lat: number): number {
    const { box } = this;
    if (lat < box[1] || lat > box[3]) return OUTSIDE;
    const x = lon < box[0] ? lon + 360 : lon > box[2] ? lon - 360 : lon;
    if (x < box[0] || x > box[2]) return OUTSIDE;
    this.#bands ??= this.#sortEdges();
    const edges = this.#bands[this.#bandOf(lat)] ?? [];
    let isInside = false;
    for (let at = 0; at < edges.length; at += 4) {
      const x1 = edges[at] ?? 0;
      const y1 = edges[at + 1] ?? 0;
      const x2 = edges[at + 2] ?? 0;
      const y2 = edges[at + 3] ?? 0;
      if (lat < y1 || lat > y2) continue;
      const side = (x2 - x1) * (lat - y1) - (y2 - y1) * (x - x1);
      if (side === 0 && x >= Math.min(x1, x2) && x <= Math.max(x1, x2)) return ON_EDGE;
      if (side > 0 && lat < y2) isInside = !isInside;
    }
    return isInside ? INSIDE : OUTSIDE;
  }

  #bandOf(lat: number): number {
    const { box } = this;
    return Math.min(this.#bandCount - 1, Math.floor(((lat - box[1]) / (box[3] - box[1] || 1)) * this.#bandCount));
  }

  /** Each edge is kept from its southern end to its northern. */
  #sortEdges(): Float64Array[] {
    const bands = Array.from({ length: this.#bandCount }, (): number[] => []);
    this.#points.forEach((point, at) => {
      const before = this.#points.at(at - 1) ?? point;
      const [low, high] = before[1] <= point[1] ? [before, point] : [point, before];
      for (let band = this.#bandOf(low[1]); band <= this.#bandOf(high[1]); band++)
        bands[band]?.push(low[0], low[1], high[0], high[1]);
    });
    return bands.map((edges) => Float64Array.from(edges));
  }
}

/** What to add to `to` for the short way from `from`. An edge from -180 to 180 runs along the map's whole width. */
function turnOf([from]: Point, [to]: Point): number {
  const span = to - from;
  return Math.abs(span) <= 180 || Math.abs(span) >= 360 - 1e-6 ? 0 : -360 * Math.sign(span);
}

/** A line with no jump at the antimeridian. */
function continuous(line: readonly Point[]): Point[] {
  let shift = 0;
  return line.map((point, at) => {
    shift += turnOf(line[at - 1] ?? point, point);
    return [point[0] + shift, point[1]];
  });
}

/** A ring that goes round the world is closed over the nearer pole. */
function unwrapped(ring: readonly Point[]): Point[] {
  const points = continuous([...ring, ...ring.slice(0, 1)]);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || Math.abs(first[0] - last[0]) < 180) return points;
  const pole = points.reduce((sum, [, lat]) => sum + lat, 0) < 0 ? -90 : 90;
  return [...points, [last[0], pole], [first[0], pole], first];
}

/** Whether they share a point, on a map that wraps round. */
export function boxesMeet(a: Box, b: Box): boolean {
  return a[1] <= b[3] && b[1] <= a[3] && [-360, 0, 360].some((turn) => a[0] + turn <= b[2] && b[0] <= a[2] + turn);
}

export function boxHolds(outer: Box, inner: Box): boolean {
  const holds = (turn: number): boolean => outer[0] <= inner[0] + turn && outer[2] >= inner[2] + turn;
  return outer[1] <= inner[1] && outer[3] >= inner[3] && [-360, 0, 360].some(holds);
}

/** Around them all, the narrower way: for a Pacific zone its east passes 180. */
export function boxAround(boxes: readonly Box[]): Box {
  const around = (turn: number): Box =>
    boxOf(
      boxes.flatMap(([west, south, east, north]): Point[] => [
        [west + (west < 0 ? turn : 0), south],
        [east + (west < 0 ? turn : 0), north],
      ]),
    );
  const [plain, pacific] = [around(0), around(360)];
  return pacific[2] - pacific[0] < plain[2] - plain[0] - 1 ? pacific : plain;
}

export function boxText([west, south, east, north]: Box): string {
  const short = (degrees: number): number => Number(degrees.toFixed(4));
  const across = east > 180 ? `${short(east - 360)} across the antimeridian` : short(east);
  return `longitude ${short(west)} to ${across}, latitude ${short(south)} to ${short(north)}`;
}
