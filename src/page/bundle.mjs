// Puts the script, the style and the engine together as one file, and as a folder for a web site.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const OUT = "../../target/page";
// Every `sort_by_key` adds a sort of its own, where `sort_by_cached_key` shares one.
const MOST_BYTES = 3_000_000;
const INSTALLING =
  '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">';

/** @type {Set<string>} */
const packagesUsed = new Set();

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 * @returns {Promise<string>}
 */
async function bundled(entry, define = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: ["es2022", "safari16.4"],
    loader: { ".txt": "text" },
    define,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) packagesUsed.add(folder);
  }
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} folder @returns {string} A package's name and its licence. */
function licenceIn(folder) {
  const file = readdirSync(folder).find((own) => /^licen[cs]e/i.test(own));
  if (!file) throw new Error(`${folder} has no licence`);
  const name = folder.replace("node_modules/", "");
  return `==== ${name}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}

const worker = await bundled("script/engine/worker.ts");
const [, version] = readFileSync("../../Cargo.toml", "utf8").match(/^version = "(.*)"/m) ?? [];
const script = await bundled("script/main.tsx", {
  VERSION: JSON.stringify(version),
  WORKER_SCRIPT: JSON.stringify(worker),
});
const hash = createHash("sha256").update(script).digest("base64");
const engine = gzipSync(readFileSync(`${OUT}/engine/engine_bg.wasm`), { level: 9 });
const ofEngine = readFileSync(`${OUT}/engine/licences.txt`, "utf8");
const licences = [ofEngine, ...[...packagesUsed].sort().map(licenceIn)].join("\n");

const style = await bundled("style/page.css");
const icon = `data:image/svg+xml;base64,${readFileSync("site/icon.svg", "base64")}`;

/** @param {boolean} isForSite @returns {string} */
function page(isForSite) {
  const own = isForSite ? " 'self'" : "";
  /** @type {Record<string, string>} */
  const parts = {
    // The browser itself sees to it that the page fetches nothing else, and runs no other script.
    policy: [
      "default-src 'none'",
      `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
      `worker-src blob:${own}`,
      "style-src 'unsafe-inline'",
      `img-src data:${own}`,
      `manifest-src${own || " 'none'"}`,
    ].join("; "),
    icon,
    installing: isForSite ? INSTALLING : "",
    style,
    engine: engine.toString("base64"),
    script,
    licences: gzipSync(licences, { level: 9 }).toString("base64"),
  };
  return readFileSync("page.html", "utf8").replace(/{{(\w+)}}/g, (_, name) => parts[name] ?? "");
}

async function writeSite() {
  const site = `${OUT}/site`;
  rmSync(site, { recursive: true, force: true });
  cpSync("site", site, { recursive: true });
  writeFileSync(`${site}/index.html`, page(true));
  const files = readdirSync(site).sort();
  // A browser takes up a new version only if the service worker's own text has changed.
  const contents = createHash("sha256");
  for (const file of files) contents.update(readFileSync(`${site}/${file}`));
  const SITE = JSON.stringify({ version: contents.digest("hex").slice(0, 16), files });
  writeFileSync(`${site}/offline.js`, await bundled("script/offline.ts", { SITE }));
}

const alone = page(false);
const bytes = Buffer.byteLength(alone);
if (bytes > MOST_BYTES)
  throw new Error(`the page is ${bytes} bytes, and may be only ${MOST_BYTES}`);
writeFileSync(`${OUT}/muster.html`, alone);
await writeSite();
console.log(`Wrote target/page/muster.html (${(bytes / 1e6).toFixed(2)} MB) and target/page/site`);
