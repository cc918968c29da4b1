import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, type Player, test } from "./player";

function standing({ page }: Player): Locator {
  return page.getByRole("status", { name: "The game" });
}

function side({ page }: Player, name: string): Locator {
  return page.getByRole("region", { name: `The ${name}` });
}

async function chooseRows(player: Player, name: string, value: string): Promise<void> {
  await player.field(name).selectOption("club");
  const rows = player.page.locator("details.rows", { hasText: `${name}'s rows` });
  await rows.locator("summary").first().click();
  await rows.getByLabel(value, { exact: true }).check();
  await rows.getByLabel("yes", { exact: true }).check();
}

async function share(player: Player, name: string, players: string): Promise<void> {
  await player.field(`The ${name}'s players`).fill(players);
  await side(player, name).getByRole("button", { name: "Share out" }).click();
  await expect(player.message).toContainText(`The ${name} is played by`);
}

async function tap(player: Player, row: string, button: string): Promise<void> {
  await expect(side(player, "attacker")).toHaveAttribute("aria-busy", "false");
  await player.press(new RegExp(`^${row}`));
  await player.press(button);
}

/** France attacks Britain with everything that is painted: 921 points against 633. */
async function setUp(player: Player): Promise<void> {
  await player.visit();
  await player.open("examples/club.csv");
  await player.press("Open as a list");
  await player.press("Game");
  await chooseRows(player, "Attacker", "France");
  await chooseRows(player, "Defender", "Britain");
  await player.field("Scenario").selectOption("An attack in the open, 3:2");
  await player.press("Make the biggest fair game");
  await expect(player.message).toContainText("legal and fair as they stand");
  await share(player, "attacker", "Alan, Colin");
  await share(player, "defender", "Dot, Bea");
}

test("an evening's changes, with reloads between", async ({ player, page }) => {
  test.slow();
  const commands = side(player, "attacker").locator(".commands li");
  const expectCommands = async (...words: RegExp[]): Promise<void> => {
    await expect(commands).toHaveText(words);
    await page.reload();
    await expect(commands).toHaveText(words);
  };
  await setUp(player);
  // Alan has the 1st Division and Soult, and Colin the 2nd Division and the cavalry.
  await expectCommands(/Alan 430/, /Colin 491/);

  await tap(player, "Dragoon Brigade", "Give to Alan");
  await expect(commands).toHaveText([/Alan 532/, /Colin 389/]);
  // The screen stays where the umpire is working.
  await expect(player.button(/^Dragoon Brigade/)).toBeInViewport();
  await tap(player, "3rd Brigade", "Send home");
  await expect(standing(player)).toContainText("756, legal against 633, legal Not fair");
  await expectCommands(/Alan 532/, /Colin 224/);
  await page.getByText("At home").click();
  await tap(player, "3rd Brigade", "Field it");
  await expect(standing(player)).toContainText("921, legal against 633, legal Fair");
  await tap(player, "Wellesley", "Pin");
  await expect(player.button(/^Wellesley .*pinned/)).toBeVisible();
  await player.press(/^2nd Brigade/);
  await player.field("Arrives on turn").fill("3");
  await player.press("Set");
  await expect(side(player, "attacker")).toContainText("Arrives turn 3: 131 points.");

  // Colin rings to say that he cannot come.
  await page.getByRole("group", { name: "Who cannot come" }).getByLabel("Colin").check();
  await expect(page.getByText("The attacker still depends on Colin")).toBeVisible();
  await expectCommands(/Alan 532/, /Colin 389/);
  await player.press("Amend it now");
  await expectCommands(/Alan 653/);
  await expect(standing(player)).toContainText("653, legal against 435, legal Fair");
  const changes = page.getByRole("region", { name: "What has changed" });
  await expect(changes.getByRole("row", { name: /^(Alan|Bea|Colin|Dot)/ })).toHaveText([
    /Colin.*-424/,
    /Dot.*-42/,
  ]);
  await player.press("They have been told");

  // Bea has painted her 4e Léger. The game waits.
  await player.press("List");
  await player.tap("4e Léger");
  await player.fill({ Painted: "yes" });
  await player.save();
  await player.press("Game");
  await expect(page.getByText("The attacker's collection has changed")).toBeVisible();
  await expectCommands(/Alan 653/);
  await player.press("Amend it now");
  await expect(standing(player)).not.toContainText("amending");
  await expect(standing(player)).toContainText("Fair");
  await expect(side(player, "attacker")).toContainText("4e Léger");

  await player.press("Print");
  const sheet = page.frameLocator("iframe");
  await expect(sheet.locator("h1")).toHaveText([
    "France against Britain",
    "France, Alan's command",
    "Britain, Dot's command",
    "Britain, Bea's command",
  ]);
  await expect(sheet.getByText("Packing list")).toBeAttached();
  await player.field("Show").selectOption("as-seen");
  await expect(sheet.locator("h1")).toHaveCount(3);
  await expect(sheet.locator("body")).not.toContainText(/Veteran|points|15e Ligne/);
});

test("a player gets his own command, and nothing of the enemy's", async ({ player }) => {
  await setUp(player);
  await player.press("Link for Colin");
  const colin = await player.elsewhere();
  if (player.isOnDisk) {
    const { name, text } = await player.download("Save the list");
    await colin.visit();
    await colin.open([name, text]);
  } else {
    await expect(player.dialog.getByRole("img", { name: /QR code/ })).toBeVisible();
    await colin.visit(new URL(await player.field("The link").inputValue()).hash);
  }
  await expect(colin.total).toContainText("491 points, in a side of 921 points Legal");
  await expect(colin.army).toContainText("Mermet");
  await expect(colin.army).not.toContainText("Merle");
  expect(await colin.storedText()).not.toMatch(/Britain|Wellesley/);
});

test("a game follows another tab, outlives its list, and comes back from a backup", async ({
  player,
  page,
}) => {
  await setUp(player);
  const other = await player.inNewTab();
  await other.press("Game");
  await player.press(/^1st Brigade/);
  await tap(other, "Soult", "Send home");
  await expect(standing(player)).toContainText("846, not legal");
  // That row was tapped before the other tab's change.
  await player.press("Send home");
  await expect(player.message).toContainText("The game has changed meanwhile");
  await player.press("Undo");
  await expect(standing(other)).toContainText("921, legal");

  await player.press("My lists");
  await player.press("Delete club");
  const backup = await player.downloaded("Back up everything");
  await page.reload();
  await player.press("Game");
  await tap(player, "Soult", "Send home");
  await expect(standing(player)).toContainText("846");

  const elsewhere = await (await player.elsewhere()).visit();
  await elsewhere.open([backup.name, readFileSync(backup.path)]);
  await expect(elsewhere.message).toContainText("Restored");
  await elsewhere.press("Game");
  await expect(standing(elsewhere)).toContainText("921, legal against 633, legal Fair");
});

test("a side is fitted to its points, against a ratio of the players' own", async ({ player }) => {
  await player.visit();
  await player.press("Game");
  await player.press("Try two example collections");
  await expect(side(player, "attacker")).toContainText("A collection of");
  await player.field("Scenario").selectOption("ratio");
  await player.field("Attacker's part").fill("1");
  await player.field("Whole formations only").uncheck();
  const fit = async (name: string, points: number): Promise<void> => {
    await player.field(`${name}'s most points`).fill(String(points));
    await side(player, name)
      .getByRole("button", { name: `Fit it to ${points} points` })
      .click();
  };
  await fit("Defender", 50);
  await expect(player.message).toContainText("the cheapest legal force costs 97");
  await fit("Attacker", 437);
  await expect(side(player, "attacker")).toContainText("437 of 437 points");
  // The defender's collection is a force only while it is within its points.
  await expect(standing(player)).toContainText("not chosen yet");
  await player.field("Defender's most points").fill("");
  await expect(standing(player)).toContainText("Fair: 1.00:2 against the agreed 1:2");
});

test("the same figures on both sides are a warning", async ({ player, page }) => {
  await player.visit();
  await player.press("Game");
  for (const name of ["Attacker", "Defender"])
    await player.field(name).selectOption("Advance Guard");
  await expect(page.getByRole("region", { name: "Warnings" })).toContainText("the same figures");
});

/** Changes what the page's workers are sent: a request with `word` in it becomes `instead`. */
async function intercept(player: Player, word: string, instead: string | null): Promise<void> {
  await player.page.addInitScript(
    ([word, instead]) => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message: { request?: string }): void {
        if (!message.request?.includes(word)) post.call(this, message);
        else if (instead !== null) post.call(this, { ...message, request: instead });
      };
    },
    [word, instead] as const,
  );
}

test("a long job holds up nothing else, and can be stopped", async ({ player }) => {
  await intercept(player, '"kind":"balance"', null);
  await player.visit();
  await player.press("Game");
  await player.press("Try two example collections");
  await player.press("Make the biggest fair game");
  await player.press("List");
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
  await player.press("Game");
  await player.press("Stop");
  await player.press("Field all of it");
  await expect(player.field("The attacker's players")).toBeVisible();
});

test("a failure of the engine loses no text", async ({ player, page }) => {
  await intercept(player, "Mishap", "not a request");
  await player.visit();
  await player.write("Mishap: 24 line");
  await expect(page.getByText("muster failed while working on this")).toBeVisible();
  await page.reload();
  await player.expectText("Mishap: 24 line");
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
});
