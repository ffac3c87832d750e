import { expect, test } from "vitest";
import { openLocalEmbedder } from "../models/local/open.ts";
import { documentsWith, textPdf } from "./documents.fixture.ts";

test("a paraphrase with no shared word is found by meaning, even at the end of a passage", async () => {
  const repairs = "The landlord repairs the roof, the pipes and the wiring at his own cost. ".repeat(11);
  const pages = ["Rent is due on the fifth of each month.", `${repairs}\nDogs and cats are forbidden in the flat.`];
  const files = { "lease.pdf": textPdf([...pages, "Either party may end this lease with sixty days of notice."]) };
  expect((await documentsWith(files).search("keep pets")).rows).toEqual([]);

  const embedder = await openLocalEmbedder(undefined);
  const { search } = documentsWith(files, { embedder: async () => embedder });
  expect(await search("keep pets")).toMatchObject({ rows: [{ place: "page 2" }], notes: [] });
  expect((await search("как расторгнуть договор аренды")).rows[0].place).toBe("page 3");
  expect((await search("volcanoes of Jupiter")).rows).toEqual([]);
});
