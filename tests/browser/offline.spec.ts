// The service worker, against a host whose files can change, break off or go away.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { TYPES } from "../../scripts/lib/file-server.js";
import { App, expect, test as base } from "./support/app.js";
import { repackaged } from "./support/repackage.js";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

interface Host {
  url: string;
  /** The folder that each path serves. */
  sites: Record<string, string>;
  /** Files that match stop halfway. */
  breaks?: RegExp;
  /** Where a path is redirected to. */
  redirects?: Record<string, string>;
  /** The answer to every address, in place of the files. */
  only?: { status: number; html: string };
  isDown: boolean;
}

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  host: async ({}, use) => {
    const host: Host = { url: "", sites: { "/a/": "dist" }, isDown: false };
    const server = createServer((request, response) => {
      if (host.isDown) return response.destroy();
      if (host.only) return response.writeHead(host.only.status, { "content-type": "text/html" }).end(host.only.html);
      const [address] = request.url!.split("?");
      const location = host.redirects?.[address];
      if (location) return response.writeHead(302, { location }).end();
      const [, path, name] = /^(.*\/)(.*)$/.exec(`${address}/` in host.sites ? `${address}/` : address)!;
      const file = `${host.sites[path]}/${name || "index.html"}`;
      if (!existsSync(file)) return response.writeHead(404).end();
      const body = readFileSync(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, {
        "content-type": type,
        "content-length": body.length,
        "content-security-policy": POLICY,
      });
      if (host.breaks?.test(name)) response.write(body.subarray(0, 100), () => response.destroy());
      else response.end(body);
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await use(host);
    server.close().closeAllConnections();
  },
});
test.use({ serviceWorkers: "allow" });

/** Its first tab says "Play again", in English and in German. */
const nextRelease = () =>
  repackaged((built) => {
    for (const file of [`${built}/messages-en.txt`, `${built}/messages-de.txt`]) {
      writeFileSync(file, readFileSync(file, "utf8").replace(/^tab-play = .*/m, "tab-play = Play again"));
    }
  });

const offer = (app: App) => app.page.getByTestId("new-release");
const keptFiles = (app: App) =>
  app.page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().map((request) => new URL(request.url).pathname);
  });

async function visit(app: App, address: string, hash = "", language = "en") {
  await app.open(hash, address);
  const messages = new URL(`messages-${language}`, address).pathname;
  await expect.poll(async () => (await keptFiles(app)).join()).toContain(messages);
}

/** Has the page look for a release, and waits until the browser has taken it or given it up. */
const lookForRelease = (app: App) =>
  app.page.evaluate(async () => {
    const registration = (await navigator.serviceWorker.getRegistration())!;
    const state = new Promise((settled) => {
      registration.onupdatefound = () => {
        const worker = registration.installing!;
        worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && settled(worker.state);
      };
    });
    dispatchEvent(new Event("online"));
    return state;
  });

test("after one visit the whole app opens with no network, in the visitor's language only", async ({
  app,
  page,
  host,
}) => {
  await visit(app, `${host.url}/a/`, "#/?lang=de", "de");
  expect((await keptFiles(app)).filter((name) => name.includes("messages"))).toHaveLength(1);
  await expect(offer(app)).toHaveCount(0);
  host.isDown = true;
  await app.open("#/lab?game=octal:0.56&lang=de", `${host.url}/a/index.html?from=class`);
  await expect(app.figure("preperiod")).toHaveText("326.640");
  const fonts = await page.evaluate(() =>
    Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
  );
  expect(new Set(fonts)).toEqual(new Set(["loaded"]));
  await app.open("#/about?lang=fr", `${host.url}/a/`);
  await expect(page.getByText("„Français“ konnte nicht geladen werden")).toBeVisible();
});

test("it can be installed from a sub-path, under the documented policy", async ({ app, page, context, host }) => {
  await visit(app, `${host.url}/a/`);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${host.url}/a/`, `${host.url}/a/`]);
  const width = async (src: string) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.width;
  };
  expect(await Promise.all(manifest.icons!.map((icon) => page.evaluate(width, icon.url)))).toEqual([192, 512, 512]);
});

test("a new release is offered without touching the game, and an open tab keeps its old parts", async ({
  app,
  page,
  context,
  host,
}) => {
  await visit(app, `${host.url}/a/`, "#/play?heaps=3,4,5");
  await app.move(0, 1);
  const other = new App(await context.newPage());
  await other.open("", `${host.url}/a/`);
  host.sites["/a/"] = nextRelease();
  expect(await lookForRelease(app)).toBe("activated");
  await expect(offer(app)).toBeVisible();
  await app.move(1, 1);
  await expect(page).toHaveTitle("Play · Nim Lens");

  host.isDown = true;
  await app.press("Update");
  await expect(page).toHaveTitle("Play again · Nim Lens");
  await app.expectCounts([2, 3, 5]);
  await expect(offer(app)).toHaveCount(0);
  await other.visit("Lab");
  await expect(other.figure("period")).toHaveText("7");

  await other.page.close();
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("the offer hides what lies under it, and Later gives that back", async ({ app, page, host }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(app, `${host.url}/a/`, "#/play?heaps=3,4,5&moves=0-1");
  host.sites["/a/"] = nextRelease();
  await lookForRelease(app);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // A colour that lets anything through is given as rgba().
    await expect(offer(app)).toHaveCSS("background-color", /^rgb\(/);
  }
  await app.press("Later");
  await app.press("Undo");
  await app.expectCounts([3, 4, 5]);
});

test("an interrupted download leaves the old release whole, and is tried again", async ({ app, page, host }) => {
  await visit(app, `${host.url}/a/`);
  Object.assign(host, { sites: { "/a/": nextRelease() }, breaks: /nim-worker/ });
  expect(await lookForRelease(app)).toBe("redundant");
  await expect(offer(app)).toHaveCount(0);
  host.isDown = true;
  await app.open("#/lab", `${host.url}/a/`);
  await expect(app.figure("period")).toHaveText("7");

  Object.assign(host, { isDown: false, breaks: undefined });
  await app.open("", `${host.url}/a/`);
  await expect(offer(app)).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle("Play again · Nim Lens");
});

test("two copies on one origin, one inside the other's path, keep their own releases", async ({ app, page, host }) => {
  host.sites["/a/b/"] = nextRelease();
  const titles = { "/a/": "Play · Nim Lens", "/a/b/": "Play again · Nim Lens" };
  for (const path of Object.keys(titles)) await visit(app, host.url + path);
  host.isDown = true;
  for (const [path, title] of [...Object.entries(titles), ...Object.entries(titles)]) {
    await app.open("", host.url + path);
    await expect(page).toHaveTitle(title);
    await expect(offer(app)).toHaveCount(0);
  }
});

test("a host that goes back to a site with no service worker is not hidden by the kept copy", async ({
  app,
  page,
  host,
}) => {
  await visit(app, `${host.url}/a/`);
  host.sites["/a/"] = nextRelease();
  rmSync(`${host.sites["/a/"]}/service-worker.js`);
  const kept = await keptFiles(app);
  await page.reload();
  await app.press("Later");
  expect(await keptFiles(app)).toEqual(kept);
  await page.reload();
  await app.press("Update");
  await expect(page).toHaveTitle("Play again · Nim Lens");
  expect(await keptFiles(app)).toEqual([]);
});

/** As `trunk serve` does, this host answers every address with the app's page. */
const DEVELOPMENT_SERVER = { status: 200, html: readFileSync("index.html", "utf8") };

for (const [outage, only] of Object.entries({
  "a 404": { status: 404, html: "Not found" },
  "a maintenance page": { status: 503, html: "<h1>Back soon</h1>" },
  "a sign-in page": { status: 200, html: "<h1>Sign in</h1>" },
})) {
  test(`${outage} is not taken for a release, and erases nothing`, async ({ app, page, host }) => {
    await visit(app, `${host.url}/a/`);
    // An offer that goes away shows that the page has looked and decided. One that never comes would not.
    host.only = DEVELOPMENT_SERVER;
    await page.reload();
    await expect(offer(app)).toBeVisible();
    host.only = only;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(offer(app)).toHaveCount(0);
    host.isDown = true;
    await app.open("#/lab", `${host.url}/a/`);
    await expect(app.figure("period")).toHaveText("7");
  });
}

test("Update erases nothing if the host has gone since the offer", async ({ app, page, host }) => {
  await visit(app, `${host.url}/a/`);
  host.only = DEVELOPMENT_SERVER;
  await page.reload();
  await expect(offer(app)).toBeVisible();
  host.isDown = true;
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await expect(page).toHaveTitle("Play · Nim Lens");
});

for (const target of ["/a/index.html", "/a"]) {
  test(`a host that redirects the folder to ${target} opens again, also with no network`, async ({ app, host }) => {
    host.redirects = { "/a/": target };
    await visit(app, `${host.url}/a/index.html`);
    host.isDown = true;
    for (const path of ["/a/", "/a/index.html"]) await app.open("", host.url + path);
  });
}

test("a device that has kept a redirected page recovers with the next release", async ({ app, page, host }) => {
  host.redirects = { "/a/": "/a/index.html", "/moved": "/a/index.html" };
  await visit(app, `${host.url}/a/`);
  await page.evaluate(async () => {
    const [name] = await caches.keys();
    await (await caches.open(name)).put("./", await fetch("/moved"));
  });
  host.sites["/a/"] = nextRelease();
  await expect(page.goto(`${host.url}/a/`)).rejects.toThrow("ERR_FAILED");
  // No script of the page runs, so it is the browser that looks for a release, some time after a failed visit.
  await expect(() => app.open("", `${host.url}/a/`)).toPass({ intervals: [3000], timeout: 30_000 });
  await expect(page).toHaveTitle("Play again · Nim Lens");
});

test("the browser is asked to keep its storage only once there is progress", async ({ app, page }) => {
  await page.addInitScript(() => {
    const persist = async () => document.documentElement.toggleAttribute("data-asked", true);
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  await app.play("heaps=1&rule=normal&vs=perfect");
  await app.settle();
  await expect(page.locator("html")).not.toHaveAttribute("data-asked");
  await app.move(0, 1);
  await expect(page.locator("html")).toHaveAttribute("data-asked");
});

test("the app runs where there are no service workers", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await app.open("#/lab");
  await expect(app.figure("period")).toHaveText("7");
});
