// Playwright drives only its own build of Firefox. Puppeteer drives the system's, over WebDriver BiDi.
import puppeteer from "puppeteer-core";
import { expect, test } from "./support/app.js";

test("a game against the computer in Firefox, and the Lab", async ({ site }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const text = async (selector: string) =>
      (await page.waitForSelector(selector))?.evaluate((element) => element.textContent);
    await page.goto(`${site}#/play?game=kayles&heaps=4&rule=normal&vs=perfect`);
    await page.locator('[data-spot="0:1+"]').click();
    expect(await text("[data-testid=log-entry]:nth-child(2)")).toContain("The computer took 1");
    await page.locator("[data-testid=pile]:enabled").click();
    await page.keyboard.type("1");
    await page.keyboard.press("Enter");
    expect(await text("[data-winner=you]")).toContain("You win");
    expect(await text("[data-testid=tally][data-wins='1']")).toContain("1 won");
    await page.locator("a[href='#/lab']").click();
    expect(await text("[data-figure=period]")).toBe("34");
  } finally {
    await browser.close();
  }
});
