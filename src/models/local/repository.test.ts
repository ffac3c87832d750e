import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, rm, utimes, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { InputError, LotsmanError } from "../../errors.ts";
import type { Progress } from "../../progress.ts";
import { cachePath } from "./cache.ts";
import { openLocalEmbedder } from "./open.ts";
import { fetchRepository } from "./repository.ts";
import { type Files, oneHotModel, tinyBert, writeFiles } from "./tiny-model.fixture.ts";

const name = "acme/tiny";
const model = oneHotModel();
const graph = model["model.onnx"];
const sha256 = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

const servers: Server[] = [];
let scratch: string;

beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), "lotsman-"));
  vi.stubEnv("LOTSMAN_CACHE", scratch);
  vi.stubEnv("HF_TOKEN", "");
});

afterEach(async () => {
  vi.unstubAllEnvs();
  for (const server of servers.splice(0)) server.close().closeAllConnections();
  await rm(scratch, { recursive: true });
});

async function serve(answer: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer(answer).on("request", (request) => requests.push(request));
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, requests, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Starts a hub and points HF_ENDPOINT at it. A file is its content, or a listener that answers for it. */
async function startHub(files: Record<string, Files[string] | RequestListener>) {
  const hub = await serve((request, response) => {
    const file = files[request.url?.split("/resolve/main/")[1] ?? ""];
    if (typeof file === "function") file(request, response);
    else if (file === undefined) response.writeHead(404).end();
    else response.end(file);
  });
  vi.stubEnv("HF_ENDPOINT", hub.address);
  return hub;
}

/** As the real hub does for a large file: it states the hash, and sends the client to another host. */
async function redirected(content: Files[string], hash: string) {
  const storage = await serve((_, response) => response.end(content));
  const answer: RequestListener = (_, response) =>
    response.writeHead(302, { location: storage.address, "x-linked-etag": `"${hash}"` }).end();
  return { storage, answer };
}

async function cachedFiles(): Promise<string[]> {
  const entries = await readdir(scratch, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => entry.name);
}

test("a repository is downloaded once, with progress in bytes, and then opens with no request", async () => {
  const hub = await startHub(model);
  const events: Progress[] = [];
  const { id } = await openLocalEmbedder(name, { onProgress: (progress) => events.push(progress) });
  expect(hub.requests[0]?.url).toBe("/acme/tiny/resolve/main/tokenizer.json");
  expect(events.at(-1)).toEqual({
    step: "Downloading model.onnx",
    done: graph.length,
    total: graph.length,
    unit: "bytes",
  });

  hub.requests.length = 0;
  expect((await openLocalEmbedder(name)).id).toBe(id);
  expect(hub.requests).toEqual([]);
});

test("a BERT repository is kept as its graph alone, with the id that it has as a folder", async () => {
  await startHub(tinyBert());
  const { id } = await openLocalEmbedder(name);
  expect(await cachedFiles()).not.toContain("model.safetensors");
  expect((await openLocalEmbedder(await writeFiles(join(scratch, "copy"), tinyBert()))).id).toBe(id);
});

test("weights that lie beside a graph come with it", async () => {
  await startHub({ ...model, "model.onnx_data": "weights" });
  expect(await readdir(await fetchRepository({ name }))).toContain("model.onnx_data");
});

test("downloads that race end with one whole model", async () => {
  await startHub(model);
  await Promise.all([1, 2, 3].map(() => fetchRepository({ name })));
  expect((await cachedFiles()).sort()).toEqual(["model.onnx", "tokenizer.json"]);
});

test("a cut connection leaves nothing behind, and the next try works", async () => {
  await startHub({
    ...model,
    "model.onnx": (_, response) =>
      response.writeHead(200, { "content-length": graph.length }).write(graph.subarray(0, 9), () => response.destroy()),
  });
  await expect(openLocalEmbedder(name)).rejects.toThrow(/Could not download acme\/tiny\/model\.onnx: .*try again/);
  expect(await cachedFiles()).toEqual([]);

  await startHub(model);
  await expect(openLocalEmbedder(name)).resolves.toBeDefined();
});

test("what a killed download left long ago is cleared, and a download under way is spared", async () => {
  await writeFiles(cachePath("drafts"), { "old/part": "", "recent/part": "" });
  await utimes(cachePath("drafts", "old"), 0, 0);
  await startHub(model);
  await fetchRepository({ name });
  expect(await readdir(cachePath("drafts"))).toEqual(["recent"]);
});

test("the default model is refused when a file is not the pinned one", async () => {
  await startHub(model);
  await expect(openLocalEmbedder(undefined)).rejects.toThrow(/tokenizer\.json arrived with the hash/);
  expect(await cachedFiles()).toEqual([]);
});

test("a pinned file may not be missing, even one that other models can do without", async () => {
  await startHub(model);
  const pinned = { "tokenizer.json": sha256(model["tokenizer.json"]), "modules.json": sha256("[]") };
  await expect(fetchRepository({ name, pinned })).rejects.toThrow("modules.json: the hub answered 404");
});

test.each([
  ["SHA-256", sha256(graph)],
  ["Git hash", createHash("sha1").update(`blob ${graph.length}\0`).update(graph).digest("hex")],
])("a file must have the %s that the hub states", async (_, hash) => {
  await startHub({ ...model, "model.onnx": (await redirected("other bytes", hash)).answer });
  await expect(fetchRepository({ name })).rejects.toThrow(`instead of ${hash}`);

  await startHub({ ...model, "model.onnx": (await redirected(graph, hash)).answer });
  await expect(fetchRepository({ name })).resolves.toBeDefined();
});

test("the token goes to the hub, and not to the host that it redirects to", async () => {
  vi.stubEnv("HF_TOKEN", "hf_secret");
  const { storage, answer } = await redirected(graph, sha256(graph));
  const hub = await startHub({ ...model, "model.onnx": answer });
  await fetchRepository({ name });
  expect(hub.requests[0]?.headers.authorization).toBe("Bearer hf_secret");
  expect(storage.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test.each([
  ["HF_TOKEN", () => "hf_secret\nmore"],
  ["HF_ENDPOINT", (address: string) => address.replace("//", "//me:secret@")],
])("a malformed %s is named and not quoted", async (variable, valueFor) => {
  vi.stubEnv(variable, valueFor((await startHub(model)).address));
  const opening = openLocalEmbedder(name);
  await expect(opening).rejects.toThrow(variable);
  await expect(opening).rejects.not.toThrow("secret");
});

test("a name that the hub does not know is the caller's to mend", async () => {
  await startHub({});
  const opening = openLocalEmbedder(name);
  await expect(opening).rejects.toThrow(InputError);
  await expect(opening).rejects.toThrow('no folder "acme/tiny", and the hub has no tokenizer.json');
});

test.each([
  [403, /403.*HF_TOKEN/],
  [503, /503.*try again later/],
])("an answer of %i for a settings file is an error, not a file to do without", async (status, message) => {
  await startHub({ ...model, "1_Pooling/config.json": (_, response) => response.writeHead(status).end() });
  await expect(openLocalEmbedder(name)).rejects.toThrow(message);
});

test("a hub that redirects for ever is given up", async () => {
  await startHub({ "tokenizer.json": (request, response) => response.writeHead(302, { location: request.url }).end() });
  await expect(openLocalEmbedder(name)).rejects.toThrow("redirects");
});

test("a hub that is down is reported with the reason", async () => {
  await once((await startHub(model)).server.close(), "close");
  const opening = openLocalEmbedder(name);
  await expect(opening).rejects.toThrow(LotsmanError);
  await expect(opening).rejects.toThrow(/ECONNREFUSED.*HF_ENDPOINT/);
});

test("a cache that cannot be written is reported with the variable that moves it", async () => {
  await startHub(model);
  await writeFile(join(scratch, "models"), "");
  await expect(openLocalEmbedder(name)).rejects.toThrow("LOTSMAN_CACHE");
});
