import { gzipSync } from "node:zlib";
import { EXAMPLE, expect, FORMAT_1, lag, test } from "./player";

function link(contents: string | Buffer): string {
  return `#list=1.${gzipSync(contents).toString("base64url")}`;
}

test("the sheet is shown and printed, with or without points", async ({ player, page }) => {
  await player.visit();
  await player.press("Print");
  const sheet = page.frameLocator("iframe").locator("body");
  await expect(sheet).toContainText("291 of 300 points");
  await player.field("Show").selectOption("no-points");
  await expect(sheet).not.toContainText("291");
  await expect(sheet).toContainText("Advance Guard");
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("title", "printed");
  });
  await player.press("Print");
  await expect(page.locator("body")).toHaveAttribute("title", "printed");
  const saved = await player.download("Save as a file");
  expect(saved.text).toContain("Advance Guard");
  expect(saved.text).not.toContain("291");
});

test("the browser's own Print gives the sheet while it is open", async ({ player, page }) => {
  const onPaper = async (): Promise<string> => {
    await page.emulateMedia({ media: "print" });
    const text = await page.locator("body").innerText();
    await page.emulateMedia({ media: null });
    return text;
  };
  await player.visit();
  await player.press("Print");
  // The page has the total too, so only its going shows that the sheet has come.
  await expect.poll(onPaper).not.toMatch(/My lists|Save as a file/);
  expect(await onPaper()).toContain("291 of 300 points");
  await player.field("Show").selectOption("as-seen");
  await expect.poll(onPaper).not.toMatch(/291|My lists/);
  expect(await onPaper()).toContain("As it is seen on the table");
  await expect(page.locator("#printed")).toBeHidden();

  await player.press("Close");
  await expect.poll(onPaper).toContain("My lists");
  await expect(page).toHaveTitle("muster: army points");
});

test("a list is copied in the tap itself, and a long one has a warning", async ({
  player,
  page,
}) => {
  await player.visit();
  await page.evaluate(() => {
    navigator.clipboard.writeText = async () => {
      if (window.event?.type !== "click") throw new Error("too late");
    };
  });
  await player.write(`Ligne: 36\n# ${"On the left. ".repeat(160)}`);
  await player.more("Copy for a chat");
  await expect(player.message).toContainText("a chat may cut it short");
});

test("the page has the licences of the engine's libraries and the script's", async ({ player }) => {
  await player.visit();
  await player.press("Licences");
  const notices = ["encoding_rs", "WHATWG", "deunicode", "microlp", "calamine", "preact"];
  for (const words of notices) await expect(player.dialog).toContainText(words);
});

test("a list that is copied for a chat can be pasted back", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit();
  await player.write("Ligne: 2 x 36");
  await expect(player.total).toContainText("72 points");
  await player.more("Copy for a chat");
  await expect(player.message).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe("Ligne: 2 x 36\n# 72 points. Legal.\n");
  await player.startList();
  await player.type(copied);
  await expect(player.total).toHaveText("72 points Legal");
  await page.keyboard.insertText("Hussars: 24");
  await player.more("Copy for a chat");
  const again = (): Promise<string> => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(again).toBe("Ligne: 2 x 36\nHussars: 24\n# 108 points. Legal.\n");
});

test("a link holds the list and its rules; from a disk, the file is offered", async ({
  player,
}) => {
  await player.visit();
  await player.write("Guns: 2 x 12pdr");
  await player.use(["club.toml", "artillery.gun.12pdr.cost = 20"]);
  await expect(player.total).toContainText("48 points");
  await player.more("Share");
  if (player.isOnDisk) {
    await expect(player.field("The link")).toHaveCount(0);
    expect((await player.download("Save the list")).text).toContain("Guns: 2 x 12pdr");
    expect((await player.download("Save its house rules")).name).toBe("club.toml");
    return;
  }
  await expect(player.field("The link")).toHaveValue(/muster\.html#list=1\./);
  const { hash } = new URL(await player.field("The link").inputValue());
  const friend = await (await player.elsewhere()).visit(hash);
  await expect(friend.total).toContainText("48 points");
  await friend.page.context().close();
});

test("a link of format 1 opens, and overwrites nothing", async ({ player }) => {
  await player.visit();
  await player.open(["Example.txt", "Ligne: 24"]);
  await player.expectText("Ligne: 24");
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  await player.choose("Example");
  await player.expectText("Ligne: 24");
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  await player.expectLists([EXAMPLE, "Example", "Example (2)"]);
});

test("on a slow phone, closing a form does not open a link again", async ({ player, page }) => {
  await player.visit();
  await page.evaluate(lag, 400);
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  await player.startList();
  await player.write("Ligne: 24");
  await expect(player.total).toContainText("24 points");
  await player.choose("Example");
  await expect(player.total).toContainText("48 points");
});

test("what follows a link in a chat does not spoil it", async ({ player }) => {
  for (const [index, after] of [")", ",", " and bring dice", ")."].entries()) {
    const list = { name: "Friday", text: `Ligne: ${index + 1} x 24`, rules: null };
    await player.visit(link(JSON.stringify(list)) + after);
    await player.expectText(list.text);
  }
});

test("a bad link gets its cause", async ({ player }) => {
  const links: [string, string][] = [
    [FORMAT_1.link.slice(0, -6), "damaged"],
    ["#list=1.%%%", "damaged"],
    ["#list", "cut short"],
    [link('{"name":"x","text":7}'), "damaged"],
    [link(Buffer.alloc(100 << 20)), "more than the limit"],
    [FORMAT_1.link.replace("=1.", "=2."), "newer muster"],
  ];
  for (const [fragment, cause] of links) {
    await player.visit(fragment);
    await expect(player.message).toContainText(cause);
    await player.press("Dismiss");
  }
  await player.expectLists([EXAMPLE]);
});
