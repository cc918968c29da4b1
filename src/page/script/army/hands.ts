import type { Act, Subject } from "../engine/types";

/** What a tap in the army can ask for. An army that is only looked at has none. */
export interface Hands {
  open: (subject: Subject) => void;
  take: (act: Act) => void;
  /** Asks about each of these lines by itself. */
  takeSingly: (lines: number[]) => void;
  /** Leads to a line's place in the army, or else in the text. */
  show: (line: number) => void;
  /** Puts the cursor at the end of a line of the text. */
  write: (line: number) => void;
  spend: () => void;
}
