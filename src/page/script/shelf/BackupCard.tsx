import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backUp, lastBackup } from "../keeping/backup";
import { restore } from "../keeping/restore";
import { isLasting } from "../keeping/storage";
import { store } from "../keeping/store";
import { FileButton } from "../parts/fields";
import { when } from "../parts/when";

function sinceBackup(): string {
  const last = lastBackup();
  if (last === null) return "No backup has been made from this browser.";
  const changed = store.all.filter((thing) => thing.place === "shelf" && thing.changed > last);
  return `Last backup: ${when(last)}. Changed since: ${changed.length || "nothing"}.`;
}

export function BackupCard(): JSX.Element {
  const [lasts, setLasts] = useState(false);
  const [, setBackups] = useState(0);
  useEffect(() => void isLasting().then(setLasts), []);
  const press = async (): Promise<void> => {
    await backUp();
    setBackups((backups) => backups + 1);
  };
  return (
    <section class="card" aria-labelledby="backup">
      <h2 id="backup">Backup</h2>
      <p>{sinceBackup()}</p>
      <p class="faint">
        Your lists, games and house rules are kept in this browser only.{" "}
        {lasts
          ? "It has agreed not to clear them by itself."
          : "It may clear them by itself, as Safari does after a week without a visit."}
      </p>
      <div class="row">
        <button type="button" class="chief" onClick={press}>
          Back up everything
        </button>
        <FileButton label="Restore" onFile={restore} />
      </div>
    </section>
  );
}
