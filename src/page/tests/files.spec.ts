import { CLUB_RULES, EXAMPLE, expect, test } from "./player";

test.beforeEach(({ player }) => player.visit());

test("a list opens in every format", async ({ player }) => {
  for (const ending of ["toml", "json", "csv", "tsv", "xlsx", "ods"]) {
    await player.open(`tests/format-1/list.${ending}`);
    await expect(player.dialog).toBeVisible();
    await player.open("tests/format-1/rules.toml", "Open house rules");
    // As the comments in list.txt work it out.
    await expect(player.dialog.getByRole("status")).toContainText("551 of 700 points");
    await player.press("Open as a list");
    await expect(player.dialog).toBeHidden();
    await expect(player.total).toContainText("551 of 700 points");
  }
});

test("a text file keeps its words, whatever its encoding", async ({ player }) => {
  await player.open(["old.txt", Buffer.from("17e Léger: 36 # mine\r\nLigne: 24", "latin1")]);
  await player.expectText("17e Léger: 36 # mine\nLigne: 24");
  await expect(player.total).toContainText("66 points");
});

test("a spreadsheet's rows are chosen by its columns", async ({ player }) => {
  const sheet = "Name,Figures,Type,Period\nLigne,36,infantry,1809\nHastati,many,,Ancients";
  await player.open(["club.csv", sheet]);
  await expect(player.dialog).toContainText(/cell [A-C]3/);
  await player.field("1809").check();
  await player.press("Open as a list");
  await expect(player.total).toHaveText("36 points Legal");
});

test("a workbook's hidden rows can be left out", async ({ player }) => {
  await player.open("tests/cases/workbooks/hidden-row.xlsx");
  await expect(player.dialog).toContainText("1 hidden row is priced");
  await player.field("Leave out hidden rows").check();
  await expect(player.dialog).toContainText("1 hidden row is left out");
});

test("it saves in every format, and what it saves opens again", async ({ player }) => {
  await player.write("Léger: 2 x 12pdr # mine");
  await player.use(["club.toml", CLUB_RULES]);
  await expect(player.total).toContainText("48 points");
  const text = await player.download("Save as text");
  expect(text).toEqual({ name: "Untitled.txt", text: "Rules: club.toml\nLéger: 2 x 12pdr # mine" });
  expect(await player.download("Save the house rules")).toEqual({
    name: "club.toml",
    text: CLUB_RULES,
  });
  for (const format of ["a spreadsheet", "TOML", "JSON"]) {
    const saved = await player.download(`Save as ${format}`);
    expect(saved.text.startsWith("\ufeff")).toBe(format === "a spreadsheet");
    await player.open([saved.name, saved.text]);
    await expect(player.dialog.getByRole("status")).toContainText("48 points");
    await player.dialog.getByLabel("Rules", { exact: true }).selectOption("Manx");
    await expect(player.dialog.getByRole("status")).toContainText("44 points");
    await player.press("Close");
  }
});

test("a list is never saved under the name of house rules", async ({ player }) => {
  await player.open(["Club.txt", "Rules: club.toml\nLigne: 24"]);
  await player.expectText("Rules: club.toml\nLigne: 24");
  await player.open(["club.toml", CLUB_RULES]);
  await expect(player.message).toContainText("club.toml");
  await player.press("List");
  expect((await player.download("Save as TOML")).name).toBe("Club-2.toml");
});

test("a file that is too big, or is no list, gets its cause", async ({ player }) => {
  await player.open(["big.txt", "Ligne: 24\n".repeat(900_000)]);
  await expect(player.message).toContainText("larger than the limit of 8 MiB");
  await player.open("docs/sheet.png");
  await expect(player.message).toContainText("this is a picture");
  await player.open("tests/files/password.xlsx");
  await expect(player.message).toContainText("has a password");
  await player.expectLists([EXAMPLE]);
});
