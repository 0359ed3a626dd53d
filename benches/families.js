// Families of games in Chromium, and the three-digit codes beside ogsolve run once for each.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { finish, median, medianOf, report, timeToAnswer, withWarmPage } from "./harness.js";

const LAST_HEAP = 10_000;
const METHODS = ["rc", "rcs", "rc2", "rc2s"];

/** @type {(family: string, games: number) => Promise<number>} */
const timeOf = (family, games) =>
  withWarmPage(`#/lab?family=${family}`, async (page) => {
    const milliseconds = await timeToAnswer(page, "[data-testid=family-summary]:not(:empty)");
    assert.equal(await page.getByTestId("family-row").count(), games);
    return milliseconds;
  });

/** @type {(method: string) => number} */
function timeOfPeer(method) {
  const started = performance.now();
  for (let code = 1; code < 512; code++) {
    const words = [`0.${code.toString(8).padStart(3, "0")}`, "-n", String(LAST_HEAP), "-m", method];
    assert.equal(spawnSync("ogsolve", words, { stdio: "ignore" }).status, 0, words.join(" "));
  }
  return performance.now() - started;
}

report("the 45 sets {a, b, a + b}", await medianOf(5, () => timeOf("sub:a,b,a+b&to=10", 45)), "ms", 500);
const inThePage = await medianOf(3, () => timeOf("octal:0.???", 511));
report("the 511 three-digit codes", inThePage, "ms", 10_000);
const peer = Math.min(...METHODS.map((method) => median([0, 1, 2].map(() => timeOfPeer(method)))));
report("ogsolve, once for each, by its best method", peer, "ms");
report("the ratio", inThePage / peer, "×");
await finish();
