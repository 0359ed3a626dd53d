// The page's download, its responsiveness with the CPU slowed four times, and its memory.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { finish, longestTask, median, medianOf, report, timeUntil, timeUntilPainted, withPage } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const SLOW = { slowdown: 4 };
const PLAYABLE = "[data-state=running] button.token";

/** @type {(count: number, item: string | number) => string} */
const repeated = (count, item) => Array(count).fill(item).join(",");

async function download() {
  /** @type {Promise<[string, number]>[]} */
  const sizes = [];
  /** @param {Page} page */
  const before = (page) =>
    page.context().on("response", (response) => {
      const name = new URL(response.url()).pathname;
      sizes.push(response.body().then((body) => [name, gzipSync(body).length / 1000]));
    });
  /** @param {Page} page */
  const firstMove = async (page) => {
    await page.locator(PLAYABLE).last().click();
    await timeUntil(page, "[data-testid=log-entry]");
    return Promise.all(sizes);
  };
  const files = await withPage("", firstMove, { before });
  report(
    "fetched before the first move, gzipped",
    files.reduce((sum, [, size]) => sum + size, 0),
    "KB",
    220,
  );
  for (const [name, size] of files) report(`  ${name}`, size, "KB");
}

/**
 * Waits until the board is drawn in full, then times clicks up to the end of the frame that shows them.
 * @type {(page: Page) => Promise<number>}
 */
async function moveTime(page) {
  await timeUntil(page, "[data-state=running] .lane:last-child .token");
  await page.evaluate(() =>
    addEventListener("click", (event) =>
      requestAnimationFrame(() => setTimeout(() => performance.measure("move", { start: event.timeStamp }))),
    ),
  );
  for (let move = 0; move < 21; move++) {
    await page.locator(".lane:first-child button.token").last().hover();
    await page.waitForTimeout(400);
    await page.mouse.down();
    await page.waitForTimeout(100);
    await page.mouse.up();
    await page.waitForTimeout(200);
  }
  const times = await page.evaluate(() => performance.getEntriesByName("move").map((move) => move.duration));
  assert.equal(await page.getByTestId("pile").first().getAttribute("data-count"), "4");
  return median(times);
}

/**
 * The same click on a page that does almost nothing: this machine's floor.
 * @param {Page} page
 */
async function emptyPageTime(page) {
  await page.goto("about:blank");
  await page.setContent(`<html data-state="running"><script>clicks = 0</script><div class="lane">
    <button class="token" data-testid="pile" onclick="this.textContent = this.dataset.count = 25 - ++window.clicks">25</button>
    </div>`);
  return moveTime(page);
}

async function moves() {
  report("a click painted on an empty page", await withPage("", emptyPageTime, SLOW), "ms");
  const games = {
    "10 heaps": `heaps=${repeated(10, 25)}`,
    "100 heaps": `heaps=${repeated(100, 25)}`,
    "after 100 moves": `heaps=25,5000,9&moves=${repeated(100, "1-1")}`,
    "after 1,000 moves": `heaps=25,5000,9&moves=${repeated(1000, "1-1")}`,
  };
  for (const [name, query] of Object.entries(games)) {
    report(`a move painted, ${name}`, await withPage(`#/play?${query}`, moveTime, SLOW), "ms", 50);
  }
}

async function longTasks() {
  const views = {
    Play: ["#/play?vs=perfect&first=computer", "[data-testid=log-entry]"],
    "Play, 100 Kayles rows of 60": [`#/play?game=kayles&heaps=${repeated(100, 60)}`, ".lane:last-child .token"],
    "a review of 1,000 moves": [`#/play?heaps=1000&moves=${repeated(1000, "0-1")}`, ".review svg"],
    "the article": ["#/numbers?claim=paired", "[data-figure=audit-caught]"],
    "the Lab, 0.56": ["#/lab?game=octal:0.56", ".misere-heaps"],
    About: ["#/about", ".article"],
  };
  for (const [name, [hash, ready]] of Object.entries(views)) {
    /** @param {Page} page */
    const settle = (page) => timeUntil(page, ready).then(() => page.waitForTimeout(1000));
    const longest = await medianOf(5, () => longestTask(hash, settle, SLOW.slowdown));
    report(`longest task from a cold load: ${name}`, longest, "ms", 100);
  }
}

/** @param {Page} page */
async function memory(page) {
  await timeUntil(page, PLAYABLE);
  const devtools = await page.context().newCDPSession(page);
  let played = 0;
  for (const games of [100, 300, 500]) {
    const finished = await page.evaluate(async (games) => {
      /** @type {(element: Element | null | undefined) => Promise<unknown>} */
      const press = (element) =>
        new Promise((drawn) => setTimeout(drawn, 0, /** @type {HTMLElement} */ (element).click()));
      let finished = 0;
      for (let game = 0; game < games; game++) {
        await press([...document.querySelectorAll(".toolbar button")].at(-1));
        while (document.querySelector("button.token")) await press(document.querySelector("button.token"));
        finished += document.querySelectorAll("[data-winner]").length;
      }
      return finished;
    }, games - played);
    assert.equal(finished, games - played);
    played = games;
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    report(`after ${games} games: wasm memory`, wasm / 1e6, "MB");
    report("  JavaScript heap", (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6, "MB");
    report("  DOM nodes", (await devtools.send("Memory.getDOMCounters")).nodes, "");
  }
}

async function playable() {
  const load = () => withPage("", (page) => timeUntilPainted(page, PLAYABLE), SLOW);
  report("playable, and painted", await medianOf(9, load), "ms", 1000);
}

await download();
await playable();
await moves();
await longTasks();
await withPage("", memory);
await finish();
