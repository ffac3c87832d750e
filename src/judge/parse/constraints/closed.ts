import { keyOf } from "../../../pairs/names.ts";
import { CLOSED_FOR_GOOD } from "../../../pairs/status.ts";
import { fold } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import { broken, type Constraint } from "./constraint.ts";

/** A kitchen may close and a hairdresser leave, and the business go on. */
const BUSINESSES =
  "заведени|организаци|компани|фирм|мест|точк|филиал|отделени|офис|магазин|салон|кафе|кофейн|ресторан|бар|пиццери|пекарн|столов|аптек|клиник|клуб|центр|студи|мастерск|[а-я]*сервис|[а-я]*мойк|отел|гостиниц|хостел|музе|[а-я]*театр|школ|зал|банк|парикмахерск|стоматологи|ателье|бан|саун";
const SUBJECT = `(?:(?:sadly|unfortunately|update|note|к сожалению|увы|внимание)[,:!]? )?(?:(?:(?:this|the|our) [a-z]+|it|they|we|мы|они|(?:эт[а-я]+ |наш[аеи]? )?(?:${BUSINESSES})[а-я]*) )?(?:(?:has|have|is|are|was|now|been|уже|давно) )*`;
/** In free text it must be the sentence's own claim: "the bakery next door closed down" is about another place. */
const CLAIM = new RegExp(
  String.raw`(?:^|[.!] |, (?:а|но) |report )${SUBJECT}(?:${CLOSED_FOR_GOOD.source}|(?<=has )closed(?=[.!]|$))(?![a-zа-я]* (?:for (?!good)|on |the |at \d|в \d\d?(?!\d)|на (?:ремонт|обед)|по |рано|раньше|с (?!\d|[а-я]+ \d)))`,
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
