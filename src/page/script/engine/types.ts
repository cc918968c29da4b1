// Written from the Rust in `src/job/page` by `npm run types`. Do not edit it.

/**
 * Findings, their repairs and notes are known by their places in the list as it was shown.
 */
export type Act =
  | { kind: "rewrite"; edits: Array<Rewrite> }
  | { kind: "repair"; finding: number; fix: number }
  | { kind: "waiver"; finding: number }
  | { kind: "advice"; note: number }
  | { kind: "accept"; line: number | null }
  | { kind: "editable" };

export type Action = { label: string; act: Act };

export type Adjustment =
  | { kind: "give-to"; value: string }
  | { kind: "arrives"; value: string }
  | { kind: "pin"; value: boolean }
  | { kind: "field"; value: number | null }
  | { kind: "send-home"; value: number | null };

export type Amendment =
  | { kind: "set"; path: Array<string>; value: RuleValue }
  | { kind: "add"; to: RowKind; name: string; like: string }
  | { kind: "remove"; from: RowKind; key: string };

/**
 * Each is named as the request that it answers.
 */
export type Answer =
  | { job: "open"; answer: Contents }
  | { job: "rules"; answer: string }
  | { job: "total"; answer: Live | null }
  | { job: "live"; answer: Live }
  | { job: "readings"; answer: Array<[number, Array<Action>]> }
  | { job: "act"; answer: Done }
  | { job: "form"; answer: Form }
  | { job: "spend"; answer: Offers }
  | { job: "diff"; answer: Outcome }
  | { job: "columns"; answer: Array<ColumnValues> }
  | { job: "save"; answer: string }
  | { job: "copy"; answer: string }
  | { job: "convert"; answer: string }
  | { job: "names"; answer: Names }
  | { job: "under"; answer: string }
  | { job: "title"; answer: string | null }
  | { job: "tables"; answer: Tables }
  | { job: "amend"; answer: string }
  | { job: "zip"; answer: Array<number> }
  | { job: "unzip"; answer: Array<[string, string]> }
  | { job: "game"; answer: GameView }
  | { job: "arrange"; answer: Arranged }
  | { job: "play"; answer: KeptBattle }
  | { job: "battle"; answer: BattleView }
  | { job: "panel"; answer: Panel }
  | { job: "roll"; answer: BattleEvent }
  | { job: "sheet"; answer: string };

export type Army = {
  name: string | null;
  /**
   * By its usual name.
   */
  nation: string | null;
  /**
   * For a command, its side's.
   */
  limit: number | null;
  rules: string;
  rows: Array<Row>;
  /**
   * Each with its points, and its share per cent. There are none while there are questions.
   */
  arms: Array<[string, number, number]>;
};

export type Arranged = {
  game: KeptGame;
  /**
   * What was done, as sentences.
   */
  said: string;
};

/**
 * Whatever has been stored in this form must open in every later release. A brigade is the index of
 * a formation, or `None` for the army itself. Any other index is a piece's.
 */
export type BattleEvent =
  | { kind: "turn"; turn: number }
  | { kind: "losses"; piece: number; figures: number }
  | { kind: "mark"; pieces: Array<number>; mark: BattleMark }
  | { kind: "fresh"; brigade: number | null; count: number }
  | {
      kind: "morale";
      brigade: number | null;
      lost: number;
      needed: number;
      total: number | null;
      dice: Array<number>;
    }
  | { kind: "officer"; general: number; dice: Array<number> }
  | { kind: "fire"; general: number; hits: number; dice: Array<number> }
  | { kind: "replace"; general: number; spare: number }
  | { kind: "reform"; pieces: Array<number> }
  | { kind: "walkabout"; pieces: Array<number> };

/**
 * What a player can say of a unit.
 */
export type BattleMark = "arrived" | "routing" | "retiring" | "rallied" | "lost" | "not-lost";

export type BattleRow = {
  target: Target;
  depth: number;
  /**
   * In full, and as it stands under its regiment.
   */
  called: string;
  name: string;
  about: string;
  symbol: MapSymbol | null;
  nation: string | null;
  /**
   * Its figures, and those that it had at the start or when it was reformed.
   */
  strength: [number, number] | null;
  /**
   * Such as "Routing".
   */
  state: [Tone, string] | null;
  /**
   * What is done too often to open a panel for.
   */
  taps: Array<Tap>;
};

export type BattleView = {
  turn: number;
  lost: number;
  left: number;
  rows: Array<BattleRow>;
  tests: Array<TestCard>;
  log: Array<string>;
  /**
   * Why the last event did not happen.
   */
  refusal: string | null;
  /**
   * How many events Undo leaves, if there is any to undo.
   */
  before_last: number | null;
};

export type Block =
  | { kind: "line"; content: [Tone, string] }
  | { kind: "hint"; content: string }
  | { kind: "labelled"; content: Labelled }
  | { kind: "bullet"; content: string }
  | { kind: "excerpt"; content: Excerpt }
  | { kind: "table"; content: Table }
  | { kind: "gap" };

export type Cell = {
  /**
   * Its keys in a house-rules file.
   */
  path: Array<string>;
  value: RuleValue;
  shown: string;
  /**
   * All that it may hold, each with its words. A number has none.
   */
  options: Array<[RuleValue, string]>;
  /**
   * What the Manx tables hold and show here, if they have this cell.
   */
  manx: [RuleValue, string] | null;
  is_changed: boolean;
};

export type ColumnValues = {
  heading: string;
  /**
   * An empty one stands for empty cells.
   */
  values: Array<string>;
  /**
   * With none of its values chosen, only one is read.
   */
  is_sheet: boolean;
};

export type CommandView = {
  player: string;
  title: string;
  points: number;
  /**
   * His own list, unless he has no units.
   */
  text: string | null;
};

export type Contents =
  | { kind: "text"; text: string }
  | { kind: "rules"; text: string }
  | { kind: "other"; is_workbook: boolean };

export type Control =
  | { kind: "choice"; options: Array<string> }
  | { kind: "tabs"; options: Array<string> }
  | {
      kind: "number";
      least: number;
      most: number;
      /**
       * Each of these is one tap.
       */
      usual: Array<number>;
    }
  | { kind: "text"; hint: string }
  | { kind: "tick" };

export type Does =
  | { kind: "record"; what: BattleEvent }
  | { kind: "roll"; what: Roll }
  | { kind: "open"; what: Target }
  | { kind: "keep"; what: string };

export type Done = {
  text: string;
  /**
   * What was done, as a sentence.
   */
  said: string;
  /**
   * The unit or formation that it was done to, in the new text.
   */
  subject: Subject | null;
};

export type Drawn = {
  /**
   * As it was when the force was chosen.
   */
  collection: string;
  /**
   * The same units with the game's labels, and the place of each entry.
   */
  stock: string;
  places: Array<Place>;
};

export type Excerpt = {
  /**
   * What stands to its left, such as its line number.
   */
  label: string;
  text: string;
  /**
   * The characters to point at. `None` if the whole line is meant.
   */
  marked: { start: number; end: number } | null;
};

export type Field = {
  key: string;
  title: string;
  /**
   * A choice has its option's place, and a tick is empty unless it is ticked.
   */
  value: string;
  control: Control;
  /**
   * Few lists need it, so it is folded away.
   */
  is_extra: boolean;
};

export type Filled = {
  subject: Subject;
  /**
   * What the player has put in each field that he has touched, by its key.
   */
  values: { [key in string]: string };
  /**
   * What to do once those are saved.
   */
  then: Then | null;
};

export type Folder = Array<Rules>;

export type Form = {
  title: string;
  /**
   * Where it stands in its formation, or the line that it is about.
   */
  about: string | null;
  fields: Array<Field>;
  thens: Array<Then>;
  points: number | null;
  /**
   * Items that add up to `points`.
   */
  working: Array<[string, number]>;
  /**
   * What the list leaves unsaid, and where that was taken from.
   */
  assumed: string | null;
  /**
   * The list's total with the change, unless it has questions.
   */
  total: string | null;
  /**
   * What else the change does.
   */
  warnings: Array<string>;
  /**
   * Why it cannot be saved. If it can, there is what saving it does.
   */
  fault: string | null;
  done: Done | null;
};

export type GameStep =
  | { kind: "balance" }
  | { kind: "amend" }
  | { kind: "fit"; side: Side }
  | { kind: "everything"; side: Side }
  | { kind: "share"; side: Side; players: string }
  | { kind: "share-afresh"; side: Side }
  | { kind: "adjust"; side: Side; subject: Subject; adjustment: Adjustment };

export type GameView = {
  /**
   * Each with its ratio.
   */
  scenarios: Array<[Scenario, string]>;
  /**
   * There is none until both sides have a force.
   */
  verdict: Verdict | null;
  warnings: Array<string>;
  /**
   * A collection has changed, or an owner is absent, since the forces were chosen.
   */
  is_waiting: boolean;
  owners: Array<string>;
  sides: [SideView, SideView];
  /**
   * How far the game is from its ratio, and both sides by arm.
   */
  margin: Outcome;
  /**
   * Whom to ring, since the game was amended.
   */
  changes: Outcome | null;
  packing: Outcome;
};

export type Grid = {
  /**
   * The heading over the rows' names.
   */
  title: string;
  columns: Array<string>;
  rows: Array<GridRow>;
  /**
   * What a club can add to it.
   */
  adds: RowKind | null;
};

export type GridRow = {
  name: string;
  /**
   * Only a class, a cavalry type or a gun has one.
   */
  key: string | null;
  /**
   * The Manx tables lack it.
   */
  is_added: boolean;
  cells: Array<Cell | null>;
};

export type GuidelineRow = {
  /**
   * Among the twelve.
   */
  number: number | null;
  /**
   * Guideline 10 has no id and no severity, since no list can break it.
   */
  id: string | null;
  severity: Cell | null;
  asks: string;
  /**
   * Each with its name.
   */
  numbers: Array<[string, Cell]>;
  /**
   * Whether what it asks differs from the Manx rules.
   */
  is_changed: boolean;
};

/**
 * Whatever has been stored in this form must open in every later release.
 */
export type KeptBattle = {
  /**
   * With every fact spelled out, so that a later reader finds the same units in it.
   */
  list: string;
  rules: Rules | null;
  events: Array<BattleEvent>;
};

/**
 * Whatever has been stored in this form must open in every later release.
 */
export type KeptGame = {
  terms: Terms;
  /**
   * Formations go whole or not at all.
   */
  whole: boolean;
  /**
   * The owners who cannot come.
   */
  absent: Array<string>;
  sides: [KeptSide, KeptSide];
  /**
   * Each side's list as it was before an amendment, until its owners have been told.
   */
  before: [string, string] | null;
};

export type KeptSide = {
  /**
   * The id of the list that has its collection.
   */
  list: string;
  /**
   * Each a column of that list, and a value that is wanted in it.
   */
  rows: Array<[string, string]>;
  /**
   * The most that it may have, in place of its list's limit.
   */
  points: number | null;
  players: Array<string>;
  /**
   * There is none until its force has been chosen.
   */
  drawn: Drawn | null;
};

/**
 * Text that hangs beside a label, with points of detail under it.
 */
export type Labelled = { tone: Tone; label: string; text: string; details: Array<string> };

export type List = {
  name: string;
  /**
   * As it was typed or pasted. With none, it is the file that comes with the request.
   */
  text?: string;
  folder: Folder;
  /**
   * The rules to use, for a file whose `Rules:` line cannot be edited.
   */
  instead?: string;
  /**
   * Each a column, and a value that is wanted in it.
   */
  rows?: Array<[string, string]>;
  only_visible?: boolean;
};

export type Live = {
  /**
   * "379 of 400 points, 21 left", and "Legal".
   */
  points: string | null;
  verdict: string;
  tone: Tone;
  /**
   * There is none until every question is answered.
   */
  total: number | null;
  limit: number | null;
  /**
   * There is none if the list cannot be read at all.
   */
  army: Army | null;
  remarks: Array<Remark>;
  /**
   * It is a table, or has one in it, so it must be made editable before it can be changed.
   */
  is_table: boolean;
};

/**
 * What a map would show for a unit.
 */
export type MapSymbol =
  | "infantry"
  | "light-infantry"
  | "cavalry"
  | "artillery"
  | "horse-artillery"
  | "general"
  | "special";

export type Mark = {
  line: number;
  /**
   * Characters of the line, from 0. `None` is all of it.
   */
  characters: { start: number; end: number } | null;
};

export type Names = {
  army: string | null;
  /**
   * The house-rules file, whether or not it is at hand. `None` is the Manx tables.
   */
  rules: string | null;
};

/**
 * What a list's spare points could buy.
 */
export type Offers = {
  /**
   * The list's points, and why there are no offers if there are none.
   */
  words: string;
  actions: Array<Action>;
};

/**
 * A game, with what it depends on.
 */
export type OpenGame = {
  game: KeptGame;
  /**
   * Each side's list as it is now, unless it has none or that has been deleted.
   */
  lists: [List | null, List | null];
  folder: Folder;
};

export type Outcome = { blocks: Array<Block> };

export type Panel = { title: string; sections: Array<Section> };

/**
 * A unit or a formation, with what all of it has in common.
 */
export type Piece = {
  row: Row;
  player: string | null;
  arrives: string | null;
  is_pinned: boolean;
  /**
   * It is an entry of several units, which can go one by one.
   */
  is_several: boolean;
};

export type Place = "table" | "spare" | "home";

/**
 * A question, a finding, a guess, a note, or a mistake that nobody can be asked about.
 */
export type Remark = {
  kind: RemarkKind;
  tone: Tone;
  message: string;
  help: string | null;
  /**
   * The file that it is about, and the places there.
   */
  file: string | null;
  marks: Array<Mark>;
  actions: Array<Action>;
  /**
   * It is a question about several lines, which could be asked about one by one.
   */
  is_shared: boolean;
  /**
   * It is a guess, and more actions can be asked for.
   */
  has_other_readings: boolean;
};

export type RemarkKind = "error" | "question" | "guess" | "warning" | "waived" | "note";

export type Reply = Answer | { refusal: Live };

export type Request =
  | { job: "open"; name: string }
  | { job: "rules"; name: string }
  | { job: "total"; list: List }
  | { job: "live"; list: List; singly?: Array<number> }
  | { job: "readings"; list: List }
  | { job: "act"; list: List; act: Act }
  | { job: "form"; list: List; filled: Filled }
  | { job: "spend"; list: List; collection: List | null }
  | { job: "diff"; lists: [List, List] }
  | { job: "columns"; list: List }
  | { job: "save"; list: List; file: string | null }
  | { job: "copy"; list: List }
  | { job: "convert"; list: List }
  | { job: "names"; list: List }
  | { job: "under"; list: List; rules: string }
  | { job: "title"; rules: Rules }
  | { job: "tables"; rules: Rules | null }
  | { job: "amend"; rules: Rules; amendments: Array<Amendment> }
  | { job: "zip"; files: Array<[string, string]> }
  | { job: "unzip" }
  | { job: "game"; open: OpenGame }
  | { job: "arrange"; open: OpenGame; step: GameStep }
  | { job: "play"; list: List }
  | { job: "battle"; battle: KeptBattle }
  | { job: "panel"; battle: KeptBattle; target: Target }
  | { job: "roll"; battle: KeptBattle; roll: Roll; seed: number }
  | {
      job: "sheet";
      lists: Array<List>;
      shown: Shown;
      /**
       * Each player's command starts a page.
       */
      by_player: boolean;
      has_reference: boolean;
    };

/**
 * New text for one line of a list.
 */
export type Rewrite = { line: number; text: string };

/**
 * An event that is waiting for its dice.
 */
export type Roll =
  | { kind: "morale"; brigade: number | null }
  | { kind: "officer"; general: number }
  | { kind: "fire"; general: number; hits: number };

export type Row = {
  subject: Subject;
  /**
   * How many formations are around it.
   */
  depth: number;
  line: number;
} & (
  | {
      shows: "member";
      name: string;
      about: string;
      /**
       * A formation has none.
       */
      symbol: MapSymbol | null;
      nation: string | null;
      /**
       * There are none while they hang on an answer.
       */
      points: number | null;
    }
  | {
      shows: "doubt";
      /**
       * The player's own line: what is before the words at fault, those, and what is after.
       */
      quote: [string, string, string];
      /**
       * The place of its question or guess among the remarks, unless there are too many to ask.
       */
      remark: number | null;
    }
);

/**
 * A table that a club can add rows to.
 */
export type RowKind = "class" | "cavalry" | "gun";

/**
 * What one key of a house-rules file holds.
 */
export type RuleValue = number | boolean | string;

/**
 * A house-rules file.
 */
export type Rules = { name: string; text: string };

export type Scenario = "encounter" | "open" | "fortified";

export type Section = {
  heading: string | null;
  /**
   * Only its heading shows until it is tapped.
   */
  is_folded: boolean;
  lines: Array<string>;
  /**
   * Small buttons, each for a number.
   */
  numbers: Array<Tap>;
  taps: Array<Tap>;
};

/**
 * How much of an army a sheet gives away.
 */
export type Shown = "everything" | "no-points" | "as-seen";

/**
 * Indexes a pair of totals.
 */
export type Side = "attacker" | "defender";

export type SideView = {
  title: string;
  nation: string | null;
  /**
   * Its points and its verdict, in a sentence and in short.
   */
  summary: string;
  brief: string;
  tone: Tone;
  /**
   * Why its collection or its force cannot be read.
   */
  refusal: Live | null;
  findings: Outcome | null;
  /**
   * Its force as a list, once that has been chosen.
   */
  text: string | null;
  commands: Array<CommandView>;
  table: Array<Piece>;
  home: Array<Piece>;
};

/**
 * What a row shows, or a form is about. Units and formations are known by their indices.
 */
export type Subject =
  | { kind: "army" }
  | { kind: "unit"; at: number }
  | { kind: "formation"; at: number }
  | { kind: "line"; at: number }
  | { kind: "new-unit"; at: number | null }
  | { kind: "new-formation" };

export type Table = { columns: Array<TableColumn>; rows: Array<TableRow> };

export type TableColumn = {
  heading: string;
  /**
   * Numbers are set to the right, and never wrapped.
   */
  is_number: boolean;
};

export type TableRow = {
  cells: Array<string>;
  tone: Tone;
  /**
   * How far its first cell is set in.
   */
  depth: number;
  /**
   * Whether a line is ruled above it.
   */
  is_ruled_off: boolean;
  /**
   * It is part of the arithmetic of the price above it.
   */
  is_working: boolean;
};

export type Tables = {
  /**
   * Each with its title.
   */
  sections: Array<[string, Array<Grid>]>;
  guidelines: Array<GuidelineRow>;
};

export type Tap = {
  label: string;
  does: Does;
  tone: Tone;
  /**
   * For one of several choices.
   */
  is_chosen: boolean | null;
};

/**
 * What a panel is about. Any number but a formation's is a piece's.
 */
export type Target =
  | { kind: "formation"; at: number | null }
  | { kind: "unit"; at: number }
  | { kind: "piece"; at: number }
  | { kind: "reform"; at: Array<number> }
  | { kind: "survivors" };

export type Terms = {
  scenario: Scenario;
  /**
   * The attacker's part and the defender's, in place of the scenario's.
   */
  ratio: [number, number] | null;
  tolerance: number | null;
};

export type TestCard = {
  /**
   * The place of the row that it follows.
   */
  after: number;
  /**
   * It waits for a tap, as one that cannot fail does not.
   */
  is_owed: boolean;
  title: string;
  sections: Array<Section>;
};

export type Then = "duplicate" | "up" | "down" | "delete";

export type Tone = "plain" | "strong" | "faint" | "good" | "warning" | "bad";

/**
 * Whether a force is legal or a game fair, and the sentence that says so.
 */
export type Verdict = { is_good: boolean; words: string };
