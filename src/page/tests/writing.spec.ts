import { expect, test } from "./player";

test.beforeEach(({ player }) => player.visit());

test("the first visit shows an example, and the total follows the typing", async ({
  player,
  page,
}) => {
  await expect(player.total).toHaveText("291 of 300 points, 9 left Legal");
  await player.write("Limit: 100\nLigne: 2 x 36");
  await expect(player.total).toHaveText("72 of 100 points, 28 left Legal");
  await page.keyboard.type(" guard");
  await expect(player.total).toHaveText("108 of 100 points, 8 over Not legal: 1 error");
});

test("the total stays in view, and nothing is wider than the screen", async ({ player, page }) => {
  await player.write(`${"Long".repeat(40)}: 36 line\n${"Ligne: 24\n".repeat(40)}`);
  await expect(player.total).toContainText("996 points");
  await page.getByRole("heading", { name: "Take it away" }).scrollIntoViewIfNeeded();
  await expect(player.total).toBeInViewport({ ratio: 1 });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
});

test("a price opens to show its working", async ({ player, page }) => {
  const working = page.getByRole("row", { name: "· Light, muskets 6" });
  await expect(working).toBeHidden();
  await player.press(/working for 17e Léger/);
  await expect(working).toBeVisible();
});

test("a doubtful word is marked, and a choice edits only its line", async ({ player, page }) => {
  await player.write('Ligne: 36  # as it was\n"😀" 7th Husars, 24 figs');
  await expect(player.total).toHaveText("36 points so far, with 1 line missing 1 question");
  await expect(page.locator(".cm-lintRange")).toHaveText("Husars");
  await player.press("Husars is Hussars (buys 24 Light cavalry, 4 sqns, for 36 points)");
  await player.expectText('Ligne: 36  # as it was\n"😀" 7th Hussars, 24 figs');
  await expect(player.total).toContainText("72 points");
  await player.press("Undo that");
  await expect(player.total).toContainText("1 question");
});

test("a guess is counted, marked and explained until its line is plain", async ({
  player,
  page,
}) => {
  await player.write("Ligne: 36\n4th Dgns 24 figs");
  await expect(player.total).toHaveText("60 points Legal. 1 line is a guess");
  await expect(page.locator(".cm-lintRange")).toHaveText("4th Dgns 24 figs");
  const guess = page.getByRole("listitem").filter({ hasText: "line 2: 4th Dgns 24 figs" });
  await expect(guess).toContainText("for 24 points; no word says whether it is foot or horse");
  await page.keyboard.type(" dragoons");
  await expect(player.total).toHaveText("80 points Legal");
});

test("a mark has the same choices", async ({ player, page }) => {
  await player.write("Ligne: 36\n7th Husars, 24 figs");
  await page.locator(".cm-lintRange").hover();
  await page.locator(".cm-diagnosticAction").first().click();
  await player.expectText("Ligne: 36\n7th Hussars, 24 figs");
});

test("each repair edits only its lines, and can be undone", async ({ player }) => {
  const list = "Our raid\n• Hussars: 2 x 24 # borrowed\n• Dragoons: 5 x 8";
  const repairs: [RegExp, number, string][] = [
    [/^add a Cavalry General/, 154, list.replace("\n", "\nCavalry General, dreadful\n")],
    [/^declare Dragoons/, 146, list.replace("5 x 8", "40 line dragoon cavalry, 4 squadrons")],
    [/^drop 1 of Hussars/, 110, list.replace("2 x", "1 x")],
  ];
  await player.write(list);
  for (const [repair, total, mended] of repairs) {
    await expect(player.total).toHaveText("146 points Not legal: 1 error");
    await player.press(repair);
    await player.expectText(mended);
    await expect(player.total).toHaveText(`${total} points Legal`);
    await player.press("Undo");
    await player.expectText(list);
  }
});

test("a unit is picked from the catalogue, and written under the cursor", async ({
  player,
  page,
}) => {
  await player.write("1st Brigade:\n  Ligne: 24");
  await page.keyboard.press("ControlOrMeta+Home");
  await player.press("Add a unit");
  await player.field("Class").selectOption("Veteran");
  await player.field("Figures").selectOption("24");
  await player.field("How many").fill("2");
  await player.field("Name, if any").fill("Swiss");
  await expect(player.dialog).toContainText("56 points");
  await player.press("Add to the list");
  await player.expectText("1st Brigade:\n  Swiss: 2 x 24 Veteran line infantry\n  Ligne: 24");

  await player.press("Add a unit");
  await player.field("Kind").selectOption("Battery");
  await player.field("Branch").selectOption("horse");
  await player.field("Moved").selectOption("ox-drawn");
  await expect(player.dialog).toContainText("horse artillery cannot be drawn by oxen");
  await expect(player.button("Add to the list")).toBeDisabled();
  await player.field("Moved").selectOption("horse-drawn");
  await player.field("Branch").selectOption("foot");
  await player.press("Add to the list");
  await expect(player.total).toContainText(`${24 + 56 + 42} points`);
});

test("a name is only ever text", async ({ player, page }) => {
  const name = "<img src=x onerror=alert(1)></title><b>";
  await player.write(`Army: "${name}"\n"${name}": 24 line`);
  await expect(page.getByRole("rowheader", { name })).toBeVisible();
  await player.press("Print the sheet");
  const sheet = page.frameLocator("iframe");
  await expect(sheet.getByRole("heading", { name })).toBeVisible();
  await expect(sheet.locator("img")).toHaveCount(0);
  await expect(page.locator("main img:not(.cm-widgetBuffer)")).toHaveCount(0);
});
