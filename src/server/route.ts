import type { Context } from "hono";
import type { z } from "zod";
import type { Access } from "./guard.ts";
import type { Jobs } from "./jobs.ts";
import type { Process } from "./process.ts";
import type { Settings } from "./settings.ts";
import type { Uploads } from "./uploads.ts";

/** All that a route may reach. */
export interface Server {
  readonly settings: Settings;
  readonly access: Access;
  readonly views: Process<"views">;
  readonly verdicts: Process<"verdicts">;
  readonly jobs: Jobs;
  readonly uploads: Uploads;
}

/** Defined once: it is the handler, its validation and its entry in the OpenAPI description. */
export interface Route<Input extends z.ZodObject = z.ZodObject, Reply = unknown> {
  /** As in "GET /api/runs/:run". */
  readonly path: `${"GET" | "POST" | "PATCH" | "DELETE"} /${string}`;
  readonly summary: string;
  /** The path's parameters, with the fields of the JSON body, or else of the query. */
  readonly input: Input;
  /** Whether the body is a file, and the rest of the input in the query. */
  readonly takesFile?: true;
  /** Whether it needs no token. */
  readonly isOpen?: true;
  /** The fields that are promised, or the media type of a reply that is not JSON. */
  readonly reply: z.ZodType | `${string}/${string}`;
  handle(input: z.output<Input>, server: Server, context: Context): Reply | Promise<Reply>;
}

/** Checks at compile time that the handler gives what the schema promises. */
export function route<
  Input extends z.ZodObject,
  Schema extends Route["reply"],
  Reply extends (Schema extends z.ZodType ? z.output<Schema> : never) | Response,
>(definition: Route<Input, Reply> & { readonly reply: Schema }): Route<Input, Reply> {
  return definition;
}

export function partsOf({ path: line, takesFile }: Route): {
  method: string;
  path: string;
  inPath: string[];
  hasJson: boolean;
} {
  const [method = "", path = ""] = line.split(" ");
  return {
    method,
    path,
    inPath: path.match(/(?<=:)\w+/g) ?? [],
    hasJson: (method === "POST" || method === "PATCH") && !takesFile,
  };
}
