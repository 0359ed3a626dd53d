import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { serveFiles } from "../../scripts/lib/file-server.js";
import { type App, expect, test } from "./support/app.js";

/** Uses every view, and checks that the app keeps to itself. */
async function walk(app: App, address: string, ownFiles: string) {
  const { page } = app;
  const complaints: string[] = [];
  page.context().on("request", (request) => {
    if (![ownFiles, "blob:"].some((own) => request.url().startsWith(own))) complaints.push(request.url());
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
  await expect(app.figure("period")).toHaveText("34");
  await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  await page.getByRole("link", { name: "Play this game" }).click();
  await expect(app.lens).toContainText("can force a win");
  await app.visit("About");
  await arrive("About");
  await page.getByRole("link", { name: "Practice" }).click();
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

test("as one file, alone in its folder, with no network", async ({ app, context }, info) => {
  copyFileSync("dist/nim.html", info.outputPath("renamed.html"));
  await context.setOffline(true);
  const address = pathToFileURL(info.outputPath("renamed.html")).href;
  await walk(app, address, address);
});

test("About offers the one file", async ({ app, page }) => {
  await app.open("#/about");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "one file" }).click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/nim.html"))).toBe(true);
});

test("a build with another worker shares no file name with this one but the two pages", () => {
  const [built, site] = [test.info().outputPath("built"), test.info().outputPath("site")];
  cpSync("target/site", built, { recursive: true });
  appendFileSync(`${built}/nim-worker_bg.wasm`, "x");
  execFileSync(process.execPath, ["scripts/lib/package-site.js", built, site]);
  expect(readdirSync(site).filter((name) => readdirSync("dist").includes(name))).toEqual(["index.html", "nim.html"]);
});

test("the named games are played without the worker or the annex", async ({ app, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.play("game=kayles&heaps=9,7&vs=perfect&first=computer");
  await expect(app.log).toHaveCount(1);
  expect(fetched.filter((url) => /\.wasm$/.test(url))).toEqual([expect.stringContaining("nim-lens_bg")]);
});

test("the title and a loading state come before the wasm", async ({ page }) => {
  await page.route(/\.wasm$/, () => {});
  await page.goto("./", { waitUntil: "commit" });
  await expect(page).toHaveTitle("Nim Lens");
  await expect(page.getByText("Setting the table…")).toBeVisible();
});

for (const file of [/\.wasm$/, /\.js$/]) {
  test(`a failed download of ${file} is explained`, async ({ page }) => {
    await page.route(file, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByText("could not start")).toBeVisible();
  });
}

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
    expect(await page.locator(".curtain").ariaSnapshot()).not.toContain("Setting the table");
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
