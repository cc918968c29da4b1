// Firefox and WebKit, and what a player does in them.

import { expect } from "@playwright/test";
import { Builder, By, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { project } from "../player";

export const FIREFOX_PORT = 18151;
export const WEBKIT_PORT = 18152;

/** A press that came sooner, and in the same place, would be taken for half of a double tap. */
const MS_BETWEEN_PRESSES = 550;

const IN_CHOSEN_FOLDER = 2;

function start(port: number, capabilities: object): Promise<WebDriver> {
  const builder = new Builder().disableEnvironmentOverrides();
  return builder.usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
}

export function firefox(preferences: object = {}): Promise<WebDriver> {
  const prefs = {
    // The driver turns this off, but players have it on.
    "security.fileuri.strict_origin_policy": true,
    "browser.download.folderList": IN_CHOSEN_FOLDER,
    "browser.download.dir": project("target/page/test-results"),
    ...preferences,
  };
  const options = { args: ["-headless"], prefs };
  return start(FIREFOX_PORT, { browserName: "firefox", "moz:firefoxOptions": options });
}

export function webkit(): Promise<WebDriver> {
  return start(WEBKIT_PORT, { browserName: "MiniBrowser" });
}

export class Visitor {
  constructor(readonly driver: WebDriver) {}

  /** The first that is shown and enabled, in the dialog if one is open. */
  async #act(path: string, act: (element: WebElement) => Promise<void>): Promise<void> {
    const attempt = async (): Promise<void> => {
      const [dialog] = await this.driver.findElements(By.css("dialog[open]"));
      for (const element of await (dialog ?? this.driver).findElements(By.xpath(path))) {
        if (!(await element.isDisplayed()) || !(await element.isEnabled())) continue;
        // The bars at the top and the foot would cover it.
        await this.driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
        return act(element);
      }
      throw new Error(`nothing is ${path}`);
    };
    await this.driver.sleep(MS_BETWEEN_PRESSES);
    await expect(attempt).toPass({ timeout: 30_000 });
  }

  /** By how its name starts. */
  press(name: string): Promise<void> {
    const isNamed = `starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")`;
    return this.#act(`.//button[${isNamed}]`, (button) => button.click());
  }

  #field(label: string): string {
    return `.//*[@aria-label="${label}" or @id=//label[normalize-space()="${label}"]/@for]`;
  }

  /** In place of whatever the field holds. */
  type(label: string, text: string): Promise<void> {
    return this.#act(this.#field(label), async (field) => {
      await field.click();
      await field.sendKeys(Key.chord(Key.CONTROL, "a"));
      await field.sendKeys(text.replaceAll("\n", Key.ENTER));
    });
  }

  async valueOf(label: string): Promise<string> {
    return this.driver.findElement(By.xpath(this.#field(label))).getProperty("value");
  }

  async open(path: string): Promise<void> {
    await this.driver.findElement(By.css("input[type=file]")).sendKeys(path);
  }

  async sees(words: string): Promise<void> {
    const shown = async (): Promise<string> => {
      const text: string = await this.driver.executeScript("return document.body.innerText");
      return text.replace(/\s+/g, " ");
    };
    await expect.poll(shown).toContain(words);
  }
}
