// Whether a text says that something is there, or that it is not: "no pool", "dogs are not allowed", «веранды нет».
import { memoise } from "../../../text/memoise.ts";
import { fold, type Word, wordsOf } from "../../../text/words.ts";

const whole = (words: string): RegExp => new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);

/** These may stand an adjective away from the thing, as in "no proper pool". */
const LACKING = whole("no without lacks? lacking zero нет нету без отсутств.+");
const NOT = whole("not never non nothing none nor cannot bans? не ни нельзя запрещ.+ ничего");
const DENIED_AFTER = whole(`
  prohibited banned forbidden unavailable removed discontinued closed broken gone false
  нет нету отсутств.+ нельзя запрещ.+ недоступ.+ закрыт.? закрыли убрали отменили ложь`);
const AVAILABLE = `
  allow(?:ed|s)? permit(?:ted|s)? available welcomed? accept(?:ed|s)? offer(?:ed|s)? provided?s? served?s? included? accessible working open
  required? requires needed necessary требу.+ нуж(?:ен|н.) обязател.+
  possible suitable friendly option sold sells? stock(?:ed)? carry contains? use repairs? fix treat admitted
  пуска.+ пуст.+ допуска.+ принима.+ дела.+ прода.+ предоставля.+ разреш.+ работа.+ оказ.+ был.? будет заселя.+ размеща.+ пода[юе].
  осуществля.+ занима.+ ремонтиру.+ чин[ия]. хвата.+ быва.+ держ.+ предусмотр.+ доступ.+ име[ею].+ обслужива.+ бер[уе]. леч[иа]. воз[ия]. готов[ия]. провод.+ входит включен.? наш[ел].+ приспособлен.?`;
const IS_AVAILABLE = whole(AVAILABLE);
/** Words through which a negation still reaches the thing. */
const LINKS = whole(`${AVAILABLE}
  a an the any is are was were be been has have had do does did they we it there here inside longer more really very at all for with
  on in to of or and take use bring get find even currently strictly now
  с со на в во к у по для них нас тут здесь там сюда внутрь вход вообще совсем даже больше уже тоже также пока строго и или свое?.+ никак.+ меню`);
/** "No problem parking", «с парковкой проблем нет», "not only a pool". */
const FALSE_ALARMS = whole(`
  problems? issues? trouble hassle needs? extra charges? fees? cost only just complaints? better queues? wait shortage doubt far limits? bad drop
  password tickets? beats? sooner earlier rains? weather дожд.+
  проблем.* сложност.+ только просто лучше хуже очеред.+ претензи. вопрос.+ нарекани. слов равных доплат.* ограничени. мест перебо.+`);
/** "No outdoor pool" leaves room for an indoor one. */
const ONE_SORT = whole("street overnight valet outdoor indoor heated underground covered уличн.+ подземн.+ крыт.+");
const ASIDES = /,? (?:к сожалению|увы|правда|однако|sadly|unfortunately|however|though),?(?= )/g;
const CLAUSE_END = /[.,;!?()|]+(?:\s|$)| (?:but|although|though|while|но|а|зато|хотя) /;
const REACH = 6;

/** The text's clauses, with every way of saying "without" brought to a word of its own. */
export const clausesOf = memoise((text: string): Word[][] => {
  const plain = fold(text)
    .replace(ASIDES, "")
    .replace(/n['’]t\b/g, " not")
    .replace(/: u'/, ": ")
    .replace(
      /\b(gluten|lactose|dairy|sugar|smoke|alcohol|nut|meat|child|kid|pet|dog)[ -]free\b(?!: (?:false|no|0))/g,
      "without $1",
    )
    .replace(/\b(gluten|lactose|dairy|sugar|smoke|alcohol)[ -]free: \w+/g, "$1")
    .replace(
      /без(глютен|лактоз|алкогол)[а-я]*/g,
      (_, thing: string) => `без ${thing}${thing === "алкогол" ? "я" : "а"}`,
    )
    .replace(/(?:для )?некурящ[а-я]+/g, "без курения")
    .replace(/\bnonsmok/g, "non smok")
    .replace(/\badults?[ -]only\b/g, "without children")
    .replace(/\bcash[ -]only\b|только (?:за )?наличн[а-я]+/g, "without cards");
  return plain.split(CLAUSE_END).map(wordsOf);
}, 5000);

/** A quick test that most lines fail. */
export function mayDeny(text: string): boolean {
  return /(?<![a-zа-я])(?:не|ни|без|отсут|запрещ|закры|убрал|отменил|ложь|no|without|lack|zero|never|cannot|wish|ban|prohib|forbid|unavail|removed|discont|closed|broken|gone|false)|n['’]t|free|only|наличн|: 0/i.test(
    text,
  );
}

/** Whether the clause denies the thing that its words from `start` up to `end` name. */
export function isDenied(clause: readonly Word[], start: number, end: number): boolean {
  const texts = clause.map(({ text }) => text);
  const [before, after] = [texts.slice(Math.max(0, start - REACH), start).reverse(), texts.slice(end, end + REACH)];
  if ([...before.slice(0, 4), ...after.slice(0, 3)].some((text) => FALSE_ALARMS.test(text))) return false;
  // An attribute's value may itself deny a key such as "no smoking".
  const isValueFalse =
    end + REACH >= texts.length && after.length > 0 && /^(no|none|0|false)$/.test(after.at(-1) ?? "");
  return isDeniedBefore(before) !== (isValueFalse || isDeniedAfter(after));
}

function isDeniedBefore(before: readonly string[]): boolean {
  if (before.some((text) => /^(wish|wished|nothing)$/.test(text)) && !before.includes("without")) return true;
  let strangers = 0;
  for (const [at, text] of before.entries()) {
    if (LACKING.test(text) || (NOT.test(text) && strangers === 0))
      return !(/^(without|без|non)$/.test(text) && deniesLack(before.slice(at + 1)));
    if (NOT.test(text)) return false;
    // "No pool or sauna" denies both, and "no frills and a pool" does not.
    if (
      /^(and|и|with|с|со)$/.test(text) &&
      !IS_AVAILABLE.test(before[at + 1] ?? "") &&
      !NOT.test(before[at + 1] ?? "") &&
      text !== "и"
    )
      return false;
    const isAdjective = at === 0 && !/^(free|бесплатн)/.test(text) && !ONE_SORT.test(text);
    if (!LINKS.test(text) && (++strangers > 1 || !(isAdjective || /^(or|или|и)$/.test(before[at - 1] ?? ""))))
      return false;
  }
  return false;
}

/** "We have no gluten-free bread" and «не уходим без десерта» deny a denial. */
function deniesLack(before: readonly string[]): boolean {
  return isDeniedBefore(before) || before.some((text) => /^(never|не)$/.test(text));
}

function isDeniedAfter(after: readonly string[]): boolean {
  let strangers = 0;
  for (const [at, text] of after.entries()) {
    const rest = after.slice(at + 1);
    // «С верандой нет кальяна» and "pool closed at ten" deny nothing of the first thing.
    if (DENIED_AFTER.test(text))
      return (
        rest.length === 0 || !/^(нет|нету|closed|отсутств.+)$/.test(text) || rest.every((next) => LINKS.test(next))
      );
    if (/^(not|не|never|no)$/.test(text)) return rest.slice(0, 2).some((next) => IS_AVAILABLE.test(next));
    if (!LINKS.test(text) && ++strangers > 1) return false;
  }
  return false;
}
