// A plain file server on loopback, for the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Serves the files of one flat folder under `base`, on a free port.
 * @param {string} folder
 * @param {{ base?: string, types?: Record<string, string>, headers?: Record<string, string> }} options
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serveFiles(folder, { base = "/", types = {}, headers = {} } = {}) {
  const server = createServer((request, response) => {
    const path = (request.url ?? "").replace(/\?.*/, "");
    const name = path.slice(base.length) || "index.html";
    if (!path.startsWith(base) || !/^[\w-]+(\.\w+)+$/.test(name)) {
      response.writeHead(404).end();
      return;
    }
    const type = { ...TYPES, ...types }[extname(name)] ?? "application/octet-stream";
    readFile(join(folder, name)).then(
      (body) => response.writeHead(200, { "content-type": type, ...headers }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
