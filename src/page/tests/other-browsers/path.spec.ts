// One short path through every screen, in Firefox and in WebKit, from a file and from a server.

import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";
import { project } from "../player";
import { serveSite } from "../site";
import { firefox, Visitor, webkit } from "./browsers";

const FILE = pathToFileURL(project("target/page/muster.html")).href;

async function writeAList(visitor: Visitor): Promise<void> {
  await visitor.sees("291 of 300 points");
  await visitor.press("New");
  await visitor.press("Save");
  await visitor.press("Paste a list");
  await visitor.type("The list", "Army: Picket\nGuns: 2 x 12pdr\n7th Husars, 24 figs");
  await visitor.press("Army");
  await visitor.press("Husars is Hussars");
  await visitor.sees("80 points");
  await visitor.press("Add a unit");
  await visitor.press("Add it");
  await visitor.sees("116 points");
  await visitor.driver.navigate().refresh();
  await visitor.sees("116 points");
}

async function passItOn(visitor: Visitor, isServed: boolean): Promise<void> {
  await visitor.press("Print");
  await visitor.driver.wait(until.ableToSwitchToFrame(By.css("iframe")));
  await visitor.sees("116 points");
  await visitor.driver.switchTo().defaultContent();
  await visitor.press("Close");

  await visitor.press("More");
  await visitor.press("Copy for a chat");
  await visitor.sees("Copied the list.");
  await visitor.press("More");
  await visitor.press("Share");
  await visitor.sees(isServed ? "Nothing goes to a server" : "Send the list as a file");
  const link = isServed && (await visitor.valueOf("The link"));
  await visitor.press("Close");

  await visitor.press("New");
  await visitor.press("Save");
  await visitor.press("Paste a list");
  await visitor.type("The list", Key.chord(Key.CONTROL, "v"));
  await visitor.sees("# 116 points.");
  if (link) await visitor.driver.get(link);
}

async function changeTheRules(visitor: Visitor): Promise<void> {
  await visitor.press("Rules");
  await visitor.press("12 pdr, Points: 18");
  await visitor.type("New value", "20");
  await visitor.type("A name for your house rules", "Our club");
  await visitor.press("Save");
  await visitor.press("Put it under these");
  await visitor.press("List");
  await visitor.sees("120 points");
}

async function playAGame(visitor: Visitor): Promise<void> {
  await visitor.open(project("examples/club.csv"));
  await visitor.press("Open as a list");
  await visitor.sees("4e Léger");
  await visitor.press("Game");
  await visitor.press("Try two example collections");
  await visitor.press("Make the biggest fair game");
  await visitor.type("The attacker's players", "Alan, Bea");
  await visitor.press("Share out");
  await visitor.press("Play for Bea");
  await visitor.press("−1");
  await visitor.press("Next turn");
  await visitor.driver.navigate().refresh();
  await visitor.sees("Turn 2 Points: 1 lost");
  await visitor.press("My lists");
  await visitor.press("Back up everything");
  await visitor.sees("Changed since: nothing");
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  for (const isServed of [false, true]) {
    test(`${name}, from a ${isServed ? "server" : "file"}`, async () => {
      const site = await serveSite();
      const driver = await start();
      try {
        await driver.manage().window().setRect({ width: 500, height: 900 });
        await driver.get(isServed ? site.url : FILE);
        const visitor = new Visitor(driver);
        await writeAList(visitor);
        await passItOn(visitor, isServed);
        await changeTheRules(visitor);
        await playAGame(visitor);
      } finally {
        await driver.quit();
        site.stop();
      }
    });
  }
}

test("with WebAssembly off, the page says so, and keeps the text", async () => {
  const driver = await firefox({ "javascript.options.wasm": false });
  try {
    await driver.get(FILE);
    await new Visitor(driver).sees("needs WebAssembly");
    expect(await driver.findElement(By.css(".cm-content")).getText()).toContain("Lannes");
  } finally {
    await driver.quit();
  }
});
