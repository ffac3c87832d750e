import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { theArea } from "./areas.ts";
import { Boundary } from "./boundary.ts";
import { metresBetween } from "./distance.ts";
import { readCollection, readGeoJson } from "./geojson.ts";
import { writeMap } from "./map.ts";
import { periodOf } from "./period.ts";

const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];

test.each([
  [
    "a hole",
    [[box(0, 0, 10, 10), box(4, 4, 6, 6)]],
    [
      [1, 1],
      [0, 5],
      [10, 10],
      [4, 5],
    ],
    [
      [5, 5],
      [11, 5],
    ],
  ],
  ["an island in a hole", [[box(0, 0, 10, 10), box(2, 2, 8, 8)], [box(4, 4, 6, 6)]], [[5, 5]], [[3, 3]]],
  [
    "parts that overlap",
    [[box(0, 0, 6, 6)], [box(4, 4, 9, 9)]],
    [
      [5, 5],
      [8, 8],
    ],
    [[8, 1]],
  ],
  [
    "a ring that crosses itself",
    [
      [
        [
          [0, 0],
          [10, 10],
          [10, 0],
          [0, 10],
        ],
      ],
    ],
    [
      [1, 5],
      [9, 5],
    ],
    [
      [5, 1],
      [5, 9],
    ],
  ],
  [
    "a ring across the antimeridian",
    [[box(170, 0, -170, 10), box(-179, 4, 179, 6)]],
    [
      [175, 5],
      [-175, 5],
      [180, 1],
    ],
    [
      [0, 5],
      [179.5, 5],
      [-169, 5],
    ],
  ],
  [
    "halves split at the antimeridian",
    [[box(170, 0, 180, 10)], [box(-180, 0, -170, 10)]],
    [
      [179.9, 5],
      [-179.9, 5],
    ],
    [[0, 5]],
  ],
  ["longitudes up to 360", [[box(170, 0, 190, 10)]], [[-175, 5]], [[-165, 5]]],
  [
    "the whole world",
    [[box(-180, -90, 180, 90)]],
    [
      [0, 0],
      [179, -80],
    ],
    [],
  ],
  [
    "a ring round a pole",
    [
      [
        [
          [0, -60],
          [120, -60],
          [-120, -60],
          [0, -60],
        ],
      ],
    ],
    [
      [50, -70],
      [-170, -89],
    ],
    [[50, -50]],
  ],
])("a boundary with %s is read as drawn", (_, polygons, inside, outside) => {
  const boundary = new Boundary(polygons);
  expect([...inside, ...outside].filter((point) => boundary.contains(...point))).toEqual(inside);
});

test("the index agrees with a plain ray cast on any ring", () => {
  const point = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
  const property = fc.property(fc.array(point, { minLength: 3, maxLength: 40 }), point, (ring, [lon, y]) => {
    const x = lon + Math.SQRT1_2;
    const crossings = ring.filter(([x1, y1], at) => {
      const [x2, y2] = ring.at(at - 1);
      return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
    });
    fc.pre(!ring.some(([, y1], at) => y1 === y && ring.at(at - 1)[1] === y));
    expect(new Boundary([[ring]]).contains(x, y)).toBe(crossings.length % 2 === 1);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a boundary that has been asked often gives the answers of a fresh one, on its edges too", () => {
  const point = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
  const points = Array.from({ length: 41 * 41 }, (_, at) => [(at % 41) - 20, Math.floor(at / 41) - 20]);
  const property = fc.property(fc.array(point, { minLength: 3, maxLength: 8 }), (ring) => {
    const used = new Boundary([[ring]]);
    const near = [0, 0.001, -0.001, 0.03].flatMap((shift) => points.map(([x, y]) => [x + shift, y + shift / 2]));
    expect(near.filter((one) => used.contains(...one) !== new Boundary([[ring]]).contains(...one))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test("distance goes the short way over the antimeridian", () => {
  expect(metresBetween(179.5, 0, -179.5, 0)).toBeCloseTo(111_195, 0);
});

const WEDNESDAY = new Date("2026-04-01T22:30:00Z");
test.each([
  [{ when: "last week" }, "from 2026-03-23T00:00:00Z until before 2026-03-30T00:00:00Z (UTC)"],
  [
    { when: "на прошлой неделе", timeZone: "Europe/Monaco" },
    "from 2026-03-23T00:00:00+01:00 until before 2026-03-30T00:00:00+02:00 (Europe/Monaco)",
  ],
  [
    { when: "yesterday", timeZone: "UTC+3" },
    "from 2026-04-01T00:00:00+03:00 until before 2026-04-02T00:00:00+03:00 (UTC+3)",
  ],
  [{ when: "last 7 days" }, "from 2026-03-25T22:30:00Z until before 2026-04-01T22:30:00Z (UTC)"],
  [{ when: "2026-02" }, "from 2026-02-01T00:00:00Z until before 2026-03-01T00:00:00Z (UTC)"],
  [
    { from: "01.02.2026", to: "2026-02-03 10:00+02:00" },
    "from 2026-02-01T00:00:00Z until before 2026-02-03T08:00:00Z (UTC)",
  ],
  [{}, "all the data"],
])("%j is %s", (asked, text) => expect(periodOf(asked, WEDNESDAY).text).toBe(text));

test.each([
  [{ from: "2026-02-01", to: "2026-02-01" }, /is empty.*day after/],
  [{ from: "01/02/2026" }, /Cannot read "01\/02\/2026"/],
  [{ when: "today", timeZone: "Moscow" }, /no time zone "Moscow"/],
])("%j is refused", (asked, message) => expect(() => periodOf(asked, WEDNESDAY)).toThrow(message));

const AREAS = [
  ["a", "Ghana", "Гана"],
  ["b", "Guinea"],
  ["c", "Papua New Guinea"],
  ["d", "Japan"],
  ["e", "Japan"],
  ["f", "Басманный район"],
  ["g", "Laguna de Términos"],
].map(([id, name, ...aliases]) => ({ id, name, aliases }));
const find = (wanted) => theArea(AREAS, wanted, ({ id, name }) => ({ id, name }), "Import one.").id;

test("an area is found by its id, or by any form of its name", () => {
  expect(
    ["e", "Ghana's EEZ", "ИЭЗ Ганы", "guinea", "басманном", "laguna de terminos", "Papua"].map(find).join(""),
  ).toBe("eaabfgc");
});

test("a name that several areas share gives the candidates, and an unknown one the mend", () => {
  expect(() => find("Japan")).toThrow(/any of 2 areas.*\n {2}d \| Japan\n {2}e \| Japan/);
  expect(() => find("Atlantis")).toThrow('No area is called "Atlantis". Import one.');
});

test.each([
  [{ type: "Point", coordinates: [4187591, 7509137] }, /feature 1: .*not a longitude and then a latitude/],
  [{ type: "Polygon", coordinates: [[1, 2]] }, /not numbers nested/],
  [{ type: "FeatureCollection", features: [], crs: { properties: { name: "EPSG:3857" } } }, /is in EPSG:3857/],
  [[1], /is not GeoJSON/],
])("%j is refused as GeoJSON", (json, message) => {
  expect(() => readGeoJson(join(scratchFolder({ "a.json": JSON.stringify(json) }), "a.json"), "a.json")).toThrow(
    message,
  );
});

test("a name stays text in a map's page, and its GeoJSON reads back", async () => {
  const name = "</script><img src=x>{{leaflet}}";
  const features = [{ geometry: { type: "Point", coordinates: [7, 43] }, properties: { name } }];
  const { html, geojson } = await writeMap(
    { title: name, captions: [], credit: "", layers: [{ name: "All", features }] },
    join(scratchFolder(), "m.html"),
  );
  expect(readFileSync(html, "utf8")).not.toContain("<img src=x>");
  expect(readGeoJson(geojson, "m")).toMatchObject([{ properties: { name, layer: "All" } }]);
});

test.each(["utf-16", "windows-1251"])("GeoJSON in %s is read, with a note that names it", (encoding) => {
  const properties = { name: "Кофейня на Тверской улице" };
  const path = join(scratchFolder({}), "a.geojson");
  writeFileSync(path, iconv.encode(JSON.stringify({ type: "Feature", properties, geometry: null }), encoding));
  expect(readCollection(path, "a")).toMatchObject({
    features: [{ properties }],
    notes: [expect.stringContaining(`read as ${encoding}`)],
  });
});
