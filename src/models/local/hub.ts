import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError, LotsmanError, messageOf } from "../../errors.ts";
import type { Progress } from "../../progress.ts";
import { gitBlobHashOf, sha256Of } from "./hash.ts";
import { requestFile } from "./hub-request.ts";

export interface Repository {
  readonly name: string;
  /** The SHA-256 of each file. With pins, these files must all be there, and no other is fetched. */
  readonly pinned?: Readonly<Record<string, string>>;
}

interface Destination {
  readonly folder: string;
  readonly onProgress?: (progress: Progress) => void;
}

/** Saves a file and checks its hash. False if the repository has no such file. A failure may leave a part of it. */
export async function download(repository: Repository, file: string, destination: Destination): Promise<boolean> {
  const pin = repository.pinned?.[file];
  if (repository.pinned && !pin) return false;
  const label = `${repository.name}/${file}`;
  const path = join(destination.folder, file);
  try {
    const { response, statedHash } = await requestFile(repository.name, file);
    if (!response.ok) {
      await response.body?.cancel();
      if (response.status === 404 && !pin) return false;
      throw refusal(label, response.status);
    }
    await save(response, path, (done, total) =>
      destination.onProgress?.({ step: `Downloading ${file}`, done, total, unit: "bytes" }),
    );
    await checkHash(label, path, pin ?? statedHash);
    return true;
  } catch (cause) {
    if (cause instanceof LotsmanError) throw cause;
    // `fetch` says only "fetch failed" or "terminated", and keeps the reason one level down.
    const reason = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause);
    throw new LotsmanError(
      `Could not download ${label}: ${reason}. Check the network, HF_ENDPOINT and the free disk space, then try again.`,
      { cause },
    );
  }
}

async function save(response: Response, path: string, report: (done: number, total?: number) => void): Promise<void> {
  // The length of a compressed answer is not the length of the file.
  const length = response.headers.has("content-encoding") ? null : response.headers.get("content-length");
  const total = length === null ? undefined : Number(length);
  async function* counted(): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of response.body ?? []) {
      done += chunk.length;
      report(done, total);
      yield chunk;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  await pipeline(counted, createWriteStream(path));
}

async function checkHash(label: string, path: string, expected: string | undefined): Promise<void> {
  if (expected === undefined) return;
  const actual = expected.length === 64 ? await sha256Of(path) : await gitBlobHashOf(path);
  if (actual === expected) return;
  throw new LotsmanError(
    `${label} arrived with the hash ${actual} instead of ${expected}, and was discarded. ` +
      "Try again. If it repeats, the hub serves another file: check HF_ENDPOINT, or use a folder with the model.",
  );
}

function refusal(label: string, status: number): LotsmanError {
  const fact = `Could not download ${label}: the hub answered ${status}.`;
  return status === 401 || status === 403
    ? new InputError(`${fact} Check the name; a private or gated model needs HF_TOKEN.`)
    : new LotsmanError(`${fact} Check HF_ENDPOINT, or try again later.`);
}
