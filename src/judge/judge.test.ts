import { afterEach, expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { openJudge } from "../index.ts";
import { judge as judgeFile } from "../runs/judge.ts";
import { learn } from "../runs/learn.ts";
import { inWorkspace } from "../workspace/in-workspace.ts";

const opened = [];
async function open(options = {}) {
  const workspace = options.workspace ?? scratchFolder();
  const judge = await openJudge({ ...options, workspace });
  opened.push(judge);
  return { judge, workspace };
}
afterEach(() => Promise.all(opened.splice(0).map((judge) => judge.close())));

const cafe = (id, label) => ({ query: "кафе с верандой", id, name: `Сад ${id}`, rubric: "Кафе", label });
const recalledBy = ({ evidence }) =>
  evidence.filter(({ source }) => source === "memory").map(({ id, label }) => [id, label]);

test("an open judge gives the verdicts of a run, and logs none", async () => {
  const { judge, workspace } = await open();
  await learn(["examples/pairs.jsonl"], { workspace });
  const pairs = [cafe("1"), { query: "aspirin", name: "Green Cross", rubric: "Pharmacy" }];
  const verdicts = await judge.judge(pairs);
  expect(await inWorkspace({ workspace }, ({ runs }) => runs.all())).toEqual([]);
  expect(verdicts).toEqual((await judgeFile(pairs, { workspace })).verdicts);
});

test("a label is recalled by the very next verdict, and so is its correction", async () => {
  const { judge } = await open();
  expect(await judge.learn([cafe("1", 1)])).toMatchObject({ added: 1, failed: 0 });
  expect(recalledBy((await judge.judge([cafe("2")]))[0])).toEqual([["1", 1]]);
  expect(await judge.learn([cafe("1", 0)])).toMatchObject({ corrected: 1 });
  expect(recalledBy((await judge.judge([cafe("2")]))[0])).toEqual([["1", 0]]);
});

test("a judge that was opened on an empty workspace takes up the scale and the vetoes that are learned there later", async () => {
  const { judge, workspace } = await open();
  const elsewhere = (id, label) => ({
    query: "аптека в Самаре",
    id,
    name: `Липа ${id}`,
    rubric: "Аптека",
    address: "Казань, улица Мира, 1",
    label,
  });
  await judge.judge([cafe("0")]);
  await learn([[cafe("1", 2), ...["2", "3", "4", "5", "6", "7"].map((id) => elsewhere(id, 3))]], { workspace });
  expect((await judge.judge([elsewhere("9")]))[0].label).toBe(3);
  await learn([], { workspace, enforce: ["place"] });
  expect((await judge.judge([elsewhere("9")]))[0]).toMatchObject({ label: 0, confidence: 1 });
});

test("a bad row fails alone, and no pairs give no verdicts", async () => {
  const { judge } = await open();
  const [bad, good] = await judge.judge([{ query: "", name: "Сад" }, cafe("1")]);
  expect(bad).toMatchObject({ status: "failed", label: null, error: expect.stringContaining("row 1") });
  expect(good.status).toBe("judged");
  expect(await judge.judge([])).toEqual([]);
});

test("calls that overlap each get their own verdicts", async () => {
  const { judge } = await open();
  const ids = ["1", "2", "3", "4"];
  const all = await Promise.all(ids.flatMap((id) => [judge.learn([cafe(id, 1)]), judge.judge([cafe(`new ${id}`)])]));
  expect(all.filter(Array.isArray).map(([{ id }]) => id)).toEqual(ids.map((id) => `new ${id}`));
  expect(await judge.learn(ids.map((id) => cafe(id, 1)))).toMatchObject({ unchanged: 4 });
});

test("a closed judge says so, and a wrong option is refused by its name", async () => {
  const { judge } = await open();
  await judge.close();
  await expect(judge.judge([cafe("1")])).rejects.toThrow("This judge is closed.");
  await expect(open({ examples: 99 })).rejects.toThrow("--examples must be a whole number from 0 to 20.");
});

test("a judge whose model was refused a key calls it again at the next request, but a spent budget stays spent", async () => {
  let [calls, status] = [0, 401];
  const model = {
    provider: "own",
    modelId: "scripted",
    specificationVersion: "v3",
    async doGenerate() {
      calls++;
      if (status !== 200) throw Object.assign(new Error("refused"), { url: "http://model.test", statusCode: status });
      const content = [{ type: "text", text: '{"relevance": 1}' }];
      return { content, finishReason: "stop", usage: { inputTokens: 1, outputTokens: 1 } };
    },
  };
  const { judge } = await open({ model, escalate: "all", budget: 1.5, prices: { "own:scripted": { call: 1 } } });
  const statusOf = async (id) => (await judge.judge([cafe(id)]))[0].status;
  expect(await statusOf("1")).toBe("failed");
  status = 200;
  expect([await statusOf("1"), await statusOf("2"), await statusOf("3")]).toEqual(["judged", "failed", "failed"]);
  expect(calls).toBe(2);
});
