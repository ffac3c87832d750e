import { hash } from "node:crypto";
import { fold, wordsOf } from "../text/words.ts";
import { type Card, type Pair, type Role, textOf } from "./pair.ts";
import { searcherOf, showSearcher } from "./searcher.ts";

/** The same for queries that differ only in case, ё, punctuation, word order or grammatical form. */
export function queryFamilyOf(query: string): string {
  const stems = wordsOf(query).map(({ stem }) => stem);
  return stems.length > 0 ? stems.sort().join(" ") : query.trim();
}

/** Whether a label for one replaces a label for the other. Strict, because a mistake here loses a label. */
export function isSamePair(a: Pair, b: Pair): boolean {
  const isSameNeed = (): boolean => a.context === "" || b.context === "" || plain(a.context) === plain(b.context);
  // A correction may give only a query and an id.
  const isSameSearcher = (): boolean =>
    [a, b].some((pair) => pair.card.length === 0 && !pair.searcher) ||
    plain(showSearcher(searcherOf(a))) === plain(showSearcher(searcherOf(b)));
  return isSameCard(a, b) && plain(a.query) === plain(b.query) && isSameNeed() && isSameSearcher();
}

/** By id where both have one, and else by content. */
export function isSameCard(a: Pair, b: Pair): boolean {
  if (a.id === null || b.id === null) return isPartOrWhole(a.card, b.card);
  return a.id === b.id && !contradict(a.card, b.card);
}

/** Whether the label of one would give away the other's. Loose, because a mistake here flatters the judge. */
export function isDuplicateCard(a: Pair, b: Pair): boolean {
  if (a.id !== null && a.id === b.id) return true;
  const agree = (role: Role): boolean => agreeOn(role, a.card, b.card);
  // Nearly every comparison ends here.
  if (!agree("name") && digestOf(a.card, "name") && digestOf(b.card, "name")) return false;
  if (agree("name") && (agree("address") || agree("reviews"))) return true;
  // Two branches of a chain, known only by name and rubric, look the same and are not.
  const isDetailed = ({ card }: Pair): boolean => card.some(({ role }) => role !== "name" && role !== "rubric");
  return isPartOrWhole(a.card, b.card) && (a.id === null || b.id === null || (isDetailed(a) && isDetailed(b)));
}

/** One card says nothing that the other does not. */
function isPartOrWhole(a: Card, b: Card): boolean {
  const agree = ({ role }: { role: Role }): boolean => agreeOn(role, a, b);
  return a.length > 0 && b.length > 0 && (a.every(agree) || b.every(agree));
}

/** One id on two such cards is only a row's number, in two files. */
function contradict(a: Card, b: Card): boolean {
  const areStrangers = (role: Role): boolean => {
    const soundsOf = (card: Card): Set<string> => new Set(wordsOf(textOf(card, role)).map(({ sound }) => sound));
    const [ours, theirs] = [soundsOf(a), soundsOf(b)];
    const fewer = Math.min(ours.size, theirs.size);
    return fewer > 0 && [...ours].filter((sound) => theirs.has(sound)).length <= fewer / 2;
  };
  const isNamed = [a, b].some((card) => card.some(({ role }) => role === "name"));
  return isNamed ? areStrangers("name") || areStrangers("address") : areStrangers("other");
}

function agreeOn(role: Role, a: Card, b: Card): boolean {
  const ours = digestOf(a, role);
  return ours !== "" && ours === digestOf(b, role);
}

// Every card of a query is compared with every other, so each text is normalised only once.
const digests = new WeakMap<Card, Partial<Record<Role, string>>>();

function digestOf(card: Card, role: Role): string {
  let known = digests.get(card);
  if (!known) {
    known = {};
    digests.set(card, known);
  }
  if (known[role] === undefined) {
    const text = plain(textOf(card, role));
    known[role] = text && hash("sha1", text, "base64");
  }
  return known[role];
}

/** Without its case and its spacing. */
export function plain(text: string): string {
  return fold(text).replace(/\s+/g, " ").trim();
}
