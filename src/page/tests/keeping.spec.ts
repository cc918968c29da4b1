// What one tab keeps: lists, their names, their earlier versions, and the bin.

import { EXAMPLE, expect, FORMAT_1, GUNS, type Player, test } from "./player";

function fillStorage(): void {
  for (let size = 1 << 22; size > 0; size >>= 1) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may yet fit.
    }
  }
}

async function startFrom(player: Player, stored: Record<string, string>): Promise<void> {
  await player.visit();
  await player.page.evaluate((items) => {
    localStorage.clear();
    Object.assign(localStorage, items);
  }, stored);
  await player.page.reload();
}

test("lists are kept by name, through a reload and a closed tab", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await player.write("Ligne: 2 x 36");
  await player.press("My lists");
  await player.field("Name of Untitled").fill("Saturday");
  await page.keyboard.press("Enter");
  await page.reload();
  await player.expectText("Ligne: 2 x 36");
  await page.close();
  const later = await player.inNewTab();
  await later.expectLists([EXAMPLE, "Saturday"]);
  await later.expectText("Ligne: 2 x 36");
});

test("a list goes by its army's name, even one typed over the example", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.write("Russians 1812\nLadoga: 32 line");
  await player.expectLists(["Russians 1812"]);
  await page.reload();
  await player.write("Army: Reserve\nLadoga: 32 line");
  await player.expectLists(["Reserve"]);
});

test("a file never overwrites a list of its name", async ({ player }) => {
  await player.visit();
  await player.open([`${EXAMPLE}.txt`, "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.expectLists([EXAMPLE, `${EXAMPLE} (2)`]);
  await player.choose(EXAMPLE);
  await expect(player.total).toContainText("291 of 300");
});

test("deleting can be undone, even after a reload", async ({ player, page }) => {
  await player.visit();
  await player.press("My lists");
  await player.press(`Delete ${EXAMPLE}`);
  await player.press("Undo that");
  await player.press(`Delete ${EXAMPLE}`);
  await page.reload();
  await expect(page.getByText("You have no lists")).toBeVisible();
  await player.press("My lists");
  await player.press(`Put back ${EXAMPLE}`);
  await player.press(`Open ${EXAMPLE}`);
  await expect(player.total).toContainText("291 of 300");
});

test("undoing is offered only while it can work", async ({ player, page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await player.visit();
  await player.write("Ligne: 24");
  await player.press("My lists");
  await player.press(/^Delete /);
  await expect(player.button("Undo that")).toBeVisible();
  await player.press("Empty the bin");
  // Sooner than the message would go by itself.
  await expect(player.button("Undo that")).toBeHidden({ timeout: 3000 });
  expect(JSON.stringify(await player.stored())).not.toMatch(/Ligne|Lannes/);
});

test("typing over a list can be undone after looking at another", async ({ player }) => {
  await player.visit();
  await player.press("New");
  await player.write("Army: Reserve\nLigne: 2 x 36");
  await player.expectLists([EXAMPLE, "Reserve"]);
  await player.choose(EXAMPLE);
  await player.write("Army: Oops");
  await player.choose("Reserve");
  await player.expectText("Army: Reserve\nLigne: 2 x 36");
  await player.field("The list that is open").selectOption({ index: 0 });
  await player.expectText("Army: Oops");
  await player.press("Undo");
  await expect(player.total).toContainText("291 of 300");
});

test("an earlier version can be looked at and gone back to", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await player.write("Ligne: 2 x 36");
  await player.write("Hussars: 24");
  await page.reload();
  await player.press("Undo");
  await expect(player.field("Its text")).toHaveValue("Ligne: 2 x 36");
  await expect(player.dialog).toContainText("72 points");
  await player.press("Go back to this");
  await player.expectText("Ligne: 2 x 36");
  await player.press("Earlier versions");
  await expect(player.field("Its text")).toHaveValue("Hussars: 24");
});

test("earlier versions keep within their share, and give way to new work", async ({
  player,
  page,
}) => {
  const sizesOfVersions = async (): Promise<number[]> => {
    const stored = Object.entries(await player.stored());
    const versions = stored.filter(([key]) => key.startsWith("muster.earlier."));
    return versions.map(([, text]) => text.length);
  };
  await player.visit();
  for (let count = 1; count <= 23; count++) await player.write(`${count} Ligne, ${count}`);
  expect(await sizesOfVersions()).toHaveLength(20);
  for (const letter of "abcdefg") await player.write(`# ${letter.repeat(997)}\n`.repeat(120));
  expect(await sizesOfVersions()).toEqual(Array(4).fill(120_000));
  await page.evaluate(fillStorage);
  await page.keyboard.insertText("Ligne: 24\n".repeat(90));
  await page.reload();
  await expect(player.total).toContainText("2160 points");
  expect(await sizesOfVersions()).toHaveLength(3);
});

test("full storage is said, and the page still works", async ({ player, page }) => {
  await player.visit();
  await page.evaluate(fillStorage);
  await player.write("Ligne: 24\n".repeat(90));
  await player.expectWarning("storage is full");
  await expect(player.total).toContainText("2160 points");
  await page.evaluate(() => localStorage.clear());
  await page.keyboard.insertText("Ligne: 24");
  await page.reload();
  await expect(player.total).toContainText("2184 points");
  await player.expectLists(["Untitled"]);
});

test("so is forbidden storage", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await player.visit();
  await player.expectWarning("does not let the page keep your lists");
  await player.press("New");
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
  await player.expectLists([EXAMPLE, "Untitled"]);
});

test("storage that is cleared under the page is all stored again", async ({ player, page }) => {
  await player.visit();
  await player.open(["Left.txt", "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.open(["Right.txt", "Hussars: 24"]);
  await player.expectText("Hussars: 24");
  await page.evaluate(() => localStorage.clear());
  await player.write("Hussars: 32");
  await page.reload();
  await expect(player.field("The list that is open")).toContainText(/Left.*Right/);
});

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
