import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** @typedef {{ body: string | Buffer, headers?: Record<string, string> }} Page */

/**
 * Serves a folder to this machine only. Port 0 takes any free port.
 * @param {string} folder
 * @param {{ port?: number, pages?: Map<string, Page> }} [options] `pages` are served before files, by path.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, { port = 0, pages = new Map() } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = path.endsWith("/") ? `${path}index.html` : path;
      // Normalising a path that starts at "/" drops any ".." that would leave the folder.
      const { body, headers } = pages.get(path) ?? { body: await readFile(join(folder, normalize(file))) };
      const type = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache", ...headers }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://localhost:${address.port}`, close });
    });
  });
}
