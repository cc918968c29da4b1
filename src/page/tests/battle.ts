// What a player does in a battle.

import { expect, type Locator } from "@playwright/test";
import type { Player } from "./player";

/** 75 + 4 + 5 + 144 + 20 points. */
export const ARMY = `Army: Test
Ney: CinC, good, 2 ADCs
1st Brigade:
  Roche: general of brigade, average
  Ligne: 4 x 36 1st class
Hussars: 12 light cavalry {Arrives=3}`;

export class Battle {
  readonly head: Locator;
  readonly table: Locator;
  readonly test: Locator;
  readonly latest: Locator;

  constructor(readonly player: Player) {
    const { page } = player;
    this.head = page.getByRole("status", { name: "The battle" });
    this.table = page.getByRole("region", { name: "On the table" });
    this.test = page.getByRole("region", { name: /tests morale$/ });
    this.latest = page.getByRole("status", { name: "The latest" });
  }

  static async of(player: Player, list = ARMY): Promise<Battle> {
    await player.write(list);
    await player.press("Play");
    const battle = new Battle(player);
    await expect(battle.head).toContainText("Turn 1");
    return battle;
  }

  row(name: string): Locator {
    const own = this.player.page.getByText(name, { exact: true });
    return this.table.locator(".member", { has: own });
  }

  async takeOff(called: string, figures: number): Promise<void> {
    for (let tap = 0; tap < figures; tap++) await this.player.press(`−1: ${called}`);
  }

  /** Opens a row, and presses one button after another. */
  async tap(row: string, ...buttons: (string | RegExp)[]): Promise<void> {
    await this.row(row).click();
    await expect(this.player.dialog).toBeVisible();
    await this.press(...buttons);
  }

  async press(...buttons: (string | RegExp)[]): Promise<void> {
    const { dialog } = this.player;
    for (const name of buttons) {
      await expect(dialog.locator("[aria-busy=true]")).toHaveCount(0);
      await dialog.getByRole("button", { name, exact: true }).first().click();
    }
  }
}
