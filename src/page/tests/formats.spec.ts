// What earlier releases stored and backed up.

import { readFileSync } from "node:fs";
import { Battle } from "./battle";
import { expect, FORMAT_1, fillStorage, GUNS, type Player, project, test } from "./player";

async function startFrom(player: Player, stored: Record<string, string>): Promise<void> {
  await player.visit();
  await player.page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, stored);
  await player.page.reload();
}

test("storage of format 1 opens, and what cannot be read is left alone", async ({
  player,
  page,
}) => {
  const unreadable = { "muster.list.2": '{"format":2}', "muster.kept.3": "{" };
  await startFrom(player, { ...FORMAT_1.storage, ...unreadable });
  for (let visit = 0; visit < 2; visit++) {
    await expect(player.total).toContainText("48 points");
    await player.expectText(`Rules: club.toml\n${GUNS}`);
    await player.expectLists(["Guns"]);
    await player.expectWarning("from a newer muster");
    await page.reload();
  }
  await player.press("My lists");
  await player.press("Put back Old");
  const stored = await player.stored();
  expect(stored).toMatchObject(unreadable);
  for (const key of Object.keys(FORMAT_1.storage)) expect(stored).not.toHaveProperty([key]);
});

test("lists of format 1 keep the price that they showed", async ({ player }) => {
  const old = (name: string, text: string, cost: number): string => {
    const rules = { name: "club.toml", text: `artillery.gun.12pdr.cost = ${cost}` };
    return JSON.stringify({ format: 1, name, text, rules, changed: cost, deleted: false });
  };
  await startFrom(player, {
    "muster.list.1": old("A", GUNS, 20),
    "muster.list.2": old("B", `Rules: club.toml\n${GUNS}`, 30),
    "muster.list.3": old("C", `Rules: Manx\n${GUNS}`, 20),
  });
  for (const [list, points] of Object.entries({ A: 48, B: 68, C: 48 })) {
    await player.choose(list);
    await expect(player.total).toContainText(`${points} points`);
  }
  await player.press("More");
  await expect(player.field("Rules").locator("option")).toHaveCount(3);
  await player.press("Earlier versions");
  await expect(player.field("Its text")).toHaveValue(`Rules: Manx\n${GUNS}`);
});

test("the keys of format 1 stay until the new ones are written", async ({ player, page }) => {
  await player.visit();
  await page.evaluate((items) => void Object.assign(localStorage, items), FORMAT_1.storage);
  await page.evaluate(fillStorage);
  await page.reload();
  await expect(player.total).toContainText("48 points");
  await player.expectWarning("storage is full");
  expect(await player.stored()).toMatchObject(FORMAT_1.storage);
});

async function expectFormat2Sample(player: Player): Promise<void> {
  await player.choose("Légère");
  await player.expectText(`Army: Légère\nRules: club.toml\n${GUNS}`);
  await expect(player.total).toContainText("48 points");
  await player.press("My lists");
  await expect(player.button(/^Put back/)).toHaveAccessibleName("Put back Old");
}

test("storage of format 2 opens", async ({ player, page }) => {
  const stored = JSON.parse(readFileSync(project("tests/format-2/storage.json"), "utf8"));
  await startFrom(player, stored);
  await expectFormat2Sample(player);
  await expect(page.getByText(/^Last backup: .*2026.*\. Changed since: 1\.$/)).toBeVisible();
  await player.press("List");
  await player.more("Earlier versions");
  await expect(player.field("Its text")).toHaveValue("Hussars: 24");
});

test("a backup of format 2 is restored", async ({ player }) => {
  await player.visit();
  await player.open("tests/format-2/backup.zip");
  await expect(player.message).toContainText("Restored 3 of 3.");
  await expectFormat2Sample(player);
});

/** Alan's 72 points and Bea's 48 against Dot's 80. Colin cannot come, and has yet to be told. */
async function expectGameSample(player: Player): Promise<void> {
  const { page } = player;
  await player.press("Game");
  await expect(page.getByRole("status", { name: "The game" })).toHaveText(
    "120, legal against 80, legal Fair: 3.00:2 against the agreed 3:2.",
  );
  await expect(page.locator(".commands li")).toHaveText([/Alan 72/, /Bea 48/]);
  await expect(player.button(/^Guns .*pinned/)).toBeVisible();
  await expect(page.getByText("Arrives turn 3: 48 points.")).toBeVisible();
  await expect(page.getByText("80 of 120 points")).toBeVisible();
  await expect(page.getByRole("region", { name: "What has changed" })).toContainText("40e Ligne");
  await player.press("Battle");
  await expect(new Battle(player).head).toContainText("1 lost, 71 left");
}

test("a stored game and its battle open", async ({ player }) => {
  const stored = JSON.parse(readFileSync(project("tests/format-2/game-storage.json"), "utf8"));
  await startFrom(player, stored);
  await expectGameSample(player);
});

test("a backup of a game and its battle is restored", async ({ player }) => {
  await player.visit();
  await player.open("tests/format-2/game-backup.zip");
  await expect(player.message).toContainText("Restored 4 of 5. Here already: 1.");
  await expectGameSample(player);
});
