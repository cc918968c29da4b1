// Questions and guesses, where they stand in the army.

import { expect, test } from "./player";

test.beforeEach(({ player }) => player.visit());

test("a list is pasted into an empty army", async ({ player, page }) => {
  await player.press("New");
  await player.fill({ "Points limit": 300 });
  await player.save();
  await player.press("Paste a list");
  await expect(player.editor).toBeFocused();
  await page.keyboard.insertText("Ligne: 36");
  await expect(player.total).toContainText("36 of 300 points");
});

test("a shared question is taken line by line", async ({ player }) => {
  await player.write("Army: Test\n1st Foot\n2nd Foot\n5th Hussars\n6th Hussars");
  await expect(player.total).toContainText("2 questions");
  await player.press("Line by line");
  await expect(player.total).toContainText("3 questions");
  const card = (words: string) => player.army.locator(".doubt", { hasText: words });
  await card("2nd Foot")
    .getByRole("button", { name: /for 36 points/ })
    .click();
  await expect(player.total).toContainText("36 points so far");
  await player.waitForArmy();
  await card("1st Foot")
    .getByRole("button", { name: /for 24 points/ })
    .click();
  await expect(player.total).toContainText("60 points so far");
  await player.waitForArmy();
  await player.press(/Default: 18 figure regiments/);
  await expect(player.total).toContainText(`${24 + 36 + 2 * 27} points`);
});

test("It is… starts from what was understood, and takes several units", async ({ player }) => {
  await player.write("Army: Test\n7th Husars, 18 figs # lent");
  await player.press("It is…");
  await expect(player.dialog).toContainText("7th Husars, 18 figs");
  await expect(player.price).toContainText("27 points");
  await player.fill({ "Unit 2": "Squad" });
  await player.save();
  await expect(player.total).toContainText("34 points");
  await player.press("Undo");
  await player.press("It is…");
  await player.press("Leave it out");
  await player.expectText("Army: Test\n# 7th Husars, 18 figs # lent");
});

test("guesses are accepted singly or all at once, or given their other reading", async ({
  player,
}) => {
  await player.write(
    "1st Brigade: Col Smith\n  4th Dgns 24 figs\n  5th Foot (24) - late\n  6th Foot (24) - late",
  );
  await expect(player.total).toHaveText("72 points Legal. 4 lines are guesses");
  const guess = player.army.locator(".doubt", { hasText: "4th Dgns 24 figs" });
  await expect(guess).toContainText("for 24 points; no word says whether it is foot or horse");
  await guess.getByRole("button", { name: "Accept" }).click();
  await expect(player.total).toHaveText("72 points Legal. 3 lines are guesses");
  await player.press(/^buy him/);
  await expect(player.total).toContainText("77 points");
  await player.press("Accept all");
  await expect(player.total).toHaveText("77 points Legal");
});

test("a note's line is added by its button", async ({ player }) => {
  await player.write("Army: British Reserve\n5th Foot: 36");
  await player.press("Make the nation Britain");
  await expect(player.total).toContainText("39 points");
});

const SHEET = "Name\tQty\tFigures\tOwner\n5th Foot\t2\t24\tAlan\n6th Foot\t3\t\tBea";

test("a pasted table becomes an editable list in one step", async ({ player }) => {
  await player.write(SHEET);
  await player.press("Make it an editable list");
  await player.press(/Default: 24 figure battalions/);
  await expect(player.total).toContainText("120 points");
  await player.press("Undo");
  await player.press("Undo");
  await player.expectText(SHEET);
});

test("so does a spreadsheet whose rows have questions", async ({ player }) => {
  await player.open(["club.tsv", SHEET]);
  await expect(player.dialog).toContainText("6th Foot, 3");
  await player.press("Open as a list");
  await player.press(/Default: 36 figure battalions/);
  await expect(player.total).toContainText("156 points");
  expect(await player.storedText()).toContain("{Owner=Bea}");
});
