import { type Box, boxesMeet } from "./boundary.ts";

const GRID = 150;

/** The share of a shape that lies in any of the boxes, by a grid of points over the box around it. */
export function shareWithin(
  contains: (lon: number, lat: number) => boolean,
  [west, south, east, north]: Box,
  boxes: readonly Box[],
): number {
  let [inside, covered] = [0, 0];
  for (let cell = 0; cell < GRID * GRID; cell++) {
    const lon = west + ((east - west) * (cell % GRID)) / (GRID - 1);
    const lat = south + ((north - south) * Math.floor(cell / GRID)) / (GRID - 1);
    if (!contains(lon > 180 ? lon - 360 : lon, lat)) continue;
    inside++;
    if (boxes.some((box) => boxesMeet(box, [lon, lat, lon, lat]))) covered++;
  }
  return inside === 0 ? 1 : covered / inside;
}

/** Of a share that is known to be less than the whole. */
export function shareText(share: number): string {
  return share < 0.01 ? "under 1%" : `about ${Math.min(99, Math.round(100 * share))}%`;
}
