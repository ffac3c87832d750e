import mammoth from "mammoth";
import type { Context } from "../agent/command.ts";
import { readHtml } from "./html.ts";
import type { Content, Source } from "./read.ts";
import { readPictures } from "./recognise.ts";
import { refuseZipBomb } from "./zip.ts";

const MOST_GROWTH = 50_000_000;

export async function readDocx(source: Source, context: Context): Promise<Content> {
  refuseZipBomb(source, MOST_GROWTH);
  const pictures: Buffer[] = [];
  const convertImage = mammoth.images.imgElement(async (image) => {
    pictures.push(await image.readAsBuffer());
    return { src: "" };
  });
  const options = { convertImage, styleMap: ["p.Title => h1:fresh"], includeEmbeddedStyleMap: false };
  const { value } = await mammoth.convertToHtml({ buffer: source.bytes }, options);
  // Word's own numbering is lost on the way, and a clause is better cited by no number than by a wrong one.
  const content = readHtml(value.replace(/<(\/?)ol>/g, "<$1ul>"));
  if (pictures.length === 0) return content;
  if (content.passages.length === 0) return readPictures(source.name, pictures, context);
  return { ...content, notes: [`Pictures in ${source.name} were not read. Attach one on its own if it matters.`] };
}
