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
  const firstAnswer = ".remark:first-child .actions > :first-child";
  await page.addStyleTag({ content: `${firstAnswer} { position: fixed; inset: 0; z-index: 999 }` });
  const questions = page.locator(".remark", { hasText: /^question/ });
  await expect(questions).toHaveCount(2);
  await doubleTap(player, page.locator(firstAnswer), () => expect(questions).toHaveCount(1));
  // Time enough for a second answer to be taken.
  await page.waitForTimeout(1000);
  await player.expectText("7th Hussars, 24 figs\nGuns: 2 x 13pdr");
});

test("a double tap does not fall through a dialog", async ({ player, page }) => {
  await player.write("Ligne: 24");
  await player.press("Add a unit");
  await expect(player.dialog).toContainText("36 points");
  // Whatever the size of the screen, Undo is behind the dialog's button.
  await page.addStyleTag({ content: ".writing .row :nth-child(2) { position: fixed; inset: 0 }" });
  await player.button("Undo").evaluate((undo) => {
    undo.style.cssText = "width: 100vw; height: 100vh; z-index: 999";
  });
  const added = (): Promise<void> => expect(player.total).toContainText("60 points");
  await doubleTap(player, player.button("Add to the list"), added);
  await page.reload();
  await added();
});

test("a double tap on New makes one list, and a later tap another", async ({ player, page }) => {
  await page.evaluate(() => Reflect.set(window, "isHurried", true));
  await player.button("New").dblclick();
  await player.expectLists([EXAMPLE, "Untitled"]);
  await page.waitForTimeout(600);
  await player.press("New");
  await player.expectLists([EXAMPLE, "Untitled", "Untitled (2)"]);
});

test("Back closes a dialog, and leaves the site only when none is open", async ({
  player,
  page,
}) => {
  await player.press("Print the sheet");
  await player.field("Hide the points").check();
  await expect(page.frameLocator("iframe").locator("body")).not.toContainText("291");
  await page.evaluate(() => history.back());
  await expect(player.dialog).toBeHidden();
  await expect(player.total).toContainText("291 of 300");
  for (const dialog of ["Share", "Add a unit"]) {
    await player.press(dialog);
    await player.press("Close");
  }
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});
