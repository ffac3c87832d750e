import readWorkbook, { type Sheet } from "read-excel-file/node";
import { InputError, messageOf } from "../../errors.ts";
import { exactInteger } from "../json.ts";
import { MAX_WORKBOOK_SIZE } from "../limits.ts";
import { type Bytes, readWhole } from "./bytes.ts";
import { findHeader, noteTitle, readHeader } from "./header.ts";
import { type Reading, type Row, rowOf } from "./row.ts";

type Sheets = Sheet<number | string>[];

export async function* readXlsx(bytes: Bytes, sheet: string | undefined, reading: Reading): AsyncGenerator<Row> {
  const sheets = await parseWorkbook(await readWhole(bytes, MAX_WORKBOOK_SIZE), reading.name);
  const grid = sheet === undefined ? likeliestSheet(sheets, reading) : namedSheet(sheets, sheet, reading.name);
  const { index: headerIndex } = findHeader(grid, reading);
  if (headerIndex > 0) noteTitle(`row ${headerIndex + 1}`, reading);
  const header = readHeader(grid[headerIndex] ?? [], reading);
  for (const [index, values] of grid.entries()) {
    const cells = index > headerIndex && header.cellsOf(values);
    if (cells) yield rowOf(cells, { place: `row ${index + 1}`, progress: (index + 1) / grid.length });
  }
}

async function parseWorkbook(content: Buffer, name: string): Promise<Sheets> {
  const parseNumber = (text: string) => (/^-?\d+$/.test(text) ? exactInteger(text) : Number(text));
  try {
    return await readWorkbook(content, { trim: false, parseNumber });
  } catch (error) {
    if (/\.zip$/i.test(name)) throw new InputError(`${name} is a zip archive. Unpack it first.`);
    throw new InputError(`${name} is not a readable workbook (${messageOf(error)}). Save it again as .xlsx or CSV.`);
  }
}

function likeliestSheet(sheets: Sheets, reading: Reading): unknown[][] {
  const likelihoods = sheets.map(({ data }) => findHeader(data, reading).likelihood);
  const best = Math.max(1, ...likelihoods);
  const likeliest = sheets.filter((_, index) => likelihoods[index] === best);
  const [chosen, ...rivals] = likeliest;
  if (!chosen) return [];
  if (rivals.length > 0) {
    throw new InputError(`${reading.name} has tables on the sheets ${namesOf(likeliest)}. Choose one with --sheet.`);
  }
  if (likelihoods.filter(Boolean).length > 1) {
    reading.note(`Only the sheet "${chosen.sheet}" of ${reading.name} was read. Pass --sheet for another.`);
  }
  return chosen.data;
}

function namedSheet(sheets: Sheets, wanted: string, file: string): unknown[][] {
  const found = sheets.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase());
  if (!found) throw new InputError(`${file} has no sheet "${wanted}". Pass --sheet with one of ${namesOf(sheets)}.`);
  return found.data;
}

function namesOf(sheets: Sheets): string {
  return sheets.map(({ sheet }) => `"${sheet}"`).join(", ");
}
