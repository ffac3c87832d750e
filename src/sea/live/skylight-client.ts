import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { keyIn, parseUrl, quote } from "../../calls/http.ts";
import { Remote, type RemoteOptions } from "../../calls/remote.ts";
import { InputError } from "../../errors.ts";

const MEND = "Check SKYLIGHT_API_KEY, or SKYLIGHT_USERNAME and SKYLIGHT_PASSWORD.";
const SIGN_IN =
  "query($username: String!, $password: String!) { reply: getToken(username: $username, password: $password) { access_token } }";

const replySchema = z.object({
  data: z.object({ reply: z.unknown() }).nullish(),
  errors: z
    .array(
      z.object({
        message: z.string().catch(""),
        extensions: z.object({ code: z.string() }).optional().catch(undefined),
      }),
    )
    .nullish(),
});
const lapsedSchema = z.object({ records: z.null() });

/** Skylight's GraphQL endpoint. A query names its one field `reply`. */
export class SkylightClient {
  readonly #url = new URL(parseUrl(process.env.SKYLIGHT_URL || "https://api.skylight.earth/graphql", "SKYLIGHT_URL"));
  readonly #key = keyIn("SKYLIGHT_API_KEY");
  readonly #account = { username: process.env.SKYLIGHT_USERNAME, password: process.env.SKYLIGHT_PASSWORD };
  readonly #remote: Remote;
  #token = this.#key;

  constructor(options: Omit<RemoteOptions, "mend">) {
    if (!this.#key && !(this.#account.username && this.#account.password))
      throw new InputError(
        "Skylight needs an account. Set SKYLIGHT_API_KEY, or SKYLIGHT_USERNAME and SKYLIGHT_PASSWORD.",
      );
    this.#remote = new Remote("Skylight", { ...options, mend: MEND });
    this.#remote.secrets.push(this.#key ?? "", this.#account.password ?? "");
  }

  /** Signs in again, once, when a token lapses. */
  async query<Reply>(query: string, input: object, schema: z.ZodType<Reply>): Promise<Reply> {
    for (let tries = this.#key ? 1 : 2; tries > 0; tries--) {
      this.#token ??= await this.#signIn();
      const reply = await this.#send(query, { input }, schema);
      if (reply !== null) return reply;
      this.#token = this.#key;
    }
    throw new CallError("refused", `Skylight did not accept the account. ${MEND}`);
  }

  async #signIn(): Promise<string> {
    const reply = await this.#send(
      SIGN_IN,
      this.#account,
      z.object({ access_token: z.string().regex(/^[\x21-\x7e]+$/) }),
    );
    if (reply === null) throw new CallError("refused", `Skylight did not accept the account. ${MEND}`);
    this.#remote.secrets.push(reply.access_token);
    return reply.access_token;
  }

  /** Null where it was turned away, which it says with status 200, in `errors` or by null records. */
  #send<Reply>(query: string, variables: object, schema: z.ZodType<Reply>): Promise<Reply | null> {
    const headers = {
      "content-type": "application/json",
      ...(this.#token && { authorization: `Bearer ${this.#token}` }),
    };
    return this.#remote.ask(
      this.#url,
      { method: "POST", headers, body: JSON.stringify({ query, variables }) },
      (body) => {
        const { data, errors } = replySchema.safeParse(body).data ?? {};
        const codes = (errors ?? []).map(({ extensions }) => extensions?.code ?? "");
        if (codes.some((code) => code.startsWith("UNAUTH"))) return null;
        if (errors?.[0])
          throw new CallError(
            codes.includes("INTERNAL_SERVER_ERROR") ? "passing" : "refused",
            `Skylight said: ${quote(errors[0].message)}`,
          );
        return lapsedSchema.safeParse(data?.reply).success ? null : schema.safeParse(data?.reply).data;
      },
    );
  }
}
