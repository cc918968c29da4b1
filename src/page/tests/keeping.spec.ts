// What one tab keeps: lists, their names, their earlier versions, and the bin.

import { EXAMPLE, expect, fillStorage, test } from "./player";

test("lists are kept by name, through a reload and a closed tab", async ({ player, page }) => {
  await player.visit();
  await player.startList();
  await player.write("Ligne: 2 x 36");
  await player.press("My lists");
  await player.field("Name of Untitled").fill("Saturday");
  await page.keyboard.press("Enter");
  await page.reload();
  await player.expectText("Ligne: 2 x 36");
  await page.close();
  const later = await player.inNewTab();
  await later.expectLists([EXAMPLE, "Saturday"]);
  await later.expectText("Ligne: 2 x 36");
});

test("a list goes by its army's name, even one typed over the example", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.write("Russians 1812\nLadoga: 32 line");
  await player.expectLists(["Russians 1812"]);
  await page.reload();
  await player.write("Army: Reserve\nLadoga: 32 line");
  await player.expectLists(["Reserve"]);
});

test("a file never overwrites a list of its name", async ({ player }) => {
  await player.visit();
  await player.open([`${EXAMPLE}.txt`, "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.expectLists([EXAMPLE, `${EXAMPLE} (2)`]);
  await player.choose(EXAMPLE);
  await expect(player.total).toContainText("291 of 300");
});

test("deleting can be undone, even after a reload", async ({ player, page }) => {
  await player.visit();
  await player.press("My lists");
  await player.press(`Delete ${EXAMPLE}`);
  await player.press("Undo that");
  await player.press(`Delete ${EXAMPLE}`);
  await page.reload();
  await expect(page.getByText("You have no lists")).toBeVisible();
  await player.press("My lists");
  await player.press(`Put back ${EXAMPLE}`);
  await player.press(`Open ${EXAMPLE}`);
  await expect(player.total).toContainText("291 of 300");
});

test("undoing is offered only while it can work", async ({ player }) => {
  await player.visit();
  await player.write("Ligne: 24");
  await player.press("My lists");
  await player.press(/^Delete /);
  await expect(player.button("Undo that")).toBeVisible();
  await player.emptyBin();
  // Sooner than the message would go by itself.
  await expect(player.button("Undo that")).toBeHidden({ timeout: 3000 });
  expect(JSON.stringify(await player.stored())).not.toMatch(/Ligne|Lannes/);
});

test("typing over a list can be undone after looking at another", async ({ player }) => {
  await player.visit();
  await player.startList();
  await player.write("Army: Reserve\nLigne: 2 x 36");
  await player.expectLists([EXAMPLE, "Reserve"]);
  await player.choose(EXAMPLE);
  await player.write("Army: Oops");
  await player.choose("Reserve");
  await player.expectText("Army: Reserve\nLigne: 2 x 36");
  await player.field("The list that is open").selectOption({ index: 0 });
  await player.expectText("Army: Oops");
  await player.press("Undo");
  await expect(player.total).toContainText("291 of 300");
});

test("an earlier version can be looked at and gone back to", async ({ player, page }) => {
  await player.visit();
  await player.startList();
  await player.write("Ligne: 2 x 36");
  await player.write("Hussars: 24");
  await page.reload();
  await player.press("Undo");
  await expect(player.field("Its text")).toHaveValue("Ligne: 2 x 36");
  await expect(player.dialog).toContainText("72 points");
  await player.press("Go back to this");
  await player.expectText("Ligne: 2 x 36");
  await player.more("Earlier versions");
  await expect(player.field("Its text")).toHaveValue("Hussars: 24");
});

test("so can a text that was deleted a letter at a time", async ({ player, page }) => {
  const text = "Ligne: 2 x 36\nHussars: 24\nDragoons: 24\nGuns: 2 x 12pdr";
  await player.visit();
  await player.startList();
  await player.type(text);
  for (let count = 0; count < 42; count++) await page.keyboard.press("Backspace");
  await page.reload();
  await player.press("Undo");
  await expect(player.field("Its text")).toHaveValue(text);
});

test("earlier versions keep within their share, and give way to new work", async ({
  player,
  page,
}) => {
  const sizesOfVersions = async (): Promise<number[]> => {
    const stored = Object.entries(await player.stored());
    const versions = stored.filter(([key]) => key.startsWith("muster.earlier."));
    return versions.map(([, text]) => text.length);
  };
  await player.visit();
  for (let count = 1; count <= 23; count++) await player.write(`${count} Ligne, ${count}`);
  expect(await sizesOfVersions()).toHaveLength(20);
  for (const letter of "abcdefg") await player.type(`# ${letter.repeat(997)}\n`.repeat(120));
  expect(await sizesOfVersions()).toEqual(Array(4).fill(120_000));
  await page.evaluate(fillStorage);
  await page.keyboard.insertText("Ligne: 24\n".repeat(90));
  await page.reload();
  await expect(player.total).toContainText("2160 points");
  expect(await sizesOfVersions()).toHaveLength(3);
});

test("full storage is said, and the page still works", async ({ player, page }) => {
  await player.visit();
  await page.evaluate(fillStorage);
  await player.type("Ligne: 24\n".repeat(90));
  await player.expectWarning("storage is full");
  await expect(player.total).toContainText("2160 points");
  await page.evaluate(() => localStorage.clear());
  await page.keyboard.insertText("Ligne: 24");
  await page.reload();
  await expect(player.total).toContainText("2184 points");
  await player.expectLists(["Untitled"]);
});

test("so is forbidden storage", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await player.visit();
  await player.expectWarning("does not let the page keep your lists");
  await player.startList();
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
  await player.expectLists([EXAMPLE, "Untitled"]);
});

test("storage that is cleared under the page is all stored again", async ({ player, page }) => {
  await player.visit();
  await player.open(["Left.txt", "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.open(["Right.txt", "Hussars: 24"]);
  await player.expectText("Hussars: 24");
  await page.evaluate(() => localStorage.clear());
  await player.write("Hussars: 32");
  await page.reload();
  await expect(player.field("The list that is open")).toContainText(/Left.*Right/);
});
