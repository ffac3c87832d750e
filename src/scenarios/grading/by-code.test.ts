import { expect, test } from "vitest";
import { criterionSchema } from "../criterion.ts";
import { checkByCode } from "./by-code.ts";

const check = (criterion, answer, more = {}) =>
  checkByCode(criterionSchema.parse(criterion), { answers: ["17", answer], ...more });
const BOATS = { ids: { expected: ["Anna", [200000002, "Чайк*"]], others: ["Anna II"], pattern: "\\b\\d{9}\\b" } };

test.each([
  [BOATS, "**Anna** and «Чайка» (200000002)", 1],
  [BOATS, "Only чайку", 2 / 3],
  [BOATS, "Anna II and Annabel", 0],
  [BOATS, "Anna, 200000002, 200000007, Anna II", 2 / 3],
  [{ number: 1250.5 }, "1 250,5 ₽", 1],
  [{ number: { value: 1_620_000, tolerance: 25_000 } }, "about 1.6 million", 1],
  [{ number: 17 }, "seventeen", 1],
  [{ number: 17 }, "On 17 March, March 17 or 17 марта it was -17", 0],
  [{ number: -5 }, "5 degrees", 0],
  [{ number: -5 }, "−5 degrees", 1],
  [BOATS, "Anna [200000002]", 1],
  [{ number: 17 }, "On 2026-03-17 at 17:00 [17]\n17. there were 170", 0],
  [{ mentions: ["it's closed", "закрыт*"] }, "Аптека закрыта.", 1],
  [{ mentions: "a.b (c)" }, "aXb c", 0],
  [{ matches: "not? (data|know)" }, "There is NO DATA.", 1],
])("%j finds %j worth %f", (criterion, answer, value) => expect(check(criterion, answer).value).toBeCloseTo(value));

test("ids are explained by precision and recall, with what was missed and wrong", () => {
  expect(check(BOATS, "Anna, Anna II").explanation).toBe(
    "Precision 0.50, recall 0.50. Missed: 200000002. Wrong: Anna II.",
  );
});

test("a command counts only if one call that ran meets every condition", () => {
  const called = { called: { command: "sea vessels", where: ["about.boundary.id=a", "about.period~2026-03-02"] } };
  const call = (id, period, status = "done") => ({
    command: "sea vessels",
    status,
    about: { boundary: id && { id }, period },
  });
  const near = [call("a", "from 2026-03-01"), call(null, "from 2026-03-02"), call("a", "from 2026-03-02", "failed")];
  expect(check(called, "", { calls: near })).toEqual({
    value: 0,
    explanation: "It ran sea vessels, but never with about.period~2026-03-02.",
  });
  expect(check(called, "", { calls: [...near, call("a", "from 2026-03-02")] }).value).toBe(1);
  expect(check(called, "")).toBeUndefined();
});
