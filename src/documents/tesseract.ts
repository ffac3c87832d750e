import { execFile } from "node:child_process";
import { LotsmanError } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { CELL_GAP, oneLine } from "./passages.ts";

const TIME_LIMIT_MS = 120_000;
/** One column keeps a table's rows together. Finding the layout parts them, but turns a page that lies on its side. */
const ONE_COLUMN = "4";
const ANY_LAYOUT = "1";
/** Mean confidences, out of 100. */
const SURE = 70;
const LEGIBLE = 45;
/** In heights of a letter. */
const COLUMN_GAP = 2;
const INSTALL =
  "Install it (Debian: apt install tesseract-ocr tesseract-ocr-rus; macOS: brew install tesseract tesseract-lang; " +
  "Windows: winget install UB-Mannheim.TesseractOCR, with Russian, and add it to PATH), or set --vision-model.";

interface Recognised {
  readonly text: string;
  readonly confidence: number;
}

interface Word extends Recognised, Readonly<Record<"page" | "x" | "y" | "width" | "height", number>> {
  readonly line: string;
}

/** Pages are parted by "\f". `picture` must be one: tesseract takes any other input for a list of paths to open. */
export async function ocr(picture: Buffer, signal: AbortSignal): Promise<string> {
  const first = parse(await run(picture, ONE_COLUMN, signal));
  if (first.confidence >= SURE) return first.text;
  const second = parse(await run(picture, ANY_LAYOUT, signal));
  const { text, confidence } = second.confidence > first.confidence ? second : first;
  return confidence >= LEGIBLE ? text : "";
}

function run(picture: Buffer, mode: string, signal: AbortSignal): Promise<string> {
  const flags = ["stdin", "stdout", "-l", "rus+eng", "--psm", mode, "-c", "tessedit_create_tsv=1"];
  // Its own threads only slow it down when pages are read side by side.
  const options = { signal, timeout: TIME_LIMIT_MS, maxBuffer: 50e6, env: { ...process.env, OMP_THREAD_LIMIT: "1" } };
  return new Promise((resolve, reject) => {
    const child = execFile("tesseract", flags, options, (error, stdout, stderr) => {
      const fail = (message: string): void => reject(new LotsmanError(message, { cause: error }));
      // With one language of the two it goes on, and spells the other in the wrong alphabet.
      const lacking = /Failed loading language '(rus|eng)'/.exec(stderr)?.[1];
      if (signal.aborted) reject(signal.reason);
      else if (error?.code === "ENOENT") fail(`OCR needs the program tesseract. ${INSTALL}`);
      else if (lacking) fail(`tesseract lacks the language "${lacking}". ${INSTALL}`);
      else if (error?.killed) fail(`OCR took over ${TIME_LIMIT_MS / 1000} seconds. Use a smaller picture.`);
      else if (error) fail(`tesseract failed (${oneLine(stderr).slice(0, 200)}). Save the picture again as PNG.`);
      else resolve(stdout);
    });
    // A program that ends before it has read its input is reported above.
    child.stdin?.on("error", () => {}).end(picture);
  });
}

/** Each page, block, line and word is a row of the TSV. Only a word's has text. */
function parse(tsv: string): Recognised {
  const words = tsv.split(/\r?\n/).flatMap((row): Word[] => {
    const cells = row.split("\t");
    const [level, page = 0, , , , , x = 0, y = 0, width = 0, height = 0, confidence = 0] = cells.map(Number);
    const text = cells[11]?.trim();
    return level === 5 && text ? [{ text, page, line: cells.slice(1, 5).join(), x, y, width, height, confidence }] : [];
  });
  const pages = Array.from({ length: words.at(-1)?.page ?? 0 }, (_, at) => words.filter(({ page }) => page === at + 1));
  const texts = pages.map((page) => [...groupBy(page, ({ line }) => line).values()].map(textOfLine).join("\n"));
  const confidence = words.reduce((sum, word) => sum + word.confidence, 0) / Math.max(1, words.length);
  return { text: texts.join("\f"), confidence };
}

/** Gaps are measured both ways, because a turned page keeps the picture's own coordinates. */
function textOfLine(words: readonly Word[]): string {
  const size = Math.max(...words.map(({ width, height }) => Math.min(width, height)));
  const gap = (a: Word, b: Word): number => Math.max(b.x - a.x - a.width, b.y - a.y - a.height);
  const parts = words.map((word, at) => {
    const next = words[at + 1];
    return word.text + (next && Math.max(gap(word, next), gap(next, word)) > size * COLUMN_GAP ? CELL_GAP : " ");
  });
  return parts.join("").trim();
}
