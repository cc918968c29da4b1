// The page and its five views.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BattleView } from "./battle/BattleView";
import { type Playable, play } from "./battle/starting";
import { FormDialog } from "./form/FormDialog";
import { GameView } from "./game/GameView";
import { startGame } from "./game/useGame";
import * as shelf from "./keeping/shelf";
import { store } from "./keeping/store";
import type { Kind, Thing } from "./keeping/thing";
import { ListView } from "./list/ListView";
import { say } from "./messages";
import { Dock } from "./parts/Dock";
import { Footer } from "./parts/Footer";
import { FileButton } from "./parts/fields";
import { RulesView } from "./rules/RulesView";
import { Deleted } from "./shelf/Deleted";
import { ImportDialog } from "./shelf/ImportDialog";
import { type Opened, openFile, openLink, openList } from "./shelf/opening";
import { ShelfView } from "./shelf/ShelfView";
import { StorageWarning } from "./shelf/StorageWarning";
import { type Opens, remember, remembered, useOpen } from "./shelf/useOpen";

const VIEWS = ["List", "Game", "Battle", "Rules", "My lists"] as const;

type View = (typeof VIEWS)[number];

const VIEW_OF: Record<Kind, View> = {
  list: "List",
  game: "Game",
  battle: "Battle",
  rules: "Rules",
};

/** An umpire who reloads is still at his game. A phone may close the tab in the midst of a battle. */
function firstView(): View {
  const [latest] = store.all.sort((one, other) => other.changed - one.changed);
  const isFighting = latest?.kind === "battle" && latest.place === "shelf";
  const view = remembered("view") ?? (isFighting ? "Battle" : "List");
  return view === "Game" || view === "Battle" ? view : "List";
}

interface ChooserProps {
  kind: Opens;
  open: shelf.Titled | undefined;
  onChoose: (id: string) => void;
}

function Chooser({ kind, open, onChoose }: ChooserProps): JSX.Element | null {
  const things = shelf.titled(kind);
  const isOnShelf = open?.place === "shelf";
  if (things.length === 0) return null;
  return (
    <select
      aria-label={`The ${kind} that is open`}
      value={isOnShelf ? open.id : ""}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {!isOnShelf && <option value="">Choose a {kind}</option>}
      {things.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function App(): JSX.Element {
  const [view, setView] = useState(firstView);
  useLayoutEffect(() => remember("view", view), [view]);
  const [list, setListId] = useOpen("list");
  const [game, setGameId] = useOpen("game");
  const [battle, setBattleId] = useOpen("battle");
  /** The file that the Rules view shows, or `null` for the Manx tables. */
  const [rulesFile, setRulesFile] = useState<string | null | undefined>(undefined);
  const [importing, setImporting] = useState<Opened | null>(null);
  const [isStarting, setIsStarting] = useState(false);
  const [, setChanges] = useState(0);
  useLayoutEffect(() => shelf.listen(() => setChanges((changes) => changes + 1)), []);

  // A game's long job carries on behind the other views, but its view is not built until it is wanted.
  const hasSeenGame = useRef(false);
  hasSeenGame.current ||= view === "Game";

  const open = (kind: Opens, id: string | null): void => {
    // Its button would change a thing that is no longer in sight.
    say(null);
    ({ list: setListId, game: setGameId, battle: setBattleId })[kind](id);
  };
  const show = (thing: Thing): void => {
    if (thing.kind === "rules") setRulesFile(thing.name);
    else open(thing.kind, thing.id);
    setImporting(null);
    setIsStarting(false);
    setView(VIEW_OF[thing.kind]);
    scrollTo(0, 0);
  };
  const goTo = (chosen: View): void => {
    // The Rules view starts from the open list's.
    setRulesFile(undefined);
    setView(chosen);
  };

  useLayoutEffect(() => {
    void openLink(show);
    addEventListener("hashchange", () => openLink(show));
  }, []);

  const forget = ({ id }: Thing): void => {
    if (id === list?.id) setListId(null);
    if (id === game?.id) setGameId(null);
    if (id === battle?.id) setBattleId(null);
  };
  /** A game that its first change has started is drawn by the same view, so that nothing jumps. */
  const started = useRef<string | null>(null);
  const gameKey = game?.id === started.current ? undefined : game?.id;
  const start = ({ id }: Thing): void => {
    started.current = id;
    setGameId(id);
  };
  const fight = (army: Playable): void => void play(army, show);
  // A battle goes by its list's title, which lags behind the typing.
  const fightWith = async (own: shelf.Titled): Promise<void> => {
    await shelf.readTitles();
    fight(shelf.withId(own.id) ?? own);
  };
  // A phone has room for only four, so the fifth waits until it has something to show.
  const views = VIEWS.filter((own) => own !== "Battle" || battle || view === own);
  const isOnShelf = list?.place === "shelf";
  return (
    <>
      <header class="masthead">
        <h1>muster</h1>
        <nav aria-label="Views">
          {views.map((own) => (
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
        <div class="row toolbar" hidden={view === "Rules" || view === "Battle"}>
          {view === "List" && (
            <Chooser kind="list" open={list} onChoose={(id) => open("list", id)} />
          )}
          {view === "Game" && (
            <Chooser kind="game" open={game} onChoose={(id) => open("game", id)} />
          )}
          <button
            type="button"
            onClick={() => (view === "Game" ? show(startGame()) : setIsStarting(true))}
          >
            New
          </button>
          <FileButton label="Open file" onFile={(file) => openFile(file, show, setImporting)} />
        </div>
        <div hidden={view !== "List"}>
          {isOnShelf && (
            <ListView
              key={list.id}
              list={list}
              isShown={view === "List"}
              onPlay={() => fightWith(list)}
            />
          )}
          {list && !isOnShelf && <Deleted thing={list} />}
          {!list && <p>You have no lists. Start a new one, or open a file.</p>}
        </div>
        <div hidden={view !== "Game"}>
          {game && game.place !== "shelf" ? (
            <Deleted thing={game} />
          ) : (
            hasSeenGame.current && (
              <GameView
                key={gameKey}
                thing={game}
                isShown={view === "Game"}
                onStart={start}
                onPlay={fight}
              />
            )
          )}
        </div>
        {view === "Battle" && (
          <>
            <div class="row toolbar">
              <Chooser kind="battle" open={battle} onChoose={(id) => open("battle", id)} />
            </div>
            {battle?.place === "shelf" && (
              <BattleView key={battle.id} thing={battle} onOpen={show} />
            )}
            {battle && battle.place !== "shelf" && <Deleted thing={battle} />}
            {!battle && (
              <p>To start a battle, tap Play under a list, or beside a player in a game.</p>
            )}
          </>
        )}
        {view === "Rules" && (
          <RulesView
            file={rulesFile === undefined ? (list?.rulesFile ?? null) : rulesFile}
            list={isOnShelf ? list : undefined}
            onChoose={setRulesFile}
          />
        )}
        {view === "My lists" && <ShelfView onOpen={show} onDelete={forget} />}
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
      <Footer />
      <Dock />
    </>
  );
}
