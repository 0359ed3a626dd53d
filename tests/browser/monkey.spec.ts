import { expect, test } from "./support/app.js";

const ACTIONS = 2000;
const KEYS = [
  "Tab",
  "Shift+Tab",
  "Enter",
  " ",
  "Escape",
  "ArrowRight",
  "ArrowDown",
  "ArrowLeft",
  "End",
  "Control+z",
  "Control+y",
];
const JUNK = [
  "",
  "0",
  "1",
  "2",
  "3",
  "-1",
  "1.5",
  "9".repeat(30),
  "<img src=x>",
  "💥\u202e",
  "3 4 5",
  "61 2",
  "1000000000 7",
  "0.137",
  ".6",
  "0.7777",
  "2-9",
  "2x3",
  "total % 3 = 0",
  "((((",
  "%",
  "1 ".repeat(101),
];
const LINKS = [
  "#/play?game=kayles&heaps=9,5,1000&rule=normal&vs=sharp&seed=4&moves=0-2-3,1-1-2&at=1",
  "#/play?heaps=1,2,3&vs=perfect&seed=1&moves=2-2,1-2,0-1",
  "#/play?game=octal:0.137&heaps=12,7&vs=casual&first=ask&seed=3",
  "#/play?game=sub:2,5&heaps=11,6&moves=0-5",
  "#/play?rung=4&seed=9",
  "#/numbers?spaces=3x4&claim=even(total)&game=kayles",
  "#/lab?game=sub:2,4,7",
  "#/about",
];

/** Replays the opening in the address and the moves in the log, by the rules alone. */
function disagreement() {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  const entries = [...document.querySelectorAll("[data-testid=log-entry]")];
  const piles = [...document.querySelectorAll<HTMLElement>("[data-testid=pile]")];
  const wholeLogIsDrawn = !entries.length || entries[0].textContent.startsWith("1 ");
  // A bad link keeps its address, and a practice position's opening is not in it.
  if (!piles.length || !query.has("vs") || !query.has("lens") || !wholeLogIsDrawn) return "not comparable";
  const heaps = (query.get("heaps") ?? "").split(",").map(Number);
  for (const entry of entries.slice(0, Number(query.get("at") ?? Infinity))) {
    const numbers = entry.querySelector(".log-move")?.textContent.match(/\d[\d,]*/g) ?? [];
    const [take, pile, place = 1] = numbers.map((number) => Number(number.replaceAll(",", "")));
    const [first = 0, ...second] = [place - 1, heaps[pile] - take - place + 1].filter((part) => part !== 0);
    heaps[pile] = first;
    heaps.push(...second);
  }
  const agrees =
    piles.length === heaps.length &&
    piles.every((pile) => heaps[Number(pile.dataset.pile)] === Number(pile.dataset.count));
  return agrees ? "" : `${location.hash} replays to ${heaps}`;
}

test("2,000 random actions cause no panic, and the log always replays to the board", async ({ app, page }) => {
  test.setTimeout(900_000);
  let state = Number(process.env.MONKEY_SEED ?? 1901);
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];

  const click = async (selector: string) => {
    const place = await page.evaluate(
      ([selector, chance]) => {
        const all = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
        const element = all[Math.floor(chance * all.length)];
        element?.scrollIntoView({ block: "center" });
        return element?.getBoundingClientRect().toJSON();
      },
      [selector, random()] as const,
    );
    if (place) await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
    return Boolean(place);
  };
  const go = (hash: string) => page.evaluate((hash) => void (location.hash = hash), hash);
  const damaged = (link: string) => {
    const at = 2 + Math.floor(random() * link.length);
    return link.slice(0, at) + pick(JUNK) + link.slice(at + pick([0, 1, 5, 999]));
  };
  const actions: [number, () => Promise<unknown>][] = [
    [28, () => click(".board [data-spot], .board button")],
    [30, () => click("main button:not(.board *), main a, input:not([type=text]), summary")],
    [18, () => page.keyboard.press(pick(KEYS))],
    [
      10,
      async () => {
        if (!(await click("input[type=text]"))) return;
        await page.keyboard.press("ControlOrMeta+a");
        await page.keyboard.insertText(pick(JUNK));
        await page.keyboard.press("Enter");
      },
    ],
    [2, () => click("nav a")],
    [5, () => go(pick(LINKS))],
    [3, () => go(damaged(pick(LINKS)))],
    [3, () => page.evaluate(() => void (Reflect.get(window, "navigation").canGoBack && history.back()))],
    [1, () => page.reload()],
  ];
  const urn = actions.flatMap(([weight, action]) => Array<typeof action>(weight).fill(action));

  await app.open();
  const titles = new Set();
  let comparisons = 0;
  for (let step = 0; step < ACTIONS; step++) {
    await pick(urn)();
    await expect(async () => {
      const [state, title] = await page.evaluate(() => [document.documentElement.dataset.state, document.title]);
      expect(state, `step ${step}`).toBe("running");
      titles.add(title);
      const found = await page.evaluate(disagreement);
      expect(["", "not comparable"], `step ${step}`).toContain(found);
      comparisons += Number(found === "");
    }).toPass({ timeout: 15_000, intervals: [50] });
  }
  expect(titles.size).toBe(4);
  expect(comparisons).toBeGreaterThan(ACTIONS / 4);
});
