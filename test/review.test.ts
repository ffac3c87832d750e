// A team in one queue, as the page's reading process serves it.
import { join } from "node:path";
import { expect, test } from "vitest";
import { judge, learn } from "../src/index.ts";
import { Views } from "../src/server/views.ts";
import { EXAMPLES } from "./command.ts";
import { scratchFolder } from "./scratch.ts";

const UNSURE = { run: "last", kind: "unsure" };

async function judged() {
  const options = { workspace: join(scratchFolder(), ".lotsman") };
  await judge(EXAMPLES, options);
  const views = new Views(options);
  const queueOf = (reviewer, overlap) => views.queue(UNSURE, { reviewer, overlap });
  return { options, views, queueOf, nextOf: (...who) => queueOf(...who).items[0].subject };
}

test("two reviewers label every pair once between them", async () => {
  const { views, queueOf } = await judged();
  const seen = [];
  for (let turn = 0; queueOf("anna").total > 0; turn++) {
    const reviewer = turn % 3 === 0 ? "boris" : "anna";
    for (const { subject } of queueOf(reviewer).items.slice(0, 1)) {
      seen.push(subject.at);
      views.label(subject, 1, reviewer);
    }
  }
  expect([seen.length, new Set(seen).size]).toEqual([60, 60]);
});

test("with overlap both get a pair, and a second label is a second vote", async () => {
  const { views, nextOf, options } = await judged();
  const subject = nextOf("anna", 3);
  expect(nextOf("boris", 3)).toEqual(subject);
  for (const [reviewer, label] of Object.entries({ anna: 1, boris: 1, vera: 0 })) views.label(subject, label, reviewer);
  expect(views.pairLabels(subject).pair).toMatchObject({ label: 1, decidedBy: "majority", trusted: true });
  expect(nextOf("anna", 3)).not.toEqual(subject);
  await learn([EXAMPLES], options);
  expect(views.pairLabels(subject).pair.label).toBe(1);
});

test("skipped pairs come last, also after a restart", async () => {
  const { views, nextOf, options } = await judged();
  const skipped = Array.from({ length: 60 }, () => views.skip(nextOf("anna"), "anna", false).subject.at);
  expect(new Set(skipped).size).toBe(60);
  expect(new Views(options).queue(UNSURE, { reviewer: "anna" }).items[0].subject.at).toBe(skipped[0]);
});

test("in an audit each reviewer has their own pair, and undoes only their own label", async () => {
  const { views } = await judged();
  const [anna, boris] = [{ reviewer: "anna" }, { reviewer: "boris" }];
  const [hers, his] = [anna, boris].map((who) => views.audit("last", who).next.at);
  expect(hers).not.toBe(his);
  const { last } = views.labelInAudit("last", hers, 1, anna);
  views.labelInAudit("last", his, 0, boris);
  expect(views.undoInAudit("last", anna, last.id)).toMatchObject({ n: 1, next: { at: hers }, last: null });
  expect(() => views.undoInAudit("last", anna, last.id)).toThrow("undone already");
  expect(views.auditLabels("last")).toMatchObject([{ label: 0 }]);
});
