import { type Field, textOf } from "../../../pairs/pair.ts";
import { labelOf, type Scale } from "../../../pairs/scale.ts";
import { showSearcher } from "../../../pairs/searcher.ts";
import type { SearchResult } from "../../../search/search.ts";
import { filled } from "../../../text/template.ts";
import { shorten } from "../../../text/tokens.ts";
import type { Analysis } from "../../analyse.ts";
import type { Recalled } from "../../memory/memory.ts";
import type { Line } from "../../parse/card/lines.ts";
import { fixedWording } from "../../parse/constraints/asked.ts";
import type { Check } from "../../parse/constraints/constraint.ts";
import { isPlace, type Texts } from "./instructions.ts";

/** What one call is shown. */
export interface Shown {
  readonly analysis: Analysis;
  readonly lines: readonly Line[];
  readonly examples: readonly Recalled[];
  /** Whether it has what query repair made: the repaired query and the constraints. */
  readonly repair: boolean;
  /** For reflection. */
  readonly firstAnswer?: { readonly label: string | number; readonly reasoning: string };
  /** For the expert tier. */
  readonly findings?: readonly SearchResult[];
}

const LONGEST = { query: 2000, finding: 600, example: 400 };

export function systemOf({ analysis, firstAnswer, findings }: Shown, texts: Texts, scale: Scale): string {
  const task = filled(texts.task, {
    scale: scale.map(({ label, meaning }) => `- ${JSON.stringify(label)}${meaning && `: ${meaning}`}`).join("\n"),
    labels: listOfLabels(scale),
  });
  const instructions = isPlace(analysis.reading) ? texts.places : texts.generic;
  const rest = findings ? ["", texts.expert] : firstAnswer ? [texts.first, "", texts.reflection] : [texts.first];
  return [instructions, "", task, ...rest].join("\n").trim();
}

/** The pair comes last but for what a later stage adds, so that the examples cannot be taken for it. */
export function promptOf({ analysis, lines, examples, repair, firstAnswer, findings }: Shown, scale: Scale): string {
  const { pair, query, wasRepaired, checks, lines: whole } = analysis.reading;
  return [
    block(
      "examples",
      examples.map((recalled) => showExample(recalled, scale)),
    ),
    element("query", shorten(pair.query, LONGEST.query)),
    repair && wasRepaired && element("repaired_query", query.text),
    pair.context && element("context", shorten(pair.context, LONGEST.query)),
    pair.searcher && element("searcher", showSearcher(pair.searcher)),
    repair &&
      block(
        "constraints",
        checks.map((check) => showCheck(check, analysis)),
      ),
    block(
      "card",
      pair.card.map((field) => showField(field, lines, whole)),
    ),
    firstAnswer && element("first_answer", firstAnswer.reasoning, { relevance: firstAnswer.label }),
    block("findings", findings?.map(showFinding) ?? []),
  ]
    .filter(Boolean)
    .join("\n");
}

export function listOfLabels(scale: Scale): string {
  return scale.map(({ label }) => JSON.stringify(label)).join(", ");
}

/**
 * The only way by which other people's text enters a prompt. It keeps to one line and has no angle bracket, so it can
 * close no tag, start no section and spell no special token of a chat template.
 */
export function element(tag: string, text: string, attributes: Record<string, string | number | false> = {}): string {
  const shown = Object.entries(attributes).flatMap(([name, value]) =>
    value === false ? [] : ` ${name}="${inert(String(value)).replaceAll('"', "&quot;")}"`,
  );
  return `<${tag}${shown.join("")}>${inert(text)}</${tag}>`;
}

function inert(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cf}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[<＜﹤]/g, "&lt;")
    .replace(/[>＞﹥]/g, "&gt;")
    .replace(/\[(?=\/?(?:INST|SYSTEM_PROMPT)\])/g, "&#91;")
    .trim();
}

function block(tag: string, elements: readonly string[]): string {
  const filledOnes = elements.filter(Boolean);
  return filledOnes.length === 0 ? "" : [`<${tag}>`, ...filledOnes, `</${tag}>`].join("\n");
}

function showField(field: Field, shown: readonly Line[], whole: readonly Line[]): string {
  const own = shown.filter((line) => line.field === field);
  const all = whole.filter((line) => line.field === field).length;
  if (own.length === 0) return "";
  const isList = field.role !== "name";
  return element(field.role === "other" ? "field" : field.role, own.map(({ text }) => text).join(" | "), {
    name: field.role === "other" && shorten(field.name, 60),
    shown: isList && own.length < all && `${own.length} of ${all}`,
  });
}

function showCheck({ constraint: { kind, asked }, compliance }: Check, { forgiven }: Analysis): string {
  const card = compliance ? (compliance.holds ? "keeps it" : "breaks it") : "does not say";
  const team = compliance?.holds === false && forgiven.includes(kind) && "has passed such cases";
  return element("constraint", fixedWording(asked), { kind, card, team });
}

function showExample({ example: { pair, title, rubric, grade } }: Recalled, scale: Scale): string {
  const card = [title, rubric, textOf(pair.card, "address")].filter(Boolean).join(" | ");
  const attributes = { query: shorten(pair.query, LONGEST.example), relevance: labelOf(scale, grade) };
  return element("example", shorten(card, LONGEST.example), attributes);
}

function showFinding({ url, title, text }: SearchResult): string {
  const shown = shorten([title, text].filter(Boolean).join(": "), LONGEST.finding);
  return element("finding", shown, { url: url !== null && shorten(url, 200) });
}
