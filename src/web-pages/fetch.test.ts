import zlib from "node:zlib";
import { expect, test } from "vitest";
import { contextWith } from "../agent/context.fixture.ts";
import { fetchPage } from "./fetch.ts";
import { site } from "./site.fixture.ts";

// Every URL and every resolved address here is the test's own server, so a broken guard reaches nothing else.
const resolve = async () => ["127.0.0.1"];
const allowing = (...allowedHosts) => contextWith({}, { allowedHosts });
const fetchFrom = ({ origin, host }, settings) => fetchPage(origin, allowing(host), settings);
const redirect = (location) => (response) => response.writeHead(302, { location }).end();
const packed = (encoding, bytes) => (response) => response.writeHead(200, { "content-encoding": encoding }).end(bytes);
const drip = (response) => {
  const timer = setInterval(() => response.write("a"), 20);
  response.on("close", () => clearInterval(timer));
};

test.each(["127.0.0.1", "2130706433", "0x7f.1", "0177.0.0.1", "[::ffff:127.0.0.1]", "shop.invalid"])(
  "loopback written as %s is refused before any request",
  async (host) => {
    const { port, requests } = await site({ "/": "private" });
    await expect(fetchPage(`http://${host}:${port}`, allowing(), { resolve })).rejects.toThrow(/--allow-host/);
    expect(requests).toEqual([]);
  },
);

test("a redirect from an allowed host to a private one is refused", async () => {
  const inner = await site({ "/": "private" });
  const outer = await site({ "/": redirect(inner.origin) });
  await expect(fetchFrom(outer)).rejects.toThrow(`--allow-host ${inner.host}`);
  expect(inner.requests).toEqual([]);
});

test("the request goes to the address that was checked, and says who asks", async () => {
  const { port, requests } = await site({ "/": "hello" });
  const page = await fetchPage(`http://shop.invalid:${port}`, allowing("shop.invalid"), { resolve });
  expect(page.bytes.toString()).toBe("hello");
  expect(requests[0].headers.host).toBe(`shop.invalid:${port}`);
  expect(requests[0].headers["user-agent"]).toMatch(/^Lotsman\/\d/);
});

test("redirects are followed, but not for ever", async () => {
  const moved = await site({ "/": redirect(Buffer.from("/цены").toString("latin1")), "/цены": "here" });
  expect(decodeURI((await fetchFrom(moved)).url.pathname)).toBe("/цены");
  await expect(fetchFrom(await site({ "/": redirect("/") }))).rejects.toThrow(/more than 5 times/);
});

test.each([
  ["identity", (text) => text],
  ["gzip", zlib.gzipSync],
  ["deflate", zlib.deflateSync],
  ["deflate", zlib.deflateRawSync],
  ["br", zlib.brotliCompressSync],
])("a body in %s is limited by its unpacked size", async (encoding, pack) => {
  const server = await site({ "/": packed(encoding, pack("a".repeat(100_000))) });
  expect((await fetchFrom(server, { mostBytes: 100_000 })).bytes).toHaveLength(100_000);
  await expect(fetchFrom(server, { mostBytes: 50_000 })).rejects.toThrow(/over 0.05 MB/);
});

test("silence, a slow drip and a slow resolver all meet the limit on time", async () => {
  for (const page of [() => {}, drip, (response) => drip(response.removeHeader("transfer-encoding") ?? response)]) {
    await expect(fetchFrom(await site({ "/": page }), { seconds: 0.2 })).rejects.toThrow(/over 0.2 seconds/);
  }
  const { port } = await site({});
  const settings = { seconds: 0.1, resolve: () => new Promise(() => {}) };
  await expect(fetchPage(`http://shop.invalid:${port}`, allowing(), settings)).rejects.toThrow(/over 0.1 seconds/);
});

test("an error page and a body cut short are failures", async () => {
  await expect(fetchFrom(await site({}))).rejects.toThrow(/HTTP 404/);
  const cut = (response) => response.writeHead(200, { "content-length": 99 }).write("a", () => response.destroy());
  await expect(fetchFrom(await site({ "/": cut }))).rejects.toThrow(/broke off/);
});

test("an abort is thrown on as it is", async () => {
  const { origin, host } = await site({ "/": drip });
  const context = { ...allowing(host), signal: AbortSignal.timeout(100) };
  await expect(fetchPage(origin, context)).rejects.toMatchObject({ name: "TimeoutError" });
});
