/** The whole match as a score sheet. Only the games that are open are drawn, since a session may be long. */

import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import type { Glance, Judgement, Result, Review } from "../../model";
import { formatEquity } from "../../narrator/coach";
import type { Narrator } from "../../narrator/narrator";
import { Card, Checker, Icon } from "../../ui";
import type { Comments } from "./Comments";

interface MovesProps {
  frames: readonly Glance[];
  review: Review | null;
  comments?: Comments;
  index: number;
  narrator: Narrator;
  onPick: (index: number) => void;
}

export function Moves(props: MovesProps) {
  const { frames, review, index, narrator } = props;
  const [toggled, toggle] = useState<Record<number, boolean>>({});
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Only where the list scrolls by itself, beside the board.
    const [box, move] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (box && move)
      box.scrollTop = Math.min(
        move.offsetTop - 40,
        Math.max(box.scrollTop, move.offsetTop + 80 - box.clientHeight),
      );
  }, [index, !review]); // The list of mistakes comes with the review, and takes room.
  const results = resultsOf(frames);
  const games = frames.filter(({ game }, at) => game !== frames[at - 1]?.game);
  return (
    <Card title={t("review-moves")} class="moves">
      <div ref={list}>
        {games.map(({ game, variant }) => {
          const open = toggled[game] ?? game === frames[index].game;
          return (
            <details key={game} open={open}>
              {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button */}
              <summary
                onClick={(event) => {
                  event.preventDefault();
                  toggle({ ...toggled, [game]: !open });
                }}
              >
                {narrator.in(variant).game(game)}{" "}
                <small class="muted">{outcome(narrator, results.get(game))}</small>
              </summary>
              {open && <Scoresheet {...props} game={game} />}
            </details>
          );
        })}
      </div>
    </Card>
  );
}

/** Each game's first, since a match may be forfeited after a game that the loser has won. */
function resultsOf(frames: readonly Glance[]): Map<number, Result> {
  return new Map(
    frames.toReversed().flatMap(({ game, result }) => (result ? [[game, result] as const] : [])),
  );
}

function outcome(narrator: Narrator, result?: Result): string {
  if (!result) return t("review-unfinished");
  if (!result.winner) return narrator.headline(null, false);
  const how = result.ending === "forfeited" ? narrator.ending(result) : narrator.arithmetic(result);
  return `${narrator.who(result.winner).name} · ${how}`;
}

/** What a decision took, in a match with a clock. */
export function Spent({ frame: { seconds } }: { frame: Glance }) {
  if (seconds === undefined) return null;
  const digits = seconds < 10 ? 1 : 0;
  return (
    <small class="spent muted">
      {" "}
      {formatNumber(seconds, { style: "unit", unit: "second", maximumFractionDigits: digits }).replace(
        " ",
        "\u00a0",
      )}
    </small>
  );
}

function Loss({ of: { grade, options, chosen }, label }: { of: Judgement; label?: string }) {
  return (
    <b class={`grade-${grade}`} title={t(`coach-grade-${grade}`)}>
      {label && `${label} `}
      {formatEquity(-options[chosen].loss, 2)}
    </b>
  );
}

function Scoresheet({
  frames,
  review,
  comments,
  index,
  narrator,
  game,
  onPick,
}: MovesProps & { game: number }) {
  const lines = [...frames.entries()].flatMap(([at, frame]) => {
    const { play, cube } = frame;
    const side = play?.side ?? cube?.side;
    if (frame.game !== game || !side) return [];
    const played = play?.notation
      ? narrator.play(side, play.notation) || t("review-no-move")
      : t("coach-replay-illegal");
    const mistakes = review?.moments[at]?.judgements.filter(({ mistake }) => mistake) ?? [];
    const missed = play && mistakes.find(({ question }) => question !== "play");
    const made = mistakes.find((each) => each !== missed);
    return (
      <li key={at} data-side={side}>
        <button type="button" aria-current={at === index} onClick={() => onPick(at)}>
          <Checker side={side} />
          <span class="sr-only">{narrator.who(side).name}</span>
          <span class="muted">{play?.roll?.join("–")}</span>
          <span>
            {missed && (
              <>
                <Loss of={missed} label={t("coach-choice-no-double")} />
                <br />
              </>
            )}
            {cube ? t(`coach-choice-${cube.choice}`) : played} {made && <Loss of={made} />}
            <Spent frame={frame} />
            {comments?.has(at) && (
              <span role="img" aria-label={t("library-commented")}>
                {" "}
                <Icon name="chat" />
              </span>
            )}
          </span>
        </button>
      </li>
    );
  });
  return <ol>{lines}</ol>;
}
