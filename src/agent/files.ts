import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { InputError } from "../errors.ts";
import { causeOf } from "../formats/system-error.ts";

export interface File {
  readonly name: string;
  readonly path: string;
  /** In bytes. */
  readonly size: number;
}

/** The files that commands may read. */
export interface Files {
  list(): File[];
  /** Throws an InputError that lists what there is. */
  find(name: string): File;
}

const MOST_BYTES = 500_000_000;

/** A conversation's own copies, so that it outlives the originals. No name leads outside the folder. */
export class AttachedFiles implements Files {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  list(): File[] {
    const names = statSync(this.#folder, { throwIfNoEntry: false }) ? readdirSync(this.#folder) : [];
    return names.sort().map((name) => fileAt(join(this.#folder, name)));
  }

  find(name: string): File {
    const files = this.list();
    const isAlike = (file: File): boolean => file.name.toLowerCase() === basename(name).normalize().toLowerCase();
    const found = files.find((file) => file.name === name) ?? files.find(isAlike);
    if (found) return found;
    const attached = files.map((file) => JSON.stringify(file.name)).join(", ") || "none";
    throw new InputError(`No file "${name}" is attached. The attached files: ${attached}.`);
  }

  /** Another file of the same name is kept beside the first, as "name (2)". */
  attach({ path, name }: File): File {
    mkdirSync(this.#folder, { recursive: true });
    const { name: stem, ext } = parse(name.normalize());
    for (let nth = 1; ; nth++) {
      const target = join(this.#folder, nth === 1 ? stem + ext : `${stem} (${nth})${ext}`);
      if (!statSync(target, { throwIfNoEntry: false })) copyFileSync(path, target, constants.COPYFILE_FICLONE);
      else if (!readFileSync(target).equals(readFileSync(path))) continue;
      return fileAt(target);
    }
  }
}

/** A person at the command line may name any path. `listed` are those that stand for "all the files". */
export function anyFiles(listed: readonly string[] = []): Files {
  return { list: () => listed.map(fileAt), find: fileAt };
}

/** For a model in another harness: nothing outside the folder, even by a link, and nothing hidden, such as `.env`. */
export function filesUnder(root: string): Files {
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${root} is not a folder. Check --root.`);
  const find = (name: string): File => {
    const path = resolve(root, name);
    const within = existsSync(path) ? relative(realpathSync(root), realpathSync(path)) : relative(root, path);
    if (!isAbsolute(within) && !within.split(sep).some((part) => part.startsWith("."))) return fileAt(path);
    throw new InputError(
      `${name} is hidden, or outside ${resolve(root)}. Move it there, or start the server with another --root.`,
    );
  };
  return { list: () => [], find };
}

export function attachableAt(path: string): File {
  const file = fileAt(path);
  if (file.size <= MOST_BYTES) return file;
  throw new InputError(`${path} is over ${MOST_BYTES / 1e6} MB. Attach only the part that the question needs.`);
}

function fileAt(path: string): File {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is a folder or a device. Name a file.");
    return { name: basename(path), path, size: stats.size };
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${causeOf(cause)}`, { cause });
  }
}
