import { type App, expect, test } from "./support/app.js";

async function expectFigures(app: App, figures: Record<string, number>) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(app.figure(name), name).toHaveAttribute("data-value", String(value), { timeout: 30_000 });
  }
}

async function submit(app: App, label: string, text: string) {
  await app.field(label).fill(text);
  await app.field(label).press("Enter");
}

test("the figures of the usual spaces", async ({ app, page }) => {
  await app.open("#/numbers");
  await expectFigures(app, {
    positions: 19_721,
    "counting-right": 12_417,
    "counting-wrong": 7304,
    won: 17_164,
    "zero-one": 80,
    "wrong-on-odd": 0,
    "perfect-converts": 17_164,
    "outcomes-differ": 80,
    "moves-differ": 846,
    "normal-rule-converts": 40,
    "misere-games": 10_000,
    "kayles-period": 12,
    "kayles-preperiod": 71,
    "kayles-exceptions": 14,
    "kayles-last-exception": 70,
    "kayles-largest": 8,
    "audit-failures": 0,
    "audit-caught": 5,
  });
  expect((await app.value("counter-converts")) / 17_164).toBeCloseTo(0.1213, 2);
  expect((await app.value("random-converts")) / 17_164).toBeCloseTo(0.0254, 2);
  await expect(page.getByRole("article")).toContainText(
    /62\.29% to 63\.63%.*better than counting.*period at 72.*inert/s,
  );
  await expect(page.locator(".folded mark")).toHaveCount(14);
  await expect(page.getByRole("img", { name: /Bar chart/ })).toHaveCount(2);
  await page.getByRole("link", { name: "one heap of 2" }).click();
  await app.expectCounts([2]);
  await app.expectVerdict("win");
});

test("other spaces change the figures, and the sentences that rest on them", async ({ app, page }) => {
  await app.open("#/numbers");
  await expectFigures(app, { positions: 19_721 });
  await submit(app, "Spaces", "5x1");
  await expectFigures(app, { positions: 32, "counting-wrong": 0, "counter-converts": 16, "audit-caught": 5 });
  await expect(page).toHaveURL(/spaces=5x1$/);
  await expect(page.getByRole("article")).toContainText(/counting does better.*never fails.*no z to compute/s);
  await expect(page.getByRole("article")).not.toContainText(/NaN|Infinity|better than counting|one exception/);
  await submit(app, "Spaces", "7x9");
  await expect(app.feedback).toContainText("1,000,000");
  await expectFigures(app, { positions: 32 });
});

test("a long study can be cancelled, and a new one replaces it", async ({ app, page }) => {
  await app.open("#/numbers?spaces=6x9");
  await expectFigures(app, { positions: 1_000_000 });
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await submit(app, "Spaces", "2x2");
  await expectFigures(app, { positions: 9, "perfect-converts": 6 });
});

test("a part that fails to load is reported, and Retry works", async ({ app, page, context }) => {
  for (const files of [/worker.*\.js$/, /worker.*\.wasm$/, /annex.*\.js$/, /annex.*\.wasm$/]) {
    await context.route(files, (route) => route.abort());
    await app.open("#/numbers?spaces=2x2");
    await expect(page.getByText("failed to load")).toBeVisible();
    await context.unroute(files);
    await app.press("Retry");
    await expectFigures(app, { positions: 9 });
  }
});

test("a claim is scored, and travels in the address", async ({ app, page }) => {
  await app.open("#/numbers");
  await submit(app, "Claim", "(Total + 2) mod 2 == 0");
  await expectFigures(app, { "claim-right": 12_417, "claim-wrong": 7304, "claim-missed-losses": 0 });
  await page.reload();
  await expect(app.field("Claim")).toHaveValue("(Total + 2) mod 2 == 0");
  await expectFigures(app, { "claim-wrong": 7304 });
  await app.press("Nim-sum zero");
  await expect(page.getByText("evidence, not a proof")).toBeVisible();
  await app.choose("Misère");
  await expectFigures(app, { "claim-wrong": 80 });
  await expect(page).toHaveURL(/claim=nimsum%20%3D%200&game=nim&rule=misere$/);
});

test("a claim's counterexample opens in its own game", async ({ app, page }) => {
  await app.open("#/numbers?spaces=3x5&claim=xor+%3D+0&game=kayles");
  await page.getByRole("link", { name: "1, 4", exact: true }).click();
  await expect(page).toHaveURL(/game=kayles&heaps=1,4&rule=normal/);
  await app.expectVerdict("loss");
});

test("a malformed claim is pointed at", async ({ app, page }) => {
  await app.open("#/numbers?spaces=2x2&claim=total = <b>");
  await expect(app.feedback).toContainText("At character 10");
  await expect(page.locator(".pointer")).toContainText("total = <b");
  await submit(app, "Claim", "total * 9223372036854775807 > 1");
  await expect(app.feedback).toContainText("overflows");
  await expect(app.figure("claim-right")).toHaveCount(0);
});
