// Keeps one release of the site on the device. A new release takes over as soon as all of it has come. That
// disturbs no open page: each file's name holds its release, and old files stay while any page may need them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Two copies of the app can share an origin, so a cache is named after its copy. */
const PREFIX = `${scope} `;
const OWN_CACHE = PREFIX + RELEASE.stamp;
const STAMPED = /^[\w-]+-[0-9a-f]{12}\.\w+$/;

/** @type {() => Promise<string[]>} */
const otherCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN_CACHE);

/**
 * The hash refuses a file that was cut short, or that the host replaced with a page of its own.
 * @type {(name: string) => Request}
 */
const checked = (name) => new Request(name, { integrity: RELEASE.hashes[name] });

/** @type {() => Promise<string[]>} */
async function languagesInUse() {
  const kept = await Promise.all((await otherCaches()).map(async (name) => (await caches.open(name)).keys()));
  const isKept = (/** @type {string} */ file) =>
    kept.flat().some(({ url }) => url.startsWith(scope + file.slice(0, file.indexOf(RELEASE.stamp))));
  return RELEASE.languages.filter(isKept);
}

/** If any part fails, the browser keeps the release that it has, and tries again at the next visit. */
async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.stamp)) throw new Error("The page is of another release.");
  const stamped = [...RELEASE.parts, ...(await languagesInUse())].map(checked);
  const plain = RELEASE.extras.map((name) => new Request(name, { cache: "no-cache" }));
  const cache = await caches.open(OWN_CACHE);
  await cache.addAll([...stamped, ...plain]);
  // A browser refuses to open a page from a response that was redirected, and a copy bears no mark of that.
  await cache.put("./", new Response(page.body, page));
  await worker.skipWaiting();
}

/** @type {(request: Request, name: string) => Promise<Response>} */
async function respond(request, name) {
  // A stamped file is the same in whichever cache it is found.
  const kept = await caches.match(name || "./", STAMPED.test(name) ? {} : { cacheName: OWN_CACHE });
  return kept ?? fetch(request);
}

/**
 * A page says which release and language it runs, when it starts and when either side changes.
 * @type {(page: Client, greeting: { script: string, messages: string }) => Promise<void>}
 */
async function answer(page, { script, messages }) {
  const isSameRelease = script.includes(RELEASE.stamp);
  page.postMessage({ isSameRelease });

  const language = RELEASE.languages.find((file) => messages.includes(file.slice(0, file.indexOf(RELEASE.stamp))));
  const cache = await caches.open(OWN_CACHE);
  if (language && !(await cache.match(language))) await cache.add(checked(language));

  const [unused, pages] = [await otherCaches(), await worker.clients.matchAll()];
  const { installing, waiting } = worker.registration;
  if (isSameRelease && pages.length === 1 && !installing && !waiting) {
    await Promise.all(unused.map((name) => caches.delete(name)));
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) =>
  event.waitUntil(answer(/** @type {Client} */ (event.source), event.data)),
);
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(scope.length).replace(/^index\.html$/, "");
  // All else under this path, such as another copy of the app, is left to the network.
  // So is a script's request for the page, which is how it sees what the host has now.
  const isPage = name === "" && event.request.mode === "navigate";
  const isOwn = isPage || STAMPED.test(name) || RELEASE.extras.includes(name);
  if (event.request.method === "GET" && address.startsWith(scope) && isOwn) {
    event.respondWith(respond(event.request, name));
  }
});
