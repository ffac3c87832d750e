import type { ChatReply } from "../../../models/chat/chat.ts";
import { objectsWith } from "../../../models/chat/json-reply.ts";
import { gradeOf, labelOf, type Scale } from "../../../pairs/scale.ts";
import { shorten } from "../../../text/tokens.ts";
import { chancesOfTokens, spread } from "./chances.ts";
import type { Rating } from "./opinion.ts";
import { listOfLabels } from "./prompt.ts";

export const LABEL_FIELD = "relevance";
const LONGEST_REASONING = 1000;

export interface Answer extends Rating {
  readonly reasoning: string;
  readonly needsSearch: boolean;
  /** May be empty even where a search is needed. */
  readonly searchQuery: string;
}

/** Strict structured output wants every field required, though only the label is when a reply is read. */
export function replySchemaOf(scale: Scale, mayAskForSearch: boolean): Record<string, unknown> {
  const labels = scale.map(({ label }) => label);
  const isNumeric = labels.every((label) => typeof label === "number");
  const properties = {
    reasoning: { type: "string" },
    [LABEL_FIELD]: isNumeric ? { type: "number", enum: labels } : { type: "string", enum: labels.map(String) },
    confidence: { type: "number" },
    ...(mayAskForSearch && { needs_search: { type: "boolean" }, search_query: { type: "string" } }),
  };
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** The answer, or what is wrong with the reply in words that the model will be told. */
export function readReply(
  { text, truncated, probed }: ChatReply,
  scale: Scale,
  prompt = "",
): Answer | { fault: string } {
  const objects = objectsWith(LABEL_FIELD, text, prompt);
  const fields = objects.at(-1);
  // What is whole in a reply that was cut may be only a quotation or a draft, unless blanks are all that was lost.
  if (truncated && !(fields && /\}\s*(```)?\s*$/.test(text))) return { fault: "it was too long, and was cut off" };
  if (!fields) return { fault: `it held no valid JSON object with the field "${LABEL_FIELD}"` };

  const gradeIn = ({ [LABEL_FIELD]: label }: typeof fields): number | undefined =>
    typeof label === "string" || typeof label === "number" ? gradeOf(scale, label) : undefined;
  const grade = gradeIn(fields);
  if (objects.some((other) => gradeIn(other) !== grade))
    return { fault: "it held several objects, with different labels" };
  if (grade === undefined) {
    const given = shorten(JSON.stringify(fields[LABEL_FIELD]), 40);
    return { fault: `"${LABEL_FIELD}" was ${given}, and must be one of ${listOfLabels(scale)}` };
  }

  const confidence = shareIn(fields.confidence);
  return {
    label: labelOf(scale, grade),
    stated: confidence === undefined ? undefined : spread(grade, confidence, scale),
    tokens: probed && chancesOfTokens(probed, LABEL_FIELD, grade, scale),
    reasoning: shorten(textIn(fields.reasoning), LONGEST_REASONING),
    needsSearch: /^(true|yes)$/i.test(String(fields.needs_search)),
    searchQuery: textIn(fields.search_query),
  };
}

function textIn(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

/** From 0.9, "0,9", 90 or "90%". */
function shareIn(value: unknown): number | undefined {
  const number = Number.parseFloat(String(value).replace(",", "."));
  if (number >= 0 && number <= 1) return number;
  return number > 10 && number <= 100 ? number / 100 : undefined;
}
