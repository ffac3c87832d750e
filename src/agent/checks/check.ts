import type { Result } from "../results/results.ts";
import { type Cited, type Lookup, linksIn, replaceCitations, rowOf, withoutLinks } from "./citations.ts";
import { figuresIn, isAmong, numbersIn } from "./figures.ts";

/** What an answer may rest on. */
export interface Grounds {
  /** Of the conversation's results. */
  readonly handles: readonly string[];
  readonly lookup: Lookup;
  /** How many of a result's rows the model saw. */
  shown(handle: string): number;
  /** The user's own words, whose figures and links need no source. */
  readonly given: readonly string[];
  /** Whether each figure must stand in a cited result. */
  readonly grounded: boolean;
}

const MOST_LISTED = 10;

/** The checks that an answer fails, as sentences fit for both the model and the user. */
export function faultsIn(answer: string, grounds: Grounds): string[] {
  const { handles, lookup, given, grounded } = grounds;
  const cited: Cited[] = [];
  const broken: string[] = [];
  const prose = replaceCitations(answer, lookup, (found, written) => {
    if (found) cited.push(...found);
    else broken.push(written);
    return " ";
  });
  const links = linksIn(answer).filter((link) => !isKnownLink(link, grounds));
  const known = grounded ? [...numbersIn(given), ...numbersOf(cited, grounds)] : [];
  const figures = grounded
    ? figuresIn(withoutLinks(prose).replace(/\br\d+(:\d+)?\b/g, " ")).filter((figure) => !isAmong(figure, known))
    : [];

  const existing =
    handles.length > 0 ? `the results are ${handles.slice(-MOST_LISTED).join(", ")}` : "there are no results";
  const faults: [string, string[]][] = [
    [`Citations that point to no result or row (${existing})`, broken],
    ["Links that are in no result or page that was read", links],
    ["Figures that are in no cited result", figures.map(({ text }) => text)],
  ];
  return faults.flatMap(([fault, items]) => {
    const distinct = [...new Set(items)];
    const more = distinct.length > MOST_LISTED ? ` and ${distinct.length - MOST_LISTED} more` : "";
    return distinct.length > 0 ? `${fault}: ${distinct.slice(0, MOST_LISTED).join("; ")}${more}.` : [];
  });
}

/** Only the rows that the model was shown or has cited count: a large result holds nearly any number somewhere. */
function numbersOf(cited: readonly Cited[], { shown }: Grounds): number[] {
  const found = (result: Result, values: unknown): number[] => {
    const supplied = new Set(numbersIn(result.supplied));
    return numbersIn(values).filter((number) => !supplied.has(number));
  };
  const results = [...new Set(cited.map(({ result }) => result))];
  return [
    ...results.flatMap((result) => {
      const { count, about, notes, rows, handle } = result;
      return found(result, [count, about, notes, rows.slice(0, shown(handle))]);
    }),
    ...cited.flatMap((one) => found(one.result, rowOf(one))),
  ];
}

function isKnownLink(link: string, { handles, lookup, given }: Grounds): boolean {
  const wanted = pageOf(link);
  const holds = (value: unknown): boolean => {
    if (typeof value === "string") return linksIn(value).some((known) => pageOf(known) === wanted);
    return typeof value === "object" && value !== null && Object.values(value).some(holds);
  };
  const isFound = ({ rows, about, notes, supplied }: Result): boolean =>
    !holds(supplied) && holds([rows, about, notes]);
  return holds(given) || handles.flatMap((handle) => lookup(handle) ?? []).some(isFound);
}

function pageOf(link: string): string {
  const address = link.replace(/^www\./i, "https://");
  if (!URL.canParse(address)) return link;
  const { host, pathname, search } = new URL(address);
  return host.replace(/^www\./, "") + pathname.replace(/\/$/, "") + search;
}
