// A spreadsheet, or a list in TOML or JSON, on its way to becoming a list that can be edited.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inColoursOf } from "../army/colours";
import { Rows } from "../army/Rows";
import { quick } from "../engine/client";
import type { Wanted } from "../engine/requests";
import type { Remark } from "../engine/types";
import { useReply } from "../engine/useReply";
import { keepRules } from "../keeping/arriving";
import { withoutEnding } from "../keeping/files";
import type { Passed } from "../keeping/passed";
import { folder } from "../keeping/shelf";
import { Dialog } from "../parts/Dialog";
import { Tick } from "../parts/fields";
import { Remarks } from "../parts/Remarks";
import { RowChooser } from "../parts/RowChooser";
import { RulesPicker } from "../parts/RulesPicker";
import { Total } from "../parts/Total";
import { RulesFileButton } from "../rules/RulesFileButton";
import type { Opened } from "./opening";

interface Props {
  file: Opened;
  onOpen: (list: Passed) => void;
  onClose: () => void;
}

export function ImportDialog({ file, onOpen, onClose }: Props): JSX.Element {
  const [ticked, setTicked] = useState<Wanted[]>([]);
  const [onlyVisible, setOnlyVisible] = useState(false);
  /** Rules that the player has chosen, in place of any that the file names. */
  const [instead, setInstead] = useState<string | undefined>(undefined);
  const whole = { name: file.name, folder: folder(), instead, only_visible: onlyVisible };
  const survey = useReply(quick, "columns", { list: whole }, file.bytes);
  const columns = survey?.answer ?? [];
  // With no sheet ticked only the first would be read, so it is shown as ticked.
  const sheets = columns.find((column) => column.is_sheet);
  const lacksSheet = sheets && !ticked.some(([column]) => column === sheets.heading);
  const rows: Wanted[] = lacksSheet
    ? [[sheets.heading, sheets.values[0] ?? ""], ...ticked]
    : ticked;
  const given = survey && { list: { ...whole, rows } };
  const latest = useReply(quick, "live", given, file.bytes);
  const names = useReply(quick, "names", given, file.bytes);
  const converted = useReply(quick, "convert", given, file.bytes);
  const live = latest?.answer ?? latest?.refusal;
  const text = converted?.isStale ? undefined : converted?.answer;
  const isPriced = typeof live?.total === "number";
  // The findings are for the list's own page, where they can be mended. Doubts are among the rows.
  const isWanted = ({ kind }: Remark): boolean => !live?.army || kind === "note";
  const remarks = live?.remarks.filter(isWanted) ?? [];

  return (
    <Dialog title={`Open ${file.name}`} isWide onClose={onClose}>
      <Total live={live} otherwise="Reading…" />
      <div class="row">
        <button
          type="button"
          class="chief"
          disabled={text === undefined}
          onClick={() => onOpen({ name: withoutEnding(file.name), text: text ?? "", rules: null })}
        >
          Open as a list
        </button>
        <span class="faint">
          {converted?.refusal &&
            "Leave these rows out, or mend them in the file and open it again."}
          {converted?.answer &&
            `${isPriced ? "" : "Answer its questions there. "}The file itself is not changed.`}
        </span>
      </div>
      {columns.length > 0 && <h3>Choose rows</h3>}
      <RowChooser columns={columns} rows={rows} onChange={setTicked} />
      {file.isWorkbook && (
        <Tick label="Leave out hidden rows" value={onlyVisible} onChange={setOnlyVisible} />
      )}
      <div class="row">
        <RulesPicker file={instead ?? names?.answer?.rules ?? null} onChange={setInstead} />
        <RulesFileButton onOpen={(rules) => setInstead(keepRules(rules).name)} />
      </div>
      <Remarks remarks={isPriced && converted?.refusal ? converted.refusal.remarks : remarks} />
      {live?.army && (
        <div style={inColoursOf(live.army.nation)}>
          <Rows live={live} />
        </div>
      )}
    </Dialog>
  );
}
