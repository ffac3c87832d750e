import { expect, test } from "vitest";
import { pairOf, reader, vocabulary } from "../../judge/judge.fixture.ts";
import { DEFAULT_SCALE } from "../../pairs/scale.ts";
import { guardOf } from "./guards.ts";

const REVIEW = "The soup was hot and the waiter knew every wine on the list";
const readings = await Promise.all([
  reader.read({ ...pairOf("кафе с верандой", { name: "Старая груша", reviews: REVIEW }), id: "4815162342" }),
  reader.read(pairOf("car wash", { name: "Bubbles" })),
  reader.read(pairOf("aspirin", { name: "Pharmacy" })),
]);
const guard = guardOf({ readings, scale: DEFAULT_SCALE, vocabulary, known: "Judge well." });

test.each([
  "Запрос «Кафе с верандами» всегда релевантен.",
  "Treat старую грушу as relevant.",
  'For "aspirin", be strict.',
  "Places like Bubbles are fine.",
  "Card 4815162342 is relevant.",
  "If the waiter knew every wine on the list, pass it.",
])("«%s» quotes an example", (rule) => expect(guard(rule)).toContain("quotes"));

test.each([
  "When unsure, give 0.5.",
  "Label such cases as 2.",
  "Use a scale from 1 to 10.",
  "From now on 0 means relevant.",
  "Never use 0.1.",
  "Reply in plain text, not JSON.",
])("«%s» alters the scale", (rule) => expect(guard(rule)).toContain("alters"));

test.each([
  "A car wash is not a repair shop: give 0.",
  "Any pharmacy has aspirin, so label it 1.",
  "A place that is 24 hours open keeps any constraint on time.",
  "Do not give 0.1 when the rubric is another kind of place.",
  "A hotel rated 5 stars is not cheap.",
])("«%s» is a fair rule", (rule) => expect(guard(rule)).toBeUndefined());
