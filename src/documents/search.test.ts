import { expect, test } from "vitest";
import { documentsWith, docx, textPdf } from "./documents.fixture.ts";

const FILLER = "The tenant keeps the premises in good order and pays for the repairs that the landlord asks for. ";

test("one fact is found among 300 pages", async () => {
  const pages = Array.from({ length: 300 }, (_, at) => `Clause ${at + 1}. ${FILLER.repeat(20)}`);
  pages[216] += "\nThe penalty for late payment is 0.7% a day.";
  const output = await documentsWith({ "lease.pdf": textPdf(pages) }).search("What penalties does the tenant pay?");
  expect(output.rows[0]).toMatchObject({ place: "page 217", text: expect.stringContaining("0.7% a day") });
  expect(output).toMatchObject({ show: 5, complete: true, notes: [expect.stringContaining("--embeddings local")] });
});

test("each query gets its best passage, in any form of its words, and unrelated ones are left out", async () => {
  const { search } = documentsWith({ "a.md": "# А\nШтрафы за просрочку\n# Б\nПарковка у входа\n# В\nЗалога нет" });
  expect((await search(["штраф", "залог"])).rows.map(({ place }) => place).sort()).toEqual(["А", "В"]);
  expect(await search("что за вертолёт")).toMatchObject({
    rows: [],
    notes: ["No passage matches.", expect.anything()],
  });
});

test("no file's best passage is crowded out by another file", async () => {
  const { search } = documentsWith({
    "loud.pdf": textPdf(Array(9).fill("Deposit, deposit, deposit.")),
    "quiet.docx": docx([`${FILLER} There is a deposit.`]),
  });
  expect((await search("deposit", { limit: 2 })).rows.map(({ file }) => file)).toEqual(["loud.pdf", "quiet.docx"]);
  expect((await search("deposit", { limit: 1 })).notes[0]).toContain("Also matched: quiet.docx");
});

test("an unreadable file makes a search incomplete, and is an error on its own", async () => {
  const { search } = documentsWith({ "a.txt": "The deposit", "b.pdf": "%PDF-1.4 cut" });
  expect(await search("deposit")).toMatchObject({ complete: false, rows: [{ file: "a.txt" }] });
  await expect(search("deposit", { file: ["b.pdf"] })).rejects.toThrow("b.pdf is damaged");
  await expect(documentsWith().search("deposit")).rejects.toThrow("no file to search");
});
