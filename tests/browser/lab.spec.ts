import { readFile } from "node:fs/promises";
import { type App, expect, test } from "./support/app.js";

async function expectPeriod(app: App, period: number, preperiod: number) {
  await expect(app.figure("period")).toHaveAttribute("data-value", String(period), { timeout: 30_000 });
  await expect(app.figure("preperiod")).toHaveAttribute("data-value", String(preperiod));
}

async function lookUp(app: App, size: string) {
  await app.field("Heap size").fill(size);
  await app.press("Look up");
}

test("a named game: its rule, proof, table, losing heaps, look-up and file", async ({ app, page }) => {
  await app.open("#/lab");
  await expectPeriod(app, 34, 52);
  await app.press("Kayles");
  await expectPeriod(app, 12, 71);
  const lab = page.getByRole("main");
  await expect(lab).toContainText("Take 1 or 2 adjacent tokens from anywhere in a row.");
  await expect(lab).toContainText("checked for every n from 71 to 155");
  await expect(lab).toContainText(/In normal play, none of.*In misère play.*loses on 1, 4, 9, 12, 20\./);
  await expect(page.locator(".folded mark")).toHaveCount(14);
  await expect(page.getByRole("img", { name: /from 0 to 8, of heaps 0 to 167/ })).toBeVisible();
  await app.press("Zoom in");
  await expect(page.getByRole("img", { name: /heaps 0 to 41/ })).toBeVisible();
  await lookUp(app, "999999999");
  await expect(app.figure("value")).toHaveAttribute("data-value", "8");
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^n,grundy\n0,0\n1,1\n2,2\n3,3\n4,1\n.*\n167,7\n$/s);
});

test("sets and codes as they are typed", async ({ app, page }) => {
  await app.open("#/lab");
  const accepted = [
    ["Subtraction set", "sub:1,2,3", ["3 1 2", "1;2;2;3", "{1, 2, 3}", "1+2+3", "1-3", "1..3"]],
    ["Octal code", "octal:0.137", ["0.137", ".137", "·137", "0,137", "0.1370"]],
  ] as const;
  for (const [label, game, forms] of accepted) {
    for (const form of forms) {
      await app.press("Kayles");
      await expect(page).toHaveURL(/game=kayles$/);
      await app.field(label).fill(form);
      await expect(page).toHaveURL(new RegExp(`game=${game}$`));
    }
  }
  const refused = [
    ["Subtraction set", "{}", "empty"],
    ["Subtraction set", "0 1", "cannot hold 0"],
    ["Subtraction set", "1-65", "64"],
    ["Subtraction set", "10001", "10,000"],
    ["Octal code", "0.18", "digit 8"],
    ["Octal code", "0.9", "digit 9"],
    ["Octal code", "0.00", "all zeros"],
    ["Octal code", "4.7", "before the point"],
    ["Octal code", `.${"7".repeat(33)}`, "32"],
  ];
  for (const [label, text, cause] of refused) {
    await app.field(label).fill(text);
    await expect(app.feedback).toContainText(cause);
  }
});

test("tick boxes build a code", async ({ app }) => {
  await app.open("#/lab?game=sub:2,4,7");
  await expectPeriod(app, 3, 8);
  for (const deed of ["empty a row", "shorten it", "split it"]) await app.field(`Taking 2 may ${deed}`).check();
  await expect(app.field("Octal code")).toHaveValue("0.07");
  await expectPeriod(app, 34, 53);
});

test("a long period is proved, and its table and file are whole", async ({ app, page }) => {
  await app.open("#/lab?game=octal:0.16");
  await expectPeriod(app, 149_459, 105_351);
  await app.press("Last exception");
  await expect(page.locator(".folded tbody th")).toHaveText(["105,336", "254,795", "404,254"]);
  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Download CSV")]);
  const lines = (await readFile(await download.path(), "utf8")).trim().split("\n").slice(1);
  expect(lines.length).toBe(509_622);
  expect(lines.every((line, n) => line.startsWith(`${n},`))).toBe(true);
});

test("without a period: Cancel, go further, and no late reply on the next game", async ({ app, page }) => {
  await app.open("#/lab?game=octal:0.007");
  await expect(page.getByText("No period proved up to")).toBeVisible();
  await app.press("Cancel");
  await lookUp(app, "20000000");
  await expect(page.getByText("beyond the range computed")).toBeVisible();
  const reached = await app.value("range");
  await app.press("Go further");
  await expect.poll(() => app.value("range")).toBeGreaterThan(reached);
  await expect(app.figure("period")).toHaveCount(0);
  await app.field("Subtraction set").fill("1 3");
  await expectPeriod(app, 2, 0);
  await expect(page.locator(".misere-heaps")).toContainText("1, 3, 5");
  await expect(app.figure("range")).toHaveCount(0);
});

test("Play this game, by first and last token, to a last move that leaves objects", async ({ app, page }) => {
  await app.open("#/lab?game=octal:0.007");
  await page.getByRole("link", { name: "Play this game" }).click();
  await expect(page.getByText("Whoever makes the last move wins.")).toBeVisible();
  await app.field("Your own opening").fill("7");
  await app.press("Set up");
  await app.token(0, 1).click();
  await app.token(0, 2).click();
  await expect(app.feedback).toContainText("does not allow taking 2");
  await app.token(0, 4).click();
  await app.token(0, 2).hover();
  await expect(app.previewed).toHaveCount(3);
  await app.token(0, 2).click();
  await app.expectCounts([2, 2]);
  await app.expectWinner("A");
  await expect(page.getByText("No move gave the win away")).toBeVisible();
});

test("Play computes as far as a link's heaps need, and the coach and the computer follow", async ({ app, page }) => {
  await app.play("game=octal:0.56&heaps=1000000000&rule=normal&vs=perfect&first=computer");
  await expect(app.log).toHaveCount(1);
  await app.expectVerdict("loss");
  await app.press("Hint");
  await expect(page.locator(".hint")).toContainText("No move wins");
  await app.press("New game");
  await expect(app.log).toHaveCount(1);
  await app.expectVerdict("win");
});

test("a heap beyond the computed range is declined with the reason", async ({ app, page }) => {
  await app.play("game=octal:0.6&heaps=1000000000&rule=normal");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.expectVerdict("pending");
  await app.press("Cancel");
  await app.expectVerdict("unknown");
  await expect(app.lens).toContainText("No period is proved");
  await app.field("Your own opening").fill("100 100");
  await app.press("Set up");
  await app.expectVerdict("loss");
});

test("misère search settles 60 tokens, and past its budget nothing guesses", async ({ app, page }) => {
  await app.play("game=octal:0.07&heaps=60");
  await expect(app.lens).toContainText("exhaustive search");
  await app.play("game=octal:0.07&heaps=900&vs=perfect");
  await expect(app.lens).toContainText("too large to search");
  await app.press("Hint");
  await expect(page.locator(".hint")).toContainText("too large to search");
  await app.move(0, 2, 1);
  await expect(page.getByText("declines to play")).toBeVisible();
  await app.press("Deal a smaller opening");
  await app.expectVerdict("win");
  await app.play(`game=octal:0.32&heaps=510&moves=${Array(510).fill("0-1")}`);
  await expect(page.locator(".review")).toContainText(/no verdict before move 10.*too large to search/);
});

test("a new game neither inherits a Cancel nor waits for the old position's search", async ({ app, page }) => {
  await app.play("game=octal:0.6&heaps=20000000&rule=normal");
  await app.press("Cancel");
  await app.field("Your own opening").fill("150000 150000");
  await app.press("Set up");
  await app.expectVerdict("loss");

  await app.play("game=octal:0.07&heaps=200,150&vs=perfect");
  await expect(page.getByText("Searching:")).toBeVisible();
  await Promise.all([page.workers()[0].waitForEvent("close"), app.press("New game")]);
  await app.expectVerdict("win");
});
