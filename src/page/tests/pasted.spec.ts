// Lists as players publish them, each taken to a right total by taps alone.
//
// The player knows what each line is, from the list's labels. He takes a choice that gives one of his
// own defaults, accepts a guess that is right, and otherwise says what the line is.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { commandLine, expect, type Player, project, test } from "./player";

/** The keys of a unit in a JSON list. A list of values allows any of them. */
type Purchase = Record<string, unknown>;

interface Labels {
  defaults: string[];
  lines: Record<string, { may: Purchase[][] }>;
}

interface Entry {
  line: number;
  count: number;
  unit: Purchase;
}

const FOLDER = "tests/cases/pasted";

/** The form's words for each value that the labels use. */
const WORDS: Record<string, string> = {
  battalion: "Battalion",
  cavalry: "Cavalry",
  artillery: "Battery",
  general: "General",
  squad: "Squad",
  cinc: "CinC",
  "division-general": "General of Division",
  "brigade-general": "General of Brigade",
  "cavalry-general": "Cavalry General",
  "guard-heavy": "Guard Heavy",
  "militia-light": "Militia Light",
};

function inWords(value: unknown): string {
  const id = String([value].flat()[0]);
  return WORDS[id] ?? id.charAt(0).toUpperCase() + id.slice(1);
}

function isIt(entry: Entry | undefined, purchase: Purchase): boolean {
  const guns = (entry?.unit.guns ?? []) as { count: number }[];
  const models = guns.reduce((sum, { count }) => sum + count, 0);
  const own: Purchase = { ...entry?.unit, count: entry?.count, guns: models };
  const wanted = Object.entries<unknown>({ count: 1, ...purchase });
  return wanted.every(([key, value]) => [value].flat().includes(own[key] || null));
}

function startsWith(entries: Entry[], reading: Purchase[]): boolean {
  return reading.every((purchase, place) => isIt(entries[place], purchase));
}

/** Whether the entries are, in order, one of the readings of each labelled line. */
function areRight(entries: Entry[], [may, ...rest]: Purchase[][][]): boolean {
  if (!may) return entries.length === 0;
  const fits = (reading: Purchase[]): boolean =>
    startsWith(entries, reading) && areRight(entries.slice(reading.length), rest);
  return may.some(fits);
}

function fieldsFor(purchase: Purchase): Parameters<Player["fill"]>[0] {
  const { kind, count = 1, figures, guns, light, horse, weapon } = purchase;
  const fields: Parameters<Player["fill"]>[0] = { "How many": Number(count) };
  const titles = { class: "Class", type: "Type", rank: "Role", rating: "Rating" };
  for (const [key, title] of Object.entries(titles)) {
    if (key in purchase) fields[title] = inWords(purchase[key]);
  }
  if (figures) fields.Figures = Number(figures);
  if (guns) Object.assign(fields, { "Gun 2": "None", "Gun models": Number([guns].flat()[0]) });
  if (light !== undefined) fields.Role = light ? `Light, ${[light].flat()[0]}s` : "Line";
  if (kind === "artillery") fields.Branch = horse ? "Horse" : "Foot";
  if (weapon) fields.Weapon = `${weapon}s`;
  return fields;
}

async function sayItIs(player: Player, reading: Purchase[]): Promise<void> {
  const units = player.dialog.getByRole("group");
  await expect(units.first()).toBeVisible();
  // Fields are filled in from the last of their name, so later units are emptied first.
  for (let place = (await units.count()) - 1; place > 0; place--)
    await player.fill({ [`Unit ${place}`]: "None" });
  for (const [place, purchase] of reading.entries())
    await player.fill({ [`Unit ${place + 1}`]: inWords(purchase.kind), ...fieldsFor(purchase) });
  await player.save();
}

for (const name of readdirSync(project(FOLDER)).filter((own) => own.endsWith(".txt"))) {
  test(`${name} is taken to a right total by taps`, async ({ player, isMobile }, info) => {
    test.skip(!isMobile, "a desktop has the same buttons");
    const text = readFileSync(project(`${FOLDER}/${name}`), "utf8");
    const json = readFileSync(project(`${FOLDER}/${name.replace(".txt", ".json")}`), "utf8");
    const labels: Labels = JSON.parse(json);
    // A line that cannot be priced as it stands is left out.
    const lines = Object.entries(labels.lines).map(([key, { may }]) => {
      const [first = 0, last = first] = key.split("-").map(Number);
      return { first, last, may: may.length > 0 ? may : [[]], isLeftOut: may.length === 0 };
    });
    lines.sort((one, other) => one.first - other.first);
    const priced = async (): Promise<{ total?: number; entries: Entry[] }> => {
      const file = info.outputPath("list.txt");
      writeFileSync(file, await player.storedText());
      const report = JSON.parse(commandLine(project(""), "price", file, "--format", "json"));
      return report.partial ?? report;
    };
    const settled = (): Promise<void> => expect(player.army).toHaveAttribute("aria-busy", "false");
    const tapAndWait = async (tap: () => Promise<void>): Promise<void> => {
      const before = await player.storedText();
      await tap();
      await expect.poll(() => player.storedText()).not.toBe(before);
      await settled();
    };

    await player.visit();
    await player.write(text);
    await settled();
    let added = 0;
    for (const own of labels.defaults) {
      const choice = player.button(new RegExp(`^add Default: ${own} \\(`));
      if ((await choice.count()) === 0) continue;
      await tapAndWait(() => choice.first().click());
      added++;
    }

    // From the bottom, so that the lines above keep their numbers.
    for (let line = text.split("\n").length; line > 0; line--) {
      const card = player.army.locator(`.doubt[data-line="${line + added}"]`);
      if ((await card.count()) === 0) continue;
      const label = lines.find(({ first, last }) => first <= line && line <= last);
      const may = label?.may ?? [[]];
      const { first = line, last = line } = label ?? {};
      const isOwn = (entry: Entry): boolean =>
        first + added <= entry.line && entry.line <= last + added;
      const isRight = areRight((await priced()).entries.filter(isOwn), [may]);
      const accept = card.getByRole("button", { name: "Accept" });
      await tapAndWait(async () => {
        if (isRight && (await accept.count()) > 0) return accept.click();
        await card.getByRole("button", { name: "It is…" }).click();
        if (label?.isLeftOut) return player.press("Leave it out");
        await sayItIs(player, may[0] ?? []);
      });
    }

    // A heading becomes a guess if all its lines have been left out.
    const accept = player.button("Accept");
    while ((await accept.count()) > 0) await tapAndWait(() => accept.first().click());

    const { total, entries } = await priced();
    await expect(player.total).toHaveText(new RegExp(`^${total} points (Legal|Not legal)[^.]*$`));
    const readings = lines.map(({ may }) => may);
    expect(areRight(entries, readings), await player.storedText()).toBe(true);
  });
}
