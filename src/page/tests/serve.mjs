// Serves the page, and nothing else, on this machine alone.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const page = readFileSync("../../target/page/muster.html");

createServer((request, response) => {
  const isPage = request.url === "/muster.html";
  response.writeHead(isPage ? 200 : 404, { "content-type": "text/html" });
  response.end(isPage ? page : "");
}).listen(Number(process.argv[2]), "127.0.0.1");
