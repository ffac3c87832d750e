import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { labelled } from "../judge/judge.fixture.ts";
import { DEFAULT_SCALE } from "../pairs/scale.ts";
import { Workspace } from "../workspace/workspace.ts";
import { addLabels } from "./add.ts";
import { forget } from "./forget.ts";
import { storedPairs } from "./stored.ts";

const linden = { id: "1", name: "Липа", rubric: "Аптека", address: "Казань, улица Мира, 1" };

function opened() {
  const workspace = new Workspace(scratchFolder());
  onTestFinished(() => workspace.close());
  const add = (rows, trusted) =>
    workspace.transaction(() =>
      addLabels(workspace, rows, { scale: DEFAULT_SCALE, trusted, batch: { kind: "learn", source: "test" } }),
    );
  return { workspace, add, memory: () => storedPairs(workspace, DEFAULT_SCALE) };
}

const by = (rater, row) => ({ ...row, votes: [{ rater, grade: row.grade }] });

test("a correction takes the old label's place and keeps the fuller card", () => {
  const [{ add, memory }, first] = [opened(), labelled("аптека", linden, 0)];
  add([first]);
  expect(add([labelled("Аптека", { id: "1" }, 1)])).toMatchObject({ added: 0, corrections: [{ label: 1 }] });
  expect(memory()).toMatchObject([{ id: 1, grade: 2, pair: first.pair }]);
});

test("of one rater's two labels the later wins, and learning both again changes nothing", () => {
  const [{ add, memory, workspace }, rows] = [opened(), [labelled("аптека", linden, 0), labelled("аптека", linden, 1)]];
  expect(add(rows)).toMatchObject({ conflicts: [{ earlierLabel: 0, label: 1 }], repeated: 1 });
  const { revision } = workspace.examples;
  expect(add(rows)).toMatchObject({ unchanged: 1, corrections: [] });
  expect([memory()[0].grade, workspace.examples.revision]).toEqual([2, revision]);
});

test("ids that only number the rows of two files do not merge their cards", () => {
  const { add } = opened();
  add([labelled("аптека", linden, 1)]);
  expect(add([labelled("аптека", { id: "1", name: "Колесо" }, 0)]).added).toBe(1);
});

test.each([
  ["passages", { id: "1", other: "Aspirin is a pain killer" }, { id: "1", other: "Tyres and wheels" }],
  ["names with a word in common", { id: "1", name: "Аптека Липа" }, { id: "1", name: "Ветеринарная аптека Зоо" }],
  ["a name that is the other's rubric", { name: "Аптека", rubric: "Аптека" }, { name: "Липа", rubric: "Аптека" }],
])("two cards are not taken for one: %s", (_, first, second) => {
  expect(opened().add([labelled("аспирин", first, 1), labelled("аспирин", second, 0)]).added).toBe(2);
});

test("only a trusted label replaces a trusted one", () => {
  const { add, memory } = opened();
  add([labelled("аптека", linden, 1)], true);
  const crowd = ["a", "b", "c"].map((rater) => by(rater, labelled("аптека", linden, 0)));
  expect(add(crowd)).toMatchObject({ heldBack: [{ earlierLabel: 1, label: 0 }], corrections: [] });
  expect(memory()).toMatchObject([{ grade: 2, trusted: true }]);
  expect(add([labelled("аптека", linden, 0)], true).corrections).toHaveLength(1);
});

test("a lone vote against a majority is reported as outvoted", () => {
  const { add } = opened();
  add(["a", "b"].map((rater) => by(rater, labelled("аптека", linden, 1))));
  expect(add([labelled("аптека", linden, 0)])).toMatchObject({ outvoted: [{ label: 0 }], disputed: 1 });
});

test("a correction keeps its card when the batch that brought the card is taken back", () => {
  const [{ add, memory, workspace }, first] = [opened(), labelled("аптека", linden, 0)];
  add([first]);
  add([labelled("аптека", { id: "1" }, 1)]);
  forget(workspace, { kind: "batch", name: 1 });
  expect(memory()).toMatchObject([{ grade: 2, pair: first.pair }]);
});

test("a rater's labels that come after they were taken back count", () => {
  const { add, memory, workspace } = opened();
  add([by("7", labelled("аптека", linden, 0))]);
  expect(forget(workspace, { kind: "rater", name: "7" })).toMatchObject({ labels: 1, removed: 1, memory: 0 });
  add([by("7", labelled("бинт", linden, 1))]);
  expect(memory().map(({ pair }) => pair.query)).toEqual(["бинт"]);
});

test("to take the last batch back restores the memory, and to undo that restores the batch", () => {
  const row = fc
    .tuple(
      fc.constantFrom("бинт", "чай"),
      fc.constantFrom("1", "2"),
      fc.constantFrom("А", "Б"),
      fc.nat(1),
      fc.constantFrom(null, "a", "b", "c"),
    )
    .map(([query, id, hours, label, rater]) => by(rater, labelled(query, { id, name: id, hours }, label)));
  const batch = fc.tuple(fc.array(row, { minLength: 1, maxLength: 8 }), fc.boolean());
  fc.assert(
    fc.property(fc.array(batch, { maxLength: 3 }), batch, (earlier, last) => {
      const { add, memory, workspace } = opened();
      for (const one of earlier) add(...one);
      const [before, selection, after] = [memory(), { kind: "batch", name: add(...last).batch }, memory()];
      forget(workspace, selection);
      expect(memory()).toEqual(before);
      forget(workspace, selection, { undo: true });
      expect(memory()).toEqual(after);
    }),
    { seed: 1, numRuns: 30 },
  );
});
