import { expect, FORMAT_1, test } from "./player";

test("lists are kept by name, through a reload and a closed tab", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await player.write("Ligne: 2 x 36");
  await player.press("My lists");
  await player.field("Name of Untitled").fill("Saturday");
  await page.keyboard.press("Enter");
  await page.reload();
  await player.expectText("Ligne: 2 x 36");
  await page.close();
  const later = await player.inNewTab();
  expect(await later.listNames()).toEqual(["Example", "Saturday"]);
  await later.expectText("Ligne: 2 x 36");
});

test("a file never overwrites a list of its name", async ({ player }) => {
  await player.visit();
  await player.open(["Example.txt", "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.field("The list that is open").selectOption("Example");
  await expect(player.total).toContainText("291 of 300");
});

test("deleting can be undone, even after a reload", async ({ player, page }) => {
  await player.visit();
  await player.press("My lists");
  await player.press("Delete Example");
  await player.press("Undo that");
  await player.press("Delete Example");
  await page.reload();
  await expect(page.getByText("You have no lists")).toBeVisible();
  await player.press("My lists");
  await player.press("Put back Example");
  await player.press("Open Example");
  await expect(player.total).toContainText("291 of 300");
});

test("two tabs follow each other, and undo nothing", async ({ player }) => {
  await player.visit();
  const other = await player.inNewTab();
  await player.write("Ligne: 24");
  await other.expectText("Ligne: 24");
  await other.press("New");
  await other.write("Hussars: 24");
  await player.write("Ligne: 36");
  await other.expectText("Hussars: 24");
  await other.page.reload();
  await other.expectText("Hussars: 24");
  await other.field("The list that is open").selectOption("Example");
  await other.expectText("Ligne: 36");
});

test("a tab that slept through a change keeps both versions", async ({ player, page }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await player.visit();
  const other = await player.inNewTab();
  await other.write("Hussars: 24");
  await expect(other.total).toContainText("36 points");
  await player.write("Ligne: 24");
  await player.field("The list that is open").selectOption("Example, from another tab");
  await player.expectText("Hussars: 24");
});

test("full storage is said, and the page still works", async ({ player, page }) => {
  await player.visit();
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may yet fit.
      }
    }
  });
  await player.write("Ligne: 24\n".repeat(90));
  await expect(page.getByRole("alert").first()).toContainText("storage is full");
  await expect(player.total).toContainText("2160 points");
});

test("so is forbidden storage", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await player.visit();
  await expect(page.getByRole("alert").first()).toContainText(
    "does not let the page keep your lists",
  );
  await player.press("New");
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
});

test("storage of format 1 opens, and what cannot be read is left alone", async ({
  player,
  page,
}) => {
  const unreadable = { "muster.list.2": '{"format":2}', "muster.list.3": "{" };
  await player.visit();
  await page.evaluate(
    (items) => {
      localStorage.clear();
      Object.assign(localStorage, items);
    },
    { ...FORMAT_1.storage, ...unreadable },
  );
  await page.reload();
  await expect(player.total).toContainText("48 points");
  await expect(page.getByRole("alert").first()).toContainText("from a newer muster");
  await player.press("My lists");
  await player.press("Put back Old");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
});

test("a new list takes its army's name", async ({ player }) => {
  await player.visit();
  await player.press("New");
  await player.write("Russians 1812\nLadoga: 32 line");
  await expect(player.field("The list that is open")).toContainText("Russians 1812");
});
