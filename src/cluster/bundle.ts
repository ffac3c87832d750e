// A folder that workers fetch from the server by its hash, since they share no disk.
import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  createReadStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { deflateRaw, inflateRaw } from "node:zlib";
import type { Redis } from "ioredis";
import { LotsmanError } from "../errors.ts";
import { PutAside } from "./order.ts";
import { KEPT_SECONDS, PREFIX } from "./redis.ts";

const CHUNK_BYTES = 4_000_000;
const MOST_HELD = 8;
const keyOf = (hash: string): string => `${PREFIX}:bundle:${hash}`;

/** Unless the server has it already, `fill` is given an empty folder to make it in. It is kept as numbered pieces, each with its file's name. */
export async function send(redis: Redis, hash: string, fill: (folder: string) => void): Promise<void> {
  if (await redis.expire(keyOf(hash), KEPT_SECONDS)) return;
  const [folder, draft] = [mkdtempSync(join(tmpdir(), "lotsman-bundle-")), keyOf(randomUUID())];
  let pieces = 0;
  // By number, so that a command that is sent again after a lost connection adds nothing twice.
  const add = (name: string, bytes: Buffer): Promise<unknown> =>
    redis.multi().hset(draft, `${pieces} name`, name, `${pieces++}`, bytes).expire(draft, KEPT_SECONDS).exec();
  try {
    fill(folder);
    await add("", Buffer.alloc(0));
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      // A database that was just closed may still have its side files.
      if (/\.db-(wal|shm)$/.test(name) || !statSync(join(folder, name)).isFile()) continue;
      const named = name.replaceAll(sep, "/");
      await add(named, Buffer.alloc(0));
      for await (const chunk of createReadStream(join(folder, name), { highWaterMark: CHUNK_BYTES }))
        await add(named, await promisify(deflateRaw)(chunk, { level: 1 }));
    }
    await redis.rename(draft, keyOf(hash));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A worker's copies, in a private folder that goes when it does. */
export class Bundles {
  readonly #redis: Redis;
  readonly #root = mkdtempSync(join(tmpdir(), "lotsman-worker-"));
  readonly #held = new Map<string, Promise<string>>();

  constructor(redis: Redis) {
    this.#redis = redis;
    process.once("exit", () => rmSync(this.#root, { recursive: true, force: true }));
  }

  /** Its folder. */
  fetch(hash: string): Promise<string> {
    const fetching = this.#held.get(hash) ?? this.#unpack(hash);
    this.#held.delete(hash);
    this.#held.set(hash, fetching);
    for (const [old, folder] of [...this.#held].slice(0, -MOST_HELD)) {
      this.#held.delete(old);
      folder.then(
        (path) => rmSync(path, { recursive: true, force: true }),
        () => {},
      );
    }
    fetching.catch(() => this.#held.delete(hash));
    return fetching;
  }

  async #unpack(hash: string): Promise<string> {
    const pieces = (await this.#redis.hlen(keyOf(hash))) / 2;
    if (pieces === 0) throw new PutAside();
    const folder = mkdtempSync(join(this.#root, "bundle-"));
    for (let piece = 1; piece < pieces; piece++) {
      const [name, bytes] = await this.#redis.hmgetBuffer(keyOf(hash), `${piece} name`, `${piece}`);
      if (!name || !bytes) throw new PutAside();
      const path = resolve(folder, String(name));
      if (!path.startsWith(folder + sep)) throw new LotsmanError("A bundle names a file outside its folder.");
      mkdirSync(dirname(path), { recursive: true });
      if (bytes.length === 0) writeFileSync(path, "");
      else appendFileSync(path, await promisify(inflateRaw)(bytes));
    }
    return folder;
  }
}
