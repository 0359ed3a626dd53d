import { expect, test } from "./support/app.js";

test.describe("in Present", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  const games: [string, number, number[]][] = [
    ["moore:2&heaps=3,4,5", 2, [1, 4, 5]],
    ["wythoff&heaps=7,12", 2, [5, 12]],
    ["fibonacci&heaps=100", 3, [97]],
    ["euclid&heaps=700,3", 6, [694, 3]],
    ["staircase&heaps=100,2", 1, [99, 2]],
    ["chomp&heaps=100,2", 1, [99, 2]],
  ];
  for (const [game, quantity, left] of games) {
    test(`a move can be made in ${game}`, async ({ app }) => {
      await app.play(`game=${game}`);
      await app.press("Present");
      await expect(app.button("Remove")).toBeInViewport();
      await app.move(0, quantity);
      await app.expectCounts(left);
    });
  }

  test("a coin beyond the drawn squares can be moved", async ({ app, page }) => {
    await app.play("game=nimble&heaps=0,90");
    await app.press("Present");
    await app.pile(1).click();
    await page.keyboard.type("7");
    await page.keyboard.press("Enter");
    await app.expectCounts([0, 7]);
  });

  test("a move can be made in a game by formula", async ({ app, page }) => {
    await app.play("game=move:a=x-1 and b=y&heaps=3,4");
    await app.press("Present");
    await expect(app.button("Remove")).toBeInViewport();
    await page.getByRole("textbox").first().fill("2");
    await app.press("Remove");
    await app.expectCounts([2, 4]);
  });
});

for (const game of ["wythoff", "moore:2"]) {
  test(`a refused quantity does not spoil a move on another pile of ${game}`, async ({ app }) => {
    await app.play(`game=${game}&heaps=7,12`);
    await app.move(0, 9);
    await expect(app.feedback).toContainText("too many");
    await app.move(1, 9);
    await app.expectCounts([7, 3]);
  });
}
