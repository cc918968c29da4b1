// `npm run bench`: how soon the page gives a total, with the processor slowed four times.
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

/** Notes when the total is first drawn, and how long after each key it is drawn again. */
function watchTotal() {
  let shown = "";
  let pressed = 0;
  addEventListener(
    "keydown",
    (event) => {
      pressed = event.timeStamp;
    },
    true,
  );
  new MutationObserver(() => {
    const total = document.querySelector(".points")?.textContent ?? "";
    if (total === shown || !/\d/.test(total)) return;
    shown = total;
    // A task that is queued in a frame runs once the frame is drawn.
    requestAnimationFrame(() => setTimeout(() => console.log(performance.now() - pressed)));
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
  await page.addInitScript(watchTotal);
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
console.log(`the first total: ${summary(firsts)}`);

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
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await timed(() =>
    page.keyboard.insertText(`Limit: ${limit}\n${lines.join("\n")}\nExtra: 24 line x 1`),
  );
  const times = [];
  for (let run = 0; run < 30; run++) {
    await page.waitForTimeout(250);
    times.push(await timed(() => page.keyboard.press(run % 2 ? "Backspace" : "0")));
  }
  console.log(
    `a keystroke in 100 lines, ${title}: ${summary(times)}; ${await page.locator(".total").textContent()}`,
  );
  await page.close();
}
await browser.close();
