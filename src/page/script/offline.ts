// The service worker of a web site's folder. It keeps the site's files, and answers from them.
//
// The browser fetches this script at each visit. If it has changed, the new files are kept beside
// the old, and are taken up once every tab of the old version has been closed.

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const folder = new URL(".", location.href).href;
/** A site may have several copies of muster, and other programs too. */
const cacheStart = `muster ${folder} `;
const cacheName = cacheStart + SITE.version;
const urls = SITE.files.map((file) => folder + file);

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  // The browser's own cache may still have the last version's.
  await cache.addAll(urls.map((url) => new Request(url, { cache: "no-cache" })));
}

async function dropOldFiles(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheStart) && name !== cacheName) await caches.delete(name);
  }
}

async function kept(url: string, request: Request): Promise<Response> {
  const response = await caches.match(url, { cacheName });
  // Some hosts send `index.html` on to its folder, and a browser refuses a page that was sent on.
  return response ? new Response(response.body, response) : fetch(request);
}

addEventListener("install", (event: Event) => (event as Lasting).waitUntil(keepFiles()));
addEventListener("activate", (event: Event) => (event as Lasting).waitUntil(dropOldFiles()));
addEventListener("fetch", (event: Event) => {
  const { request } = event as Fetching;
  const path = request.url.replace(/[?#].*/, "");
  const url = path === folder ? `${folder}index.html` : path;
  if (urls.includes(url)) (event as Fetching).respondWith(kept(url, request));
});

export {};
