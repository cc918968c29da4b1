// A side's players, each with his points and his link.

import type { JSX, TargetedSubmitEvent } from "preact";
import { useId, useState } from "preact/hooks";
import type { Playable } from "../battle/starting";
import { quick } from "../engine/client";
import type { SideView } from "../engine/types";
import { useReply } from "../engine/useReply";
import { forEngine } from "../keeping/shelf";
import { ShareDialog } from "../parts/ShareDialog";
import type { Game, Which } from "./useGame";

interface Props {
  which: Which;
  game: Game;
  view: SideView;
  onPlay: (list: Playable) => void;
}

function Command({
  title,
  text,
  onClose,
}: {
  title: string;
  text: string;
  onClose: () => void;
}): JSX.Element | null {
  const names = useReply(quick, "names", { list: forEngine({ text }) })?.answer;
  if (!names) return null;
  return (
    <ShareDialog title={title} list={{ title, text, rulesFile: names.rules }} onClose={onClose} />
  );
}

export function Players({ which, game, view, onPlay }: Props): JSX.Element {
  const id = useId();
  const [sending, setSending] = useState<string | null>(null);
  const { side } = which;
  const names = view.commands.map((command) => command.player).join(", ");
  const sent = view.commands.find((command) => command.player === sending);
  const share = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const players = String(new FormData(event.currentTarget).get("players"));
    void game.take({ kind: "share", side, players });
  };
  return (
    <>
      <form class="row" onSubmit={share}>
        <div class="field">
          <label for={id}>The {side}'s players</label>
          <input
            id={id}
            key={names}
            name="players"
            type="text"
            placeholder="Alan, Bea"
            defaultValue={names}
          />
        </div>
        <button type="submit">Share out</button>
      </form>
      <ul class="commands">
        {view.commands.map(({ player, points, title, text }) => (
          <li key={player}>
            <b>{player}</b> <span class="figure">{points}</span>{" "}
            <button
              type="button"
              aria-label={`Link for ${player}`}
              disabled={!text}
              onClick={() => setSending(player)}
            >
              Link
            </button>
            <button
              type="button"
              aria-label={`Play for ${player}`}
              disabled={!text || !game.isSettled}
              onClick={() => text && onPlay({ title, text })}
            >
              Play
            </button>
          </li>
        ))}
      </ul>
      {view.commands.length > 1 && (
        <button
          type="button"
          class="link"
          onClick={() => game.take({ kind: "share-afresh", side })}
        >
          Share them out afresh
        </button>
      )}
      {sent?.text && (
        <Command title={sent.title} text={sent.text} onClose={() => setSending(null)} />
      )}
    </>
  );
}
