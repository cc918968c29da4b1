// The page: its three views, and the ways in which a list arrives.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { quick } from "./engine/client";
import { GameView } from "./game/GameView";
import { bytesOf, withoutEnding } from "./keeping/files";
import { fromLink, isLink } from "./keeping/link";
import { type TypedList, withPlainLines } from "./keeping/list";
import { shelf } from "./keeping/shelf";
import type { Kept } from "./keeping/stored";
import { ListView } from "./list/ListView";
import { Messages, say, sayRefusal } from "./messages";
import { FileButton } from "./parts/fields";
import { ImportDialog, type Opened } from "./shelf/ImportDialog";
import { ShelfView } from "./shelf/ShelfView";
import { StorageWarning } from "./shelf/StorageWarning";
import { useOpenList } from "./shelf/useOpenList";

const VIEWS = ["List", "Game", "My lists"] as const;

export function App(): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>("List");
  const [list, setOpenId] = useOpenList();
  const [importing, setImporting] = useState<Opened | null>(null);

  // A game is remembered behind the other views, but is not built until it is wanted.
  const hasSeenGame = useRef(false);
  hasSeenGame.current ||= view === "Game";

  const show = (kept: Kept): void => {
    setOpenId(kept.id);
    setImporting(null);
    setView("List");
    scrollTo(0, 0);
  };
  const arrive = (typedList: TypedList): void => {
    const kept = shelf.addOnce(typedList);
    show(kept);
    say({ text: `Opened as ${kept.name}.` });
  };

  const openFile = async (file: File): Promise<void> => {
    const { name } = file;
    const bytes = await bytesOf(file);
    const { answer, refusal } = await quick.ask("open", { name }, { file: bytes });
    if (refusal) return sayRefusal(`${name} cannot be opened`, refusal);
    if (answer.kind === "other")
      return setImporting({ name, bytes, isWorkbook: answer.is_workbook });
    if (answer.kind === "text")
      return arrive({ name: withoutEnding(name), text: withPlainLines(answer.text), rules: null });
    const {
      id,
      name: listName,
      rules,
    } = list ?? shelf.add({ name: "Untitled", text: "", rules: null });
    shelf.change(id, { rules: { name, text: answer.text } });
    say({
      text: `${listName} is now under the house rules ${name}.`,
      undo: () => shelf.change(id, { rules }),
    });
  };

  useLayoutEffect(() => {
    const openLink = async (): Promise<void> => {
      if (!isLink(location.hash)) return;
      const opened = await fromLink(location.hash);
      if (typeof opened === "string") say({ text: opened, isFault: true });
      else arrive(opened);
      // Otherwise a reload would open it again, in front of the player's changes to it.
      history.replaceState(null, "", location.href.split("#")[0]);
    };
    void openLink();
    addEventListener("hashchange", openLink);
  }, []);

  return (
    <>
      <header class="masthead">
        <h1>muster</h1>
        <nav aria-label="Views">
          {VIEWS.map((own) => (
            <button
              key={own}
              type="button"
              aria-current={own === view && "page"}
              onClick={() => setView(own)}
            >
              {own}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <StorageWarning />
        <div class="row toolbar">
          {view === "List" && list && (
            <select
              aria-label="The list that is open"
              value={list.id}
              onChange={(event) => setOpenId(event.currentTarget.value)}
            >
              {shelf.lists.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <button
            type="button"
            onClick={() =>
              show(shelf.add({ name: "Untitled", text: "", rules: list?.rules ?? null }))
            }
          >
            New
          </button>
          <FileButton label="Open file" onFile={openFile} />
        </div>
        <div hidden={view !== "List"}>
          {list ? (
            <ListView key={list.id} list={list} />
          ) : (
            <p>You have no lists. Start a new one, or open a file.</p>
          )}
        </div>
        <div hidden={view !== "Game"}>
          {hasSeenGame.current && <GameView isShown={view === "Game"} />}
        </div>
        {view === "My lists" && <ShelfView onOpen={show} />}
        {importing && (
          <ImportDialog file={importing} onOpen={arrive} onClose={() => setImporting(null)} />
        )}
      </main>
      <footer class="faint">
        Army points for <cite>In the Grand Manner</cite>, with the Manx house rules by S. Caddy and
        D. Sharpe. Nothing that you type leaves this device.
      </footer>
      <Messages />
    </>
  );
}
