// What the judge knows with no labels and no model, through the columns that users have.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { judge, learn, openJudge } from "../src/index.ts";
import { scratchFolder } from "./scratch.ts";

const workspace = mkdtempSync(join(tmpdir(), "lotsman-test-"));
let opened;
beforeAll(async () => {
  opened = await openJudge({ workspace });
});
afterAll(() => opened.close().then(() => rmSync(workspace, { recursive: true })));

const PHARMACY = { name: "Green Cross", category: "Pharmacy" };
const CAFE = { name: "Fern", category: "Cafe", address: "3 Park Row, Leeds" };
const КАФЕ = { name: "Липа", category: "Кафе", address: "Казань, улица Ленина, 5" };
const LONDON = { user_lat: 51.5074, user_lon: -0.1278 };
const [EDINBURGH, GATWICK] = [
  { lat: 55.9533, lon: -3.1883 },
  { lat: 51.15, lon: -0.18 },
];

/** The kinds of constraint that are broken, or else the label. */
async function outcomeOf(query, card) {
  const [{ label, evidence, error }] = await opened.judge([{ query, ...card }]);
  return error ?? (evidence.flatMap(({ kind }) => kind ?? []).join() || label);
}

test.each([
  ["pharmacy near me", { ...PHARMACY, ...LONDON, lat: 51.508, lon: -0.128 }, 1],
  ["pharmacy near me", { ...PHARMACY, ...LONDON, ...GATWICK }, "distance"],
  ["airport near me", { name: "Gatwick", category: "Airport", ...LONDON, ...GATWICK }, 1],
  ["pharmacy near me", { ...PHARMACY, distance_km: "534" }, "distance"],
  ["pharmacy in Edinburgh", { ...PHARMACY, ...LONDON, ...EDINBURGH }, 1],
  ["pharmacy", { ...PHARMACY, ...LONDON, viewport: "-3.3,55.9,-3.1,56", ...EDINBURGH }, 1],
  ["pharmacy near me", { ...PHARMACY, ...LONDON, viewport: [-3.3, 55.9, -3.1, 56], ...EDINBURGH }, "distance"],
  ["pharmacy", { ...PHARMACY, viewport: "179,-17,-179,-16", coordinates: [-179.9, -16.5] }, 1],
  ["кафе рядом", { ...КАФЕ, user_city: "Омск" }, "distance"],
  ["кафе рядом", { ...КАФЕ, user_lat: "55,79", user_lon: "49,12" }, 1],
  ["Louvre museum", { name: "Louvre", category: "Museum", ...LONDON, lat: 48.86, lon: 2.34 }, 1],
  ["pharmacy near me", { ...PHARMACY, user_lat: "5.595E+01", user_lon: "3.19° W", ...EDINBURGH }, 1],
  ["pharmacy", { ...PHARMACY, user_lat: "#DIV/0!", user_lon: 0 }, expect.stringContaining("out of range")],
  ["pharmacy", { ...PHARMACY, user_lat: 151, user_lon: 0 }, expect.stringContaining("out of range")],

  ["cafe paris texas", { ...CAFE, address: "5 Rue Cler, Paris, France" }, "place"],
  ["cafe paris tx", { ...CAFE, address: "3035 Lamar Ave, Paris, TX" }, 1],
  ["cafe in london", { ...CAFE, address: "9 Dundas St, London, ON" }, "place"],
  ["cafe in boise", { ...CAFE, address: "3 Main St, Spokane, WA" }, "place"],
  ["cafe in nyc", { ...CAFE, address: "210 Bedford Ave, Brooklyn, NY 11249" }, 1],
  ["кафе в Мышкине", { ...КАФЕ, address: "Углич, улица Ленина, 5" }, "place"],
  ["mobile phone repair", { name: "Fixit", category: "Phone repair", address: "1 Main St, Austin, TX" }, 1],

  ["cafe in london", { ...CAFE, address: "44 London Road, Manchester" }, "place"],
  ["cafe oxford street", { ...CAFE, address: "44 Regent Street, London" }, "street"],
  ["cafe on fifth avenue", { ...CAFE, address: "350 5th Ave, New York, NY" }, 1],
  ["кафе на ленина 5", КАФЕ, 1],
  ["кафе на ленина 120", КАФЕ, "street"],
  ["кафе метро Сокол", { ...КАФЕ, address: "Москва, улица Мира, 1", metro: "Выхино" }, "street"],

  ["cafe", { ...CAFE, business_status: "CLOSED_PERMANENTLY" }, "closed"],
  ["кафе", { ...КАФЕ, status: "Больше не работает" }, "closed"],
  ["cafe", { ...CAFE, name: "Fern (closed)" }, "closed"],
  ["cafe", { ...CAFE, reviews: "The bakery next door closed down." }, 1],
  ["cafe open now", { ...CAFE, hours: "09:00-17:00", query_time: "2026-03-15T23:30" }, "hours"],
  ["cafe open now", { ...CAFE, hours: "Sat 6pm-2am", query_time: "2026-03-15T01:30" }, 1],
  ["cafe open now", { ...CAFE, ...EDINBURGH, hours: "9:00-17:00", query_time: "2026-07-15T08:30Z" }, 1],
  ["cafe open Monday", { ...CAFE, hours: "Daily except Mondays, 10-17" }, "hours"],
  ["кафе в субботу", { ...КАФЕ, hours: { пн: "9-18", сб: "выходной" } }, "hours"],

  ["cafe with outdoor seating", { ...CAFE, reviews: "No outdoor seating, sadly." }, "amenity"],
  ["cafe with outdoor seating", { ...CAFE, reviews: "We sat on the terrace." }, 1],
  ["dog friendly cafe", { ...CAFE, reviews: "Friendly staff, but dogs aren't allowed." }, "amenity"],
  ["cafe with parking", { ...CAFE, reviews: "No problem parking." }, 1],
  ["cafe without live music", { ...CAFE, reviews: "Live music every night." }, "amenity"],
  ["gluten free cafe", { ...CAFE, description: "We have no gluten-free bread." }, "amenity"],
  ["кафе с верандой", { ...КАФЕ, reviews: "Веранды, к сожалению, нет." }, "amenity"],
  ["кафе с камином", { ...КАФЕ, reviews: "Камина тут нет." }, "amenity"],
  ["wheelchair accessible cafe", { ...CAFE, wheelchair_accessible: true }, 1],
  ["кафе с верандой", { ...КАФЕ, attributes: { OutdoorSeating: "False" } }, "amenity"],

  ["kfc", { name: "Kentucky Fried Chicken", category: "Fast food" }, 1],
  ["starbucks", { ...CAFE, reviews: "Better than Starbucks." }, "brand"],
  ["mcdonalds", { name: "McDonald & Sons", category: "Plumber" }, "brand"],
  ["target", { name: "Target Shooting Range", category: "Shooting range" }, "brand"],
  ["ремонт айфонов", { name: "Мастер", category: "Ремонт телефонов" }, 1],

  ["joes cafe", { ...CAFE, name: "Joe's" }, 1],
  ["sun flower cafe", { ...CAFE, name: "Sunflower" }, 1],
  ["loewenhof", { ...CAFE, name: "Löwenhof" }, 1],
  ["strassenbahn lodka", { ...CAFE, name: "Straßenbahn Łódka" }, 1],
  ["saint olave", { ...CAFE, name: "St. Olave" }, 1],

  ["hot dog", { name: "Hot Paws Dog Grooming", category: "Pet groomer" }, 0],
  ["ремонт айфонов", { name: "Колесо ремонт айфонов", category: "Шиномонтаж" }, 0],
  ["how do bees make honey", { text: "Wasps build how do nests bees from make paper honey each spring." }, "stuffing"],
  ["how do bees make honey", { text: "How do bees make honey? They gather nectar." }, 1],

  ["кафе в пределах тысячи", { ...КАФЕ, price: "от 2.500р" }, "price"],
  ["кафе до 2 000 руб", { ...КАФЕ, price: "1 500–2 500" }, 1],
  ["cafe under $1,000", { ...CAFE, price: "$1,500.00" }, "price"],
])("«%s» with %j gives %s", async (query, card, wanted) => {
  expect(await outcomeOf(query, card)).toEqual(wanted);
});

test("a reason gives the distance, and a waived constraint is not judged", async () => {
  const far = [{ query: "pharmacy near me", ...PHARMACY, ...LONDON, ...EDINBURGH }];
  expect((await opened.judge(far))[0].reason).toContain("534 km from the searcher");
  expect((await judge(far, { workspace, waive: ["location"] })).verdicts[0].label).toBe(1);
  await expect(judge(far, { workspace, waive: ["location"], enforce: ["all"] })).rejects.toThrow(
    "both enforce and waive",
  );
});

test("one query from two cities is two pairs", async () => {
  const rows = [LONDON, { user_lat: 55.95, user_lon: -3.19 }].map((from, label) => ({
    query: "pharmacy near me",
    id: "a",
    ...PHARMACY,
    ...EDINBURGH,
    ...from,
    label,
  }));
  const options = { workspace: scratchFolder() };
  expect(await learn([rows], options)).toMatchObject({ added: 2, conflicts: [] });
  expect(await learn([rows], options)).toMatchObject({ unchanged: 2 });
  expect((await judge(rows, { ...options, reuseLabels: true })).verdicts.map(({ label }) => label)).toEqual([0, 1]);
});

test.each([
  [1500, [500, 4000]],
  [30_000, [15_000, 90_000]],
])("labels that end a pharmacy's reach at %d m move it there", async (reach, distances) => {
  const pairAt = (distance_m, id) => ({ query: "pharmacy near me", id, ...PHARMACY, name: `Shop ${id}`, distance_m });
  const rows = Array.from({ length: 150 }, (_, at) => Math.round(100 * 1.05 ** at)).map((metres, id) => ({
    ...pairAt(metres, id),
    label: Number(metres < reach),
  }));
  const options = { workspace: scratchFolder() };
  await learn([rows], options);
  expect(
    (
      await judge(
        distances.map((metres) => pairAt(metres, `new ${metres}`)),
        options,
      )
    ).verdicts.map(({ label }) => label),
  ).toEqual([1, 0]);
});

test("another language, and instructions with no model, are each warned of once", async () => {
  const rows = ["дәріхана", "şifa eczanesi"].map((query) => ({ query, ...PHARMACY }));
  const { notes, verdicts } = await judge(rows, { workspace, instructions: "README.md" });
  expect(notes.filter((note) => /neither Russian nor English|--instructions/.test(note))).toHaveLength(2);
  expect(verdicts[0].confidence).toBeLessThan(0.8);
});

test("a verdict has its label's meaning and its expected grade", async () => {
  const [verdict] = (await judge([{ query: "pharmacy", ...PHARMACY }], { workspace, scale: "0-3" })).verdicts;
  expect(verdict).toMatchObject({
    label: 3,
    labelMeaning: "perfect",
    expectedGrade: expect.closeTo(3 * verdict.probabilities[3], 3),
  });
});

test("every word that a reason quotes is in the card or the query", async () => {
  const rows = readFileSync("bench/hard-pairs/develop.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const anyRow = fc.constantFrom(...rows);
  const pairs = fc
    .sample(fc.tuple(anyRow, anyRow, fc.boolean()), { seed: 1, numRuns: 400 })
    .map(([{ kind, label, ...row }, { query }, isMixed]) => (isMixed ? { ...row, query } : row));
  const wordsIn = (text) =>
    text
      .toLowerCase()
      .replaceAll("ё", "е")
      .match(/\p{L}+/gu) ?? [];
  for (const [at, { reason, repairedQuery = "" }] of (await opened.judge(pairs)).entries()) {
    const text = JSON.stringify(pairs[at]);
    const known = new Set(wordsIn(`${text} ${text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")} ${repairedQuery}`));
    const quoted = wordsIn((reason.match(/«[^«»]*»/g) ?? []).join(" "));
    expect([reason, quoted.filter((word) => !known.has(word))]).toEqual([reason, []]);
  }
});

test.each([
  ["detroit style pizza", { ...CAFE, category: "Pizza restaurant" }],
  ["hotel near seattle", { name: "Regency", category: "Hotel", address: "900 Bellevue Way NE, Bellevue, WA" }],
  [
    "dentist 10001",
    { name: "Tend", category: "Dentist", address: "220 W 26th St, New York 10001", user_city: "Omaha" },
  ],
  ["mexican street tacos", { ...CAFE, category: "Mexican restaurant" }],
  ["кафе пр-т ленина", { ...КАФЕ, address: "Казань, просп. Ленина, 5" }],
  ["кафе на Бауманской", { ...КАФЕ, metro: "Бауманская" }],
  ["24 hour atm", { name: "Oak", category: "Bank", hours: "Mon-Fri 9am-5pm", services: "24 hour ATM" }],
  ["ruby tuesday", { name: "Ruby Tuesday", category: "Restaurant", hours: "Wed-Sun 11am-10pm" }],
  ["cafe open now", { ...CAFE, hours: "Tue 11:00-14:00; Tue 17:00-22:00", query_time: "2025-03-11T12:00" }],
  [
    "кафе открыто сейчас",
    { ...КАФЕ, hours: "10:00-22:00, бизнес-ланч пн-пт 12:00-16:00", query_time: "2025-03-11T19:00" },
  ],
  ["кафе без предоплаты", { ...КАФЕ, description: "Предоплата не нужна" }],
  ["no contract gym", { name: "Iron", category: "Gym", description: "Never sign a contract again." }],
  ["cafe with wifi", { ...CAFE, description: "No wifi password needed" }],
  ["laptop repair", { name: "FixIt", category: "Computer repair", reviews: "My laptop was broken. They fixed it." }],
  ["кафе", { ...КАФЕ, reviews: "Кухня закрылась в 22, но нас накормили" }],
  ["hilton", { name: "Hampton Inn by Hilton", category: "Hotel" }],
  ["кафе с бесплатной парковкой", { ...КАФЕ, price: "1500 ₽" }],
])("%s only looks like a broken constraint", async (query, card) => {
  expect(await outcomeOf(query, card)).toBeTypeOf("number");
});

test.each([
  ["cafe within 1 mile", { ...CAFE, distance_m: 1500 }, 1],
  ["cafe within 1 mile", { ...CAFE, distance_m: 1700 }, "distance"],
  ["кафе в 500 метрах", { ...КАФЕ, distance_m: 900 }, "distance"],
  ["cafe 100 north main st", { ...CAFE, address: "100 South Main St, Denver, CO" }, "street"],
  ["cafe", { ...CAFE, description: "This location has closed." }, "closed"],
])("%s is held to what it states", async (query, card, outcome) => {
  expect(await outcomeOf(query, card)).toBe(outcome);
});
