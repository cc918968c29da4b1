// The smallest screen, and the largest text.

import { Battle } from "./battle";
import { expect, type Player, test } from "./player";

/** To be run in the page. Gives the words of whatever sticks out at the side, or is cut short. */
function cutOff(): string[] {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const isCut = (element: Element): boolean => {
    const { left, right, width } = element.getBoundingClientRect();
    const overflows = element.matches("button") && element.scrollWidth > element.clientWidth + 1;
    return (
      width > 0 && (left < -1 || right > document.documentElement.clientWidth + 1 || overflows)
    );
  };
  const all = [...top.querySelectorAll("button, input, select, p, td, th, small, label")];
  return all.filter(isCut).map((element) => element.textContent || element.outerHTML);
}

async function expectNothingCut({ page }: Player, state: string): Promise<void> {
  expect(await page.evaluate(cutOff), state).toEqual([]);
}

for (const size of ["100%", "200%"]) {
  test(`nothing is cut off at 320 px, with text at ${size}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await player.visit();
    await page.addStyleTag({ content: `html { font-size: ${size} }` });
    await expectNothingCut(player, "the army");
    for (const row of ["Advance Guard", "Lannes", "1st Brigade", "21e Chasseurs", "Foot battery"]) {
      await player.tap(row);
      await expectNothingCut(player, row);
      await player.press("Close");
    }
    await player.write(`${"Long".repeat(40)}: 36 line\n7th Husars, 24 figs\n4th Dgns 24 figs`);
    await expect(player.button("Accept")).toBeVisible();
    await expectNothingCut(player, "doubts");
    for (const button of ["It is…", "Add", "More"]) {
      await player.press(button);
      await expect(player.dialog.getByRole("button").nth(1)).toBeVisible();
      await expectNothingCut(player, button);
      await player.press("Close");
    }
    for (const view of ["Game", "My lists"]) {
      await player.press(view);
      await expectNothingCut(player, view);
    }
    await player.press("List");
    const battle = await Battle.of(player);
    await battle.tap("Ligne (1)", "Lost");
    await battle.tap("Ligne (2)", "Retiring");
    await expect(battle.test).toContainText("2 averaging dice");
    await expectNothingCut(player, "a battle");
    for (const row of ["Ney", "1st Brigade", "Ligne (3)"]) {
      await battle.tap(row);
      await expectNothingCut(player, row);
      await player.press("Close");
    }
  });
}

test("the total and the chief buttons are always in reach, and no message covers one", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await player.visit();
  await player.write(`Army: Test\n${"Ligne: 24\n".repeat(8)}${"special, 1 pts\n".repeat(50)}`);
  await player.tap("Ligne");
  await player.press("Delete");
  await expect(player.message).toContainText("Deleted Ligne");
  for (const end of [0, 1e6]) {
    await page.evaluate((top) => scrollTo(0, top), end);
    await expect(player.total).toBeInViewport({ ratio: 1 });
    for (const name of ["Add", "Undo", "Print", "More", "Undo that"]) {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
      await player.button(name).click({ trial: true });
    }
  }
  // The end of the page comes clear of the message.
  const [footer, message] = await Promise.all(
    [page.locator("footer"), player.message].map((own) => own.boundingBox()),
  );
  expect((footer?.y ?? 0) + (footer?.height ?? 0)).toBeLessThanOrEqual((message?.y ?? 0) + 1);
});
