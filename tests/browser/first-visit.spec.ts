import { expect, test } from "./support/app.js";

const UNTAUGHT = /bundle|nim-sum|Bouton|Grundy/i;

test("a first game uses no word that the course has yet to teach, and states its result once", async ({
  app,
  page,
}) => {
  const main = page.locator("main");
  await app.open();
  await expect(page.getByRole("link", { name: "Learn to win" })).toBeVisible();
  await expect(app.verdict).toHaveText("Player B can force a win.");
  await app.move(2, 3);
  for (let stage = 0; stage < 3; stage++) {
    await app.press("Hint");
    await expect(main).not.toContainText(UNTAUGHT);
  }
  await app.move(1, 1);
  await app.move(1, 1);
  await app.move(0, 1);
  await app.expectWinner("A");
  await expect(main).not.toContainText(UNTAUGHT);
  expect(
    (await main.innerText()).replace(await page.locator(".stage > .unseen").innerText(), "").match(/Player A wins/g),
  ).toHaveLength(1);
  await expect(page.locator(".ending")).toContainText("Move 2 decided it.");
  await expect(page.locator(".mistake").filter({ visible: true })).toHaveCount(1);
  await expect(app.quantity.or(page.locator(".values"))).toHaveCount(0);
});

test("Why? unfolds the reasons, and is remembered", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".bundled")).toHaveCount(0);
  await app.press("Why?");
  await app.open();
  await expect(app.lens).toContainText("Nim-sum");
  await expect(page.locator(".bundled")).toHaveCount(6);
});

test("Kayles's values can be looked up with the lens off", async ({ app, page }) => {
  await app.play("game=kayles&heaps=5,7&rule=normal&lens=off");
  await page.getByText("What each size is worth").click();
  await expect(page.locator(".worth-table .tile > span")).toHaveText([..."0123143214264"]);
});
