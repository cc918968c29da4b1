// `npm run bench`: how soon the page shows the army, and a new total, with the processor slowed four times.
//
// Chromium's own slowing spares workers, where the engine runs. So the time that each reply takes
// there is made four times as long as well, by holding the reply back.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.mjs";

const SLOWING = 4;
const PAGE = new URL("../../target/page/muster.html", import.meta.url).href;

/** @param {number} slowing */
function slowWorkers(slowing) {
  const RealBlob = Blob;
  const holdBack = `{
    let began;
    const post = self.postMessage.bind(self);
    const spin = () => { const until = began + (performance.now() - began) * ${slowing}; while (performance.now() < until); began = undefined; };
    self.addEventListener("message", () => { began ??= performance.now(); });
    self.postMessage = (reply) => { spin(); post(reply); };
  }`;
  window.Blob = class extends RealBlob {
    /** @param {BlobPart[]} parts @param {BlobPropertyBag} options */
    constructor(parts = [], options = {}) {
      super(options.type === "text/javascript" ? [holdBack, ...parts] : parts, options);
    }
  };
}

/**
 * Notes when the army is first drawn, and how long after each key or tap a price is drawn: the form's
 * if one is open, a battle's latest line, or else the total.
 */
function watchPrices() {
  let shown = "";
  let pressed = 0;
  /** @param {Event} event */
  const note = (event) => {
    pressed = event.timeStamp;
  };
  addEventListener("keydown", note, true);
  addEventListener("click", note, true);
  /** @param {string} selector @returns {string | undefined} */
  const textOf = (selector) => document.querySelector(selector)?.textContent ?? undefined;
  new MutationObserver(() => {
    if (!shown && !textOf(".member")) return;
    const prices = `${textOf(".points")} ${textOf(".cost") ?? textOf(".latest") ?? ""}`;
    const hasOnlyClosed = shown.startsWith(prices);
    if (prices !== shown && !hasOnlyClosed)
      // A task that is queued in a frame runs once the frame is drawn.
      requestAnimationFrame(() => setTimeout(() => console.log(performance.now() - pressed)));
    shown = prices;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** @param {number[]} times @returns {string} */
function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]?.toFixed(0)} ms, worst ${sorted.at(-1)?.toFixed(0)} ms`;
}

const browser = await chromium.launch(launchOptions);

async function opened() {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  await page.addInitScript(slowWorkers, SLOWING);
  await page.addInitScript(watchPrices);
  /** @param {() => Promise<unknown>} action @returns {Promise<number>} */
  const timed = async (action) => {
    const [message] = await Promise.all([page.waitForEvent("console"), action()]);
    return Number(message.text());
  };
  return { page, timed, first: await timed(() => page.goto(PAGE)) };
}

const firsts = [];
for (let run = 0; run < 7; run++) {
  const { page, first } = await opened();
  firsts.push(first);
  await page.close();
}
console.log(`the army on screen: ${summary(firsts)}`);

const corps = readFileSync("../../examples/large-corps.txt", "utf8")
  .split("\n")
  .filter((line) => /^\s*[^#\s]/.test(line));
const more = Array.from(
  { length: 99 - corps.length },
  (_, index) => `${index + 20}th Foot: 24 militia`,
);
const lines = [...corps, ...more].filter((line) => !line.startsWith("Limit"));
for (const [title, limit] of [
  ["legal", 9000],
  ["over its limit", 2500],
]) {
  const { page, timed } = await opened();
  /** A tap is timed from when the finger lifts. */
  const aimAt = async (/** @type {string | RegExp} */ name) => {
    const button = page.getByRole("button", { name, exact: true }).last();
    await button.evaluate((own) => own.scrollIntoView({ block: "center" }));
    await page.waitForTimeout(500);
    const { x = 0, y = 0 } = (await button.boundingBox()) ?? {};
    await page.mouse.move(x + 10, y + 10);
    await page.mouse.down();
    return () => page.mouse.up();
  };
  /** @type {Record<string, number[]>} */
  const times = {};
  /** @param {string} what @param {() => Promise<unknown>} action */
  const time = async (what, action) => {
    await page.waitForTimeout(300);
    times[what] = [...(times[what] ?? []), await timed(action)];
  };
  await (await aimAt("Text"))();
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await timed(() =>
    page.keyboard.insertText(`Limit: ${limit}\n${lines.join("\n")}\nExtra: 1 x 24 line`),
  );
  for (const _ of " x 24 line") await page.keyboard.press("ArrowLeft");
  // Each text is new, since the page remembers its latest totals.
  for (const more of "12") {
    await timed(() => page.keyboard.insertText(more));
    for (const digit of "3456789") {
      await page.keyboard.press("Shift+ArrowLeft");
      await time("a keystroke", () => page.keyboard.press(digit));
    }
  }
  await (await aimAt("Army"))();
  for (let run = 0; run < 12; run++) {
    await time("opening a form", await aimAt(/^Extra/));
    await time("a tap in it", await aimAt("How many: one more"));
    await time("saving it", await aimAt("Save"));
  }
  for (let run = 0; run < 8; run++) await time("undoing that", await aimAt("Undo"));
  console.log(`100 lines, ${title}: ${await page.locator(".total").textContent()}`);
  await timed(await aimAt("Play"));
  for (let run = 0; run < 12; run++) await time("a figure off", await aimAt(/^−1: Extra/));
  for (const [what, own] of Object.entries(times)) console.log(`  ${what}: ${summary(own)}`);
  await page.close();
}
await browser.close();
