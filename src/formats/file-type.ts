/** The media type that the first bytes show, whatever the file is called. Most text shows none. */
export async function mediaTypeOf(bytes: Buffer): Promise<string> {
  const { fileTypeFromBuffer } = await import("file-type/core");
  return (await fileTypeFromBuffer(bytes))?.mime ?? "";
}

/** Office's and OpenDocument's files are zip archives too. */
export function isZip(mediaType: string): boolean {
  return /\/zip$|\+zip$|openxmlformats|macroenabled|opendocument/i.test(mediaType);
}
