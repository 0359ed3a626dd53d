import { readFileSync } from "node:fs";
import { serveFiles } from "../../scripts/lib/file-server.js";
import { type App, expect, test } from "./support/app.js";
import { repackaged } from "./support/repackage.js";

/** Shows the HTML on a page of another origin. */
async function onCoursePage({ page }: App, html: string) {
  const course = await serveFiles("dist");
  await page.goto(`${course.url}licences.txt`.replace("127.0.0.1", "localhost"));
  course.close();
  await page.evaluate((html) => (document.body.innerHTML = html), html);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("html")).toHaveAttribute("data-state", "running");
  return frame;
}

for (const [address, part] of [
  ["play?heaps=3,4,5", "[data-testid=board]"],
  ["learn?lesson=2", "[data-testid=task]"],
  ["strip?game=sub:1,3", "[data-testid=tile]"],
  ["machine", ".bead"],
]) {
  test(`Share's code embeds ${address} alone, with a link to the full site`, async ({ app, page, context }) => {
    await app.open(`#/${address}`);
    await app.press("Share");
    await page.getByText("Put it on your own page").click();
    const frame = await onCoursePage(app, await app.field("Code for your page").inputValue());
    await expect(frame.locator(part).first()).toBeVisible();
    await expect(frame.getByRole("navigation").or(frame.getByRole("combobox"))).toHaveCount(0);
    await expect(frame.getByRole("button", { name: "Share" })).toHaveCount(0);
    const [full] = await Promise.all([
      context.waitForEvent("page"),
      frame.getByRole("link", { name: "Open in Nim Lens" }).click(),
    ]);
    await expect(full.getByRole("navigation")).toBeVisible();
    await expect(full.locator(part).first()).toBeVisible();
  });
}

test("in a sandbox with no forms and no storage, a game is played with no warning", async ({ app }) => {
  const server = await serveFiles("dist", { headers: { "access-control-allow-origin": "*" } });
  const source = `${server.url}#/play?heaps=3&rule=normal&vs=perfect&embed=on&lang=de`;
  const frame = await onCoursePage(
    app,
    `<iframe sandbox="allow-scripts" width="400" height="680" src="${source}"></iframe>`,
  );
  await frame.getByTestId("pile").click();
  await frame.locator(".move-form input").fill("3");
  await frame.locator(".move-form input").press("Enter");
  await expect(frame.getByTestId("status")).toHaveAttribute("data-winner", "you");
  await expect(frame.locator(".notice")).toHaveCount(0);
  await expect(frame.locator("html")).toHaveAttribute("lang", "de");
  server.close();
});

test("stars from a frame with no storage reach the full site, on request", async ({ app, context }) => {
  const server = await serveFiles("dist", { headers: { "access-control-allow-origin": "*" } });
  const source = `${server.url}#/learn?lesson=1&step=8&embed=on`;
  const sandbox = "allow-scripts allow-popups allow-popups-to-escape-sandbox";
  const frame = await onCoursePage(
    app,
    `<iframe sandbox="${sandbox}" width="400" height="680" src="${source}"></iframe>`,
  );
  const size = async () => Number(await frame.getByTestId("pile").getAttribute("data-count"));
  await frame.getByRole("button", { name: (await size()) % 3 ? "I go first" : "I go second" }).click();
  await frame.getByRole("button", { name: "Type a move instead" }).click();
  for (let left = Infinity; left > 0;) {
    await expect(frame.getByTestId("status")).toHaveText("Your turn");
    const take = (await size()) % 3;
    left = (await size()) - take;
    await frame.getByLabel("Quantity").fill(String(take));
    await frame.getByRole("button", { name: "Remove", exact: true }).click();
    if (left > 0) await expect.poll(size).toBeLessThan(left);
  }
  await expect(frame.getByRole("link", { name: "Progress card" })).toHaveAttribute("href", "#/card?stars=1:2");
  const [full] = await Promise.all([
    context.waitForEvent("page"),
    frame.getByRole("link", { name: "Open in Nim Lens" }).click(),
  ]);
  await expect(full.getByTestId("passed")).toHaveAttribute("data-stars", "2");
  expect(await full.evaluate(() => localStorage.length)).toBe(0);
  await full.getByRole("button", { name: "Add these stars to this device" }).click();
  await full.getByRole("link", { name: "All lessons" }).click();
  await expect(full.getByTestId("lesson").first()).toContainText("★★☆");
  server.close();
});

test("it stays embedded over a move and a reload, and a link to another page opens outside", async ({
  app,
  page,
  context,
}) => {
  await app.playWithReasons("heaps=3,4,5&rule=normal&embed=on");
  await app.move(0, 1);
  await page.reload();
  await app.expectCounts([2, 4, 5]);
  await expect(page.getByRole("navigation")).toHaveCount(0);
  const [lesson] = await Promise.all([
    context.waitForEvent("page"),
    app.lens.getByRole("link", { name: "nim-sum" }).first().click(),
  ]);
  await expect(lesson.getByTestId("task")).toBeVisible();
  await expect(app.board).toBeVisible();
});

test("a shared link has a description, and a picture at the site's own address", () => {
  const site = repackaged(() => {}, { NIM_LENS_SITE: "https://example.org/nim/" });
  const page = readFileSync(`${site}/index.html`, "utf8");
  expect(page).toContain('<meta property="og:image" content="https://example.org/nim/preview.png">');
  expect(page).toMatch(/<meta property="og:description" content="Play Nim/);
  expect(readFileSync(`${site}/preview.png`).readUInt32BE(16)).toBe(1200);
});
