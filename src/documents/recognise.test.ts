import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { documentsWith, drawn, pdf, png, scannedPdf } from "./documents.fixture.ts";

const visionThat = (transcribe = async () => "Rent 950") => ({ name: "eye", transcribe: vi.fn(transcribe) });
const mixedPdf = async () => pdf([{ text: "Typed" }, { picture: await drawn([]), text: "Stamp 7" }]);

afterEach(() => vi.unstubAllEnvs());

test("only the scans among the pages asked for go to the vision model, and get a warning", async () => {
  const vision = visionThat();
  const { read } = documentsWith({ "a.pdf": await mixedPdf() }, { vision });
  await read("a.pdf", { pages: "1" });
  expect(vision.transcribe).not.toHaveBeenCalled();
  const { rows, notes, cautions } = await read("a.pdf");
  expect(rows.map(({ text }) => text)).toEqual(["Typed", "Rent 950\nStamp 7"]);
  expect(notes).toEqual(["a.pdf, page 2: recognised by the vision model eye, so figures may be misread."]);
  expect(cautions).toEqual(notes);
  const [[image]] = vision.transcribe.mock.calls;
  expect(image.readUInt32BE(16) * image.readUInt32BE(20)).toBeLessThan(3_010_000);
});

test("a scan is paid for once, even side by side, and again for another model", async () => {
  const vision = visionThat();
  const { read, search, context } = documentsWith({ "a.pdf": await scannedPdf([]) }, { vision });
  await Promise.all([read("a.pdf"), search("rent")]);
  await read("a.pdf", { pages: "1" });
  expect(vision.transcribe).toHaveBeenCalledTimes(1);
  context.vision = { ...vision, name: "other" };
  await read("a.pdf");
  expect(vision.transcribe).toHaveBeenCalledTimes(2);
});

test("a failure makes the output incomplete, and is tried again", async () => {
  const vision = visionThat();
  vision.transcribe.mockRejectedValueOnce(new Error("The model is busy."));
  const { read } = documentsWith({ "a.pdf": await mixedPdf() }, { vision });
  expect(await read("a.pdf")).toMatchObject({
    complete: false,
    notes: ["Cannot read a.pdf, page 2: The model is busy."],
  });
  expect(await read("a.pdf")).toMatchObject({ complete: true });
});

test("a long scan is recognised forty pages at a time", async () => {
  const page = { content: "0 0 5 5 re f", keys: "/CropBox [0 0 9 9]" };
  const { read } = documentsWith({ "a.pdf": pdf(Array(43).fill(page)) }, { vision: visionThat() });
  expect(await read("a.pdf")).toMatchObject({
    complete: false,
    notes: [expect.stringContaining("pages 41–43"), expect.anything()],
  });
  expect(await read("a.pdf")).toMatchObject({ complete: true, show: 43 });
});

test("a picture with nothing recognised is an error", async () => {
  const { read } = documentsWith({ "a.png": await png([]) }, { vision: visionThat(async () => " ") });
  await expect(read("a.png")).rejects.toThrow("found no text");
});

test("without tesseract, the error says how to get it", async () => {
  vi.stubEnv("PATH", scratchFolder());
  const { read } = documentsWith({ "a.png": await png([]) });
  await expect(read("a.png")).rejects.toThrow(/apt install.*brew install.*winget install.*--vision-model/);
});

test("Ctrl-C stops the reading, and is not taken for a bad page", async () => {
  const controller = new AbortController();
  const vision = visionThat(async () => {
    controller.abort(new Error("Stopped"));
    throw new Error("aborted");
  });
  const { read } = documentsWith({ "a.pdf": await mixedPdf() }, { vision, signal: controller.signal });
  await expect(read("a.pdf")).rejects.toThrow(/^Stopped$/);
});
