import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { InputError } from "../errors.ts";

export type Resolver = (host: string) => Promise<string[]>;

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

export const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** An IPv4-mapped or NAT64 address is judged by the IPv4 address in it. No 6to4 or Teredo address is public. */
export function isPublic(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.kind() === "ipv4") return address.range() === "unicast";
  if (address.range() === "ipv4Mapped" || address.match(NAT64))
    return isPublic(address.toByteArray().slice(12).join("."));
  return address.range() === "unicast" && address.match(GLOBAL_UNICAST);
}

/** Parsing also turns a numeric host, such as 0x7f.1, into its dotted form. `from` is the page that redirected. */
export function checkedUrl(text: string, from?: URL): URL {
  const url = URL.canParse(text, from?.href) ? new URL(text, from) : undefined;
  if (url?.username || url?.password) {
    throw new InputError(
      `The URL for ${url.host} holds a user name or a password, which is never sent. Use one without.`,
    );
  }
  if (url && /^https?:$/.test(url.protocol)) return url;
  if (from) throw new InputError(`${from.href} redirects to what is not an http or https URL. Try another source.`);
  throw new InputError(`"${text}" is not an http or https URL. Write it as https://example.com/page.`);
}

/** The only addresses that a request for this URL may go to. */
export async function checkedAddresses(
  url: URL,
  allowedHosts: readonly string[],
  resolve: Resolver,
): Promise<string[]> {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = isIP(host) ? [host] : await resolve(host);
  if (addresses.length === 0) throw new InputError(`${host} has no address. Check the URL.`);
  const withPort = `${url.hostname}:${url.port || (url.protocol === "https:" ? 443 : 80)}`;
  const isAllowed = allowedHosts.some((allowed) => ["*", host, url.hostname, withPort].includes(allowed.toLowerCase()));
  if (isAllowed || addresses.every(isPublic)) return addresses;
  throw new InputError(
    `${url.host} has a private or loopback address. The user can allow it with --allow-host ${url.host}.`,
  );
}
