import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { readSuite } from "../src/scenarios/suite.ts";

test.each(["assistant", "places", "sea"])(
  "the answers that %s's scenarios expect are those calculated in Python",
  (name) => {
    const references = JSON.parse(execFileSync("python3", ["-B", `bench/references/${name}.py`], { encoding: "utf8" }));
    const expected = readSuite([`agents/${name}/scenarios`], { only: Object.keys(references) }).map(
      ({ id, criteria }) => {
        const wanted = (kind) => criteria.filter((one) => one.kind === kind && one.weight > 0).map((one) => one.wanted);
        return [
          id,
          {
            ids: wanted("ids").flatMap(({ expected }) => expected.map(([first]) => first)),
            numbers: wanted("number").map(({ value }) => value),
          },
        ];
      },
    );
    expect(Object.fromEntries(expected)).toEqual(
      Object.fromEntries(Object.entries(references).map(([id, own]) => [id, { ids: [], numbers: [], ...own }])),
    );
  },
);
