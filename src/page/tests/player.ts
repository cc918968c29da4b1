// What a player does on the page. Every test also fails if the page throws, or makes a request.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  type BrowserContext,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";

export { expect };

export function project(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** The list that a first visit shows. */
export const EXAMPLE = "Advance Guard";
/** With their horses these cost 44 points, or 48 under `CLUB_RULES`. */
export const GUNS = "Guns: 2 x 12pdr";
export const CLUB_RULES = '# Since 2019.\nname = "Our club"\nartillery.gun.12pdr.cost = 20\n';
/** The same guns cost 68 under these. */
export const DEARER = CLUB_RULES.replace("20\n", "30\n");

/** A link and some stored lists, which every later release must open. */
export const FORMAT_1: { link: string; storage: Record<string, string> } = JSON.parse(
  readFileSync(project("tests/format-1/page.json"), "utf8"),
);

export class Player {
  readonly total: Locator;
  readonly editor: Locator;
  readonly army: Locator;
  readonly dialog: Locator;
  /** An open form's. */
  readonly price: Locator;
  readonly message: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.total = page.getByRole("status", { name: "Total" }).first();
    this.editor = page.getByRole("textbox", { name: "The list", exact: true });
    this.army = page.getByRole("region", { name: "Army" });
    this.dialog = page.getByRole("dialog");
    this.price = this.dialog.getByRole("status", { name: "Price" });
    this.message = page.getByRole("region", { name: "Messages" });
  }

  get isOnDisk(): boolean {
    return this.url.startsWith("file:");
  }

  async visit(fragment = ""): Promise<Player> {
    await this.page.goto(this.url + fragment);
    await expect(this.total).toContainText(/point|No units/);
    return this;
  }

  async inNewTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.url).visit();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name: string | RegExp): Promise<void> {
    return this.button(name).first().click();
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  /** A phone shows one or the other, and a desktop both. False if it was shown already. */
  async show(side: "Army" | "Text"): Promise<boolean> {
    await this.page.locator(".total").first().waitFor({ state: "attached" });
    const button = this.page.locator(".bar-of-buttons button", { hasText: side });
    const isHidden = (await button.count()) > 0;
    if (isHidden) await button.dispatchEvent("click");
    return isHidden;
  }

  /** In place of whatever the editor holds. The cursor stays there. */
  async type(text: string): Promise<void> {
    await this.show("Text");
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** The same, and then he looks at the army. */
  async write(text: string): Promise<void> {
    await this.type(text);
    await this.show("Army");
  }

  async expectText(text: string): Promise<void> {
    let wasHidden = false;
    // Another list may be opening meanwhile.
    const lines = async (): Promise<string[]> => {
      wasHidden = (await this.show("Text")) || wasHidden;
      return this.page.locator(".cm-line").allTextContents();
    };
    await expect.poll(lines).toEqual(text.split("\n"));
    if (wasHidden) await this.show("Army");
  }

  /** The text of whatever was changed last. */
  async storedText(): Promise<string> {
    const all = Object.entries(await this.stored()).filter(([key]) => key.includes(".kept."));
    const things: { text: string; changed: number }[] = all.map(([, json]) => JSON.parse(json));
    return things.sort((one, other) => other.changed - one.changed)[0]?.text ?? "";
  }

  /** A list with no name, nation or limit. */
  async startList(): Promise<void> {
    await this.press("New");
    await this.save();
    await expect(this.total).toContainText("No units");
  }

  /** Presses a button of the list's More. */
  async more(name: string): Promise<void> {
    await this.press("More");
    if (/TOML|JSON/.test(name)) await this.dialog.getByText("For programs").click();
    await this.press(name);
  }

  async chooseRules(rules: string | { index: number }): Promise<void> {
    await this.press("More");
    await this.field("Rules").selectOption(rules);
  }

  /** Until the army is up to date, a row that is found may become another's before it is tapped. */
  async waitForArmy(): Promise<void> {
    await expect(this.army).toHaveAttribute("aria-busy", "false");
  }

  /** Opens the form of a unit or a formation, by how its row starts. */
  async tap(row: string): Promise<void> {
    const name = new RegExp(`^${row}`);
    await this.waitForArmy();
    await this.army.getByRole("button", { name }).first().click();
    await expect(this.price).toBeAttached();
  }

  /** Fills in a form, field by field. Only words are typed: numbers are reached by taps. */
  async fill(values: Record<string, string | number | boolean>): Promise<void> {
    for (const [label, value] of Object.entries(values)) {
      await expect(this.price).toHaveAttribute("aria-busy", "false");
      const field = this.dialog.getByLabel(label, { exact: true }).last();
      const tabs = this.dialog.getByRole("group", { name: label, exact: true });
      if ((await tabs.count()) > 0) {
        await tabs.getByLabel(`${value}`, { exact: true }).check();
        continue;
      }
      if (await field.isHidden()) await this.dialog.getByText("Notes, labels and more").click();
      if (typeof value === "number") await this.#tapTo(value, label, field);
      else if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((own) => own.matches("select")))
        await field.selectOption(value);
      else await field.fill(value);
    }
    await expect(this.price).toHaveAttribute("aria-busy", "false");
  }

  async #tapTo(number: number, label: string, field: Locator): Promise<void> {
    const tap = (what: string | number): Locator => this.button(`${label}: ${what}`).last();
    const now = async (): Promise<number> => Number(await field.inputValue());
    if ((await now()) !== number && (await tap(number).count()) > 0) await tap(number).click();
    while ((await now()) < number) await tap("one more").click();
    while ((await now()) > number) await tap("one less").click();
  }

  async save(): Promise<void> {
    await this.dialog.getByRole("button", { name: /^(Save|Add it)$/ }).click();
    await expect(this.dialog).toBeHidden();
  }

  /** `file` is a path in the project, or a name with its contents. */
  async open(
    file: string | [name: string, contents: string | Buffer],
    button = "Open file",
  ): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    // A dialog has its own button for house rules, and covers the page's.
    const isCovered = await this.dialog.isVisible();
    await (isCovered ? this.dialog : this.page).getByRole("button", { name: button }).click();
    const files =
      typeof file === "string"
        ? project(file)
        : { name: file[0], mimeType: "", buffer: Buffer.from(file[1]) };
    await (await chooser).setFiles(files);
  }

  /** Opens house rules, and puts the open list under them. */
  async use(rules: string | [name: string, contents: string]): Promise<void> {
    await this.open(rules);
    await this.press("Put it under these");
    await expect(this.message).toContainText("is now under");
    await this.press("List");
  }

  /** On the Rules screen. A change to the Manx tables needs a `name` for the new rules. */
  async setCell(cell: string | RegExp, value: string, name?: string): Promise<void> {
    await this.press(cell);
    await this.field("New value").fill(value);
    if (name) await this.field("A name for your house rules").fill(name);
    await this.press("Save");
    await expect(this.dialog).toBeHidden();
  }

  async download(button: string): Promise<{ name: string; text: string }> {
    const { name, path } = await this.downloaded(button);
    return { name, text: readFileSync(path, "utf8") };
  }

  async downloaded(button: string): Promise<{ name: string; path: string }> {
    const started = this.page.waitForEvent("download");
    const isOfTheList = /^Save (as (?!a file)|the house rules)/.test(button);
    await (isOfTheList ? this.more(button) : this.press(button));
    const file = await started;
    return { name: file.suggestedFilename(), path: await file.path() };
  }

  /** Gives the backup's path, and leaves him under My lists. */
  async backUp(): Promise<string> {
    await this.press("My lists");
    return (await this.downloaded("Back up everything")).path;
  }

  async emptyBin(): Promise<void> {
    await this.press("My lists");
    await this.press("Empty the bin");
    await this.press("Empty it");
  }

  async choose(list: string): Promise<void> {
    await this.field("The list that is open").selectOption(list);
  }

  async expectLists(names: string[]): Promise<void> {
    await expect(this.field("The list that is open").locator("option")).toHaveText(names);
  }

  async expectWarning(words: string): Promise<void> {
    await expect(this.page.getByRole("alert").first()).toContainText(words);
  }

  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The same player on a device that has never had the page. */
  async elsewhere(): Promise<Player> {
    const context = await this.page.context().browser()?.newContext();
    if (!context) throw new Error("there is no browser");
    await prepare(context);
    return new Player(await context.newPage(), this.url);
  }
}

/**
 * A test's presses come as fast as a double tap, so the page is told that each is a second later
 * than it is. Setting `isHurried` stops that.
 */
function takeTime(): void {
  let delay = 0;
  const press = (): void => {
    if (!("isHurried" in window)) delay += 1000;
  };
  addEventListener("pointerdown", press, { capture: true });
  const times = new WeakMap<Event, number>();
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get(this: Event): number | undefined {
      const real: number = Reflect.get(Event.prototype, "timeStamp", this);
      if (!times.has(this)) times.set(this, real + delay);
      return times.get(this);
    },
  });
  // The page looks at the time of a click only later.
  addEventListener("click", (event) => event.timeStamp, { capture: true });
}

/** Holds up each request to the engine, which shows any test that does not wait for its answer. */
export function lag(milliseconds: number): void {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (this: Worker, message: unknown): void {
    setTimeout(() => post.call(this, message), milliseconds);
  };
}

async function prepare(context: BrowserContext): Promise<void> {
  await context.addInitScript(takeTime);
  if (process.env.MUSTER_LAG) await context.addInitScript(lag, Number(process.env.MUSTER_LAG));
}

/** To be run in the page. */
export function fillStorage(): void {
  for (let size = 1 << 22; size > 0; size >>= 1) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may yet fit.
    }
  }
}

/** The program, which `cargo build` must have made. */
export function commandLine(folder: string, ...words: string[]): string {
  const run = spawnSync(project("target/debug/muster"), words, { cwd: folder });
  if (run.error) throw run.error;
  return run.stdout.toString();
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page, context, baseURL }, use) => {
    await prepare(context);
    const faults: string[] = [];
    context.on("request", (request) => {
      const url = request.url();
      if (url !== baseURL && !/^(blob|data):/.test(url)) faults.push(`a request for ${url}`);
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(new Player(page, baseURL ?? ""));
    expect(faults).toEqual([]);
  },
});
