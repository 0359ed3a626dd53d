// The page's side of the service worker. Where a browser has none, or blocks them, nothing here has any effect.

const SCRIPT = "./service-worker.js";
const HOURLY = 60 * 60 * 1000;

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registering;
/** The file of messages that the page uses now. */
let messages = "";
/** Whether the last look found another site in this one's place, with no service worker to take over. */
let isReplaced = false;

/**
 * Keeps this release and this language on the device. It may be called again with another language.
 * @param {string} language
 * @param {(isNew: boolean) => void} onRelease hears whether a reload would bring another release.
 */
export function keepOffline(language, onRelease) {
  messages = window.nimLensLanguages[language].file;
  registering ??= register(onRelease);
  registering.then(greet).catch(() => {});
}

/** @type {(registration: ServiceWorkerRegistration) => void} */
function greet(registration) {
  registration.active?.postMessage({ messages, script: import.meta.url });
}

/** @type {(onRelease: (isNew: boolean) => void) => Promise<ServiceWorkerRegistration>} */
async function register(onRelease) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(SCRIPT, { updateViaCache: "none" });
  // A page that was loaded past the service worker is already as new as the host.
  workers.onmessage = ({ data, source }) =>
    onRelease(source === workers.controller && (isReplaced || !data.isSameRelease));
  workers.oncontrollerchange = () => greet(registration);

  const lookForRelease = async () => {
    const isReplacedNow = await registration.update().then(() => false, hostHasReplacement);
    if (isReplacedNow === isReplaced) return;
    isReplaced = isReplacedNow;
    greet(registration);
  };
  if (registration.active) lookForRelease();
  setInterval(lookForRelease, HOURLY);
  addEventListener("online", lookForRelease);
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
  return registration;
}

/**
 * If the host now serves something with no service worker, such as an older release or `scripts/serve`,
 * the kept copy would hide that for ever. An outage is no such thing. It gives an error, or one page for
 * every address, as a host under maintenance or behind a sign-in does.
 * @type {() => Promise<boolean>}
 */
async function hostHasReplacement() {
  try {
    const [script, page] = await Promise.all([SCRIPT, "./"].map((name) => fetch(name, { cache: "no-store" })));
    const html = await page.text();
    const isThisRelease = html.includes(import.meta.url.replace(/.*\//, ""));
    const isAppInPlaceOfScript = script.ok && (await script.text()) === html && html.includes("data-edition=");
    return page.ok && !isThisRelease && (script.status === 404 || isAppInPlaceOfScript);
  } catch {
    // With no network there is nothing to find.
    return false;
  }
}

/** Opens what was offered. The kept copy goes only if it is in the way, and the host still has something else. */
export async function takeRelease() {
  try {
    const registration = await registering;
    if (registration && isReplaced && (await hostHasReplacement())) {
      await registration.unregister();
      const ourCaches = (await caches.keys()).filter((name) => name.startsWith(`${registration.scope} `));
      await Promise.all(ourCaches.map((name) => caches.delete(name)));
    }
  } finally {
    location.reload();
  }
}

/** Asks the browser not to erase the tally. Firefox would put that question to the visitor, so it is not asked. */
export function keepStorage() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
