import { pathToFileURL } from "node:url";
import { App, expect, test } from "./support/app.js";

const HIDE = "Hide the answers until the game is over";

async function copied(app: App) {
  await app.press("Copy link");
  await expect(app.page.getByText("Copied.")).toBeVisible();
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test("a link to the opening gives every pupil the same opponent, with no help", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.play("heaps=500,600&vs=random");
  await app.move(0, 1);
  await expect(app.log).toHaveCount(2);
  await app.press("Share");
  expect(await copied(app)).toBe(page.url().replace(/&id=\d+$/, ""));
  const code = page.getByRole("img", { name: "QR code" });
  const drawn = await code.innerHTML();

  await app.field(HIDE).check();
  await expect(page.getByText("Copied.")).toHaveCount(0);
  await expect(app.field("Link")).toHaveValue(/help=off/);
  expect(await code.innerHTML()).not.toBe(drawn);

  await app.choose("The opening");
  const link = await copied(app);
  const pupil = new App(await context.newPage());
  await pupil.open("", link);
  await expect(pupil.lens).toHaveCount(0);
  await pupil.move(0, 1);
  await pupil.expectCounts(await app.counts());
});

test("a link carries neither the sharer's help nor their result", async ({ app }) => {
  await app.play("heaps=3&rule=normal&vs=perfect&seed=1&assisted=on&tallied=on");
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/seed=1$/);
  await app.press("Close");
  await expect(app.button("Share")).toBeFocused();
});

test("where there is no clipboard, the link is there to copy", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await app.play("heaps=3,4");
  await app.press("Share");
  await app.press("Copy link");
  await expect(page.getByText("would not copy")).toBeVisible();
  await expect(app.field("Link")).toHaveValue(/#\/play\?game=nim&heaps=3,4/);
});

test("a game too long for a QR code still has its link", async ({ app, page }) => {
  await app.play(`heaps=5000&moves=${Array(1000).fill("0-1")}`);
  await app.press("Share");
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(app.field("Link")).toHaveValue(/0-1,0-1$/);
});

test("help=off hides the lens, hints, marks and review until the game is over", async ({ app, page }) => {
  await app.play("heaps=2,3&rule=normal&lens=on&help=off");
  const help = app.lens.or(app.verdict).or(app.button("Hint")).or(page.locator(".bundled, .review, .switch"));
  await app.move(1, 3);
  await page.reload();
  await app.press("Reset");
  await app.move(1, 3);
  await expect(help).toHaveCount(0);
  await app.move(0, 2);
  await expect(page.locator("[data-mistake]")).toHaveCount(1);
  await expect(app.lens).toBeVisible();
});

test("hiding the answers of a finished game shares its opening, and says so", async ({ app, page }) => {
  await app.play("heaps=2&rule=normal&moves=0-2");
  await app.press("Share");
  await app.field(HIDE).check();
  await expect(app.field("Link")).toHaveValue(/help=off$/);
  await expect(page.getByText("The link opens it from the start.")).toBeVisible();
});

test("the one file never gives out its own path", async ({ app, page }) => {
  const file = pathToFileURL("dist/nim.html").href;
  await app.open("#/play?heaps=3,4", file);
  await app.press("Share");
  await expect(app.field("Link")).toHaveValue(/^#\/play\?/);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await app.open("#/sheet", file);
  await expect(page.getByTestId("exercise")).toHaveCount(8);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("the link, the frame's code and a sheet's QR code are in the class's language", async ({ app, page }) => {
  await app.play("heaps=3,4&lang=fr");
  await app.press("Partager");
  await expect(page.locator("#link")).toHaveValue(/heaps=3,4.*&lang=fr$/);
  await page.getByRole("dialog").locator("summary").click();
  await expect(page.locator("#embed-code")).toHaveValue(/&amp;lang=fr&amp;embed=on"/);

  // One sheet has the same games in every language, so only `lang` can make its codes differ.
  await app.open("#/sheet?seed=5&lang=fr");
  const onSheet = page.locator(".play-code").first();
  const inFrench = await onSheet.locator("path").getAttribute("d");
  await app.open("#/sheet?seed=5&lang=de");
  expect(await onSheet.locator("path").getAttribute("d")).not.toBe(inFrench);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("a link that is shared in English says so", async ({ app }) => {
    await app.play("heaps=3,4&lang=en");
    await app.press("Share");
    await expect(app.field("Link")).toHaveValue(/&lang=en$/);
  });
});
