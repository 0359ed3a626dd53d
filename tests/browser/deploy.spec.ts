import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { serveFiles } from "../../scripts/lib/file-server.js";
import { noticeOf } from "../../scripts/lib/licences.js";
import { type App, expect, test } from "./support/app.js";
import { repackaged } from "./support/repackage.js";

/** Uses every view, and checks that the app keeps to itself. */
async function walk(app: App, address: string, ownFiles: string) {
  const { page } = app;
  const complaints: string[] = [];
  page.context().on("request", (request) => {
    if (![ownFiles, "blob:"].some((start) => request.url().startsWith(start))) complaints.push(request.url());
  });
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
  );
  const descriptions = new Set();
  const arrive = async (title: string) => {
    await expect(page).toHaveTitle(`${title} · Nim Lens`);
    descriptions.add(await page.locator("meta[name=description]").getAttribute("content"));
  };

  await app.open("#/play?heaps=2&vs=perfect", address);
  await arrive("Play");
  await app.choose("Normal");
  await app.move(0, 1);
  await app.expectTally(0, 1);
  await app.visit("What the numbers say");
  await arrive("What the numbers say");
  await expect(app.figure("audit-caught")).toBeVisible();
  await app.visit("Lab");
  await arrive("Lab");
  await expect(app.figure("period")).toHaveText("7");
  await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  await page.getByRole("link", { name: "Play this game" }).click();
  await expect(app.lens).toContainText("can force a win");
  await app.visit("About");
  await arrive("About");
  await app.visit("Learn");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByText("Find the winning move.")).toBeVisible();

  expect(complaints).toEqual([]);
  expect(descriptions.size).toBe(4);
  expect(Object.keys(await app.stored()).sort()).toEqual(["nim-lens.settings", "nim-lens.tally"]);
  const elsewhere = async () => [document.cookie, sessionStorage.length, (await indexedDB.databases()).length];
  expect(await page.evaluate(elsewhere)).toEqual(["", 0, 0]);
  await expect(page.locator("link[rel=icon]")).toHaveCount(1);

  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })),
  );
  await expect.poll(() => complaints.join()).toContain("script-src");
  await expect(page).not.toHaveTitle("ran");
}

test("at the root of a file server", ({ app, site }) => walk(app, site, site));

test("under /a/b/, with wasm sent as the wrong type", async ({ app }) => {
  const server = await serveFiles("dist", { base: "/a/b/", types: { ".wasm": "text/plain" } });
  await walk(app, server.url, server.url).finally(server.close);
});

test("on a host whose own policy forbids everything inline", async ({ app }) => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
  const server = await serveFiles("dist", { headers: { "content-security-policy": policy } });
  await walk(app, server.url, server.url).finally(server.close);
});

test("as one file, alone in its folder, with no network", async ({ app, context }, info) => {
  copyFileSync("dist/nim.html", info.outputPath("renamed.html"));
  await context.setOffline(true);
  const address = pathToFileURL(info.outputPath("renamed.html")).href;
  await walk(app, address, address);
});

test("the site's own policy lets nothing be loaded from another host", async ({ app, page }) => {
  const other = await serveFiles("dist", { headers: { "access-control-allow-origin": "*" } });
  await app.open();
  const outcomes = await page.evaluate((address) => {
    const load = (tag: string, attributes: object) =>
      new Promise((onload, onerror) =>
        document.head.append(Object.assign(document.createElement(tag), attributes, { onload, onerror })),
      );
    const addressOf = (selector: string, name: string) =>
      address + document.querySelector(selector)!.getAttribute(name);
    return Promise.allSettled([
      fetch(address),
      load("script", { src: addressOf("script[src]", "src") }),
      load("link", { rel: "stylesheet", href: addressOf("link[rel=stylesheet]", "href") }),
    ]).then((results) => results.map(({ status }) => status));
  }, other.url);
  other.close();
  expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);
});

test("About offers the one file", async ({ app, page }) => {
  await app.open("#/about");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "one file" }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/nim.html"))).toBe(true);
});

test("the site and the one file hold the same notices, of the crates that ship", async ({ app, page }) => {
  const notices = new TextDecoder().decode(readFileSync("dist/licences.txt"));
  for (const crate of ["leptos", "wasm-bindgen", "postcard"]) expect(notices).toMatch(new RegExp(`^${crate} \\d`, "m"));
  expect(notices).toContain("Copyright (c) Project Nayuki");
  for (const font of ["Roboto", "Gelasio", "Roboto Mono", "DejaVu Sans"])
    expect(notices).toContain(`The font ${font}\n`);
  expect(notices).not.toMatch(/^(proptest|serde_derive) /m);
  await app.open("", pathToFileURL("dist/nim.html").href);
  expect(await page.locator("#licences").textContent()).toBe(notices);
});

test("a crate's notice is never guessed", () => {
  const crate = {
    name: "a",
    version: "1.0.0",
    authors: ["Ada"],
    source: "",
    manifest_path: test.info().outputPath("a"),
  };
  expect(noticeOf({ ...crate, license: "Apache-2.0 OR MIT" })).toContain("Copyright (c) Ada");
  for (const license of ["Zlib", "MIT AND Zlib", null]) expect(() => noticeOf({ ...crate, license })).toThrow();
});

for (const file of ["nim-worker_bg.wasm", "style/index.css"]) {
  test(`a build with another ${file} shares no name of a script, a style or a language with this one`, () => {
    const site = repackaged((built) => appendFileSync(`${built}/${file}`, "a{top:0}"));
    const shared = readdirSync(site).filter((name) => readdirSync("dist").includes(name));
    expect(shared.filter((name) => !name.endsWith(".png"))).toEqual([
      "index.html",
      "licences.txt",
      "manifest.webmanifest",
      "nim.html",
      "service-worker.js",
    ]);
  });
}

test("the styles are bundled, and lowered to the oldest browsers", () => {
  const site = repackaged((built) => {
    writeFileSync(`${built}/style/index.css`, '@import "inner.css";');
    writeFileSync(`${built}/style/inner.css`, "a { b { user-select: none } }");
  });
  const lowered = "a b{-webkit-user-select:none;user-select:none}";
  const sheet = readdirSync(site).find((name) => name.endsWith(".css"));
  expect(readFileSync(`${site}/${sheet}`, "utf8")).toContain(lowered);
  expect(readFileSync(`${site}/nim.html`, "utf8").includes(lowered)).toBe(true);
});

test("the named games are played without the worker", async ({ app, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.play("game=kayles&heaps=9,7&vs=perfect&first=computer");
  await expect(app.log).toHaveCount(1);
  expect(fetched.filter((url) => /\.wasm$/.test(url))).toEqual([expect.stringContaining("nim-lens_bg")]);
  expect(fetched.join()).not.toContain("licences");
});

test("the wasm is fetched once, without a preload link, and before the styles or the app's script", async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  const wasmRequested = page.waitForRequest(/\.wasm$/);
  await page.route(/\.css$|nim-lens-\w+\.js$/, (route) => wasmRequested.then(() => route.continue()));
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-state", "running");
  expect(fetched.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  await expect(page.locator("link[rel=preload]")).toHaveCount(0);
});

test.describe("in a frame that is sandboxed without an origin", () => {
  async function openInFrame(page: Page, site: string, path: string) {
    await page.goto(`${site}licences.txt`);
    await page.evaluate((html) => {
      document.body.innerHTML = html;
    }, `<iframe sandbox="allow-scripts" width="1000" height="700" src="${path}"></iframe>`);
    return page.frameLocator("iframe");
  }

  async function expectToRun({ page }: App, site: string, file: string) {
    const frame = await openInFrame(page, site, `./${file}#/play?heaps=1&rule=normal&vs=perfect`);
    await frame.locator("button.token").click();
    await expect(frame.getByTestId("tally")).toHaveAttribute("data-wins", "1");
    await frame.locator("nav a[href^='#/lab']").click();
    await expect(frame.locator("[data-figure=period]").first()).toHaveText("7");
  }

  test("the site and its worker run if the host allows CORS", async ({ app }) => {
    const server = await serveFiles("dist", { headers: { "access-control-allow-origin": "*" } });
    await expectToRun(app, server.url, "").finally(server.close);
  });

  test("the one file runs on any host", ({ app, site }) => expectToRun(app, site, "nim.html"));

  test("without CORS the site names the sandbox as the cause", async ({ page, site }) => {
    const frame = await openInFrame(page, site, "./");
    await expect(frame.locator(".curtain p:visible")).toHaveClass(["if-sandboxed"]);
  });

  test("a failed download is not blamed on the sandbox", async ({ page }) => {
    const server = await serveFiles("dist", { headers: { "access-control-allow-origin": "*" } });
    await page.route(/\.wasm$/, (route) => route.abort());
    const frame = await openInFrame(page, server.url, "./");
    await expect(frame.locator(".curtain p:visible")).toHaveClass(["if-failed"]).finally(server.close);
  });
});

test("the site, opened from a disk, leads to the one file", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await page.getByRole("alert").getByRole("link").click();
  await expect(page.locator("html")).toHaveAttribute("data-state", "running");
});

test("the title and an empty table come before the wasm", async ({ page }) => {
  await page.route(/\.wasm$/, () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page).toHaveTitle("Nim Lens");
  await expect(page.getByRole("heading", { name: "Nim Lens" })).toBeVisible();
  await expect(page.locator(".curtain-table").getByText("Setting the table…")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

for (const file of [/\.wasm$/, /\.js$/, /nim-lens-\w+\.js$/]) {
  test(`a failed download of ${file} is explained`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("./");
    await expect(page.locator(".curtain p:visible")).toHaveClass(["if-failed"]);
  });
}

test.describe("without the stylesheet", () => {
  test.beforeEach(({ page }) => page.route(/\.css$/, (route) => route.abort()));

  test("the app runs, and no failure is shown", async ({ app, page }) => {
    await app.play("heaps=4,5");
    await expect(page.locator(".curtain")).toBeHidden();
  });

  test("a failure to start shows its own message only", async ({ page }) => {
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.goto("./");
    await expect(page.locator(".curtain p:visible")).toHaveText([/could not start/]);
  });
});

test("a panic is explained, and a reload brings the game back", async ({ page }) => {
  await page.goto("./#/play?heaps=4,5&moves=0-1");
  await expect(page.getByTestId("log-entry")).toHaveCount(1);
  // Leptos panics when it cannot make an element, here the next entry of the log.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (tag: string) => create(tag === "li" ? "not a tag" : tag);
  });
  await page.locator("button.token").last().click();
  await expect(page.getByText("has stopped")).toBeVisible();
  await page.reload();
  await expect(page.getByTestId("log-entry").first()).toContainText("took 1 from pile 0");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    expect(await page.locator(".curtain").ariaSnapshot()).not.toMatch(/Setting the table|could not start/);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator("noscript .if-offline")).toBeHidden();
  });

  test("the one file also warns of the iPhone's preview", async ({ page }) => {
    await page.goto(pathToFileURL("dist/nim.html").href);
    await expect(page.locator("noscript .if-offline")).toBeVisible();
  });
});
