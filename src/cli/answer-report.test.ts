import { expect, test } from "vitest";
import { describeAnswer } from "./answer-report.ts";

const notes = ["No passage matches.", "a.pdf, page 2: recognised by OCR, so figures may be misread."];
const usage = { modelCalls: 1, tokens: 10, seconds: 1 };

function printed(source) {
  const sources = [{ n: 1, title: "a.pdf", file: "a.pdf", handle: "r1", notes, ...source }];
  return describeAnswer({ answer: "Yes [1].", warnings: [], steps: [], sources, usage }).flat().join("\n");
}

test("a source's cautions are printed under the answer, and its other notes are not", () => {
  const text = printed({ cautions: [notes[1]] });
  expect(text).toContain(notes[1]);
  expect(text).not.toContain(notes[0]);
});

test("a logged run that does not tell its cautions from its notes shows them all", () => {
  for (const note of notes) expect(printed({})).toContain(note);
});
