import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { documentsWith, png, scannedPdf } from "./documents.fixture.ts";

const LEASE = [
  "Договор аренды нежилого помещения",
  "Арендная плата составляет 85 000 рублей в месяц.",
  "The deposit is returned within thirty days.",
];

afterEach(() => vi.unstubAllEnvs());

test("a scanned Russian PDF is searched, with a warning about its figures", async () => {
  const { search } = documentsWith({ "scan.pdf": await scannedPdf(LEASE) });
  const { rows, notes } = await search("размер арендной платы");
  expect(rows).toEqual([{ file: "scan.pdf", place: "page 1", text: LEASE.join("\n") }]);
  expect(notes[0]).toContain("recognised by OCR, so figures may be misread");
});

test("a photographed table keeps its rows", async () => {
  const table = ["Товар\tКоличество\tЦена", "Молоко\t12\t950", "Печенье\t30\t1200", "Сахар\t45\t780"];
  const { rows } = await documentsWith({ "a.png": await png(table) }).read("a.png");
  expect(rows[0].text).toBe(table.join("\n").replaceAll("\t", " | "));
});

test("a picture on its side is turned", async () => {
  const picture = await png([...LEASE, ...LEASE], { isOnItsSide: true });
  expect((await documentsWith({ "a.png": picture }).read("a.png")).rows[0].text).toContain(LEASE.join("\n"));
});

test("a missing language and a damaged picture are errors that name the mend", async () => {
  const picture = await png(LEASE);
  const { read } = documentsWith({ "a.png": picture, "cut.png": picture.subarray(0, 100) });
  await expect(read("cut.png")).rejects.toThrow("Save the picture again");
  vi.stubEnv("TESSDATA_PREFIX", scratchFolder());
  await expect(read("a.png")).rejects.toThrow('lacks the language "rus". Install it');
});
