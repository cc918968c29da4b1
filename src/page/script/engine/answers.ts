// What the engine answers. All its words are shown as they come, and only ever as text.

export type Tone = "plain" | "strong" | "faint" | "good" | "warning" | "bad";

export interface Row {
  cells: string[];
  tone: Tone;
  depth: number;
  is_ruled_off: boolean;
  is_working: boolean;
}

export interface Table {
  columns: { heading: string; is_number: boolean }[];
  rows: Row[];
}

export type Block =
  | { kind: "line"; content: [Tone, string] }
  | { kind: "labelled"; content: { tone: Tone; label: string; text: string; details: string[] } }
  | { kind: "bullet"; content: string }
  | { kind: "excerpt"; content: { label: string; text: string } }
  | { kind: "table"; content: Table }
  | { kind: "gap" };

export interface Edit {
  line: number;
  text: string;
}

export type Action =
  | { kind: "choice"; label: string; edits: Edit[] }
  | { kind: "repair"; label: string; finding: number; fix: number };

export interface Mark {
  line: number;
  characters: { start: number; end: number } | null;
}

export interface Remark {
  kind: "question" | "guess" | "error" | "warning" | "waived" | "note";
  tone: Tone;
  message: string;
  help: string | null;
  file: string | null;
  marks: Mark[];
  actions: Action[];
}

export interface Live {
  points: string | null;
  verdict: string;
  tone: Tone;
  total: number | null;
  limit: number | null;
  rules: string | null;
  name: string | null;
  tables: Block[];
  remarks: Remark[];
}

export type Contents =
  { kind: "text" | "rules"; text: string } | { kind: "other"; is_workbook: boolean };

export interface Column {
  heading: string;
  values: string[];
  is_sheet: boolean;
}

export interface UnitForm {
  title: string;
  fields: { title: string; options: string[]; usual: number }[];
}

export interface Line {
  text: string;
  points: number;
}

/** A list that a job has made. */
export interface Made {
  name: string;
  points: number;
  text: string;
}

export interface Outcome {
  blocks: Block[];
  lists: Made[];
}
