import { gzipSync } from "node:zlib";
import { expect, FORMAT_1, Player, test } from "./player";

function link(contents: string | Buffer): string {
  return `#list=1.${gzipSync(contents).toString("base64url")}`;
}

test("the sheet is shown and printed, with or without points", async ({ player, page }) => {
  await player.visit();
  await player.press("Print the sheet");
  const sheet = page.frameLocator("iframe").locator("body");
  await expect(sheet).toContainText("291 of 300 points");
  await player.field("Hide the points").check();
  await expect(sheet).not.toContainText("291");
  await expect(sheet).toContainText("Advance Guard");
  await page.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
    Object.assign(frame.contentWindow ?? {}, {
      print: () => frame.setAttribute("title", "printed"),
    });
  });
  await player.press("Print");
  await expect(page.locator("iframe")).toHaveAttribute("title", "printed");
  const saved = await player.download("Save as a file");
  expect(saved.text).toContain("Advance Guard");
  expect(saved.text).not.toContain("291");
});

test("a list that is copied for a chat can be pasted back", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit();
  await player.write("Ligne: 2 x 36");
  await expect(player.total).toContainText("72 points");
  await player.press("Copy for a chat");
  await expect(player.message).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe("Ligne: 2 x 36\n# 72 points. Legal.\n");
  await player.press("New");
  await player.write(copied);
  await expect(player.total).toHaveText("72 points Legal");
});

test("a link holds the list and its rules; from a disk, the file is offered", async ({
  player,
  browser,
}) => {
  await player.visit();
  await player.write("Guns: 2 x 12pdr");
  await player.open(["club.toml", "artillery.gun.12pdr.cost = 20"]);
  await expect(player.total).toContainText("48 points");
  await player.press("Share");
  if (player.isOnDisk) {
    await expect(player.field("The link")).toHaveCount(0);
    expect((await player.download("Save the list")).text).toContain("Guns: 2 x 12pdr");
    expect((await player.download("Save its house rules")).name).toBe("club.toml");
    return;
  }
  await expect(player.field("The link")).toHaveValue(/muster\.html#list=1\./);
  const { hash } = new URL(await player.field("The link").inputValue());
  const friend = await new Player(await browser.newPage(), player.url).visit(hash);
  await expect(friend.total).toContainText("48 points");
  await friend.page.close();
});

test("a link of format 1 opens, and overwrites nothing", async ({ player }) => {
  await player.visit();
  await player.write("Ligne: 24");
  await player.visit(FORMAT_1.link);
  await expect(player.total).toContainText("48 points");
  expect(await player.listNames()).toEqual(["Example", "Example (2)"]);
  await player.visit(FORMAT_1.link);
  await player.field("The list that is open").selectOption("Example");
  await player.expectText("Ligne: 24");
  expect(await player.listNames()).toHaveLength(2);
});

test("a bad link gets its cause", async ({ player }) => {
  const links: [string, string][] = [
    [FORMAT_1.link.slice(0, -6), "damaged"],
    ["#list=1.%%%", "damaged"],
    [link('{"name":"x","text":7}'), "damaged"],
    [link(Buffer.alloc(100 << 20)), "more than the limit"],
    [FORMAT_1.link.replace("=1.", "=2."), "newer muster"],
  ];
  for (const [fragment, cause] of links) {
    await player.visit(fragment);
    await expect(player.message).toContainText(cause);
    await player.press("Dismiss");
  }
  expect(await player.listNames()).toEqual(["Example"]);
});
