// A browser's translator replaces text nodes. The page must go on saying what is true.
import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app.js";

/** Does to the page what Chrome's translator does, but keeps the words. */
const translate = (page: Page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes.filter((text) => text.data.trim() && !text.parentElement?.closest("font, svg, option"))) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  });

type Action = (app: App) => Promise<unknown>;
const journeys: Record<string, Action[]> = {
  "#/play?game=kayles&heaps=5,2&rule=normal&lens=on": [
    (app) => app.move(0, 1, 3),
    (app) => app.press("Hint"),
    (app) => app.move(0, 2, 1),
    (app) => app.move(1, 2, 1),
    (app) => app.move(2, 2, 1),
    (app) => app.press("Undo"),
    (app) => app.choose("Misère"),
  ],
  "#/play?game=wythoff&heaps=7,12&rule=normal": [
    (app) => app.move(0, 1),
    (app) => app.press("Grid"),
    (app) => app.move(1, 2),
    (app) => app.expectCounts([6, 10]),
  ],
  "#/lab?game=octal:0.77": [
    (app) => app.field("Octal code").fill("0.75"),
    (app) => app.field("Subtraction set").fill("2 5"),
  ],
  "#/numbers?spaces=2x3&claim=paired": [(app) => app.field("Claim").fill("heaps = 2")],
  "#/strip": [(app) => app.page.getByTestId("tile").first().click(), (app) => app.press("Check")],
  "#/sheet?seed=5": [(app) => app.choose("Hard"), (app) => app.choose("Misère")],
};

for (const [address, actions] of Object.entries(journeys)) {
  test(`${address} says the same whether or not it is translated`, async ({ app, page }) => {
    const textAfterEachAction = async (between: () => Promise<unknown>) => {
      const texts = [];
      await app.open(address);
      for (const act of actions) {
        await app.settle();
        await between();
        await act(app);
        await app.settle();
        texts.push(await page.locator("main").textContent());
      }
      await page.evaluate(() => localStorage.clear());
      return texts;
    };
    const untranslated = await textAfterEachAction(async () => {});
    expect(await textAfterEachAction(() => translate(page))).toEqual(untranslated);
  });
}
