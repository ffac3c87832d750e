import dns from "node:dns";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";

const realLookup = dns.lookup;

/** A site on loopback. A page is HTML, or a function of the response. Node's own look-up of names is turned off. */
export async function site(pages) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const page = pages[decodeURI(request.url.split("?")[0])];
    if (typeof page === "function") page(response);
    else response.writeHead(page ? 200 : 404, { "content-type": "text/html" }).end(page);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const lookup = vi.spyOn(dns, "lookup").mockImplementation((host, ...rest) => {
    // `listen` looks up even an address.
    if (host === "127.0.0.1") realLookup(host, ...rest);
    else rest.at(-1)(new Error("looked up again"));
  });
  onTestFinished(() => {
    lookup.mockRestore();
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { port, host: `127.0.0.1:${port}`, origin: `http://127.0.0.1:${port}`, requests };
}
