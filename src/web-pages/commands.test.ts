import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { contextWith, run } from "../agent/context.fixture.ts";
import { CallError, Stop } from "../calls/errors.ts";
import { WEB_COMMANDS } from "./commands.ts";
import { urlKey } from "./duplicates.ts";
import { site } from "./site.fixture.ts";

const [search, read] = WEB_COMMANDS;
const html = (...texts) =>
  `<html><head><title>Guide</title></head><body>${texts.map((text, at) => `<h2>Part ${at}</h2><p>${`${text} `.repeat(20)}</p>`).join("")}</body></html>`;

/** `answers` gives, for each query, an error or the paths found. */
function searching({ origin, host }, answers, overrides) {
  const find = async (query) => {
    if (answers[query] instanceof Error) throw answers[query];
    return {
      results: answers[query].map((path) => ({ url: origin + path, title: "Found", text: `Ferry at ${path}` })),
    };
  };
  const context = contextWith({}, { allowedHosts: [host], search: find, ...overrides });
  return run(search, { queries: Object.keys(answers) }, context);
}

test("a page in windows-1251 is read", async () => {
  const bytes = iconv.encode(html("Аптека открыта до девяти."), "windows-1251");
  const page = (response) => response.writeHead(200, { "content-type": "text/html; charset=Windows-1251" }).end(bytes);
  const { origin, host } = await site({ "/": page });
  const { rows } = await run(read, { url: origin }, contextWith({}, { allowedHosts: [host] }));
  expect(rows[0]).toMatchObject({ url: `${origin}/`, title: "Guide", text: expect.stringContaining("Аптека открыта") });
});

test("a question keeps the passages that bear on it, or says that none does", async () => {
  const { origin, host } = await site({ "/": html("Soup is served daily.", "The ferry leaves at nine.") });
  const ask = (question) => run(read, { url: origin, question }, contextWith({}, { allowedHosts: [host] }));
  expect((await ask("ferry")).rows).toMatchObject([{ text: expect.stringContaining("leaves at nine") }]);
  expect(await ask("zebra")).toMatchObject({ rows: { length: 2 }, notes: [expect.stringMatching(/No passage/)] });
});

test("URLs that differ only in fragment, tracking or www are one page", () => {
  expect(urlKey("http://www.a.invalid/p/?utm_source=x&b=2&a=1#top")).toBe(urlKey("https://a.invalid/p?a=1&b=2"));
  expect(urlKey("https://a.invalid/p?id=1")).not.toBe(urlKey("https://a.invalid/p?id=2"));
});

test("a page found twice is read once, and a mirror's passage is given once", async () => {
  const page = html("The ferry leaves at nine.", "Soup is served daily.");
  const server = await site({ "/a": page, "/mirror": page });
  const output = await searching(server, { ferry: ["/a", "/mirror"], "ferry times": ["/a?utm_source=x#top"] });
  expect(server.requests).toHaveLength(2);
  expect(output).toMatchObject({ summary: "searched 2 queries, read 2 pages", complete: true, show: 1 });
  expect(output.rows).toMatchObject([{ url: `${server.origin}/a` }]);
});

test("a long page does not crowd out the rest", async () => {
  const long = html(...Array.from({ length: 12 }, (_, at) => `Ferry ${at} is a ferry.`));
  const server = await site({
    "/long": long,
    "/short": html("Buses, trams, trains and a ferry stop near the square."),
  });
  const { rows } = await searching(server, { ferry: ["/long", "/short"] });
  expect(rows).toHaveLength(8);
  expect(rows.map(({ url }) => url)).toContain(`${server.origin}/short`);
});

test("a page that cannot be read gives way to its snippet, with a note", async () => {
  expect(await searching(await site({}), { ferry: ["/gone"] })).toMatchObject({
    summary: "searched 1 query, read 0 pages",
    rows: [{ place: "search snippet", text: "Ferry at /gone" }],
    notes: [expect.stringMatching(/HTTP 404.*snippet/)],
  });
});

test("a search result with a private address is not read", async () => {
  const server = await site({ "/a": html("The ferry is private.") });
  expect((await searching(server, { ferry: ["/a"] }, { allowedHosts: [] })).notes[0]).toMatch(/--allow-host/);
  expect(server.requests).toEqual([]);
});

test("some queries failing is incomplete, all failing is an error, and a Stop is thrown on", async () => {
  const server = await site({ "/a": html("The ferry leaves at nine.") });
  const [down, stop] = [new CallError("passing", "It is down."), new Stop("No quota.")];
  expect(await searching(server, { ferry: ["/a"], boat: down })).toMatchObject({
    complete: false,
    notes: ['The search for "boat" failed: It is down.'],
  });
  await expect(searching(server, { ferry: down, boat: down })).rejects.toThrow("The search failed: It is down.");
  await expect(searching(server, { ferry: ["/a"], boat: stop })).rejects.toBe(stop);
});

test("a search that finds nothing says so", async () => {
  const output = await searching(await site({}), { ferry: [] });
  expect(output).toMatchObject({ rows: [], complete: true, notes: [expect.stringMatching(/found nothing/)] });
});

test("without a search provider the command names the flags", async () => {
  expect(search.lacks(contextWith())).toMatch(/--search tavily/);
  await expect(run(search, { queries: ["a"] }, contextWith())).rejects.toThrow(/--search tavily/);
});
