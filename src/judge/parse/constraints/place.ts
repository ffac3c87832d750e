import type { Word } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { CardView } from "../card/view.ts";
import { metresApart, radiusOf } from "../vocabulary/gazetteer.ts";
import type { Place, PlaceMention, Places } from "../vocabulary/places.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";
import {
  addressReaderOf,
  isPartOf,
  isStreetName,
  likeliestOf,
  NOT_THE_PLACE_AFTER,
  narrowed,
  neighboursOf,
  STREET,
  set,
  TOWN,
} from "./address.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";
import { spotsOf } from "./distance.ts";
import { anyOf } from "./patterns.ts";

const INSIDE = set("в во in near around");
/** After these words a place is a destination, or is ruled out. */
const NOT_WHERE_IT_IS = anyOf(
  /(?:такси|туры?|путевк[а-я]+|(?:авиа)?билеты?|трансфер|переезд|перелет|рейсы?|поезда?|автобусы?|виза|визы|из [а-я]+) во?$/,
  /(?:не|кроме|not|outside|made|walk|check|drive|dine|drop)(?: в| во| in| of)?$/,
);
/** A card's coordinates are in another town once they are so far beyond this one's edge. */
const OUTSKIRTS = 20_000;

const VICINITY = 70_000;

interface Named extends PlaceMention {
  /** Whether a region or a country follows it. */
  readonly isQualified?: boolean;
}

/** One constraint for all the places that the query names: a card in any of them keeps it. `taken` words are a street's or a brand's. */
export function placeConstraints(query: readonly Word[], vocabulary: Vocabulary, taken: readonly Word[]): Constraint[] {
  const { places } = vocabulary;
  const found = places.mentionedIn(query).filter(({ words }) => !words.some((word) => taken.includes(word)));
  const mentions = whereabouts(
    qualified(found, query, places).filter((one) => meansThePlace(one, query, vocabulary)),
    query,
  );
  if (mentions.length === 0) return [];

  const isDoubtful = mentions.every((one) => !one.isListed && !one.isQualified && sizeOf(one) < 100_000);
  // A town's airport lies outside it.
  const isLoose = query.some(({ text }) => /^(near|around|airport|аэропорт.*)$/.test(text));
  const check = (card: CardView): Compliance | null => {
    const { lat, lon } = card.searcher ?? {};
    const searcher = lat === undefined || lon === undefined ? undefined : { lat, lon };
    const asked = mentions.flatMap((mention) => likeliestOf(mention.places, searcher));
    const compliance = checkAddress(asked, card.lines, places, isDoubtful) ?? checkPosition(asked, card);
    if (isLoose && !compliance?.holds && (isDoubtful || liesNear(asked, card, places))) return null;
    // «Гостиница Москва» may be the hotel of that name in any city; «гостиница в Москве» may not.
    const isName = mentions.every(
      (one) => !followsPreposition(one, query) && !one.isQualified && isInName(one, card.lines),
    );
    return isName && !compliance?.holds ? null : compliance;
  };
  const names = [...new Set(mentions.flatMap((mention) => likeliestOf(mention.places)[0]?.name ?? []))];
  // "Rehau" is a town, and far more often a maker of pipes. Such a word stays among those that the card should have.
  const isGuess = isDoubtful && !mentions.some((one) => followsPreposition(one, query));
  const words = isGuess ? [] : mentions.flatMap((one) => one.words);
  return [{ kind: "place", asked: { code: "place", names }, words, isTacit: isGuess, check }];
}

/** Joins "paris" and "texas", or "portland" and "or", into one mention. */
function qualified(mentions: readonly PlaceMention[], query: readonly Word[], places: Places): Named[] {
  const joined: Named[] = [];
  for (const mention of mentions) {
    const last = joined.at(-1);
    if (last && last.start + last.words.length > mention.start) continue;
    const end = mention.start + mention.words.length;
    const [next, letters] = [mentions.find(({ start }) => start === end), query[end]];
    const isWord = /^(in|or|me|hi|ok|on)$/.test(letters?.text ?? "") && end < query.length - 1;
    const areas = next?.places ?? (letters && !isWord ? places.abbreviatedAs(letters) : []);
    const inside = mention.places.filter(({ id, within }) =>
      areas.some((area) => area.isArea && area.id !== id && within.has(area.id)),
    );
    // In Russian the region may come first.
    const [, after = []] = narrowed([mention.places, areas]);
    const meant =
      inside.length > 0
        ? inside
        : next &&
            mention.places.some(({ isArea }) => isArea) &&
            after.every(({ within }) => mention.places.some(({ id }) => within.has(id)))
          ? after
          : [];
    const words = query.slice(mention.start, end + (next?.words.length ?? 1));
    joined.push(meant.length > 0 ? { ...mention, places: meant, words, isQualified: true } : mention);
  }
  return joined;
}

/** In "new york pizza in chicago" only the last is where it should be. */
function whereabouts(mentions: readonly Named[], query: readonly Word[]): readonly Named[] {
  if (mentions.length < 2 || query.some(({ text }) => /^(or|или|и|and)$/.test(text))) return mentions;
  const introduced = mentions.filter((mention) => followsPreposition(mention, query));
  const [first, second] = mentions;
  const areAdjacent = first && second?.start === first.start + first.words.length;
  if (areAdjacent) return mentions;
  return introduced.length > 0 ? introduced : mentions.slice(-1);
}

function sizeOf({ places }: PlaceMention): number {
  return Math.max(...places.map(({ town }) => town?.population ?? 0));
}

function followsPreposition(mention: PlaceMention, query: readonly Word[]): boolean {
  const [before] = neighboursOf(mention, query);
  return INSIDE.has(before) || TOWN.has(before);
}

function isInName({ words }: PlaceMention, lines: readonly Line[]): boolean {
  return linesWith(lines, "name").some((line) =>
    words.every((word) => line.words.some(({ text }) => text === word.text)),
  );
}

/** Thousands of everyday words and names are also some small town's, so the smaller the town, the more must speak for it. */
function meansThePlace(mention: Named, query: readonly Word[], vocabulary: Vocabulary): boolean {
  const { start, words, isListed, isAmbiguous, isQualified, isDeclined, places } = mention;
  const lead = query.slice(0, start).map(({ text }) => text);
  if (NOT_WHERE_IT_IS.test(lead.join(" "))) return false;
  if (neighboursOf(mention, query)[1] === "style") return false;
  const isLast = vocabulary.withoutFiller(query.slice(start + words.length)).length === 0;
  const isOurWord = !isListed && words.every(({ text }) => vocabulary.texts.has(text));
  const isRussian = /[а-я]/.test(words[0]?.text ?? "");
  if (isQualified) return !isOurWord || isLast;
  if (followsPreposition(mention, query)) {
    const isCountry = places.some(({ isArea }) => isArea);
    const isLikely =
      sizeOf(mention) >= (isRussian ? 20_000 : 80_000) || (isLast && !isOurWord && (!isRussian || words.length > 1));
    return isListed || isCountry || !isAmbiguous || (isLikely && !(isOurWord && isRussian));
  }
  const [before] = neighboursOf(mention, query);
  if (NOT_THE_PLACE_AFTER.has(before) || STREET.has(before) || isStreetName(mention, query)) return false;
  // "Bagels boston" is a place, and "boston bagels" may be a style.
  const endsQuery = isLast && start > 0;
  if (isListed)
    return (
      !isAmbiguous ||
      (endsQuery && !isRussian && !vocabulary.kinds.offering(words).length && sizeOf(mention) >= 80_000) ||
      (endsQuery && !isRussian && places.some(({ isArea }) => isArea))
    );
  if (isOurWord || isDeclined) return false;
  if (isAmbiguous) return endsQuery && (sizeOf(mention) >= 80_000 || words.length > 1);
  return endsQuery || isRussian || sizeOf(mention) >= 80_000;
}

/** A small town that the query only may have meant is not held against a card in another country. */
function checkAddress(
  asked: readonly Place[],
  lines: readonly Line[],
  places: Places,
  isDoubtful: boolean,
): Compliance | null {
  const addresses = linesWith(lines, "address");
  const parts = addressReaderOf(places)(addresses.map(({ text }) => text).join(", "));
  const lineOf = (meant: readonly Place[] | undefined): Line | undefined =>
    meant &&
    (addresses.find(({ text }) =>
      addressReaderOf(places)(text).some((own) => own.some(({ id }) => meant.some((one) => one.id === id))),
    ) ??
      addresses[0]);
  const isInside = (place: Place): boolean =>
    asked.some((one) => place.within.has(one.id) || ((one.town?.population ?? 0) > 2e6 && isPartOf(place, one)));
  // An address that gives only the region contradicts neither a town in it nor the city that it surrounds.
  const isAround = (place: Place): boolean =>
    asked.some(
      (one) =>
        one.within.has(place.id) ||
        one.near.includes(place.id) ||
        isPartOf(one, place) ||
        isPartOf(place, one) ||
        (place.isArea && one.country === undefined),
    );
  const elsewhere = parts.filter((meant) => !meant.some(isAround));
  const inside = parts.find((meant) => meant.some(isInside));
  // "Paris, Ontario" is not Paris in France, though the gazetteer may lack the one that it is.
  const isContradicted = elsewhere.some(
    (meant) => meant.every(({ isArea }) => isArea) && meant !== inside && !meant.some(isInside),
  );
  if (
    inside &&
    !(isContradicted && asked.every(({ country }) => !elsewhere.flat().some((one) => one.country === country)))
  )
    return kept(lineOf(inside));
  const sharesCountry = parts.flat().some(({ country }) => asked.some((one) => one.country === country));
  return isDoubtful && !sharesCountry ? null : broken(lineOf(elsewhere.at(-1)));
}

function liesNear(asked: readonly Place[], card: CardView, places: Places): boolean {
  return spotsOf(card, places).some((spot) => asked.some(({ town }) => town && metresApart(town, spot) < VICINITY));
}

function checkPosition(asked: readonly Place[], { position }: CardView): Compliance | null {
  if (!position || !asked.every(({ town }) => town)) return null;
  const beyond = Math.min(...asked.flatMap(({ town }) => (town ? metresApart(town, position) - radiusOf(town) : [])));
  return beyond <= 1000 ? kept(position.line) : beyond > OUTSKIRTS ? broken(position.line) : null;
}
