import { constants, inflateRawSync } from "node:zlib";
import { InputError } from "../errors.ts";
import { codeOf } from "../formats/system-error.ts";
import type { Source } from "./read.ts";

const ENTRY = "PK\x03\x04";
const ENTRY_HEADER_SIZE = 30;

/** Refuses an archive that grows by more than `most` bytes. Stated sizes can lie, so it unpacks each part to `see`. */
export function refuseZipBomb({ name, bytes }: Source, most: number, see?: (part: Buffer) => void): void {
  let room = bytes.length + most;
  for (let at = 0; at >= 0; at = bytes.indexOf(ENTRY, at + 1)) {
    try {
      const data = bytes.subarray(at + ENTRY_HEADER_SIZE + bytes.readUInt16LE(at + 26) + bytes.readUInt16LE(at + 28));
      const part = inflateRawSync(data, { maxOutputLength: Math.max(1, room), finishFlush: constants.Z_SYNC_FLUSH });
      room -= part.length;
      see?.(part);
    } catch (error) {
      // Any other error is of an entry that is stored as it is, or that its reader will refuse.
      if (codeOf(error) !== "ERR_BUFFER_TOO_LARGE") continue;
      throw new InputError(`${name} unpacks to over ${most / 1e6} MB. Split it into smaller files.`);
    }
  }
}
