// The page and its four views.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FormDialog } from "./form/FormDialog";
import { GameView } from "./game/GameView";
import * as shelf from "./keeping/shelf";
import { store } from "./keeping/store";
import type { Thing } from "./keeping/thing";
import { ListView } from "./list/ListView";
import { say } from "./messages";
import { Dock } from "./parts/Dock";
import { FileButton } from "./parts/fields";
import { RulesView } from "./rules/RulesView";
import { DeletedList } from "./shelf/DeletedList";
import { ImportDialog } from "./shelf/ImportDialog";
import { type Opened, openFile, openLink, openList } from "./shelf/opening";
import { ShelfView } from "./shelf/ShelfView";
import { StorageWarning } from "./shelf/StorageWarning";
import { useOpenList } from "./shelf/useOpenList";

const VIEWS = ["List", "Game", "Rules", "My lists"] as const;

export function App(): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>("List");
  const [list, setOpenId] = useOpenList();
  /** The file that the Rules view shows, or `null` for the Manx tables. */
  const [rulesFile, setRulesFile] = useState<string | null | undefined>(undefined);
  const [importing, setImporting] = useState<Opened | null>(null);
  const [isStarting, setIsStarting] = useState(false);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => shelf.listen(() => setChanges((changes) => changes + 1)), []);

  // A game is remembered behind the other views, but is not built until it is wanted.
  const hasSeenGame = useRef(false);
  hasSeenGame.current ||= view === "Game";

  const open = (id: string): void => {
    // Its button would change a list that is no longer in sight.
    say(null);
    setOpenId(id);
  };
  const show = (thing: Thing): void => {
    if (thing.kind === "list") open(thing.id);
    else setRulesFile(thing.name);
    setImporting(null);
    setIsStarting(false);
    setView(thing.kind === "list" ? "List" : "Rules");
    scrollTo(0, 0);
  };
  const goTo = (chosen: typeof view): void => {
    // The Rules view starts from the open list's.
    setRulesFile(undefined);
    setView(chosen);
  };

  useLayoutEffect(() => {
    void openLink(show);
    addEventListener("hashchange", () => openLink(show));
  }, []);

  const lists = shelf.titled("list");
  const isOnShelf = list?.place === "shelf";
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
              onClick={() => goTo(own)}
            >
              {own}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <StorageWarning />
        <div class="row toolbar" hidden={view === "Rules"}>
          {view === "List" && lists.length > 0 && (
            <select
              aria-label="The list that is open"
              value={isOnShelf ? list.id : ""}
              onChange={(event) => open(event.currentTarget.value)}
            >
              {!isOnShelf && <option value="">Choose a list</option>}
              {lists.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          )}
          <button type="button" onClick={() => setIsStarting(true)}>
            New
          </button>
          <FileButton label="Open file" onFile={(file) => openFile(file, show, setImporting)} />
        </div>
        <div hidden={view !== "List"}>
          {isOnShelf && <ListView key={list.id} list={list} isShown={view === "List"} />}
          {list && !isOnShelf && <DeletedList list={list} />}
          {!list && <p>You have no lists. Start a new one, or open a file.</p>}
        </div>
        <div hidden={view !== "Game"}>
          {hasSeenGame.current && <GameView isShown={view === "Game"} />}
        </div>
        {view === "Rules" && (
          <RulesView
            file={rulesFile === undefined ? (list?.rulesFile ?? null) : rulesFile}
            list={isOnShelf ? list : undefined}
            onChoose={setRulesFile}
          />
        )}
        {view === "My lists" && (
          <ShelfView onOpen={show} onDelete={({ id }) => id === list?.id && setOpenId(null)} />
        )}
        {isStarting && (
          <FormDialog
            title="A new army"
            subject={{ kind: "army" }}
            text=""
            onDone={({ text }) => show(store.add({ kind: "list", name: "", text, place: "shelf" }))}
            onClose={() => setIsStarting(false)}
          />
        )}
        {importing && (
          <ImportDialog
            file={importing}
            onOpen={(passed) => openList(passed, show)}
            onClose={() => setImporting(null)}
          />
        )}
      </main>
      <footer class="faint">
        Army points for <cite>In the Grand Manner</cite>, with the Manx house rules by S. Caddy and
        D. Sharpe. Nothing that you type leaves this device.
      </footer>
      <Dock />
    </>
  );
}
