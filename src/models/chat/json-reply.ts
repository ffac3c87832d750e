import { parseJson } from "../../calls/http.ts";

type Fields = Record<string, unknown>;

const STRING = /"(?:[^"\\]|\\.)*"/sy;
const STRING_OR_SLIP = /"(?:[^"\\]|\\.)*"|(?<=:\s*-?\d+),(?=\d)|,(?=\s*[}\]])/gs;
const MOST_DEPTH = 4;
/** Each brace may cost a pass over the text. */
const MOST_BRACES = 200;

/**
 * The whole JSON objects in a model's reply that have this field, in any case and under any wrapper. Thinking, fences
 * and prose are passed over, and so is an object that the prose only quotes from `prompt`. Nothing is completed or
 * guessed: a cut-off `0` may have been going to be `0.1`.
 */
export function objectsWith(field: string, reply: string, prompt = ""): Fields[] {
  const text = withoutThinking(reply);
  const squeezed = (any: string): string => any.replace(/\s|```(json)?/g, "");
  const isQuoted = (json: string): boolean => json !== squeezed(text) && squeezed(prompt).includes(json);
  const found: Fields[] = [];
  let [unread, readTo] = ["", 0];
  let start = text.indexOf("{");
  for (let braces = 0; start !== -1 && braces < MOST_BRACES; braces++) {
    const end = endOfObject(text, start);
    const value = end === undefined ? undefined : parseJson(mended(text.slice(start, end)));
    if (value !== undefined && end !== undefined) {
      if (!isQuoted(squeezed(text.slice(start, end)))) found.push(...within(value, field, MOST_DEPTH));
      [unread, readTo] = [unread + text.slice(readTo, start), end];
    }
    start = text.indexOf("{", value === undefined ? start + 1 : end);
  }
  // The answer itself is broken, and what could be read is something that it quotes.
  return new RegExp(`"${field}"\\s*:`, "i").test(unread + text.slice(readTo)) ? [] : found;
}

/** Some chat templates open the thought themselves, so a reply may hold only its end. */
function withoutThinking(reply: string): string {
  if (parseJson(reply) !== undefined) return reply;
  return reply.replace(/^.*<\/think(?:ing)?>/is, "").replace(/<think(?:ing)?>.*/is, "");
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at + 1;
    else if (text[at] === '"') {
      STRING.lastIndex = at;
      if (!STRING.test(text)) return undefined;
      at = STRING.lastIndex - 1;
    }
  }
  return undefined;
}

/** Raw line breaks in a string, a decimal comma, and a comma before a closing bracket. */
function mended(json: string): string {
  return json.replace(STRING_OR_SLIP, (found, at: number) => {
    if (found === ",") return /\d/.test(json.charAt(at + 1)) ? "." : "";
    return found.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1));
  });
}

function within(value: unknown, field: string, depth: number): Fields[] {
  if (typeof value !== "object" || value === null || depth === 0) return [];
  const fields = Object.fromEntries(Object.entries(value).map(([name, inner]) => [name.toLowerCase(), inner]));
  const isWrapper = !(field in fields) || (typeof fields[field] === "object" && fields[field] !== null);
  return isWrapper ? Object.values(fields).flatMap((inner) => within(inner, field, depth - 1)) : [fields];
}
