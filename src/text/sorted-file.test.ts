import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { SortedFile } from "./sorted-file.ts";

test("a search finds exactly the rows with its key", () => {
  const [path, key] = [
    join(scratchFolder(), "rows.tsv"),
    fc.string({ unit: fc.constantFrom("a", "b", " ", "я"), minLength: 1, maxLength: 3 }),
  ];
  fc.assert(
    fc.property(fc.array(key), key, (keys, wanted) => {
      SortedFile.write(
        path,
        keys.map((one, at) => [one, at]),
      );
      const found = new SortedFile(path).rowsOf(wanted).map(Number);
      expect(found.sort((a, b) => a - b)).toEqual([...keys.keys()].filter((at) => keys[at] === wanted));
    }),
    { seed: 1 },
  );
});
