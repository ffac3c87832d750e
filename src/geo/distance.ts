const EARTH_RADIUS = 6_371_008.8;
const RADIANS = Math.PI / 180;

export const NAUTICAL_MILE = 1852;
export const METRES_A_DEGREE = EARTH_RADIUS * RADIANS;

/** Along a great circle of a sphere, which is within 0.6% of the ellipsoid's distance. */
export function metresBetween(lon1: number, lat1: number, lon2: number, lat2: number): number {
  const across = Math.sin(((lon2 - lon1) * RADIANS) / 2) ** 2 * Math.cos(lat1 * RADIANS) * Math.cos(lat2 * RADIANS);
  return 2 * EARTH_RADIUS * Math.asin(Math.min(1, Math.sqrt(Math.sin(((lat2 - lat1) * RADIANS) / 2) ** 2 + across)));
}
