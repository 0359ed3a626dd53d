import { expect, PHONE, test } from "./support/app.js";

test("Nim: a counter takes itself and all to its right, after a preview", async ({ app }) => {
  await app.play("heaps=5,2");
  await app.token(0, 2).hover();
  await expect(app.previewed).toHaveCount(3);
  await app.token(0, 2).dblclick();
  await app.expectCounts([2, 2]);
  await expect(app.log).toHaveCount(1);
  await expect(app.feedback).toBeEmpty();
});

test("Subtraction: only the last three can be taken", async ({ app }) => {
  await app.play("game=sub:1,2,3&heaps=7");
  await app.token(0, 3).click();
  await expect(app.feedback).toHaveText("This game does not allow taking 4.");
  await app.token(0, 4).click();
  await app.expectCounts([4]);
});

test("Kayles: pins and gaps split a row, and the other pins stay where they stood", async ({ app }) => {
  await app.play("game=kayles&heaps=8,2");
  const before = await app.token(0, 7).boundingBox();
  await app.gap(0, 2).click();
  await app.expectCounts([2, 2, 4]);
  expect(await app.token(2, 3).boundingBox()).toEqual(before);
  await app.token(2, 0).click();
  await app.expectCounts([2, 2, 3]);
  expect(await app.token(2, 2).boundingBox()).toEqual(before);
  await app.move(2, 1, 2);
  await app.expectCounts([2, 2, 1, 1]);
});

test("Kayles: the form names a bad start", async ({ app }) => {
  await app.play("game=kayles&heaps=5");
  for (const [start, cause] of [
    ["", "where to start"],
    ["0", "from 1"],
    ["5", "past the end"],
    ["x", "plain digits"],
  ]) {
    await app.move(0, 2, start);
    await expect(app.feedback).toContainText(cause);
  }
  await app.expectCounts([5]);
});

test("a huge row is played through the form, and its small part is drawn", async ({ app }) => {
  await app.play("game=kayles&heaps=1000000000");
  await app.move(0, 2, 4);
  await app.expectCounts([3, 999_999_995]);
  await app.token(0, 1).click();
  await app.expectCounts([1, 999_999_995, 1]);
});

test("a board that scrolls shows the computer's move, and the hinted pile", async ({ app, page }) => {
  await app.play("heaps=9,9,9,9,9,9,9,9,9,9,2,20&rule=normal&vs=perfect");
  await expect(app.pile(11)).not.toBeInViewport();
  await app.move(0, 1);
  await expect(page.locator(".token.last")).toHaveCount(17);
  await expect(app.pile(11)).toBeInViewport();
  await app.play("heaps=9,9,9,9,9,9,9,9,9,9,2,20&rule=normal");
  await app.press("Hint");
  await app.press("Hint");
  await expect(app.pile(11)).toBeInViewport();
  await expect(app.lens).toContainText("Nim-sum, 12 piles");
});

test("a span offers a single token only where one may be taken", async ({ app, page }) => {
  await app.play("game=octal:0.007&heaps=12&rule=normal");
  await app.token(0, 3).click();
  await expect(page.locator(".last-move")).toHaveText("Now pick the last token to take.");
  await app.play("game=octal:0.707&heaps=12&rule=normal");
  await app.token(0, 3).click();
  await expect(page.locator(".last-move")).toContainText("For just one");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Remove makes the move that a first tap previews", async ({ app }) => {
    await app.play("heaps=4,4");
    await app.token(1, 1).tap();
    await app.button("Remove").tap();
    await app.expectCounts([4, 1]);
  });

  test("every pile of a much-split row keeps its button in sight", async ({ app }) => {
    await app.play("game=kayles&heaps=30&moves=0-1-2,1-1-2,2-1-2,3-1-2,4-1-2,5-1-2,6-1-2,7-1-2");
    for (let pile = 0; pile <= 8; pile++) await expect(app.pile(pile)).toBeInViewport({ ratio: 1 });
  });

  test("the first tap previews and the second commits", async ({ app }) => {
    await app.play("heaps=4,4");
    await app.token(0, 3).tap();
    await app.token(1, 1).tap();
    await expect(app.previewed).toHaveCount(3);
    await app.expectCounts([4, 4]);
    await app.token(1, 1).tap();
    await app.expectCounts([4, 1]);
  });

  test("the rule, the turn, three piles and the form fit without scrolling", async ({ app, page }) => {
    for (const game of ["nim", "kayles", "sub:1,2,3"]) {
      await app.play(`game=${game}&heaps=3,5,7&vs=casual`);
      for (const part of [app.status, page.locator(".rule"), app.token(2, 6), app.button("Remove")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    }
  });
});
