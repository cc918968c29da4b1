import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CLUB_RULES, commandLine, EXAMPLE, expect, GUNS, type Player, test } from "./player";

async function backUp(player: Player): Promise<string> {
  const path = await player.backUp();
  await player.press("List");
  return path;
}

async function restore(player: Player, path: string, said: string): Promise<void> {
  await player.open(["backup.zip", readFileSync(path)]);
  await expect(player.message).toContainText(said);
  await player.press("Dismiss");
}

test.beforeEach(async ({ player }) => {
  await player.visit();
  await player.write(`Army: Guns 1/2\n${GUNS}`);
  await player.use(["club.toml", CLUB_RULES]);
});

test("a backup is a zip that the command line can price", async ({ player, page }, {
  outputDir,
}) => {
  await player.open(["Légère.txt", GUNS]);
  await player.expectText(GUNS);
  await player.open(["house-rules.toml", "artillery.gun.12pdr.cost = 5"]);
  await expect(player.message).toContainText("Kept as");
  await player.press("My lists");
  await expect(page.getByText("No backup has been made")).toBeVisible();
  execFileSync("python3", ["-m", "zipfile", "--extract", await backUp(player), outputDir]);
  expect(commandLine(outputDir, "price", "Guns 1-2.txt")).toContain("48 points. Legal.");
  expect(commandLine(outputDir, "price", "Légère.txt")).toContain("44 points. Legal.");
  await player.write("Ligne: 24");
  await page.reload();
  await player.press("My lists");
  await expect(page.getByText(/^Last backup: .*\. Changed since: 1\.$/)).toBeVisible();
});

test("it is restored once, beside other rules of the same name", async ({ player }) => {
  await player.open(["Old.txt", "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.press("My lists");
  await player.press("Delete Old");
  const backup = await backUp(player);
  const phone = await (await player.elsewhere()).visit();
  await phone.open(["club.toml", "artillery.gun.12pdr.cost = 30"]);
  await phone.press("Rules");
  await expect(phone.message).toContainText("Kept as");
  await phone.press("List");
  await restore(phone, backup, "Restored 3 of 3.");
  await restore(phone, backup, "Restored 0 of 3. Here already: 3.");
  await phone.page.reload();
  await phone.expectLists([EXAMPLE, "Guns 1/2"]);
  await phone.choose("Guns 1/2");
  await expect(phone.total).toContainText("48 points");
  await phone.press("My lists");
  await expect(phone.button("Put back Old")).toBeVisible();
  await phone.page.context().close();
});

test("restoring overwrites nothing newer, and loses nothing older", async ({ player }) => {
  const older = await backUp(player);
  await player.write("Hussars: 24");
  await restore(player, older, "left as they are: Untitled.");
  await player.expectText("Hussars: 24");
  await player.more("Earlier versions");
  await expect(player.dialog).toContainText("48 points");
});

test("a list that was changed on both devices is kept twice", async ({ player }) => {
  const phone = await (await player.elsewhere()).visit();
  await restore(phone, await backUp(player), "Restored 2 of 2.");
  await phone.choose("Guns 1/2");
  await phone.write("Army: Phone\nLigne: 24");
  await player.write("Army: Desk\nHussars: 24");
  const later = await backUp(player);
  await restore(phone, later, "Kept beside yours, which differ: Desk.");
  await restore(phone, later, "Restored 0 of 2.");
  await phone.expectText("Army: Phone\nLigne: 24");
  await phone.expectLists([EXAMPLE, "Desk", "Phone"]);
  await phone.page.context().close();
});

test("a restored list costs what it did, and no list here changes", async ({ player }) => {
  await player.press("Rules");
  await player.press("Duplicate");
  const phone = await (await player.elsewhere()).visit();
  await restore(phone, await backUp(player), "Restored 3 of 3.");
  await player.press("Rules");
  await player.setCell("12 pdr, Points: 20, changed", "30");
  await restore(phone, await backUp(player), "Our club (club-3.toml), Guns 1/2 (2).");
  for (const [list, points] of Object.entries({ "Guns 1/2": 48, "Guns 1/2 (2)": 68 })) {
    await phone.choose(list);
    await expect(phone.total).toContainText(`${points} points`);
  }
  await phone.page.context().close();
});

test("a damaged backup, or another zip, gets its cause", async ({ player }) => {
  const bytes = readFileSync(await backUp(player));
  await player.open(["cut.zip", bytes.subarray(0, 200)]);
  await expect(player.message).toContainText("cut.zip cannot be restored: the zip is damaged");
  await player.open(["spoilt.zip", bytes.fill(0, 50, 54)]);
  await expect(player.message).toContainText("spoilt.zip cannot be restored: the zip is damaged");
  await player.open(["book.zip", readFileSync("../../tests/format-1/list.xlsx")]);
  await expect(player.message).toContainText("it is not a backup from muster");
});

test("the browser is asked for lasting storage", async ({ player, page }) => {
  await page.addInitScript(() => {
    let isGranted = false;
    const persist = async (): Promise<void> => {
      isGranted = true;
    };
    Object.assign(navigator.storage, { persist, persisted: async () => isGranted });
  });
  await page.reload();
  await player.press("My lists");
  await expect(page.getByText("It may clear them by itself")).toBeVisible();
  await player.startList();
  await player.press("My lists");
  await expect(page.getByText("It has agreed not to clear them")).toBeVisible();
});
