import { readFileSync, writeFileSync } from "node:fs";

const NEWLINE = 10;

/** A table of tab-separated rows, sorted by their bytes. It is read when first asked, and searched without being parsed. */
export class SortedFile {
  readonly #path: string;
  #bytes: Buffer | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  static write(path: string, rows: readonly (readonly (string | number)[])[]): void {
    const lines = [...new Set(rows.map((row) => `${row.join("\t")}\n`))].map((line) => Buffer.from(line));
    writeFileSync(path, Buffer.concat(lines.sort(Buffer.compare)));
  }

  /** The other cells of each row whose first is this key. */
  rowsOf(key: string): string[][] {
    const rows: string[][] = [];
    for (const line of this.#linesStarting(`${key}\t`)) rows.push(line.split("\t").slice(1));
    return rows;
  }

  hasKeyStarting(start: string): boolean {
    return !this.#linesStarting(start).next().done;
  }

  *#linesStarting(start: string): Generator<string> {
    this.#bytes ??= readFileSync(this.#path);
    const [bytes, wanted] = [this.#bytes, Buffer.from(start)];
    const compareAt = (at: number): number => wanted.compare(bytes, at, Math.min(bytes.length, at + wanted.length));
    let [low, high] = [0, bytes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const line = middle === 0 ? 0 : bytes.lastIndexOf(NEWLINE, middle - 1) + 1;
      if (compareAt(line) > 0) low = bytes.indexOf(NEWLINE, line) + 1;
      else high = line;
    }
    for (; low < bytes.length && compareAt(low) === 0; low = bytes.indexOf(NEWLINE, low) + 1)
      yield bytes.toString("utf8", low, bytes.indexOf(NEWLINE, low));
  }
}
