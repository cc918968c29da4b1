import { expect, type Player, test } from "./player";

async function chooseRows(player: Player, side: string, value: string): Promise<void> {
  await player.field(side).selectOption("club");
  const rows = player.page.locator("details.rows", { hasText: `${side}'s rows` });
  await rows.locator("summary").first().click();
  await rows.getByLabel(value, { exact: true }).check();
  await rows.getByLabel("yes", { exact: true }).check();
}

test("club night, from one spreadsheet to four players' sheets", async ({ player, page }) => {
  await player.visit();
  await player.open("examples/club.csv");
  await player.press("Open as a list");
  await player.press("Game");
  await chooseRows(player, "Attacker", "France");
  await chooseRows(player, "Defender", "Britain");
  await expect(page.getByRole("region", { name: "The two sides" })).toContainText("Not fair");
  await player.field("Scenario").selectOption("open");
  await player.field("Who brings what").selectOption("Owner");
  await expect(player.field("Whole formations only")).toBeChecked();
  await player.press("Balance");
  const game = page.getByRole("region", { name: "The biggest fair game" });
  // The same as in docs/fair-games.md, where the command line plays it.
  await expect(game.getByText("Fair: 3.09:2").first()).toBeInViewport();
  await expect(game.getByRole("columnheader", { name: "By Owner" })).toHaveCount(2);
  for (const side of ["attacker", "defender"]) {
    await player.press(`Split the ${side}`);
    await expect(page.getByRole("region", { name: `The ${side}'s commands` })).toContainText(
      "Command 2",
    );
  }
  await player.press("Print the sheets");
  await expect(
    page.frameLocator("iframe").getByText(/in a side of (921|597) points. Legal/),
  ).toHaveCount(4);
  await player.press("Close");
  await player.press("Keep as lists");
  await player.press("List");
  await expect(player.field("The list that is open")).toContainText("Britain, command 2");
});

test("a side is fitted to its points, against a ratio of the players' own", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("Game");
  await player.press("Try two example collections");
  await player.field("Scenario").selectOption("ratio");
  await player.field("Attacker's part").fill("1");
  await player.field("Whole formations only").uncheck();
  await player.field("Points").fill("50");
  await player.press("Fit the defender");
  await expect(page.getByRole("region", { name: "The defender's force" })).toContainText(
    "the cheapest legal force costs 97",
  );
  await player.field("Points").fill("437");
  await player.press("Fit the attacker");
  await expect(page.getByRole("region", { name: "The attacker's force" })).toContainText(
    "437 of 437 points",
  );
  await expect(page.getByRole("region", { name: "The two sides" })).toContainText(
    "Fair: 1.00:2 against the agreed 1:2",
  );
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

test("a long job holds up nothing else, and can be stopped", async ({ player, page }) => {
  await intercept(player, '"job":"balance"', null);
  await player.visit();
  await player.press("Game");
  await player.press("Try two example collections");
  await player.press("Balance");
  await player.press("List");
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
  await player.press("Game");
  await player.press("Stop");
  await player.press("Split the attacker");
  await expect(page.getByRole("region", { name: "The attacker's commands" })).toBeVisible();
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
