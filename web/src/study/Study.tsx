/** The layout for looking at a position: the board, and a panel beside it or below. */

import type { ComponentChildren } from "preact";
import { Board } from "../board/Board";
import { t } from "../i18n";
import { describeError } from "../i18n/errors";
import { formatName, variantName } from "../i18n/words";
import { BACKGAMMON, type Game, ROUNDS, type Side, STARTS, type Standing } from "../model";
import { isRound } from "../model/games";
import { other } from "../model/sides";
import { useBoardOptions } from "../store/settings";
import { Checker, Notice } from "../ui";
import { classes } from "../ui/classes";
import { RuntimeProgress } from "../ui/RuntimeProgress";
import "./study.css";

interface StudyProps {
  standing?: Standing;
  /** The side at the near edge, named first. */
  near?: Side;
  names?: Record<Side, string>;
  board: ComponentChildren;
  /** Under the board, always in view. */
  controls?: ComponentChildren;
  /** The panel. If it `scrolls`, the board gives it room; if not, the board takes what it leaves. */
  children?: ComponentChildren;
  scrolls?: boolean;
  class?: string;
}

export function Study({ standing, near = "coral", names, board, controls, children, ...props }: StudyProps) {
  return (
    <div class={classes("study", props.scrolls && "study-scrolls", props.class)}>
      <div class="study-layout">
        <div class="study-main">
          <div class="standing">{standing && <Scoreboard {...{ standing, near, names }} />}</div>
          <div class="study-board">{board}</div>
          {controls && <div class="study-controls">{controls}</div>}
        </div>
        {children && <div class="study-panel">{children}</div>}
      </div>
    </div>
  );
}

/** A cube decision depends on them. */
const MONEY_RULES = ["jacoby", "beavers"] as const;

function Scoreboard({
  standing,
  near,
  names,
}: Pick<StudyProps, "names"> & { standing: Standing; near: Side }) {
  const player = (side: Side) => (
    <div class="standing-side" data-side={side}>
      <Checker side={side} />
      <span class="standing-text">
        <b>{names?.[side] || t(`side-${side}`)}</b>
        <small>{t("table-pips", { count: standing.pips[side] })}</small>
      </span>
    </div>
  );
  return (
    <>
      {player(near)}
      <div class="standing-text standing-terms">
        {standing.format.style !== "single" && (
          <b>
            {isRound(standing.format.game) && `${variantName(standing.format, standing.variant)} `}
            {standing.score[near]} – {standing.score[other(near)]}
          </b>
        )}
        <small>
          {formatName(standing.format)}
          {MONEY_RULES.map((rule) => standing.format[rule] && ` · ${t(`coach-money-rules-${rule}`)}`)}
          {standing.crawford && ` · ${t("table-crawford")}`}
        </small>
      </div>
      {player(other(near))}
    </>
  );
}

/** A board to look at until Python has answered, or the reason that it could not. */
export function Awaiting({ game = BACKGAMMON, error }: { game?: Game; error?: unknown }) {
  const options = useBoardOptions();
  if (error) return <Notice tone="error">{describeError(error, "position-error-")}</Notice>;
  return (
    <Study
      class="study-awaiting"
      board={<Board view={STARTS[ROUNDS[game][0]]} options={options} />}
      controls={<RuntimeProgress />}
    />
  );
}
