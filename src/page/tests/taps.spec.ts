// Double taps, and the browser's Back.

import type { Locator } from "@playwright/test";
import { EXAMPLE, expect, type Player, test } from "./player";

/** The second comes once the page has answered the first, but by the finger's clock 0.2 s later. */
async function doubleTap(
  { page }: Player,
  button: Locator,
  answered: () => Promise<void>,
): Promise<void> {
  await button.scrollIntoViewIfNeeded();
  const box = await button.boundingBox();
  if (!box) throw new Error("the button is not shown");
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp: number): Promise<void> => {
    const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const press = { ...place, timestamp, button: "left", clickCount: 1 } as const;
    await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
  };
  await tap(start);
  await answered();
  await page.evaluate(() => Reflect.set(window, "isHurried", true));
  await tap(start + 0.2);
  await page.evaluate(() => Reflect.deleteProperty(window, "isHurried"));
}

test.beforeEach(({ player }) => player.visit());

test("a double tap deletes one list", async ({ player }) => {
  for (const name of ["A", "B"]) {
    await player.open([`${name}.txt`, `${name}: 24 line`]);
    await player.expectText(`${name}: 24 line`);
  }
  await player.press("My lists");
  const button = player.button("Delete A");
  await doubleTap(player, button, () => expect(button).toBeHidden());
  await expect(player.button(/^Put back/)).toHaveCount(1);
});

test("a double tap answers one question", async ({ player, page }) => {
  await player.write("7th Husars, 24 figs\nGuns: 2 x 13pdr");
  // Whatever the size of the screen, the next question's answer comes to the same spot.
  const firstAnswer = ".doubt:not(.doubt ~ *) .actions > :first-child";
  await page.addStyleTag({ content: `${firstAnswer} { position: fixed; inset: 0; z-index: 999 }` });
  const questions = page.locator(".is-question");
  await expect(questions).toHaveCount(2);
  await doubleTap(player, page.locator(firstAnswer), () => expect(questions).toHaveCount(1));
  // Time enough for a second answer to be taken.
  await page.waitForTimeout(1000);
  await player.expectText("7th Hussars, 24 figs\nGuns: 2 x 13pdr");
});

test("a double tap does not fall through a dialog", async ({ player, page }) => {
  await player.write("Ligne: 24");
  await player.press("Add");
  await expect(player.dialog).toContainText("24 points");
  // Whatever the size of the screen, Undo is behind the dialog's button.
  await player.button("Undo").evaluate((undo) => {
    undo.style.cssText = "position: fixed; inset: 0; width: 100vw; height: 100vh; z-index: 999";
  });
  const added = (): Promise<void> => expect(player.total).toContainText("48 points");
  await doubleTap(player, player.button("Add it"), added);
  await page.reload();
  await added();
});

test("a double tap makes one new list, but counts twice on a plus", async ({ player, page }) => {
  await player.press("New");
  await expect(player.button("Save")).toBeEnabled();
  await page.evaluate(() => Reflect.set(window, "isHurried", true));
  await page.waitForTimeout(600);
  await player.button("Save").dblclick();
  await player.expectLists([EXAMPLE, "Untitled"]);
  await page.waitForTimeout(600);
  await player.press("Add");
  await page.waitForTimeout(600);
  await player.button("How many: one more").dblclick();
  await expect(player.field("How many")).toHaveValue("3");
});

test("Back closes a dialog, and leaves the site only when none is open", async ({
  player,
  page,
}) => {
  await player.press("Print");
  await player.field("Show").selectOption("no-points");
  await expect(page.frameLocator("iframe").locator("body")).not.toContainText("291");
  await page.evaluate(() => history.back());
  await expect(player.dialog).toBeHidden();
  await expect(player.total).toContainText("291 of 300");
  for (const dialog of ["More", "Add"]) {
    await player.press(dialog);
    await player.press("Close");
  }
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
