// Passing a list on: as a link and its code, or else as a file.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../keeping/link";
import { rulesNamed } from "../keeping/shelf";
import { copy, MOST_IN_A_CHAT, TextToCopy } from "../list/CopyDialog";
import { type Saved, saveList, saveRules } from "../list/save";
import { Dialog } from "./Dialog";
import { MOST_IN_A_CODE, QrCode } from "./QrCode";

function Files({ list }: { list: Saved }): JSX.Element {
  const rules = rulesNamed(list.rulesFile);
  return (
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
  );
}

function Link({ list }: { list: Saved }): JSX.Element {
  const [link, setLink] = useState("");
  const [said, setSaid] = useState("");
  const rules = rulesNamed(list.rulesFile);
  useEffect(() => {
    const file = rules ? { name: rules.name, text: rules.text } : null;
    void linkTo({ name: list.title, text: list.text, rules: file }).then(setLink);
  }, [list.title, list.text, rules?.revision]);
  const copyLink = async (): Promise<void> =>
    setSaid((await copy(link)) ? "Copied." : "Select the link, and copy it yourself.");
  const hasCode = link.length <= MOST_IN_A_CODE;
  return (
    <>
      <p>
        The list{rules && " and its house rules"} travel{!rules && "s"} inside this link. Nothing
        goes to a server.
      </p>
      {link && hasCode && <QrCode text={link} />}
      <TextToCopy label="The link" rows={2} text={link} />
      <div class="row">
        <button type="button" class="chief" disabled={!link} onClick={copyLink}>
          Copy the link
        </button>
        <span role="status">{said}</span>
      </div>
      {!hasCode && (
        <>
          <p class="warning">
            It is too long for a QR code
            {link.length > MOST_IN_A_CHAT && ", and a chat may cut it short"}. Send the file
            instead.
          </p>
          <Files list={list} />
        </>
      )}
    </>
  );
}

interface Props {
  title: string;
  list: Saved;
  onClose: () => void;
}

export function ShareDialog({ title, list, onClose }: Props): JSX.Element {
  const isOnTheWeb = location.protocol.startsWith("http");
  return (
    <Dialog title={title} onClose={onClose}>
      {list.rulesFile && !rulesNamed(list.rulesFile) && (
        <p class="warning">
          Its house rules, {list.rulesFile}, are not on this device, so they cannot go with it.
        </p>
      )}
      {isOnTheWeb ? (
        <Link list={list} />
      ) : (
        <>
          <p>
            This page is opened from your own disk, so a link to it would be no use to anyone else.
            Send the list as a file, which they can open in muster.
          </p>
          <Files list={list} />
        </>
      )}
    </Dialog>
  );
}
