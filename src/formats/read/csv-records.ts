import { CsvError, parse } from "csv-parse/sync";
import { MAX_ROW_SIZE, TOO_BIG } from "../limits.ts";
import type { Line } from "./lines.ts";
import type { BadRow, Position } from "./row.ts";

export type CsvRecord = (Position & { values: string[] }) | BadRow;

const BAD_QUOTE = 'a quote is stray or never closed. Put the cell in quotes and double each quote inside it ("").';

/**
 * Gathers lines into records, which csv-parse then reads one at a time. Given the whole stream, it would let an
 * unclosed quote swallow the rows below; here those lines are put back and read again.
 */
export class CsvRecords {
  readonly #lines: AsyncIterator<Line>;
  readonly #delimiter: string;
  /** Lines read ahead, the next one last. */
  readonly #putBack: Line[] = [];

  constructor(lines: AsyncIterator<Line>, delimiter: string) {
    this.#lines = lines;
    this.#delimiter = delimiter;
  }

  /** `width`, once the header has given it, tells a cell of several lines from rows caught between two stray quotes. */
  async next(width?: number): Promise<CsvRecord | undefined> {
    const first = await this.#nextLine();
    if (!first) return undefined;
    const { text, ...position } = first;
    if (text === null) return { ...position, problem: TOO_BIG };
    if (hasOpenQuote(text)) {
      const rest = await this.#linesToClosingQuote(text.length);
      const values = this.#parse([text, ...rest.map((line) => line.text)].join("\n"));
      const swallowsRows = Array.isArray(values) && values.length !== width && this.#isRow(rest[0], width);
      if (Array.isArray(values) && !swallowsRows) return { ...position, values };
      for (const line of rest.reverse()) this.#putBack.push(line);
    }
    const values = this.#parseLine(text);
    return values ? { ...position, values } : { ...position, problem: BAD_QUOTE };
  }

  async #nextLine(): Promise<Line | undefined> {
    return this.#putBack.pop() ?? (await this.#lines.next()).value;
  }

  async #linesToClosingQuote(sizeSoFar: number): Promise<Line[]> {
    const lines: Line[] = [];
    for (let size = sizeSoFar; size <= MAX_ROW_SIZE; ) {
      const line = await this.#nextLine();
      if (!line) break;
      lines.push(line);
      if (line.text === null || hasOpenQuote(line.text)) break;
      size += line.text.length + 1;
    }
    return lines;
  }

  #isRow(line: Line | undefined, width: number | undefined): boolean {
    return width !== undefined && this.#parseLine(line?.text ?? "")?.length === width;
  }

  #parseLine(text: string): string[] | null {
    if (!text.includes('"')) return text.split(this.#delimiter);
    const strict = this.#parse(text);
    if (Array.isArray(strict)) return strict;
    // A quote inside an unquoted cell (27" monitor) can only be itself, and many TSV writers never quote at all.
    const isLiteral = strict.code === "INVALID_OPENING_QUOTE" || this.#delimiter === "\t";
    const relaxed = isLiteral ? this.#parse(text, { relaxQuotes: true }) : null;
    return Array.isArray(relaxed) ? relaxed : null;
  }

  #parse(text: string, { relaxQuotes = false } = {}): string[] | CsvError {
    try {
      const options = { delimiter: this.#delimiter, record_delimiter: "\n", ltrim: true, relax_quotes: relaxQuotes };
      return parse(text, options)[0] ?? [];
    } catch (error) {
      if (error instanceof CsvError) return error;
      throw error;
    }
  }
}

function hasOpenQuote(text: string): boolean {
  return text.split('"').length % 2 === 0;
}
