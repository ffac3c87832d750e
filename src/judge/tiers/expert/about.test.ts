import { expect, test } from "vitest";
import { pairOf, reader, vocabulary } from "../../judge.fixture.ts";
import { isAbout } from "./about.ts";

test.each([
  ["Старая груша", "В «Старой груше» открылась веранда", true],
  ["Кафе Старая груша", "Staraya grusha, Казань, ул. Баумана 5", true],
  ["Старая груша", "Лучшие кафе Казани с верандой", false],
  ["Старая груша", "Старая груша в Новосибирске", false],
  ["Старая груша", "Старая груша: Казань, улица Декабристов, 21", false],
  ["Старая груша", "Кафе с верандой. Missing: Старая груша", false],
  ["Кафе", "Кафе с верандой в Казани", false],
  ["Кафе", "Кафе на Баумана, 5", true],
])("for «%s» on Баумана in Казань, «%s» is about it: %s", async (name, text, expected) => {
  const reading = await reader.read(pairOf("веранда", { name, rubric: "Кафе", address: "Казань, улица Баумана, 5" }));
  expect(isAbout(reading, { url: null, title: "", text }, vocabulary)).toBe(expected);
});
