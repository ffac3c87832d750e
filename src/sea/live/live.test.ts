import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.ts";
import { contextWith, run } from "../../agent/context.fixture.ts";
import { periodOf } from "../../geo/period.ts";
import { SEA_COMMANDS } from "../commands.ts";
import { gfwServer, NOW, START, skylightServer, worldOf } from "./services.fixture.ts";
import { liveSource } from "./source.ts";

const KEY = "a-secret-key-1234";
afterEach(() => vi.unstubAllEnvs());

async function open(name, world, workspace = scratchFolder()) {
  const server = await (name === "gfw" ? gfwServer : skylightServer)(world);
  for (const variable of ["GFW_URL", "SKYLIGHT_URL"]) vi.stubEnv(variable, server.origin);
  for (const variable of ["GFW_API_TOKEN", "SKYLIGHT_API_KEY"]) vi.stubEnv(variable, KEY);
  const source = () => liveSource(name, { workspace, now: NOW, signal: new AbortController().signal, backoffMs: 0 });
  const ask = ({ from = "2026-03-01", to = "2026-03-10", ...rest } = {}) => ({
    zone: "Ghana",
    types: [],
    period: periodOf({ from, to }, NOW),
    ...rest,
  });
  return { server, source, ask, events: (asked) => source().events(ask(asked)) };
}

test("an area id that Skylight does not know is refused, and never brings the world's events", async () => {
  const { events, server } = await open("skylight", worldOf(2));
  await expect(events({ zone: "aoi-typo" })).rejects.toThrow(/No zone is called "aoi-typo"/);
  expect(server.calls.filter(({ body }) => body.query.includes("searchEventsV2"))).toEqual([]);
  expect(await events()).toMatchObject({
    complete: true,
    rows: [{ id: "e0", vessel: "627000001" }, { id: "e1" }],
    about: { boundary: { id: "aoi-1" } },
  });
});

test("more events than Skylight's cap of 10,000 are all collected, unless they share one time", async () => {
  const all = await (await open("skylight", worldOf(10_700, { tie: 7 }))).events();
  expect([all.rows.length, all.complete]).toEqual([10_700, true]);
  const tied = await (await open("skylight", worldOf(10_700, { tie: 20_000 }))).events();
  expect([tied.rows.length < 10_700, tied.complete]).toEqual([true, false]);
});

test("a period older than Skylight keeps is cut and called incomplete, or refused", async () => {
  const { events } = await open("skylight", worldOf(1));
  expect(await events({ from: "2023-01-01" })).toMatchObject({
    complete: false,
    rows: [{}],
    notes: [expect.stringContaining("keeps nothing"), expect.anything()],
  });
  await expect(events({ from: "2023-01-01", to: "2023-02-01" })).rejects.toThrow(/keeps about/);
});

test.each([
  ["skylight", "2026-03-19T00:00:00Z"],
  ["gfw", "2026-03-17T00:00:00Z"],
])("%s's late data makes a recent period incomplete", async (name, cutOff) => {
  expect(await (await open(name, worldOf(1))).events({ to: "2026-03-20" })).toMatchObject({
    complete: false,
    about: { cutOff },
  });
});

test.each([
  { errors: [{ message: "no", extensions: { code: "UNAUTHENTICATED" } }] },
  { data: { reply: { records: null } } },
])("a token that lapses with status 200 is renewed, and a key is reported", async (body) => {
  const world = worldOf(1, {
    before: ({ headers }) => (/number-0|secret/.test(headers.authorization) ? { body } : undefined),
  });
  const { events } = await open("skylight", world);
  vi.stubEnv("SKYLIGHT_API_KEY", "");
  vi.stubEnv("SKYLIGHT_USERNAME", "me");
  vi.stubEnv("SKYLIGHT_PASSWORD", "password");
  expect((await events()).rows).toHaveLength(1);
  vi.stubEnv("SKYLIGHT_API_KEY", KEY);
  await expect(events()).rejects.toThrow(/did not accept the account/);
});

test("an imported zone goes to Skylight whole, a polygon at a time, and its events count once", async () => {
  const coordinates = [0, 5].map((x) => [
    [
      [x, 0],
      [x + 1, 0],
      [x, 1],
      [x, 0],
    ],
  ]);
  const context = contextWith({
    "z.geojson": JSON.stringify({
      type: "Feature",
      properties: { name: "Mine" },
      geometry: { type: "MultiPolygon", coordinates },
    }),
  });
  await run(SEA_COMMANDS[0], { file: "z.geojson" }, context);
  const { events, server } = await open("skylight", worldOf(3), context.workspace);
  expect((await events({ zone: "Mine" })).rows).toHaveLength(3);
  expect(
    server.calls.flatMap(({ body }) => body.variables.input.intersectsGeometry ?? []).map((one) => one.coordinates),
  ).toEqual(coordinates);
  await expect(events({ zone: "Mine", types: ["gap"] })).rejects.toThrow(/no gap events/);
});

test("Skylight's track is read past its first page", async () => {
  const { source, ask } = await open("skylight", worldOf(7, { pageSize: 3 }));
  const { rows, complete } = await source().track(ask({ vessel: "627000001" }));
  expect([rows.length, rows[0].meanKnots, complete]).toEqual([7, 3.5, true]);
});

test("a mirrored encounter counts once, and both its vessels are listed", async () => {
  const world = worldOf(1, { pageSize: 1 });
  world.events[0].isMeeting = true;
  const { events, source, ask } = await open("gfw", world);
  expect(await events({ vesselType: "fishing" })).toMatchObject({
    complete: true,
    rows: [{ type: "rendezvous", vessel: "627000001", other: "627000002", end: null, lon: -1 }],
  });
  expect(await source().vessels(ask())).toMatchObject({
    complete: false,
    rows: [{ vessel: "627000001" }, { vessel: "627000002" }],
  });
});

test("an MMSI is turned into all of Global Fishing Watch's ids for it, and a period into whole days", async () => {
  const { events, server } = await open("gfw", worldOf(2));
  expect(
    (await events({ vessel: "627000002", from: "2026-03-02T00:00:10", to: "2026-03-02T12:00" })).rows,
  ).toHaveLength(1);
  expect(server.calls.at(-1).body).toMatchObject({
    vessels: ["old", "new"],
    region: { id: "8400" },
    startDate: "2026-03-02",
    endDate: "2026-03-03",
  });
});

test("a refusal is an error without the key, and never an empty list", async () => {
  const { events } = await open(
    "gfw",
    worldOf(2, { before: () => ({ status: 401, body: { error: `invalid token ${KEY}` } }) }),
  );
  await expect(events()).rejects.toThrow(/401.*invalid token \[key\].*GFW_API_TOKEN/);
});

const FAULTS = {
  busy: { status: 429, body: "" },
  down: { status: 503, body: "" },
  refused: { status: 403, body: "" },
  cut: "cut",
  reset: "reset",
};

test.each(["skylight", "gfw"])(
  "for any page size, fault and shift, %s's events are the server's, or are called incomplete",
  async (name) => {
    const world = worldOf(0);
    const { events } = await open(name, world);
    const happening = fc.tuple(
      fc.constantFrom("nothing", "nothing", "late", "edit", "move", "drop", ...Object.keys(FAULTS)),
      fc.nat(),
    );
    const outcomes = { whole: 0, incomplete: 0 };
    const property = fc.asyncProperty(
      fc.nat(24),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1, max: 8 }),
      fc.array(happening, { maxLength: 16 }),
      async (count, pageSize, tie, script) => {
        let clock = START + 1e6;
        const left = [...script];
        const before = () => {
          const [what, number] = left.shift() ?? [];
          const [at, start] = [number % world.events.length, START + (number % 700) * 1000];
          if (what === "late") world.events.push({ id: `late${clock}`, start, updated: ++clock });
          if (what === "drop") world.events.splice(at, 1);
          if ((what === "edit" || what === "move") && world.events[at])
            Object.assign(world.events[at], { updated: ++clock }, what === "move" && { start });
          return FAULTS[what];
        };
        Object.assign(world, worldOf(count, { pageSize, tie, before }));
        const found = await events().catch((error) => {
          expect(error.name).toBe("CallError");
          return { complete: false };
        });
        outcomes[found.complete ? "whole" : "incomplete"]++;
        if (found.complete)
          expect(found.rows.map(({ id }) => id).sort()).toEqual(world.events.map(({ id }) => id).sort());
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
    // Calling everything incomplete would keep the property too.
    expect(outcomes.whole).toBeGreaterThan(outcomes.incomplete);
    expect(outcomes.incomplete).toBeGreaterThan(0);
  },
);
