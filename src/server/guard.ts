// Who may ask. A page from elsewhere, in the user's own browser, must not be able to read or spend anything.
import { hash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { HTTPException } from "hono/http-exception";

export interface Access {
  /** Needed for every request for data, if it is set. */
  readonly token: string | undefined;
  /** The names that it answers to, beside localhost. */
  readonly hostnames: readonly string[];
}

export const COOKIE = "lotsman";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** What the cookie holds, so that the token itself is not sent to whatever else runs on this host. */
export function sessionOf(token: string): string {
  return hash("sha256", `session ${token}`);
}

export function isSame(given: string | undefined, secret: string): boolean {
  return timingSafeEqual(hash("sha256", given ?? "", "buffer"), hash("sha256", secret, "buffer"));
}

/** A foreign name that has been pointed at this machine is refused by Host, and a foreign page by Origin. */
export function sameSite({ token, hostnames }: Access): MiddlewareHandler {
  return async ({ req }, next) => {
    const [host = "", origin] = [req.header("host")?.toLowerCase(), req.header("origin")?.toLowerCase()];
    const name = host.replace(/:\d+$/, "");
    if (!isLoopback(name) && !hostnames.includes(name) && !(token && isIP(name.replace(/^\[|\]$/g, ""))))
      throw new HTTPException(403, {
        message: "This server does not answer to that Host. If the name is yours, start it with --hostname NAME.",
      });
    const isForeign =
      /^(cross|same)-site$/.test(req.header("sec-fetch-site") ?? "") &&
      (req.header("sec-fetch-dest") !== "document" || isData(req.path));
    if (isForeign || (origin !== undefined && origin.replace(/^https?:\/\//, "") !== host))
      throw new HTTPException(403, {
        message: "A page of another Origin may not use this server. Call it from a program, or from its own page.",
      });
    await next();
  };
}

export function isData(path: string): boolean {
  return /^\/(api|v1|openapi\.json)(\/|$)/.test(path);
}

export function withToken({ token }: Access): MiddlewareHandler {
  return async (context, next) => {
    const bearer = /^Bearer (.+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (token && !isSame(bearer, token) && !isSame(getCookie(context, COOKIE), sessionOf(token)))
      throw new HTTPException(401, { message: "This server needs its token. Send it as Authorization: Bearer TOKEN." });
    await next();
  };
}
