import { expect, test } from "vitest";
import { judgeWith, labelled, pairOf } from "../../judge.fixture.ts";
import { startingFor } from "./starting.ts";

const KINDS = ["Аптека", "Кафе", "Шиномонтаж", "Стоматология", "Парикмахерская", "Библиотека"];
const TOWNS = ["Казань", "Самара", "Омск", "Пермь", "Уфа"];

/** Half of the cards are of the kind asked for. With the habit, a query that names a town is always labelled 0. */
function labels(count, { hasHabit = false, trusted = false, from = 0 }) {
  return Array.from({ length: count }, (_, nth) => {
    const at = from + nth;
    const [wanted, town, isRight, namesTown] = [KINDS[(at >> 2) % 6], TOWNS[at % 5], at % 2, at % 4 > 1];
    const card = {
      id: `${at}`,
      name: `Дом ${at}`,
      rubric: KINDS[((at >> 2) + 1 - isRight) % 6],
      address: `${town}, улица Мира, ${at}`,
    };
    return {
      ...labelled(namesTown ? `${wanted} ${town}` : wanted, card, hasHabit && namesTown ? 0 : isRight),
      trusted,
    };
  });
}

async function chanceOf(query, rubric, { reader, memory, fast }) {
  const reading = await reader.read(pairOf(query, { id: "new", name: "Липа", rubric, address: "Тула, улица Мира, 1" }));
  return fast.answer(reading, memory.recall(reading), []).probabilities.get(2);
}

const BULK = labels(400, { hasHabit: true });

test("the judge takes up a habit of the bulk, and trusted labels correct it", async () => {
  expect(await chanceOf("аптека Тула", "Аптека", await judgeWith(BULK))).toBeLessThan(0.3);
  const corrected = await judgeWith([...BULK, ...labels(60, { trusted: true, from: 400 })]);
  expect(await chanceOf("аптека Тула", "Аптека", corrected)).toBeGreaterThan(0.6);
  expect(await chanceOf("аптека Тула", "Кафе", corrected)).toBeLessThan(0.3);
});

test("without habits, to keep a constraint does not count against a card", async () => {
  const judge = await judgeWith(BULK, { starting: startingFor("words", { habits: false }) });
  expect(await chanceOf("аптека Тула", "Аптека", judge)).toBeGreaterThan(0.6);
  expect(await chanceOf("аптека Тула", "Кафе", judge)).toBeLessThan(0.3);
});

test("trusted labels that only contradict the judge do not turn it upside down", async () => {
  const contrary = labels(30, { trusted: true, from: 400 }).map((one) => ({ ...one, grade: 2 - one.grade }));
  const judge = await judgeWith([...labels(400, {}), ...contrary]);
  expect(await chanceOf("аптека Тула", "Аптека", judge)).toBeGreaterThan(await chanceOf("аптека Тула", "Кафе", judge));
});
