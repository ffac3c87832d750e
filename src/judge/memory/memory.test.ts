import { expect, test } from "vitest";
import { judgeWith, labelled, pairOf } from "../judge.fixture.ts";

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
