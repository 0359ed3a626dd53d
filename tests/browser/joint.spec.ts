import { readFileSync } from "node:fs";
import { type App, expect, PHONE, test } from "./support/app.js";

const cell = (app: App, line: number, place: number) => app.page.locator(`[data-cell="${line}:${place}"]`);

for (const name of ["Wythoff’s game", "Chomp", "Fibonacci Nim", "Staircase Nim", "Moore’s Nim", "Euclid’s game"]) {
  test(`${name} is reached from the gallery, and its hints beat Perfect`, async ({ app, page }) => {
    await app.stopClock();
    await app.play("vs=perfect");
    await page.getByText("Other games").click();
    await app.press(name);
    await expect(page.locator(".rule")).toContainText(name);
    await app.expectVerdict("win");

    while ((await app.status.getAttribute("data-phase")) === "playing") {
      for (let stage = 0; stage < 3; stage++) await app.press("Hint");
      await app.settle();
      const firsts = await page
        .locator(".cell-line")
        .evaluateAll((lines) =>
          lines.flatMap((line) => line.querySelector(".cell.going")?.getAttribute("data-cell") ?? []),
        );
      const isBuiltUp = /Wythoff|Moore/.test(name);
      for (const place of isBuiltUp ? firsts : firsts.slice(0, 1)) await page.locator(`[data-cell="${place}"]`).click();
      if (isBuiltUp) await app.press("Remove");
      await page.mouse.move(0, 0);
      await app.letComputerMove();
    }
    await app.expectWinner("you");
    await page.reload();
    await app.expectWinner("you");
  });
}

test("two piles are a piece on a grid, and the lens colours the squares that lose", async ({ app, page }) => {
  await app.play("game=wythoff&heaps=7,5&rule=normal");
  await app.press("Grid");
  await expect(page.locator(".cell.losing")).toHaveCount(7);
  await page.getByRole("button", { name: /^Square 3, 5/ }).click();
  await app.expectCounts([3, 5]);
  await app.expectVerdict("loss");
  await app.press("Piles");
  await expect(page.locator(".cell.full")).toHaveCount(8);
  await app.play("heaps=4,6&rule=normal");
  await app.press("Grid");
  await page.getByRole("button", { name: /^Square 4, 4/ }).click();
  await expect(page).toHaveURL(/moves=1-2/);
  await app.press("Undo");
  await app.expectCounts([4, 6]);
});

test("the form makes a move on two huge piles", async ({ app }) => {
  await app.play("game=wythoff&heaps=165580141,267914296&rule=normal");
  await app.expectVerdict("win");
  await app.pile(0).click();
  await app.quantity.fill("1");
  await app.move(1, 2);
  await expect(app.feedback).toContainText("the same number from each");
  await app.move(1, 1);
  await app.expectCounts([165580140, 267914295]);
  await app.expectVerdict("loss");
});

test("Fibonacci Nim says how many may be taken, and Chomp that it searched", async ({ app, page }) => {
  await app.play("game=fibonacci&heaps=43");
  await app.move(0, 9);
  await expect(page.getByText("Up to 18 may be taken now.")).toBeVisible();
  await app.play("game=chomp&heaps=10,10,10,10,10,10,10,10");
  await expect(app.lens).toContainText("came from a search");
  await app.play(`game=chomp&heaps=${Array(20).fill(20)}`);
  await expect(app.lens).toContainText("too many to search");
});

test("Chomp is played by keyboard, and reviewed", async ({ app, page }) => {
  await app.play("game=chomp&heaps=2,2");
  await cell(app, 0, 0).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowLeft", "ArrowDown", "Enter", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await app.expectWinner("B");
  await expect(page.locator(".ending")).toContainText("Move 1 decided it");
});

test("the Lab draws a slice of a three-pile game, looks a position up, and saves the grid", async ({ app, page }) => {
  await app.open("#/lab");
  await app.field("Formula").fill("move:(a=x and b=y) or (a=x and c=z) or (b=y and c=z)");
  await app.field("Third pile").selectOption("1");
  await expect(page.getByTestId("losing-pairs")).toContainText(/^\(0,\s1\) \(2,\s3\)/);
  await app.field("Position").fill("3 5 6");
  await expect(page.getByText("With piles of 3, 5, 6, the player to move loses.")).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  expect(readFileSync(await file.path(), "utf8")).toContain("\n2,3,1,loss\n");
  await page.reload();
  await expect(app.field("Third pile")).toHaveValue("1");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the key of the Lab's grid shows a losing square, in ${colorScheme} colours`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("#/lab?game=wythoff");
    const losing = page.getByTestId("grid").locator(".loses").first();
    const colour = await losing.evaluate((square) => getComputedStyle(square).backgroundColor);
    const key = page.getByText("loses on a square like this").locator(".losing-square");
    await expect(key).toBeVisible();
    await expect(key).toHaveCSS("background-color", colour);
  });
}

test("a class colours the queen's grid, and gets a worksheet of Chomp", async ({ app, page }) => {
  await app.open("#/strip?game=wythoff&to=5");
  await page.getByRole("button", { name: /^1, 2/ }).click();
  await app.press("Check");
  await expect(app.caption).toContainText("1, 2 loses");
  await app.open("#/sheet?game=chomp");
  await expect(page.getByTestId("exercise")).toHaveCount(8);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a move in Moore's Nim is built up, previewed and confirmed", async ({ app, page }) => {
    await app.play("game=moore:2&heaps=3,4,5&rule=normal");
    await cell(app, 0, 1).tap();
    await cell(app, 2, 4).tap();
    await expect(page.locator(".cell.going")).toHaveCount(3);
    await app.expectCounts([3, 4, 5]);
    await app.button("Remove").tap();
    await app.expectCounts([1, 4, 4]);
  });
});
