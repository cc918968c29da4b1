// A server of the folder for a web site, on this machine alone. A test can change or stop it.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { project } from "./player";

const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
};

export interface Site {
  url: string;
  files: Map<string, Buffer>;
  stop: () => void;
}

export async function serveSite(): Promise<Site> {
  const folder = project("target/page/site");
  const files = new Map(readdirSync(folder).map((own) => [own, readFileSync(`${folder}/${own}`)]));
  const server = createServer((request, response) => {
    const name = request.url?.replace("/club/", "") || "index.html";
    const type = TYPES[name.split(".").at(-1) ?? ""] ?? "text/plain";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": type });
    response.end(files.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  const stop = (): void => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}/club/`, files, stop };
}
