// The page against the command line.

import { readdirSync, readFileSync } from "node:fs";
import { commandLine, expect, project, test } from "./player";

interface Report {
  total?: number;
  legal?: boolean;
  entries?: { points: number }[];
  findings?: { message: string; fixes: { action: string }[] }[];
  questions?: { message: string; choices: { label: string }[] }[];
  partial?: { points: number; entries: { points: number }[] };
}

const lists = readdirSync(project("examples")).filter((name) => !/rules\.toml$|\.rs$/.test(name));

for (const name of lists) {
  test(`the page and the command line agree on ${name}`, async ({ player, page }) => {
    const file = `examples/${name}`;
    const report: Report = JSON.parse(commandLine(project(""), "price", file, "--format", "json"));
    await player.visit();
    await player.open(file);
    const isText = name.endsWith(".txt");
    if (!isText) await player.press("Open as a list");
    await expect(player.message).toContainText("Opened as");
    const rules = readFileSync(project(file), "utf8").match(/^Rules: (\S+)/m)?.[1];
    if (rules) {
      await player.open(`examples/${rules}`);
      await expect(player.message).toContainText("Kept as");
      await player.press("List");
    }

    await expect(player.total).toHaveText(
      new RegExp(`^${report.total ?? report.partial?.points} `),
    );
    const illegal = /club|collection/.test(name) ? "A collection" : "Not legal";
    await expect(player.total).toContainText(
      { true: "Legal", false: illegal, undefined: "question" }[`${report.legal}`],
    );
    const entries = report.entries ?? report.partial?.entries ?? [];
    const prices = page.locator(".unit .figure", { hasNotText: "?" });
    await expect(prices).toHaveText(entries.map((entry) => String(entry.points)));
    const remarks = player.army;
    for (const { message } of [...(report.findings ?? []), ...(report.questions ?? [])]) {
      await expect(remarks).toContainText(message.replaceAll("`", ""));
    }
    const repairs = report.findings?.flatMap((own) => own.fixes.map((fix) => fix.action)) ?? [];
    const choices =
      report.questions?.flatMap((own) => own.choices.map((choice) => choice.label)) ?? [];
    const actions = [...repairs, ...choices].map((words) => words.replaceAll("`", ""));
    // Any other format is written afresh as text, so its repairs name other lines.
    const cards = remarks.locator(".remark, .is-question");
    const buttons = cards.locator(".actions button", { hasNotText: /this rule|^Make the/ });
    if (isText) await expect(buttons).toHaveText(actions);
    else await expect(buttons).toHaveCount(actions.length);
  });
}
