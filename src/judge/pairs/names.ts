import type { Role } from "../pair.ts";

/** The columns that a pair has one of. */
export type Part = "query" | "id" | "label" | "context";

const list = (names: string) => names.trim().split(/\s+/);

/** The usual names of each part as `keyOf` spells them, the likeliest first. */
export const PART_NAMES: Record<Part, readonly string[]> = {
  query: list(`
    query query_text search_query user_query запрос текст_запроса поисковый_запрос запрос_пользователя
    search_term search_terms question вопрос q request keyword text текст`),
  id: list(`
    doc_id docid document_id docno permalink пермалинк product_id org_id organization_id organisation_id place_id
    poi_id business_id company_id item_id passage_id id_организации id_товара id_документа oid pid asin sku артикул
    id ид идентификатор`),
  label: list(`
    relevance_new gold_label true_label human_label input_label relevance label esci_label relevance_label
    relevance_grade релевантность оценка_релевантности оценка_асессора метка оценка разметка gold ground_truth
    judgment judgement grade is_relevant relevant rel target y_true`),
  context: list("query_context information_need narrative query_description контекст_запроса context контекст"),
};

const ROLE_NAMES: Record<Role, readonly string[]> = {
  name: list("name names title aliases название наименование имя заголовок организация компания товар"),
  rubric: list(`
    rubric rubrics normalized_main_rubric_name main_rubric rubric_name category categories category_name
    main_category sub_category sub_categories subcategory subcategories product_type type
    рубрика рубрики основная_рубрика категория категории подкатегория тип вид_деятельности`),
  address: list(`
    address full_address formatted_address street city town district region country country_code
    адрес полный_адрес улица город район регион область страна`),
  prices: list(
    "prices prices_summarized price_list menu services goods цены прайс прайс_лист меню услуги товары товары_и_услуги",
  ),
  reviews: list("reviews reviews_summarized review review_text отзывы отзыв"),
  hours: list(
    "hours opening_hours working_hours work_hours schedule часы_работы время_работы режим_работы график_работы",
  ),
  price: list("price price_level price_range average_bill cost цена стоимость средний_чек"),
  brand: list("brand brand_name manufacturer vendor бренд марка производитель"),
  stars: list("stars star_rating average_rating avg_rating review_score рейтинг звезды средняя_оценка"),
  reviewCount: list(`
    review_count reviews_count num_reviews number_of_reviews rating_count ratings_count
    число_отзывов количество_отзывов`),
  other: list("description text body passage snippets web_snippets описание текст"),
};

const ROLES = new Map(
  Object.entries(ROLE_NAMES).flatMap(([role, names]) => names.map((name) => [name, role as Role] as const)),
);

const anyOf = (names: string) => `(?:${list(names).join("|")})`;
const anyWordOf = (words: string) => new RegExp(`(?:^|_)${anyOf(words)}(?:_|$)`);

/** What a card is called: as a column of its own, or beside a field's name (product_title, адрес организации). */
const CARD = anyOf(`
  document_fields document doc product organization organisation org place poi business company item card
  организации компании товара документа`);
const CARD_ITSELF = new RegExp(`^${CARD}$`);
const CARD_AFFIX = new RegExp(`^${CARD}_|_${CARD}$`);
/** A language, or the number of a repeated column. */
const VARIANT_SUFFIX = /_(?:ru|en|\d+)$/;

/** A word anywhere in a name that betrays the answer: a label, a vote, a prediction, a rank, an assessor's remark. */
const ANSWER = anyWordOf(`
  label[a-z]* relevan[a-z]* irrelevant rel qrels? votes? gold[a-z]* grades? targets? truth y_true y_hat esci
  preds? predict[a-z]* probs? proba probabilit[a-z]* logits? confidence verdicts? scores? ratings? ranks? ranking
  position pos bm_25 similarity clicks? clicked ctr judg[a-z]* unrateable assess[a-z]* annotat[a-z]* raters? human
  gpt chatgpt llm claude gemini llama qwen mistral deepseek gigachat yandexgpt
  model_(?:answer|output|response|reply) comments? notes? reason reasoning rationale explanation
  [а-я]*релевант[а-я]* оценк[а-я] метк[а-я] разметк[а-я] асс?есс?ор[а-я]* эталон[а-я]* вердикт голос голоса балл баллы
  прогноз предсказан[а-я]* вероятность уверенность позиция ранг комментари[а-я] примечани[а-я] обоснование`);

/** A word that marks a name as being about the query or the data set, or as an id or a link. */
const NOT_OF_THE_CARD = anyWordOf("query qid запрос запроса id ids uuid url urls thumb thumbnail unnamed");
const BOOKKEEPING = new RegExp(
  `^${anyOf(`
    index index_level level idx row n no номер п_п split fold small_version large_version product_locale
    status tier evidence error reused y`)}(?:_\\d+)?$|^$`,
);

/** One spelling for "Doc ID", "docId" and "doc.id". */
export function keyOf(name: string): string {
  const spaced = name.normalize("NFC").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const words = spaced
    .toLowerCase()
    .replaceAll("ё", "е")
    .match(/\p{L}+|\d+/gu);
  return words?.join("_") ?? "";
}

/**
 * The role of a column by its name, or null where the name says that it must stay out of the card. In a nested
 * column the outermost name with a role decides, so that `brand.name` is a brand.
 */
export function roleOf(column: string): Role | null {
  const keys = column.split(".").map(keyOf);
  const roles = keys.map((key, index) => ownRole(key, keys[index - 1] ?? ""));
  const isBarred = (key: string, index: number) =>
    !roles[index] && (key !== "" || keys.length === 1) && isNoCardName(key);
  return keys.some(isBarred) ? null : (roles.find(Boolean) ?? "other");
}

export function isKnownName(column: string): boolean {
  const key = keyOf(column);
  return isPartName(key) || CARD_ITSELF.test(key) || ownRole(key, "") !== undefined;
}

function ownRole(key: string, parent: string): Role | undefined {
  const plain = key.replace(VARIANT_SUFFIX, "");
  const bare = plain.replace(CARD_AFFIX, "");
  // A rating is the customers' only where it belongs to the card; on its own it is as likely an assessor's.
  if (bare === "rating" && (bare !== plain || CARD_ITSELF.test(parent))) return "stars";
  return ROLES.get(plain) ?? ROLES.get(bare);
}

function isNoCardName(key: string): boolean {
  return ANSWER.test(key) || NOT_OF_THE_CARD.test(key) || BOOKKEEPING.test(key) || PART_NAMES.id.includes(key);
}

function isPartName(key: string): boolean {
  return Object.values(PART_NAMES).some((names) => names.includes(key));
}
