import { expect, test } from "vitest";
import { checkedAddresses, checkedUrl, isPublic } from "./guard.ts";

// Nothing in this file opens a connection.

test.each(["8.8.8.8", "2a02:6b8::2:242", "::ffff:8.8.8.8", "64:ff9b::808:808"])("%s is public", (address) => {
  expect(isPublic(address)).toBe(true);
});

test.each(
  `0.0.0.0 127.0.0.1 10.1.2.3 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255
  :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 2001:db8::1 ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 ::127.0.0.1
  64:ff9b::7f00:1 64:ff9b:1::808:808 2002:7f00:1:: 2001::1 134744072 nonsense`.split(/\s+/),
)("%s is not public", (address) => {
  expect(isPublic(address)).toBe(false);
});

test("one private address among a name's public ones is enough to refuse it", async () => {
  const url = new URL("https://shop.invalid/");
  await expect(checkedAddresses(url, [], async () => ["8.8.8.8"])).resolves.toEqual(["8.8.8.8"]);
  await expect(checkedAddresses(url, [], async () => ["8.8.8.8", "::1"])).rejects.toThrow("--allow-host shop.invalid");
});

test("a host is allowed by its name, its name and port, or a star, and by nothing else", async () => {
  const check = (allowed) => checkedAddresses(new URL("https://wiki.invalid/"), [allowed], async () => ["127.0.0.1"]);
  for (const allowed of ["Wiki.invalid", "wiki.invalid:443", "*"])
    await expect(check(allowed)).resolves.toHaveLength(1);
  for (const allowed of ["wiki.invalid:80", "invalid", "127.0.0.1"]) await expect(check(allowed)).rejects.toThrow();
});

test("only http and https are taken, and a password is refused without being repeated", () => {
  for (const url of ["file:///a.txt", "ftp://a.invalid", "a.invalid"])
    expect(() => checkedUrl(url)).toThrow(/not an http/);
  expect(() => checkedUrl("data:,a", new URL("http://a.invalid"))).toThrow(/redirects/);
  expect(() => checkedUrl("http://me:made-up@a.invalid")).toThrow(/^The URL for a.invalid holds a user name/);
});
