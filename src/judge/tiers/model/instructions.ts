import { InputError } from "../../../errors.ts";
import { readTextFile } from "../../../formats/decode.ts";
import { packagePath } from "../../../package-path.ts";
import type { Reading } from "../../parse/reader.ts";

const PARTS = ["task", "first", "expert", "reflection", "retry"] as const;
const FRONT_MATTER = /^---\n(.*?)\n---\n/s;

/** The Markdown that a prompt is made of. `places` and `generic` are the assessor's instructions, and may be empty. */
export type Texts = Record<(typeof PARTS)[number] | "places" | "generic", string>;

/** `own` is the user's file, which then serves for every card; false leaves the instructions out. */
export function readTexts(own: string | false | undefined): Texts {
  const shipped = (name: string): string => readMarkdown(packagePath(`agents/assessor/${name}.md`));
  const instructions = own === undefined ? undefined : own === false ? "" : readMarkdown(own);
  const parts = Object.fromEntries(PARTS.map((name) => [name, shipped(name)])) as Record<
    (typeof PARTS)[number],
    string
  >;
  return { ...parts, places: instructions ?? shipped("places"), generic: instructions ?? shipped("generic") };
}

export function isPlace({ pair: { card }, kinds }: Reading): boolean {
  const hasWhereabouts = card.some(({ role }) => role === "address" || role === "hours");
  const hasRubric = card.some(({ name }) => /rubric|рубрик/i.test(name));
  const isProduct = card.some(({ role, name }) => role === "brand" || /product|товар/i.test(name));
  return hasWhereabouts || hasRubric || (kinds.rubric.length > 0 && !isProduct);
}

export function readMarkdown(path: string): string {
  const text = readTextFile(path).replace(FRONT_MATTER, "").trim();
  if (text === "") throw new InputError(`${path} holds no instructions. To go without any, pass --no-instructions.`);
  return text;
}
