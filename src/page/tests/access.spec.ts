import AxeBuilder from "@axe-core/playwright";
import { Battle } from "./battle";
import { expect, type Player, test } from "./player";

async function expectNoSeriousFinding(player: Player, state: string): Promise<void> {
  // The sheet's frame may run no script, axe's included.
  const axe = new AxeBuilder({ page: player.page }).options({ iframes: false }).setLegacyMode();
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  expect(findings, state).toEqual([]);
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe has no serious finding in any ${colorScheme} state`, async ({ player, page }) => {
    await page.emulateMedia({ colorScheme });
    await player.visit();
    await expectNoSeriousFinding(player, "a legal list");
    await player.tap("Lannes");
    await expectNoSeriousFinding(player, "a unit's form");
    await player.press("Close");
    await player.write("Hussars: 4 x 24\nLigne: 24, 20 pts");
    await expect(player.total).toContainText("Not legal");
    await expectNoSeriousFinding(player, "findings");
    for (const [dialog, content] of [
      ["Add", player.price.getByText("24 points", { exact: true })],
      ["Print", player.dialog.locator("iframe")],
      ["More", player.button("Share")],
    ] as const) {
      await player.press(dialog);
      await expect(content).toBeVisible();
      await expectNoSeriousFinding(player, dialog);
      await player.press("Close");
    }
    await player.write("# mine\nLigne: 24\n7th Husars, 24 figs\n4th Dgns 24 figs");
    await expect(player.total).toContainText("question");
    await expectNoSeriousFinding(player, "a question");
    await player.show("Text");
    await expectNoSeriousFinding(player, "the text");
    await player.open("examples/club.csv");
    await expect(player.dialog).toContainText("Choose rows");
    await expectNoSeriousFinding(player, "a spreadsheet");
    await player.press("Close");
    await player.press("Game");
    await player.press("Try two example collections");
    await player.press("Make the biggest fair game");
    await player.field("The attacker's players").fill("Alan, Bea");
    await player.press("Share out");
    await expect(player.button("Link for Bea")).toBeVisible();
    await expectNoSeriousFinding(player, "a game");
    await player.press(/^1st Division/);
    await expectNoSeriousFinding(player, "a formation of a game");
    await player.press("Close");
    await player.press("Play for Bea");
    await new Battle(player).table
      .getByRole("button", { name: /Class \d+/ })
      .first()
      .click();
    await expect(player.button("Routing")).toBeVisible();
    await expectNoSeriousFinding(player, "a battalion in a battle");
    await player.press("Routing");
    await expect(player.page.getByText("tests morale")).toBeVisible();
    await expectNoSeriousFinding(player, "a battle");
    await player.press("Rules");
    await player.press("12 pdr, Points: 18");
    await player.field("New value").fill("20");
    await player.field("A name for your house rules").fill("Our club");
    await expectNoSeriousFinding(player, "a cell's form");
    await player.press("Save");
    await expect(player.button("12 pdr, Points: 20, changed")).toBeVisible();
    await expectNoSeriousFinding(player, "the rules");
    await player.press("My lists");
    await player.press("Delete French collection");
    await expectNoSeriousFinding(player, "the lists");
  });
}

test("a question is answered and a unit added by keyboard alone", async ({ player, page }) => {
  const tabTo = async (name: string): Promise<void> => {
    const isThere = (): Promise<boolean> =>
      player.button(name).evaluate((own) => own === document.activeElement);
    for (let presses = 0; presses < 60 && !(await isThere()); presses++)
      await page.keyboard.press("Tab");
    await expect(player.button(name)).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await player.visit();
  await player.write("Ligne: 36\n7th Husars, 24 figs");
  await tabTo("Husars is Hussars (buys 24 Light cavalry, 4 sqns, for 36 points)");
  await expect(player.total).toContainText("72 points");
  await tabTo("Add a unit");
  await expect(player.dialog).toContainText("36 points");
  await tabTo("Add it");
  await expect(player.total).toContainText("108 points");
  await expect(player.button("Add a unit")).toBeFocused();
});
