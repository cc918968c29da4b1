// Playing a battle. The one with no signal is in `site.spec.ts`.

import { readFileSync } from "node:fs";
import { ARMY, Battle } from "./battle";
import { CLUB_RULES, expect, GUNS, test } from "./player";

test("a general falls, a remnant is reformed, and the survivors carry on", async ({ player }) => {
  const battle = await Battle.of(await player.visit());
  await battle.tap("Ligne (1)", "Officer loss…", "I threw a 1");
  await expect(battle.row("1st Brigade")).toContainText("under Ney (+2)");
  await battle.tap("Ney", /^2 hits/);
  await expect(battle.latest).toContainText("Fire on Ney");
  await player.press("Undo");
  for (const figures of ["−12", "−12", "−7"]) await battle.tap("Ligne (4)", figures);
  await expect(battle.latest).toHaveText("Ligne (4): 31 figures off, 5 left.");
  await player.press("Carry on");
  await expect(player.dialog).toContainText("Too few to field, and left out: 5 figures");
  await battle.press("Reform with…", /^Ligne \(3\)/);
  await expect(player.dialog).toContainText("41 figures of 2nd Class");
  await battle.press("Reform them");
  // Ney and his ADCs, two whole battalions, 41 figures of 2nd Class, and the hussars.
  const points = `${79 + 72 + 34 + 20} points`;
  await expect(player.dialog).toContainText(points);
  await battle.press("Make the list");
  await expect(player.total).toContainText(points);
  await player.expectLists(["Test", "Test, survivors"]);
});

test("quick taps all count, in two tabs, and Play goes back to the battle", async ({ player }) => {
  const battle = await Battle.of(await player.visit());
  await player.page.evaluate(() => Object.assign(window, { isHurried: true }));
  await player.button("−1: Ligne (1)").click({ clickCount: 3 });
  await player.button("Next turn").dblclick();
  await player.page.reload();
  await expect(battle.head).toHaveText("Turn 2 Points: 3 lost, 245 left");

  // A tab that a phone has closed opens at the battle.
  const page = await player.page.context().newPage();
  await page.goto(player.url);
  await page.getByRole("button", { name: "−1: Ligne (1)" }).click();
  await expect(battle.row("Ligne (1)")).toContainText("32/36");
  await player.press("Undo");
  await player.press("Undo");
  await player.press("Redo");
  await expect(page.getByRole("status", { name: "The battle" })).toContainText("Turn 2");

  await player.press("List");
  await player.write(ARMY.replace("4 x 36", "4 x 30"));
  await player.press("Play");
  await expect(battle.row("Ligne (1)")).toContainText("33/36");
  await expect(player.message).toContainText("before the list was changed");
  await player.press("Start afresh");
  await expect(battle.row("Ligne (1)")).toContainText("30/30");
  await player.press("List");
  await player.press("Play");
  await expect(battle.row("Ligne (1)")).toContainText("30/30");
  await expect(player.field("The battle that is open").locator("option")).toHaveCount(2);
});

test("a battle outlives its list and rules, and goes into a backup", async ({ player }) => {
  await player.visit();
  await player.write(GUNS);
  await player.use(["club.toml", CLUB_RULES]);
  await player.press("Play");
  await new Battle(player).tap("gun 1", "Lost");
  await player.press("Rules");
  await player.press(/^Delete/);
  await player.press("My lists");
  await player.press("Delete Untitled");
  await player.emptyBin();
  const { path } = await player.downloaded("Back up everything");

  const other = await (await player.elsewhere()).visit();
  await other.open(["backup.zip", readFileSync(path)]);
  await other.press("Battle");
  const battle = new Battle(other);
  await expect(battle.head).toContainText("24 lost, 24 left");
  await other.press("Carry on");
  await battle.press("Make the list");
  await expect(other.total).toContainText("24 points");
});

test("a list with a question is not played", async ({ player }) => {
  await player.visit();
  await player.write("Ligne: 24\n7th Husars, 24 figs");
  await player.press("Play");
  await expect(player.message).toContainText("It cannot be played yet");
  await expect(player.button("Battle")).toHaveCount(0);
});

test("a small phone keeps its views on one line, and shows a test once it is owed", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await player.visit();
  const before = await page.getByRole("banner").boundingBox();
  const battle = await Battle.of(player, "Ligne: 5 x 24\nRifles: 10 rifle squads");
  expect((await page.getByRole("banner").boundingBox())?.height).toBe(before?.height);
  await battle.tap("Ligne (1)", "Routing");
  await expect(battle.test).toContainText("It cannot fail");
  await player.press("Rallied: Ligne (1)");
  await battle.tap("Ligne (2)", "Lost");
  await expect(player.button("Roll for me")).toBeInViewport();
});
