// The same lists in two tabs.

import type { Page } from "@playwright/test";
import { EXAMPLE, expect, type Player, test } from "./player";

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
}

/** Gives the keys that the tab writes or removes from now on. */
async function watchWrites({ page }: Player): Promise<string[]> {
  const keys: string[] = [];
  await page.exposeFunction("noteWrite", (key: string) => keys.push(key));
  await page.evaluate(() => {
    for (const method of ["setItem", "removeItem"] as const) {
      const real = Storage.prototype[method];
      Storage.prototype[method] = function (key: string, value = ""): void {
        if (this === localStorage) Reflect.get(window, "noteWrite")(key);
        Reflect.apply(real, this, [key, value]);
      };
    }
  });
  return keys;
}

/** The tab is told of no change, as if it were asleep. */
function sleep(): void {
  for (const name of ["storage", "focus", "visibilitychange"])
    addEventListener(name, (event) => event.stopImmediatePropagation());
}

test("on a slow processor, an idle tab writes nothing and eats no letter", async ({
  player,
  page,
}) => {
  const text = "Army: Reserve\nNey: CinC, good";
  await player.visit();
  await player.startList();
  const idle = await player.inNewTab();
  const writes = await watchWrites(idle);
  await player.show("Text");
  await Promise.all([slowDown(page), slowDown(idle.page)]);
  await player.editor.click();
  await page.keyboard.type(text, { delay: 30 });
  await expect(idle.total).toContainText("75 points");
  expect(writes).toEqual([]);
  await page.reload();
  for (const tab of [player, idle]) {
    await tab.expectText(text);
    await tab.expectLists([EXAMPLE, "Reserve"]);
  }
});

test("a first visit stores nothing, and two of them make one example", async ({ player }) => {
  await player.visit();
  const other = await player.inNewTab();
  expect(await player.stored()).toEqual({});
  await player.startList();
  await other.expectLists([EXAMPLE, "Untitled"]);
});

test("two tabs follow each other, and undo nothing", async ({ player }) => {
  await player.visit();
  const other = await player.inNewTab();
  await player.write("Army: Left");
  await other.expectText("Army: Left");
  await other.startList();
  await other.write("Hussars: 24");
  await player.write("Army: Left\nLigne: 36");
  await other.expectText("Hussars: 24");
  await other.page.reload();
  await other.expectText("Hussars: 24");
  await other.choose("Left");
  await other.expectText("Army: Left\nLigne: 36");
});

test("a tab that slept through a change keeps both versions", async ({ player, page }) => {
  await page.addInitScript(sleep);
  await player.visit();
  await player.open(["Friday.txt", "Ligne: 36"]);
  await expect(player.message).toContainText("Opened as");
  const other = await player.inNewTab();
  await other.write("Hussars: 24");
  await expect.poll(async () => JSON.stringify(await player.stored())).toContain("Hussars");
  await player.type("Ligne: 2");
  await page.keyboard.type("4 line");
  await player.expectWarning("both versions are kept. The older is Friday (2)");
  await player.press("Understood");
  await expect(player.button("Understood")).toBeHidden();
  await page.reload();
  await player.expectText("Ligne: 24 line");
  await player.choose("Friday (2)");
  await player.expectText("Hussars: 24");
  await player.expectLists([EXAMPLE, "Friday", "Friday (2)"]);
});

test("a list that another tab deletes is not swapped for another", async ({ player, page }) => {
  await player.visit();
  await player.open(["Friday.txt", "Ligne: 36"]);
  await player.expectText("Ligne: 36");
  const other = await player.inNewTab();
  await other.press("My lists");
  await other.press("Delete Friday");
  await expect(page.getByText("Friday was deleted in another tab")).toBeVisible();
  await expect(player.editor).toBeHidden();
  await player.press("Put it back");
  await player.expectText("Ligne: 36");
  await expect(other.button("Undo that")).toBeHidden({ timeout: 3000 });
});

test("work outlives a clearing of the storage from elsewhere", async ({ player, page }) => {
  await player.visit();
  await player.write("Army: Left\nLigne: 36");
  const other = await player.inNewTab();
  await other.page.evaluate(() => localStorage.clear());
  await other.page.reload();
  await player.expectWarning("storage has been cleared");
  await other.write("Army: Right\nHussars: 24");
  await player.expectLists(["Left", "Right"]);
  await player.press("Keep them again");
  await page.close();
  await other.page.reload();
  await other.expectLists(["Left", "Right"]);
});
