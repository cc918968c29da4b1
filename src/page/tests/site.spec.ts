// The folder for a web site. Each test has a server of its own, which it can change or stop.

import { test as base, expect, type Page } from "@playwright/test";
import { ARMY, Battle } from "./battle";
import { Player } from "./player";
import { type Site, serveSite } from "./site";

const test = base.extend<{ site: Site }>({
  site: async ({ context }, use) => {
    const site = await serveSite();
    await use(site);
    await context.close();
    site.stop();
  },
});

async function untilKept(page: Page): Promise<void> {
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
}

test("a battle goes on with no signal, and across a reload", async ({ site, page, context }) => {
  const player = await new Player(page, site.url).visit();
  await untilKept(page);
  site.stop();
  await context.setOffline(true);
  const battle = await Battle.of(player);
  await battle.takeOff("Ligne (1)", 10);
  await battle.tap("Ligne (2)", "Routing");
  await player.press("Next turn");
  await expect(battle.head).toHaveText("Turn 2 Points: 10 lost, 238 left");
  await battle.tap("Ligne (3)", "Lost");
  await page.reload();
  await expect(battle.test).toContainText("Throw 2 averaging dice: 6 or less");
  await expect(battle.test).toContainText("under Roche (+1): 2 lost + 1 fresh");
  await battle.test.getByText("Not 1 fresh?").click();
  await player.press("2");
  await expect(battle.test).toContainText("7 or less");
  await expect(battle.test).toContainText("63.9%");
  await player.press("8");
  await expect(battle.row("1st Brigade")).toContainText("Cannot advance");
  await player.press("Next turn");
  await expect(battle.latest).toHaveText("Turn 3. Arriving: Hussars.");
  await page.reload();
  await expect(battle.row("squadron 2")).toContainText("6/6");
  // Ten figures, two marks, two turns, the count and the throw.
  for (let step = 0; step < 16; step++) await player.press("Undo");
  await expect(battle.head).toHaveText("Turn 1 Points: 0 lost, 248 left");
  await expect(battle.row("1st Brigade")).toContainText("0 lost, 4 fresh");
  await player.press("Undo");
  await expect(player.message).toContainText("Nothing to undo");
  await player.press("List");
  await player.expectText(ARMY);
});

test("after one visit it opens with no signal", async ({ site, page, context }) => {
  const player = await new Player(page, site.url).visit();
  await player.write("Ligne: 24");
  await untilKept(page);
  site.stop();
  await context.setOffline(true);
  await page.reload();
  await expect(player.total).toHaveText("24 points Legal");
  await player.visit("index.html?from=chat");
  await player.write("Ligne: 36");
  await expect(player.total).toHaveText("36 points Legal");
});

test("it can be installed", async ({ site, page, context }) => {
  await new Player(page, site.url).visit();
  const session = await context.newCDPSession(page);
  const { data = "{}", errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: "standalone" });
  for (const { src } of JSON.parse(data).icons) expect([...site.files.keys()]).toContain(src);
});

test("a new version waits for a later visit", async ({ site, page, context }) => {
  const player = await new Player(page, site.url).visit();
  await untilKept(page);
  await page.reload();
  await player.write("Ligne: 24");
  const change = (file: string, old: string | RegExp, text: string): void =>
    void site.files.set(file, Buffer.from(String(site.files.get(file)).replace(old, text)));
  change("index.html", "<title>muster", "<title>newer muster");
  change("offline.js", /version:"\w+"/, 'version:"newer"');
  const isWaiting = async (): Promise<boolean> => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    return registration.waiting !== null;
  };
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await page.reload();
  await expect(page).toHaveTitle(/^muster/);
  await page.close();
  site.stop();

  await expect(async () => {
    const later = await new Player(await context.newPage(), site.url).visit();
    const [title, total] = [await later.page.title(), await later.total.textContent()];
    const kept = await later.page.evaluate(() => caches.keys());
    await later.page.close();
    expect([title, total, kept.length]).toEqual([
      "newer muster: army points",
      "24 points Legal",
      1,
    ]);
  }).toPass();
});
