// As map raters do: a place in the query overrides the searcher, "near me" measures from the searcher, and otherwise the viewport counts.
import type { Searcher } from "../../../pairs/pair.ts";
import { wordsOf } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { CardView } from "../card/view.ts";
import { metresApart, type Point, radiusOf, type Town } from "../vocabulary/gazetteer.ts";
import type { Kind } from "../vocabulary/kinds.ts";
import type { Places } from "../vocabulary/places.ts";
import { addressReaderOf } from "./address.ts";
import type { Compliance, Constraint } from "./constraint.ts";
import { anyOf } from "./patterns.ts";

export const NEAR_ME = anyOf(
  /(?:near|around|close to|next to|by) (?:me|here|us|my location)\b|near ?by|nearest|closest|in my area/,
  /(?:within )?walking distance|(?:в )?(?:шаговой|пешей) доступности/,
  /(?:within|в радиусе|в пределах|не дальше|в) (?<length>\d+(?:[.,]\d+)?) ?(?<unit>miles?|mi|km|m|meters|metres|км|километр[а-я]*|м|метр(?:ов|ах))(?: of me| от меня|$)/,
  /(?:рядом|недалеко|близко)(?: со мной| от меня| с домом| от дома|$| (?!с |со |от ))|(?:возле|около) меня|поблизости|неподалеку|ближайш[а-я]+|у дома/,
);
const USUAL_REACH_KM = 25;
const WALK = 2000;
/** Without "near me" people accept a longer way, and a place that is off the map by half of its reach. */
const TIMES_REACH = { nearMe: 1, unsaid: 2.5, offMap: 0.5 };

/** Somewhere on the map, give or take so many metres. */
interface Spot extends Point {
  readonly slack: number;
  readonly line?: Line | undefined;
}

interface Need {
  readonly isNearMe: boolean;
  readonly kinds: readonly Kind[];
  readonly radius: number | undefined;
}

/** In metres, where the words that `NEAR_ME` found say how near. */
export function radiusIn({ 0: stated, groups: { length, unit = "" } = {} }: RegExpExecArray): number | undefined {
  if (length === undefined) return /walking|доступности/.test(stated) ? WALK : undefined;
  return Number(length.replace(",", ".")) * (unit.startsWith("mi") ? 1609 : /^[kк]/.test(unit) ? 1000 : 1);
}

export function distanceConstraints(
  { isNearMe, kinds, radius }: Need,
  searcher: Searcher,
  places: Places,
): Constraint[] {
  const { lat, lon, viewport, city, metres } = searcher;
  const isPlaced = lat !== undefined || metres !== undefined;
  const usesViewport = viewport !== undefined && !(isNearMe && isPlaced);
  if (!usesViewport && !isPlaced && city === undefined) return [];

  const check = (card: CardView): Compliance | null => {
    const reach =
      radius ??
      1000 *
        reachOf(kinds.length > 0 ? kinds : card.kinds) *
        TIMES_REACH[usesViewport ? "offMap" : isNearMe ? "nearMe" : "unsaid"];
    const spots = spotsOf(card, places);
    const origins =
      lat !== undefined && lon !== undefined ? [{ lat, lon, slack: 0 }] : townsIn(city ?? "", places).map(spotOf);
    const gaps =
      usesViewport && viewport
        ? spots.map((spot) => ({ spot, metres: metresApart(spot, nearestIn(viewport, spot)), slack: spot.slack }))
        : metres === undefined
          ? spots.flatMap((spot) =>
              origins.map((origin) => ({ spot, metres: metresApart(spot, origin), slack: spot.slack + origin.slack })),
            )
          : [{ spot: undefined, metres, slack: 0 }];
    const [nearest] = gaps.sort((a, b) => a.metres - a.slack - (b.metres - b.slack));
    return nearest
      ? {
          holds: nearest.metres - nearest.slack <= reach,
          line: nearest.spot?.line,
          metres: nearest.metres,
          reach: reach + nearest.slack,
        }
      : null;
  };
  return [{ kind: "distance", asked: { code: usesViewport ? "inViewport" : "nearSearcher" }, words: [], check }];
}

/** A short context, such as "The user is in London", may say where the searcher is. */
export function cityIn(context: string, places: Places): string | undefined {
  const words = wordsOf(context);
  const [mention, ...others] =
    words.length <= 10 ? places.mentionedIn(words).filter((one) => one.isListed || !one.isAmbiguous) : [];
  return mention && others.every(({ places: meant }) => meant.some(({ isArea }) => isArea))
    ? (mention.places[0]?.name ?? undefined)
    : undefined;
}

function reachOf(kinds: readonly Kind[]): number {
  const reaches = kinds.map(({ lineage }) => [...lineage].find(({ reach }) => reach)?.reach ?? USUAL_REACH_KM);
  return reaches.length > 0 ? Math.max(...reaches) : USUAL_REACH_KM;
}

/** The card's own position, or else the towns that its address may mean. */
export function spotsOf({ position, lines }: CardView, places: Places): Spot[] {
  if (position) return [{ ...position, slack: 0 }];
  const addresses = linesWith(lines, "address");
  const towns = townsIn(addresses.map(({ text }) => text).join(", "), places);
  return towns.map((town) => ({ ...spotOf(town), line: addresses[0] }));
}

function townsIn(address: string, places: Places): Town[] {
  return addressReaderOf(places)(address).flatMap((meant) => meant.flatMap(({ town }) => town ?? []));
}

function spotOf(town: Town): Spot {
  return { ...town, slack: radiusOf(town) };
}

/** A viewport whose west is the greater crosses the antimeridian. */
function nearestIn([west, south, east, north]: NonNullable<Searcher["viewport"]>, { lat, lon }: Point): Point {
  const eastward = (from: number, to: number): number => (to - from + 360) % 360;
  const isWithin = east - west >= 360 || eastward(west, lon) <= eastward(west, east);
  return {
    lat: Math.min(north, Math.max(south, lat)),
    lon: isWithin ? lon : eastward(east, lon) < eastward(lon, west) ? east : west,
  };
}
