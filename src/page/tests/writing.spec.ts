import { expect, test } from "./player";

test.beforeEach(({ player }) => player.visit());

test("the first visit shows an example, and the total follows the typing", async ({
  player,
  page,
}) => {
  await expect(player.total).toHaveText("291 of 300 points, 9 left Legal");
  await player.type("Limit: 100\nLigne: 2 x 36");
  await expect(player.total).toHaveText("72 of 100 points, 28 left Legal");
  await page.keyboard.type(" guard");
  await expect(player.total).toHaveText("108 of 100 points, 8 over Not legal: 1 error");
});

test("each line has its points beside it", async ({ player, page }) => {
  await player.type("1st Brigade: Ney, good\n  Ligne: 2 x 36\n  7th Husars, 24 figs");
  const points = page.locator(".cm-points .cm-gutterElement", { hasText: /./ });
  await expect(points).toHaveText(["9", "72", "?"]);
});

test("typing and taps are undone in turn, by the key or by the button", async ({
  player,
  page,
}) => {
  await player.write("Ligne: 36");
  await player.tap("Ligne");
  await player.press("Duplicate");
  await expect(player.total).toContainText("72 points");
  await player.show("Text");
  await player.editor.click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(", keep");
  await page.keyboard.press("ControlOrMeta+z");
  await player.expectText("Ligne: 36\nLigne: 36 1st Class line infantry");
  await player.press("Undo");
  await player.expectText("Ligne: 36");
  await player.press("Redo");
  await expect(player.total).toContainText("72 points");
});

test("a doubtful word is marked, and a choice edits only its line", async ({ player, page }) => {
  await player.type('Ligne: 36  # as it was\n"😀" 7th Husars, 24 figs');
  await expect(player.total).toHaveText("36 points so far, with 1 line missing 1 question");
  await expect(page.locator(".cm-lintRange")).toHaveText("Husars");
  await player.show("Army");
  await expect(player.army.locator("mark")).toHaveText("Husars");
  await player.press("Husars is Hussars (buys 24 Light cavalry, 4 sqns, for 36 points)");
  await player.expectText('Ligne: 36  # as it was\n"😀" 7th Hussars, 24 figs');
  await expect(player.total).toContainText("72 points");
  await player.press("Undo that");
  await expect(player.total).toContainText("1 question");
});

test("a guess is counted and marked until its line is plain", async ({ player, page }) => {
  await player.type("Ligne: 36\n4th Dgns 24 figs");
  await expect(player.total).toHaveText("60 points Legal. 1 line is a guess");
  await expect(page.locator(".cm-lintRange")).toHaveText("4th Dgns 24 figs");
  await page.keyboard.type(" dragoons");
  await expect(player.total).toHaveText("80 points Legal");
});

test("a mark has the same choices", async ({ player, page }) => {
  await player.type("Ligne: 36\n7th Husars, 24 figs");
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

test("a name is only ever text", async ({ player, page }) => {
  const name = "<img src=x onerror=alert(1)></title><b>";
  await player.write(`Army: "${name}"\n"${name}": 24 line`);
  await expect(player.army.getByText(name).last()).toBeVisible();
  await player.press("Print");
  const sheet = page.frameLocator("iframe");
  await expect(sheet.getByRole("heading", { name })).toBeVisible();
  await expect(sheet.locator("img")).toHaveCount(0);
  await expect(page.locator("main img:not(.cm-widgetBuffer)")).toHaveCount(0);
});
