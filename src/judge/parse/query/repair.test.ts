import { expect, test } from "vitest";
import { pairOf, reader } from "../../judge.fixture.ts";

const repaired = async (query, card) => (await reader.read(pairOf(query, card))).query.text;

test.each([
  ["fgntrf", "аптека"],
  ["FGNTRF", "аптека"],
  ["ремонт rjvgm.nthjd", "ремонт компьютеров"],
  [",fh,thijg", "барбершоп"],
  ["rfat d vjcrdt", "кафе в москве"],
  ["fgntrf 24 xfcf", "аптека 24 часа"],
  ["ibyjvjynf; cg,", "шиномонтаж спб"],
  ["htvjyn ps4", "ремонт ps4"],
  ["htvjyn iphone", "ремонт iphone"],
  ["ремонт шзрщту", "ремонт iphone"],
  ["стоматалогия", "стоматология"],
  ["парикмахреская", "парикмахерская"],
  ["парихмахерская", "парикмахерская"],
  ["маникур", "маникюр"],
  ["гостницы", "гостиницы"],
  ["resturant", "restaurant"],
  ["pharmcy", "pharmacy"],
])("%s is read as %s", async (typed, meant) => {
  expect(await repaired(typed)).toBe(meant);
});

test.each([
  "ремонт ps4",
  "lounge",
  "Lounge bar, Москва",
  "dns",
  "kfc",
  "bmw x5",
  "vr клуб",
  "hdmi кабель",
  "here we go",
  "ptfe tape",
  "витамин d",
  "ёлочные игрушки",
  "мфц",
  "парковый район",
  "compatible toner",
  "hiking spots",
  "message",
  "стволовая клетка",
  "польские злотые",
  "строй рынок",
  "клинок",
  "寿司",
  "???",
])("%s is left as it was typed", async (query) => {
  expect(await repaired(query)).toBe(query);
});

test("a word that the card has is real, and a typo is mended towards the card", async () => {
  expect(await repaired("fgntrf", { name: "Fgntrf Studio" })).toBe("fgntrf");
  expect(await repaired("кракозяброва", { name: "Крокозяброва и партнёры" })).toBe("крокозяброва");
});
