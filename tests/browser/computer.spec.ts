import { type App, expect, test } from "./support/app.js";

test.beforeEach(({ app }) => app.stopClock());

test("the computer answers after a pause under 600 ms, and its move is shown", async ({ app, page }) => {
  await app.play("heaps=1,2,3&vs=perfect");
  await app.move(2, 2);
  await app.token(1, 0).click();
  await expect(app.feedback).toHaveText("It is the computer’s turn.");
  await app.elapse(599);
  await app.expectCounts([1, 1, 1]);
  await expect(page.locator(".last-move")).toHaveText("The computer took 1 from pile 1, leaving 1.");
  await expect(page.locator(".token.last")).toHaveCount(1);
});

const interruptions: Record<string, (app: App) => Promise<unknown>> = {
  Reset: (app) => app.press("Reset"),
  "New game": (app) => app.press("New game"),
  "a change of rule": (app) => app.choose("Normal"),
  "a change of game": (app) => app.choose("Kayles"),
  "a change of level": (app) => app.field("Opponent").selectOption("random"),
};
for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`${name} during the pause lets no stale move land`, async ({ app }) => {
    await app.play("heaps=5,6,7&vs=perfect");
    await app.move(0, 1);
    await app.elapse(200);
    await interrupt(app);
    await app.elapse(3000);
    await expect(app.status).toHaveText("Your turn");
    await expect(app.log).toHaveCount(0);
  });
}

test("leaving during the pause moves nothing, and coming back resumes", async ({ app, page }) => {
  await app.play("heaps=5,6,7&vs=perfect");
  await app.move(0, 1);
  await app.visit("About");
  await expect(page.getByRole("article")).toBeVisible();
  await app.elapse(3000);
  await expect(page).toHaveURL(/#\/about$/);
  await app.visit("Play");
  await expect(app.log).toHaveCount(1);
  await app.elapse(3000);
  await expect(app.log).toHaveCount(2);
});

test("five quick clicks on New game give one opening move", async ({ app }) => {
  await app.play("vs=perfect&first=computer");
  for (let click = 0; click < 5; click++) {
    await app.press("New game");
    await app.elapse(100);
  }
  await app.elapse(3000);
  await expect(app.log).toHaveCount(1);
});

test("a seed fixes the opponent across reloads", async ({ app }) => {
  const reply = async (seed: number) => {
    await app.play(`heaps=900,800,700&vs=random&first=computer&seed=${seed}`);
    await app.elapse(600);
    await expect(app.log).toHaveCount(1);
    return app.counts();
  };
  const first = await reply(5);
  expect(await reply(5)).toEqual(first);
  expect(await reply(6)).not.toEqual(first);
});

test("the first game against the computer can be won, and Ask me deals afresh", async ({ app, page }) => {
  await app.open();
  await app.press("Play the computer");
  await expect(app.lens).toContainText("You can force a win");
  await app.play("heaps=30&vs=perfect");
  await app.field("Starts").selectOption("ask");
  await expect(app.status).toHaveText("First or second?");
  await expect(page).not.toHaveURL(/heaps=30/);
});
