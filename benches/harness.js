// What the browser benchmarks share: the release build in Chromium, and one way to print a figure.
import assert from "node:assert/strict";
import { chromium } from "@playwright/test";
import { serveFiles } from "../scripts/lib/file-server.js";

/** @typedef {import("@playwright/test").Page} Page */

const site = await serveFiles("dist");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

export async function finish() {
  await browser.close();
  site.close();
}

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** @type {(runs: number, measure: () => Promise<number>) => Promise<number>} */
export async function medianOf(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return median(values);
}

/** @type {(name: string, value: number, unit: string, target?: number) => void} */
export function report(name, value, unit, target) {
  const verdict = target === undefined ? "" : `${value <= target ? "meets" : "MISSES"} ${target}`;
  console.log(`${name.padEnd(60)} ${value.toFixed(value < 10 ? 2 : 1).padStart(8)} ${unit.padEnd(3)} ${verdict}`);
}

/** Runs in the page before the app does. It leaves marks on the performance timeline. */
function instrument() {
  performance.mark("page start");
  const post = Worker.prototype.postMessage;
  /** @this {Worker} @param {unknown} message */
  Worker.prototype.postMessage = function (message) {
    performance.mark("request");
    post.call(this, message);
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const result = await instantiate(...parts);
    Reflect.set(window, "wasmMemory", Reflect.get(window, "wasmMemory") ?? result.instance.exports.memory);
    return result;
  };
}

/**
 * Opens the app in a new profile with a cold cache, and closes it after `use`.
 * @template T
 * @param {string} hash
 * @param {(page: Page) => Promise<T>} use
 * @param {{ slowdown?: number, before?: (page: Page) => unknown }} options
 * @returns {Promise<T>}
 */
export async function withPage(hash, use, { slowdown = 1, before } = {}) {
  const page = await browser.newPage();
  await page.addInitScript(instrument);
  await before?.(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(site.url + hash, { waitUntil: "commit" });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/**
 * Waits for an element, and gives the milliseconds since the navigation began.
 * @type {(page: Page, selector: string) => Promise<number>}
 */
export const timeUntil = (page, selector) =>
  page.evaluate(
    (selector) =>
      new Promise((found) => {
        const look = () => document.querySelector(selector) && found(performance.now());
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
        look();
      }),
    selector,
  );

/**
 * As `timeUntil`, but up to the end of the frame, for an element that comes with the page's state.
 * @type {(page: Page, selector: string) => Promise<number>}
 */
export const timeUntilPainted = (page, selector) =>
  page.evaluate(
    (selector) =>
      new Promise((painted) => {
        const look = () =>
          document.querySelector(selector) && requestAnimationFrame(() => setTimeout(() => painted(performance.now())));
        new MutationObserver(look).observe(document.documentElement, { attributes: true });
        look();
      }),
    selector,
  );

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number }} TraceEvent */

/**
 * The page's longest task, from its first line of HTML until `use` is done. It is read from a
 * trace, because the Long Tasks API leaves out the tasks that only lay out and paint.
 * @type {(hash: string, use: (page: Page) => Promise<unknown>, slowdown: number) => Promise<number>}
 */
export function longestTask(hash, use, slowdown) {
  /** @param {Page} page */
  const before = (page) => browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  /** @param {Page} page */
  const measure = async (page) => {
    await use(page);
    /** @type {TraceEvent[]} */
    const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
    const start = events.findLast((event) => event.name === "page start");
    assert.ok(start);
    const tasks = events.filter(
      ({ name, pid, tid, ts }) => name.endsWith("RunTask") && pid === start.pid && tid === start.tid && ts > start.ts,
    );
    assert.ok(tasks.length > 0);
    return Math.max(...tasks.map((task) => task.dur ?? 0)) / 1000;
  };
  return withPage(hash, measure, { slowdown, before });
}

export const VERDICT = "[data-verdict=win], [data-verdict=loss]";

/**
 * The milliseconds from the first request to the worker until the lens has its verdict.
 * @type {(page: Page) => Promise<number>}
 */
export async function timeToVerdict(page) {
  const settled = await timeUntil(page, VERDICT);
  return settled - (await page.evaluate(() => performance.getEntriesByName("request")[0].startTime));
}
