import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeWith, labelled, pairOf } from "./judge.fixture.ts";
import { judgePair } from "./judge-pair.ts";
import { tiersOf } from "./pipeline.ts";

const fresh = await judgeWith([]);
const verdictOf = async (query, card, judge = fresh) => (await judgePair(pairOf(query, card), judge)).verdict;
const inKazan = (id) => ({ id, name: `Липа ${id}`, rubric: "Аптека", address: `Казань, улица Мира, ${id}` });

test.each([
  ["аспирин", "Аптека", 1],
  ["аспирин", "Шиномонтаж", 0],
  ["place to eat", "Bistro", 1],
  ["place to eat", "Car wash", 0],
  ["pharmacy", "Аптека", 1],
  ["ремонт компьютеров", "Ремонт обуви", 0],
  ["fgntrf", "Аптека", 1],
])("before any labels, «%s» at a «%s» is %s", async (query, rubric, label) => {
  expect((await verdictOf(query, { name: "Огонёк", rubric })).label).toBe(label);
});

test("a passage is judged by its words", async () => {
  const passage = { other: "Glaciers move because ice deforms under its own weight." };
  expect((await verdictOf("why do glaciers move", passage)).label).toBe(1);
  expect((await verdictOf("origin of the saxophone", passage)).label).toBe(0);
});

test("the evidence is the card's own lines and the recalled pairs", async () => {
  const judge = await judgeWith([labelled("кафе с верандой", { id: "7", name: "Сад", rubric: "Кафе" }, 1)]);
  const { evidence } = await verdictOf(
    "кафе с верандой",
    { name: "Груша", rubric: "Кафе", reviews: "Хвалят | 1. Шумно | 2. Чудесная веранда" },
    judge,
  );
  expect(evidence).toMatchObject([
    { source: "card", text: "Груша" },
    { source: "card", text: "Кафе" },
    { source: "card", text: "Чудесная веранда", field: "reviews" },
    { source: "memory", id: "7", label: 1 },
  ]);
});

test("another city is a veto until labels pass it, is always named, and can be enforced again", async () => {
  const lenient = ["1", "2", "3", "4", "5", "6"].map((id) => labelled("аптека в Самаре", inKazan(id), 1));
  const judges = [fresh, await judgeWith(lenient), await judgeWith(lenient, { enforce: ["place"] })];
  const verdicts = await Promise.all(judges.map((judge) => verdictOf("аптека спб", inKazan("9"), judge)));
  expect(verdicts.map(({ label }) => label)).toEqual([0, 1, 0]);
  for (const { reason, evidence } of verdicts) {
    expect(reason).toMatch(/Санкт-Петербург.*Казань/);
    expect(evidence[0]).toMatchObject({ source: "constraint", kind: "place" });
  }
});

test("a learned pair's own label, and a mistyped copy's, make no difference to its verdict", async () => {
  const others = ["аптека", "лекарства", "баня", "пицца", "витамины", "шины"].map((query, at) =>
    labelled(query, inKazan(`1${at}`), at % 2),
  );
  const judgedWith = async (label) => {
    const own = [labelled("аптека", inKazan("1"), label), labelled("fgntrf", { ...inKazan("1"), id: "copy" }, label)];
    return judgePair(pairOf("аптека", inKazan("1")), await judgeWith([...others, ...own]));
  };
  const [low, middle, high] = await Promise.all([0, 0.1, 1].map(judgedWith));
  expect(low.wasLearned).toBe(true);
  expect(middle).toEqual(low);
  expect(high).toEqual(low);
});

test("a learned label is reused only on request", async () => {
  const judge = await judgeWith([labelled("аптека", inKazan("1"), 0)]);
  const pair = pairOf("Аптека", inKazan("1"));
  expect((await judgePair(pair, judge)).verdict.label).toBe(1);
  const reusing = { ...judge, tiers: tiersOf(judge, undefined, true) };
  expect((await judgePair(pair, reusing)).verdict).toMatchObject({ label: 0, reused: true });
});

test("any text gets a reason, and probabilities that add up to 1", async () => {
  const judge = await judgeWith([labelled("аптека", inKazan("1"), 0.1), labelled("?", { name: "!" }, 0)]);
  const text = fc.oneof(
    fc.string({ unit: "binary", minLength: 1 }),
    fc.constantFrom("|", "constructor", "в", "24/7", "до 5 р"),
  );
  await fc.assert(
    fc.asyncProperty(text, text, text, async (query, name, stars) => {
      const { probabilities, confidence, label, reason } = await verdictOf(
        query,
        { name, stars, reviewCount: stars },
        judge,
      );
      expect(Object.values(probabilities).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      expect(probabilities[label]).toBe(confidence);
      expect(reason).toMatch(/\.$/);
    }),
    { seed: 1 },
  );
});

test("however lenient the labels, the wrong city never beats the right one", async () => {
  const perverse = ["1", "2", "3", "4", "5", "6"].flatMap((id) => [
    labelled("аптека в Самаре", inKazan(id), 1),
    labelled("аптека в Казани", inKazan(id), 0),
  ]);
  const judge = await judgeWith(perverse);
  const chanceIn = async (address) =>
    (await verdictOf("аптека в Перми", { name: "Клён", rubric: "Аптека", address }, judge)).probabilities[1];
  expect(await chanceIn("Тула, улица Мира, 1")).toBeLessThanOrEqual(await chanceIn("Пермь, улица Мира, 1"));
});

test("a few labels of one kind do not turn every verdict", async () => {
  const rejected = ["шины", "баня", "пицца", "ключи", "цветы"].map((rubric, at) =>
    labelled(rubric, { id: `${at}`, name: "Угол", rubric }, 0),
  );
  expect((await verdictOf("аптека", inKazan("1"), await judgeWith(rejected))).label).toBe(1);
});
