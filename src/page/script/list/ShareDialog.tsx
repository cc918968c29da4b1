import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../keeping/link";
import { rulesNamed, type Titled } from "../keeping/shelf";
import { Dialog } from "../parts/Dialog";
import { copy } from "./CopyDialog";
import { saveList, saveRules } from "./save";

/** Mail and chat programs may cut a longer link short. */
const LONG_LINK = 4000;

function Link({ list }: { list: Titled }): JSX.Element {
  const [link, setLink] = useState("");
  const [said, setSaid] = useState("");
  const rules = rulesNamed(list.rulesFile);
  useEffect(() => {
    const file = rules ? { name: rules.name, text: rules.text } : null;
    void linkTo({ name: list.title, text: list.text, rules: file }).then(setLink);
  }, [list.title, list.revision, rules?.revision]);
  const copyLink = async (): Promise<void> =>
    setSaid((await copy(link)) ? "Copied." : "Select the link, and copy it yourself.");
  return (
    <>
      <p>
        The list{rules && " and its house rules"} travel{!rules && "s"} inside this link. Nothing
        goes to a server.
      </p>
      <textarea
        aria-label="The link"
        readOnly
        rows={3}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {link.length > LONG_LINK && (
        <p class="warning">It is long enough for a chat to cut it short. The file is safer.</p>
      )}
      <div class="row">
        <button type="button" class="chief" disabled={!link} onClick={copyLink}>
          Copy the link
        </button>
        <span role="status">{said}</span>
      </div>
    </>
  );
}

function Files({ list }: { list: Titled }): JSX.Element {
  const rules = rulesNamed(list.rulesFile);
  return (
    <>
      <p>
        This page is opened from your own disk, so a link to it would be no use to anyone else. Send
        the list as a file, which they can open in muster.
      </p>
      <div class="row">
        <button type="button" class="chief" onClick={() => saveList(list, "txt")}>
          Save the list
        </button>
        {rules && (
          <button type="button" onClick={() => saveRules(rules)}>
            Save its house rules
          </button>
        )}
      </div>
    </>
  );
}

export function ShareDialog({ list, onClose }: { list: Titled; onClose: () => void }): JSX.Element {
  const isOnTheWeb = location.protocol.startsWith("http");
  return (
    <Dialog title="Share" onClose={onClose}>
      {list.rulesFile && !rulesNamed(list.rulesFile) && (
        <p class="warning">
          Its house rules, {list.rulesFile}, are not on this device, so they cannot go with it.
        </p>
      )}
      {isOnTheWeb ? <Link list={list} /> : <Files list={list} />}
    </Dialog>
  );
}
