// What a player does on the page. Every test also fails if the page throws, or makes a request.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export function project(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

/** The list that a first visit shows. */
export const EXAMPLE = "Advance Guard";
/** With their horses these cost 44 points, or 48 under `CLUB_RULES`. */
export const GUNS = "Guns: 2 x 12pdr";
export const CLUB_RULES = '# Since 2019.\nname = "Our club"\nartillery.gun.12pdr.cost = 20\n';

/** A link and some stored lists, which every later release must open. */
export const FORMAT_1: { link: string; storage: Record<string, string> } = JSON.parse(
  readFileSync(project("tests/format-1/page.json"), "utf8"),
);

export class Player {
  readonly total: Locator;
  readonly editor: Locator;
  readonly dialog: Locator;
  readonly message: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.total = page.getByRole("status", { name: "Total" }).first();
    this.editor = page.getByRole("textbox", { name: "The list", exact: true });
    this.dialog = page.getByRole("dialog");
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

  /** In place of whatever the editor holds. */
  async write(text: string): Promise<void> {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async expectText(text: string): Promise<void> {
    const lines = (): Promise<string[]> => this.editor.locator(".cm-line").allTextContents();
    await expect.poll(lines).toEqual(text.split("\n"));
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
    await this.press(button);
    const file = await started;
    return { name: file.suggestedFilename(), path: await file.path() };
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
    await context.addInitScript(takeTime);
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
    await context.addInitScript(takeTime);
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
