// Building and changing an army by touch.

import { expect, type Player, test } from "./player";

test.beforeEach(({ player }) => player.visit());

function rows(player: Player): ReturnType<Player["army"]["locator"]> {
  return player.army.locator(".member b");
}

test("an army of every kind of unit is built with no typing but names", async ({
  player,
  page,
}) => {
  await player.press("New");
  await player.fill({ Name: "Left wing", Nation: "France", "Points limit": 750 });
  await player.save();
  await expect(player.total).toHaveText("0 of 750 points, 750 left No units yet");
  await expect(player.button("Paste a list")).toBeVisible();
  const formations: Record<string, string | boolean>[] = [
    { Name: "1st Division" },
    { "Part of": "1st Division" },
    { Name: "Bavarians", Nation: "Bavaria", "An allied contingent": true },
  ];
  for (const formation of formations) {
    await player.press("Add a formation");
    await player.fill(formation);
    await player.save();
  }

  // Each price is worked from the Manx tables.
  const units: [button: string, Record<string, string | number | boolean>, points: number][] = [
    [
      "Add",
      { Kind: "General", Name: "Ney", Rating: "Good", "Orders a turn": 3, ADCs: 2, Bodyguards: 1 },
      81,
    ],
    [
      "Add to 1st Division",
      { Kind: "General", Name: "Foy", Rating: "Good", "Second in command": true },
      12,
    ],
    [
      "Add to 1st Brigade",
      { Name: "34e", "How many": 6, Class: "2nd Class", Notes: "no flag" },
      180,
    ],
    [
      "Add to 1st Brigade",
      { Name: "17e", Role: "Light, muskets", Figures: 24, Dispersed: true },
      28,
    ],
    ["Add to 1st Brigade", { Kind: "Squad", Weapon: "rifles", Class: "Elite", Cornet: true }, 12],
    ["Add", { Kind: "Cavalry", Formation: "1st Division", Squadrons: 3, Pickets: 6 }, 42],
    ["Add", { Kind: "Battery", Name: "Guns", "Gun 2": '5.5" howitzer', Class: "Elite" }, 66],
    [
      "Add",
      { Kind: "Battery", Gun: "12 pdr", Draft: "in a redoubt", "Keep: always field it": true },
      156,
    ],
    ["Add", { Kind: "Special", Name: "Sappers", "Agreed price": 15, Nation: "Poland" }, 15],
    ["Add to Bavarians", { Kind: "General", Name: "Wrede", Rating: "Dreadful" }, 12],
    ["Add to Bavarians", { Figures: 25, "Another label": "Owner", "Its value": "Bea" }, 25],
  ];
  let total = 0;
  for (const [button, values, points] of units) {
    await player.press(button);
    await player.fill(values);
    await expect(player.price).toContainText(new RegExp(`^${points} points`));
    await player.save();
    total += points;
    await expect(player.total).toContainText(`${total} of 750 points`);
  }

  await page.reload();
  await expect(player.total).toContainText(`${total} of 750 points`);
  await expect(player.army.locator(".formation .figure")).toHaveText(["274", "220", "37"]);
  const text = await player.storedText();
  for (const words of [
    "2ic",
    "dispersed",
    "keep",
    "{Notes=no flag}",
    "{Owner=Bea}",
    "(allied, Bavaria)",
  ])
    expect(text).toContain(words);
});

test("a tap opens a unit's form, filled in, with its working", async ({ player }) => {
  await player.tap("17e Léger");
  await expect(player.field("Figures")).toHaveValue("36");
  const working = player.dialog.getByRole("row");
  await expect(working).toHaveText(["Veteran, 36 figures42", "Light, muskets6"]);
  await expect(player.dialog).toContainText("Assumed, where its line does not say: muskets");
  await player.fill({ Role: "Light, rifles" });
  await expect(working).toHaveText(["Veteran, 36 figures42", "Light, rifles12"]);
  await expect(player.price).toHaveText("54 points In all: 297 of 300 points, 3 left");
  await player.press("Close");
  await expect(player.total).toContainText("291 of 300");
});

test("each change keeps the other lines, and is one step to undo", async ({ player }) => {
  const list =
    "# mine\n1st Brigade:\n  A Foot: 24 # lent\n  B Foot: 36\n2nd Brigade:\n  C Foot: 12";
  await player.write(list);
  const all = ["1st Brigade", "A Foot", "B Foot", "2nd Brigade", "C Foot"];
  const changes: [row: string, change: string | Record<string, string>, after: number[]][] = [
    ["B Foot", "Duplicate", [0, 1, 2, 2, 3, 4]],
    ["B Foot", "Delete", [0, 1, 3, 4]],
    ["A Foot", { Formation: "2nd Brigade" }, [0, 2, 3, 4, 1]],
    ["2nd Brigade", "Delete", [0, 1, 2]],
    ["2nd Brigade", "Up", [3, 4, 0, 1, 2]],
    ["A Foot", "Down", [0, 2, 1, 3, 4]],
  ];
  for (const [row, change, after] of changes) {
    await player.tap(row);
    if (typeof change === "string") await player.press(change);
    else await player.fill(change).then(() => player.save());
    await expect(rows(player)).toHaveText(after.map((place) => all[place] ?? ""));
    if (await player.dialog.isVisible()) await player.press("Close");
    expect(await player.storedText()).toMatch(/^# mine\n.*A Foot: 24 # lent/s);
    await player.press("Undo");
    await player.expectText(list);
  }
});

test("a form stays open while its unit moves, and follows it", async ({ player }) => {
  await player.write("Army: Test\nA Foot: 24\nB Foot: 24\nC Foot: 24");
  await player.tap("C Foot");
  await player.press("Up");
  await expect(player.dialog).toContainText("after A Foot");
  await player.press("Up");
  await expect(player.dialog).toContainText("First in the army");
  await player.fill({ "How many": 2 });
  await player.save();
  await expect(player.army.locator(".member").first()).toHaveText("C Foot 2 × 24 1st Class 48");
});

test("what has no price cannot be saved", async ({ player }) => {
  await player.tap("Foot battery");
  await player.fill({ Branch: "Horse", Draft: "ox-drawn" });
  await expect(player.price).toHaveText("horse artillery cannot be drawn by oxen");
  await expect(player.button("Save")).toBeDisabled();
});

test("a form does not write over what another tab has changed", async ({ player }) => {
  await player.write("Army: Test\nA Foot: 24\nB Foot: 36");
  const other = await player.inNewTab();
  await player.tap("A Foot");
  await other.tap("A Foot");
  await other.press("Delete");
  await expect(player.price).toContainText("has changed meanwhile");
  await expect(player.button("Save")).toBeDisabled();
  await player.press("Delete");
  await player.press("Close");
  await expect(rows(player)).toHaveText(["B Foot"]);
});

test("the army's name, nation and points are changed from its head", async ({ player }) => {
  await player.write("5th Foot: 36");
  await player.tap("An army with no name No points limit");
  await player.fill({ Name: "Picton", Nation: "Britain", "Points limit": 300 });
  await expect(player.price).toContainText("39 of 300 points");
  await player.save();
  await player.expectText("Army: Picton\nNation: Britain\nLimit: 300\n5th Foot: 36");
  await player.press("Undo");
  await player.expectText("5th Foot: 36");
});

test("the verdict leads to a finding, which leads to its unit, and can be waived", async ({
  player,
}) => {
  await player.write(
    `Army: Test\nMoore: general of brigade, 3 orders\n${"Foot: 24\n".repeat(8)}${"special, 1 pts\n".repeat(30)}`,
  );
  await player.press("Not legal: 1 error");
  await expect(player.button("Waive this rule")).toBeInViewport();
  await player.press("Show it");
  await expect(player.button(/^Moore/)).toBeInViewport();
  await player.press("Waive this rule");
  await expect(player.total).toContainText("Legal, with 1 waiver");
  await player.press("Apply this rule again");
  await expect(player.total).toContainText("Not legal");
});

test("the points that are left are spent, on anything or on what is owned", async ({ player }) => {
  await player.open(["Owned.txt", "Army: Owned\n34e Ligne: 3 x 36\nVoltigeurs: 1 musket squad"]);
  await player.expectLists(["Advance Guard", "Owned"]);
  await player.choose("Advance Guard");
  await player.press("Spend the 9 points left");
  await expect(player.button(/^raise Claparède .* to Good, for 4 points/)).toBeVisible();
  await player.field("Choose from").selectOption("What is spare in Owned");
  await expect(player.dialog.locator(".actions button")).toHaveText([/^add Voltigeurs/]);
  await player.press(/^add Voltigeurs/);
  await expect(player.total).toHaveText("298 of 300 points, 2 left Legal");
});

test("a list is compared with an earlier version, and with another list", async ({ player }) => {
  await player.tap("Lannes");
  await player.fill({ Rating: "Good" });
  await player.save();
  await player.more("Earlier versions");
  await expect(player.dialog.getByRole("row", { name: /^Lannes/ })).toContainText("+25");
  await expect(player.dialog).toContainText("After: 316 of 300 points, 16 over. Not legal");
  await player.press("Close");
  await player.open(["Small.txt", "Army: Small\n34e Ligne: 4 x 36"]);
  await player.expectLists(["Advance Guard", "Small"]);
  await player.more("Compare with another list");
  await expect(player.dialog.getByRole("row", { name: /^Total/ })).toContainText("-172");
});

test("several steps are redone, and a message's Undo stays with its list", async ({ player }) => {
  await player.open(["Other.txt", "Army: Other\nLigne: 24"]);
  for (const total of [48, 72]) {
    await player.tap("Ligne");
    await player.press("Duplicate");
    await expect(player.total).toContainText(`${total} points`);
  }
  for (const button of ["Undo", "Undo", "Redo", "Redo"]) await player.press(button);
  await expect(player.total).toContainText("72 points");
  await player.tap("Ligne");
  await player.press("Delete");
  await expect(player.button("Undo that")).toBeVisible();
  await player.choose("Advance Guard");
  await expect(player.button("Undo that")).toBeHidden();
});
