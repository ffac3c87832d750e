/** What a field of a card can hold, whatever its column is called. */
export const ROLES = [
  "name", // a name or title; aliases are joined by "; "
  "rubric", // the kind of business or product
  "address", // an address or a part of one: street, city, region, country
  "prices", // goods and services on offer, with or without their prices
  "reviews",
  "hours", // opening hours
  "price", // one price, an average bill or a level such as "€€"
  "brand",
  "stars", // the customers' mean rating, which is no relevance label
  "reviewCount",
  "other",
] as const;
export type Role = (typeof ROLES)[number];

export interface Field {
  /** The user's own name for the column; a nested one is joined by dots. */
  readonly name: string;
  readonly role: Role;
  /** Never empty. The items of a list are joined by " | ". */
  readonly text: string;
}

/** The thing judged: an organisation, a product, a passage. It never holds a label, a vote or a prediction. */
export type Card = readonly Field[];

/** Where and when a query was asked, as far as that is known. */
export interface Searcher {
  readonly lat?: number | undefined;
  readonly lon?: number | undefined;
  /** The part of the map that was on the screen. */
  readonly viewport?: readonly [west: number, south: number, east: number, north: number] | undefined;
  readonly city?: string | undefined;
  /** From the searcher to this card. */
  readonly metres?: number | undefined;
  /** ISO 8601. */
  readonly time?: string | undefined;
}

export interface Pair {
  readonly query: string;
  /** What else is known of the need behind the query, such as a narrative. Empty when nothing is. */
  readonly context: string;
  /** The card's id, as text because ids outgrow numbers. */
  readonly id: string | null;
  readonly card: Card;
  /** Only for finding the pair in a qrels file. */
  readonly queryId?: string | undefined;
  /** One query from two places is two pairs. */
  readonly searcher?: Searcher | undefined;
}

export function textOf(card: Card, role: Role): string {
  return card
    .filter((field) => field.role === role)
    .map((field) => field.text)
    .join(", ");
}

/** What to call a card in a list: its name, or else the start of its text. */
export function titleOf(card: Card): string {
  return (textOf(card, "name") || (card[0]?.text ?? "")).slice(0, 80);
}
