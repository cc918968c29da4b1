// One thing is changed, deleted or restored, and another depends on it.

import { readFileSync } from "node:fs";
import { Battle } from "./battle";
import { CLUB_RULES, DEARER, expect, FORMAT_1, GUNS, type Player, test } from "./player";

async function backUp(player: Player): Promise<[string, Buffer]> {
  return ["backup.zip", readFileSync(await player.backUp())];
}

async function deleteRules(player: Player): Promise<void> {
  await player.press("Rules");
  await player.page.getByRole("combobox", { name: "Rules" }).selectOption("club.toml");
  await player.press("Delete");
}

async function fieldAgainstItself(player: Player): Promise<void> {
  await player.press("Game");
  for (const name of ["Attacker", "Defender"]) await player.field(name).selectOption("Mine");
  for (const side of ["attacker", "defender"]) {
    const card = player.page.getByRole("region", { name: `The ${side}` });
    await card.getByRole("button", { name: "Field all of it" }).click();
    await expect(player.field(`The ${side}'s players`)).toBeVisible();
  }
}

/** Keeps the engine's requests back, until the function that it gives is called. */
async function holdEngine({ page }: Player): Promise<() => Promise<void>> {
  const release = await page.evaluateHandle(() => {
    const post = Worker.prototype.postMessage;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message: unknown): void {
      held.push(() => post.call(this, message));
    };
    return (): void => {
      Worker.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  return () => release.evaluate((own) => own());
}

test.beforeEach(async ({ player }) => {
  await player.visit();
  await player.write(`Army: Mine\n${GUNS}`);
  await player.use(["club.toml", CLUB_RULES]);
});

test("a restored list has the backup's rules, even if these have changed since", async ({
  player,
}) => {
  const phone = await (await player.elsewhere()).visit();
  await phone.open(await backUp(player));
  await expect(phone.message).toContainText("Restored 2 of 2.");
  await player.open(["New.txt", `Rules: club.toml\n${GUNS}`]);
  await expect(player.total).toContainText("48 points");
  const backup = await backUp(player);
  await phone.choose("Mine");
  await phone.press("Rules");
  await phone.setCell("12 pdr, Points: 20, changed", "30");
  await phone.press("List");
  await phone.open(backup);
  await expect(phone.message).toContainText("club-2.toml");
  for (const [list, points] of Object.entries({ New: 48, Mine: 68 })) {
    await phone.choose(list);
    await expect(phone.total).toContainText(`${points} points`);
  }
  await phone.page.context().close();
});

test("survivors say when their rules are no longer the club's", async ({ player }) => {
  await player.press("Play");
  await expect(new Battle(player).head).toContainText("48 left");
  await player.press("Rules");
  await player.setCell("12 pdr, Points: 20, changed", "30");
  await player.press("Battle");
  await player.press("Carry on");
  await new Battle(player).press("Make the list");
  await expect(player.message).toContainText("differ from your club.toml");
  await expect(player.total).toContainText("48 points");
  await player.press("Use my club.toml");
  await expect(player.total).toContainText("68 points");
});

test("a link's rules never price a list whose own are gone", async ({ player }) => {
  await deleteRules(player);
  await player.emptyBin();
  await player.visit(FORMAT_1.link);
  await expect(player.message).toContainText("club-2.toml");
  await player.choose("Mine");
  await expect(player.total).toHaveText("Not priced");
  await player.open(["club.toml", DEARER]);
  await expect(player.message).toContainText("Now priced under them: Mine.");
});

test("a game depends on its rules as a list does", async ({ player }) => {
  await fieldAgainstItself(player);
  await player.press("My lists");
  await player.press("Delete Mine");
  await expect(player.button("Open Mine against Mine")).toBeVisible();
  await deleteRules(player);
  await expect(player.message).toContainText("Not priced without them: Mine against Mine.");
  await player.emptyBin();
  await player.press("Rules");
  await player.setCell("12 pdr, Points: 18", "40", "Club");
  await expect(player.message).toContainText("Kept as club-2.toml");
});

test("a new edition can replace rules that are in the bin", async ({ player }) => {
  await deleteRules(player);
  await player.open(["club.toml", DEARER], "Open house rules");
  await player.press("Replace club.toml with these");
  await player.press("List");
  await expect(player.total).toContainText("68 points");
});

test("a list that is restored after the bin is emptied is its game's again", async ({ player }) => {
  await fieldAgainstItself(player);
  await player.open(["house-rules.toml", DEARER]);
  await player.press("List");
  await player.open(["Manx.txt", GUNS]);
  await expect(player.total).toContainText("44 points");
  const backup = await backUp(player);
  await player.press("Delete Mine");
  await player.emptyBin();
  for (const said of ["Restored 1 of 5.", "Restored 0 of 5."]) {
    await player.open(backup);
    await expect(player.message).toContainText(said);
  }
  await player.press("Open Mine");
  await player.write(`Army: Mine\nRules: club.toml\n${GUNS}\nLigne: 24`);
  await player.press("Game");
  await expect(player.page.getByText(/collections? ha(s|ve) changed/).first()).toBeVisible();
});

test("emptying the bin spares what another tab has put back", async ({ player }) => {
  await player.press("My lists");
  await player.press("Delete Mine");
  await player.press("Empty the bin");
  const other = await player.page.context().newPage();
  await other.goto(player.url);
  await other.getByRole("button", { name: "My lists" }).click();
  await other.getByRole("button", { name: "Put back Mine" }).click();
  await expect(player.dialog).toContainText("gone for good: none");
  await player.press("Empty it");
  await player.press("Open Mine");
  await expect(player.total).toContainText("48 points");
});

test("a throw is not taken against a score that is out of date", async ({ player }) => {
  const battle = await Battle.of(player);
  await battle.tap("Ligne (1)", "Lost");
  await battle.tap("Ligne (2)", "Lost");
  await expect(battle.test).toContainText("7 or less");
  await battle.test.getByText("Not 2 fresh?").click();
  const release = await holdEngine(player);
  await player.press("0");
  await player.press("7");
  await release();
  await expect(battle.test).toContainText("5 or less");
  await expect(battle.latest).not.toContainText("passes");
});

test("a side is not played as it was before the latest step", async ({ player }) => {
  await fieldAgainstItself(player);
  await player.press(/^Guns/);
  const release = await holdEngine(player);
  await player.press("Pin");
  await expect(player.button("Play the whole side").first()).toBeDisabled();
  await release();
  await expect(player.button("Play the whole side").first()).toBeEnabled();
});

test("a side keeps its rows when its list is swapped for a new edition", async ({ player }) => {
  const sheet = (size: number): string =>
    `Army: Club\nA: ${size} line {Owner=Alan}\nB: 36 line {Owner=Bea}`;
  await player.open(["Old.txt", sheet(24)]);
  await expect(player.total).toContainText("60 points");
  await player.open(["New.txt", sheet(30)]);
  await expect(player.total).toContainText("66 points");
  await player.press("Game");
  await player.field("Attacker").selectOption("Old");
  await player.page.getByText("Attacker's rows").click();
  await player.field("Alan").first().check();
  await player.field("Attacker").selectOption("New");
  const attacker = player.page.getByRole("region", { name: "The attacker" });
  await expect(attacker).toContainText("30 points");
});
