import type { Cells } from "../cells.ts";
import type { Reading } from "./row.ts";

/** How far down the header is looked for. */
export const MAX_TITLE_ROWS = 50;

export interface HeaderPlace {
  index: number;
  /** Greater for a likelier header, so that delimiters and sheets can be compared. */
  likelihood: number;
}

export interface Header {
  width: number;
  /** Null for a row that holds no data: a blank one, or the header again where files were joined. */
  cellsOf(values: readonly unknown[]): Cells | null;
}

/** The first row with the most different known names; failing that, the first with more than one cell. */
export function findHeader(grid: readonly (readonly unknown[])[], { isKnownColumn }: Reading): HeaderPlace {
  const likelihoods = grid.slice(0, MAX_TITLE_ROWS + 1).map((values) => {
    const names = values.map(nameOf).filter(Boolean);
    return names.length > 1 ? 2 + new Set(names.filter(isKnownColumn)).size : names.length;
  });
  const likelihood = Math.max(0, ...likelihoods);
  return { index: Math.max(0, likelihoods.indexOf(likelihood)), likelihood };
}

/** Names the columns as pandas does: "Unnamed: 0" for a nameless one. A repeated name gets a number. */
export function readHeader(titles: readonly unknown[], { name: file, note }: Reading): Header {
  const given = titles.map(nameOf);
  const taken = new Set<string>();
  for (const [index, title] of given.entries()) {
    let name = title || `Unnamed: ${index}`;
    for (let copy = 2; taken.has(name); copy++) name = `${title}_${copy}`;
    if (title && name !== title) note(`${file} has more than one column "${title}"; a later one is read as "${name}".`);
    taken.add(name);
  }
  const names = [...taken];
  return {
    width: names.length,
    cellsOf(values) {
      if (values.every(isEmpty) || given.every((title, index) => title === nameOf(values[index]))) return null;
      const entries = names.map((name, index) => [name, values[index] ?? null] as const);
      return Object.fromEntries(entries.filter(([, value], index) => given[index] || !isEmpty(value)));
    },
  };
}

export function noteTitle(place: string, { name, note }: Reading): void {
  note(`The header of ${name} is on ${place}; what stands above it was skipped.`);
}

export function isEmpty(value: unknown): boolean {
  return nameOf(value) === "";
}

function nameOf(value: unknown): string {
  return String(value ?? "").trim();
}
