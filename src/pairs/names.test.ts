import { expect, test } from "vitest";
import { roleOf } from "./names.ts";

test.each(
  Object.entries({
    name: ["Name", "product_title", "doc.title", "Название организации", "name_2", "Организация"],
    rubric: ["normalized_main_rubric_name_ru", "doc.main_category", "doc.product_type", " РУБРИКА "],
    address: ["doc.city", "countryCode", "организация.адрес"],
    brand: ["product_brand", "doc.brand.name"],
    stars: ["doc.rating", "product_rating", "Средняя оценка"],
    reviewCount: ["doc.review_count"],
    hours: ["Часы работы", "opening_hours.monday"],
    other: ["doc", "doc.text", "phone", "model", "energy_class", "web_snippets.0.title"],
  }).flatMap(([role, columns]) => columns.map((column) => [column, role])),
)("%j has the role %s", (column, role) => {
  expect(roleOf(column)).toBe(role);
});

test.each([
  ...["label2", "relevance_old", "votes", "gold", "Grade", "predicted", "gpt4o_basic", "LLM answer", "bm25", "rating"],
  ...["position", "doc.score", "doc.meta.humanLabel", "judgements.name", "meta.rating", "Комментарий асессора"],
  ...["query_id", "example_id", "Unnamed: 0", "__index_level_0__", "№", "", "split", "reason", "input_status"],
])("%j stays out of the card", (column) => {
  expect(roleOf(column)).toBeNull();
});
