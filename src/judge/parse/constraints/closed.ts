import { keyOf } from "../../../pairs/names.ts";
import { CLOSED_FOR_GOOD } from "../../../pairs/status.ts";
import { fold } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import { broken, type Constraint } from "./constraint.ts";

const SUBJECT = `(?:(?:sadly|unfortunately|update|note|к сожалению|увы|внимание)[,:!]? )?(?:(?:(?:this|the|our) [a-z]+|it|they|we|мы|они|(?:эт[а-я]+ |наш[аеи]? )?[а-я]+) )?(?:(?:has|have|is|are|was|now|been|уже|давно) )*`;
/** In free text it must be the sentence's own claim: "the bakery next door closed down" is about another place. */
const CLAIM = new RegExp(
  String.raw`(?:^|[.!] )${SUBJECT}(?:${CLOSED_FOR_GOOD.source})(?![a-zа-я]* (?:for (?!good)|on |на (?:ремонт|обед)|по |рано|раньше|с (?!\d|[а-я]+ \d)))`,
);
const REOPENED = /reopen|re-open|open again|снова|вновь|открыл/;
const MARKED =
  /[([] ?(?:closed|закрыт[оаы]?|не работает) ?[)\]]|[-–—:] (?:closed|закрыт[оаы]?)$|^(?:closed|закрыто) ?[-–—:]/;

/** Nobody wants a business that has closed for good. */
export const IN_BUSINESS: Constraint = {
  kind: "closed",
  asked: { code: "inBusiness" },
  words: [],
  isTacit: true,
  check: ({ lines }) => broken(lines.find(saysClosed)),
};

export function isStatus({ field }: Line): boolean {
  return field.role === "other" && /status|статус|состояние/.test(keyOf(field.name));
}

function saysClosed(line: Line): boolean {
  const { field, statement } = line;
  if (!/clos|shut|business|ceased|longer|defunct|закры|больше не|не работает|ликвид|прекрат/i.test(statement))
    return false;
  const text = fold(statement);
  if (statement !== line.text)
    return /^(is )?(permanently )?closed( permanently| for good)?: (true|yes|1)$|закрыт[оа]? навсегда: да/.test(text);
  if (isStatus(line)) return CLOSED_FOR_GOOD.test(text) || /^(closed|закрыт[оаы]?|не работает)\.?$/.test(text);
  if (field.role === "name") return MARKED.test(text) || CLOSED_FOR_GOOD.test(text);
  if (field.role === "hours") return CLOSED_FOR_GOOD.test(text);
  return CLAIM.test(text) && !REOPENED.test(text);
}
