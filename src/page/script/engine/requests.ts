// What the engine can be asked. `engine/src/request.rs` has the same shapes.

import type { Column, Contents, Edit, Line, Live, Outcome, UnitForm } from "./answers";

export interface Rules {
  name: string;
  text: string;
}

/** A column, and a value that is wanted in it. */
export type Wanted = [column: string, value: string];

export interface List {
  name: string;
  /** With none, it is the file that goes with the request. */
  text?: string;
  rules: Rules | null;
  rows?: Wanted[];
  only_visible?: boolean;
}

export type Pair<T> = [attacker: T, defender: T];

export interface Terms {
  /** A scenario's id, or a ratio. */
  basis: string | Pair<number>;
  tolerance: number | null;
}

export interface Choosing {
  points: number | null;
  whole: boolean;
  by: string | null;
}

export interface Picked {
  form: number;
  options: number[];
  count: number;
  name: string;
}

/** For each job: what it is given, and what it answers. */
interface Jobs {
  open: [{ name: string }, Contents];
  rules: [{ name: string }, string];
  live: [{ list: List }, Live];
  repair: [{ list: List; finding: number; fix: number }, Edit[]];
  columns: [{ list: List }, Column[]];
  menu: [{ rules: Rules | null }, UnitForm[]];
  line: [{ rules: Rules | null; picked: Picked }, Line];
  save: [{ list: List; file: string | null }, string];
  copy: [{ list: List }, string];
  convert: [{ list: List }, string];
  compare: [{ sides: Pair<List>; terms: Terms }, Outcome];
  fit: [{ list: List; choosing: Choosing }, Outcome];
  balance: [{ sides: Pair<List>; terms: Terms; choosing: Choosing }, Outcome];
  split: [{ list: List; players: number }, Outcome];
  sheet: [{ sides: List[][]; hide_points: boolean }, string];
}

export type Job = keyof Jobs;
export type Given<J extends Job> = Jobs[J][0];
export type Answer<J extends Job> = Jobs[J][1];

export type Reply<T> = { answer: T; refusal?: undefined } | { answer?: undefined; refusal: Live };
