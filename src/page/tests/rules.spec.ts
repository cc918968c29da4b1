// House rules: how they are kept, how lists find them, and the Rules screen.

import { mkdirSync, writeFileSync } from "node:fs";
import { CLUB_RULES, commandLine, DEARER, EXAMPLE, expect, FORMAT_1, GUNS, test } from "./player";

test.beforeEach(({ player }) => player.visit());

test("rules that came in a link stay when their list leaves them", async ({ player, page }) => {
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  await player.chooseRules("Manx");
  await expect(player.total).toContainText("44 points");
  await page.reload();
  await player.chooseRules({ index: 1 });
  await expect(player.total).toContainText("48 points");
});

test("the Rules line is the one truth, and the picker edits it", async ({ player }) => {
  await player.open(["club.toml", CLUB_RULES]);
  await expect(player.message).toContainText("club.toml");
  await player.press("List");
  await player.write(GUNS);
  await player.chooseRules({ index: 1 });
  await expect(player.total).toContainText("48 points");
  await player.write(`Rules: Manx # for now\n${GUNS}`);
  await expect(player.total).toContainText("44 points");
  await player.press("More");
  await expect(player.field("Rules")).toHaveValue("Manx");
  await player.field("Rules").selectOption("Our club (club.toml)");
  await player.expectText(`Rules: club.toml # for now\n${GUNS}`);
});

test("opening rules changes no list, and a list that names them finds them", async ({ player }) => {
  await player.write(GUNS);
  await player.open(["club.toml", CLUB_RULES]);
  await expect(player.message).toContainText("club.toml");
  await player.press("List");
  await expect(player.total).toContainText("44 points");
  await player.open(["guns.txt", `Rules: club.toml\n${GUNS}`]);
  await expect(player.total).toContainText("48 points");
  await expect(player.message).toContainText("under Our club (club.toml)");
});

test("New does not take on a friend's rules", async ({ player }) => {
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  await player.startList();
  await player.write(GUNS);
  await expect(player.total).toContainText("44 points");
});

test("a list waits for its rules, and is not priced once they are deleted", async ({
  player,
  page,
}) => {
  await player.open(["guns.txt", `Rules: club.toml\n${GUNS}`]);
  await expect(player.total).toHaveText("Not priced");
  await player.press("Rules");
  await player.open(["club.toml", "artillery.gun.12pdr.cots = 20"], "Open house rules");
  await expect(page.getByText("unknown key cots")).toBeVisible();
  await player.open(["club.toml", CLUB_RULES], "Open house rules");
  await expect(page.getByText("Under these rules: guns.")).toBeVisible();
  await player.press("Delete");
  await expect(player.message).toContainText("Not priced without them: guns.");
  await player.press("List");
  await expect(player.total).toHaveText("Not priced");
  await player.press("Undo that");
  await expect(player.total).toContainText("48 points");
});

test("two files of one name are told apart", async ({ player }) => {
  await player.write(`Army: Mine\n${GUNS}`);
  await player.use(["club.toml", DEARER]);
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  await player.show("Text");
  await expect(player.editor).toContainText("Rules: club-2.toml");
  await player.choose("Mine");
  await expect(player.total).toContainText("68 points");
  await player.open(["friend.txt", `Rules: club.toml\n${GUNS}`]);
  await expect(player.message).toContainText("Check that it is not meant for club-2.toml");
});

test("a new edition replaces the old rules only when asked to", async ({ player, page }) => {
  await player.write(GUNS);
  await player.use(["club.toml", CLUB_RULES]);
  for (let time = 0; time < 2; time++) {
    await player.open(["club.toml", DEARER]);
    await expect(player.message).toContainText("kept as club-2.toml");
    await page.reload();
    await expect(player.total).toContainText("48 points");
    await player.press("Rules");
    await page.getByRole("combobox", { name: "Rules" }).selectOption("club-2.toml");
    await player.press("Replace club.toml with these");
    await player.press("List");
    await expect(player.total).toContainText("68 points");
    await player.press("Undo that");
    await expect(player.total).toContainText("48 points");
  }
});

test("new rules never take a name that a list is waiting for", async ({ player }) => {
  await player.open(["guns.txt", `Rules: club.toml\n${GUNS}`]);
  await expect(player.message).toContainText("Opened as");
  await player.more("Share");
  await expect(player.dialog).toContainText("club.toml, are not on this device");
  await player.press("Close");
  await player.press("Rules");
  await player.page.getByRole("combobox", { name: "Rules" }).selectOption("Manx");
  await player.setCell("12 pdr, Points: 18", "40", "Club");
  await expect(player.message).toContainText("Kept as club-2.toml");
  await player.press("List");
  await expect(player.total).toHaveText("Not priced");
});

test("rules made on the Rules screen give the command line the same prices", async ({
  player,
  page,
}, { outputDir }) => {
  await player.press("Rules");
  await player.setCell("Veteran, 36 figures: 42", "45", "Our rules");
  await expect(player.button("Veteran, 36 figures: 45, changed")).toBeVisible();
  for (const [button, name, like] of [
    ["Add a gun", "Rockets", "8 pdr"],
    ["Add a class", "Conscript", "Militia"],
    ["Add a cavalry type", "Camelry", "Dragoon"],
  ] as const) {
    await player.press(button);
    await player.field("Name, as lists will write it").fill(name);
    await player.field("Start from the prices of").selectOption(like);
    await player.press("Save");
    await expect(player.button(`Take out ${name}`)).toBeVisible();
  }
  await player.setCell("Rockets, Points: 12, changed", "14");
  await player.setCell("Camelry, 24 figures: +8, changed", "-2");
  await player.setCell("Guideline 4, squadrons: 12", "3");
  await player.press("Guideline 1, severity: error");
  await player.field("New value").selectOption("off");
  await player.press("Save");
  await expect(player.button(/, changed$/).last()).toHaveText("3");
  const rules = await player.download("Save as a file");

  await page.reload();
  const units = "A: 36 veteran\nB: 36 conscript infantry\nC: 24 camelry\nD: 1 rocket";
  await player.write(`Rules: ${rules.name}\n${units}`);
  const points = 45 + 24 + (36 - 2) + (14 + 4);
  await expect(player.total).toHaveText(`${points} points Not legal: 1 error`);
  mkdirSync(outputDir, { recursive: true });
  for (const { name, text } of [rules, await player.download("Save as text")])
    writeFileSync(`${outputDir}/${name}`, text);
  const printed = commandLine(outputDir, "price", "Untitled.txt");
  expect(printed).toContain(`${points} points. Not legal: 1 error.`);
});

test("a file keeps its comments, and a bad value changes nothing", async ({ player, page }) => {
  await player.open(["club.toml", CLUB_RULES]);
  await player.press("12 pdr, Points: 20, changed");
  await player.field("New value").fill("-1");
  await player.press("Save");
  await expect(player.dialog).toContainText("a price cannot be negative");
  await player.press("Use that");
  await player.press("Save");
  await expect(player.button("12 pdr, Points: 18")).toBeVisible();
  expect((await player.download("Save as a file")).text).toBe(CLUB_RULES.replace("20\n", "18\n"));
  await player.press("Earlier versions");
  await player.press("Go back to this");
  await expect(player.button("12 pdr, Points: 20, changed")).toBeVisible();
  await expect(page.getByText(`${EXAMPLE} is under Manx`)).toBeVisible();
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
});
