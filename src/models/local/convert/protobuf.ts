import { PbfWriter } from "pbf";

/** A field's number and its value. A bare number is an integer. */
export type Field = readonly [number, number | string | Uint8Array | { readonly float: number } | Message];

/** A field may repeat. */
export type Message = readonly Field[];

export function encode(message: Message): Uint8Array {
  const writer = new PbfWriter();
  write(message, writer);
  return writer.finish();
}

function write(message: Message, writer: PbfWriter): void {
  for (const [field, value] of message) {
    if (typeof value === "number") writer.writeVarintField(field, value);
    else if (typeof value === "string") writer.writeStringField(field, value);
    else if (value instanceof Uint8Array) writer.writeBytesField(field, value);
    else if ("float" in value) writer.writeFloatField(field, value.float);
    else writer.writeMessage(field, write, value);
  }
}
