import { expect, test } from "vitest";
import { judgeWith, labelled, pairOf } from "../judge.fixture.ts";
import { mergeLabels } from "./merge.ts";

const linden = { id: "1", name: "Липа", rubric: "Аптека", address: "Казань, улица Мира, 1" };

test("recall finds the same query, a like query, the same organisation and the same rubric, and nothing else", async () => {
  const { reader, memory } = await judgeWith([
    labelled("Детские витамины", { id: "same query", name: "Сад", rubric: "Рынок" }, 0),
    labelled("витамины для взрослых", { id: "like query", name: "Сила", rubric: "Спортивное питание" }, 1),
    labelled("бинт", linden, 1),
    labelled("пластырь", { id: "same rubric", name: "Клён", rubric: "Аптека" }, 1),
    labelled("шиномонтаж", { id: "stranger", name: "Колесо", rubric: "Автосервис" }, 1),
  ]);
  const recalled = memory.recall(await reader.read(pairOf("витамины детские", linden)));
  expect(recalled.map(({ example }) => example.pair.id).sort()).toEqual([
    "1",
    "like query",
    "same query",
    "same rubric",
  ]);
});

test("neither a pair nor any copy of it is recalled for it", async () => {
  const { reader, memory } = await judgeWith([
    labelled("аптека", linden, 1),
    labelled("АПТЕКИ!", linden, 1),
    labelled("аптека", { ...linden, id: "copy" }, 1),
    labelled("аптека", { name: "Липа", rubric: "Аптека" }, 1),
    labelled("аптека", { ...linden, id: "branch", address: "Казань, улица Мира, 99" }, 1),
  ]);
  const recalled = memory.recall(await reader.read(pairOf("аптека", linden)));
  expect(recalled.map(({ example }) => example.pair.id)).toEqual(["branch"]);
});

test("a correction takes the old label's place and keeps the fuller card", () => {
  const stored = [{ ...labelled("аптека", linden, 0), id: 7 }];
  const { changes, corrections, added } = mergeLabels(stored, [labelled("Аптека", { id: "1" }, 1)]);
  expect(changes).toMatchObject([{ id: 7, grade: 2, pair: { card: stored[0].pair.card } }]);
  expect([corrections.length, added]).toEqual([1, 0]);
});

test("of two labels for one pair the later wins, and learning both again changes nothing", () => {
  const incoming = [labelled("аптека", linden, 0), labelled("аптека", linden, 1)];
  const first = mergeLabels([], incoming);
  expect(first).toMatchObject({ changes: [{ grade: 2 }], conflicts: [incoming], repeated: 1 });
  expect(mergeLabels([{ ...first.changes[0], id: 1 }], incoming)).toMatchObject({ changes: [], unchanged: 1 });
});

test("ids that only number the rows of two files do not merge their cards", () => {
  const stored = [{ ...labelled("аптека", linden, 1), id: 1 }];
  expect(mergeLabels(stored, [labelled("аптека", { id: "1", name: "Колесо" }, 0)]).added).toBe(1);
});

test.each([
  ["passages", { id: "1", other: "Aspirin is a pain killer" }, { id: "1", other: "Tyres and wheels" }],
  ["names with a word in common", { id: "1", name: "Аптека Липа" }, { id: "1", name: "Ветеринарная аптека Зоо" }],
  ["a name that is the other's rubric", { name: "Аптека", rubric: "Аптека" }, { name: "Липа", rubric: "Аптека" }],
])("two cards are not taken for one: %s", (_, first, second) => {
  expect(mergeLabels([], [labelled("аспирин", first, 1), labelled("аспирин", second, 0)]).added).toBe(2);
});
