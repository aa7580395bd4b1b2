/** The things that could have been done, and the arrows that show them. */

import type { Arrow, Side, Step } from "../board/types";
import type { Narrator } from "../game/narrator";
import { formatPercent, useMessages } from "../i18n";
import { messages } from "./messages";
import "./options.css";
import { type Chances, isMistake, type Judgement, type Option } from "./types";
import { formatEquity, optionText } from "./wording";

/** A decision's grade, and for a mistake what it cost. */
export function GradeMark({ judgement }: { judgement: Judgement }) {
  const { grade, loss } = judgement.options[judgement.chosen];
  return (
    <span class={`grade grade-${grade}`}>
      {useMessages(messages).grades[grade]} {isMistake(judgement) && formatEquity(-loss)}
    </span>
  );
}

export function ChancesLine({ chances: [win, gammon, , lost] }: { chances: Chances }) {
  const t = useMessages(messages);
  return <small>{t.chances(formatPercent(win), formatPercent(gammon), formatPercent(lost))}</small>;
}

interface OptionsProps {
  side: Side;
  narrator: Narrator;
  /** Best first. */
  options: readonly Option[];
  /** The one that was played. */
  chosen?: Option;
  /** The one drawn on the board. */
  shown?: Option | null;
  onShow: (option: Option) => void;
}

/** The best has its equity beside it, and each of the rest what it gives up. */
export function Options({ side, narrator, options, chosen, shown, onShow }: OptionsProps) {
  const t = useMessages(messages);
  return (
    <ol class="options" aria-label={t.options}>
      {options.map((option, rank) => (
        <li key={option.text}>
          <button
            type="button"
            class="option"
            aria-pressed={option === shown}
            data-chosen={option === chosen ? option.grade : undefined}
            onClick={() => onShow(option)}
          >
            <b>
              {optionText(narrator, side, option)} {option === chosen && <i>{t.chosen}</i>}
            </b>
            <span class={rank ? `option-loss grade-${option.grade}` : "option-loss"}>
              {!rank && <i>{t.equity} </i>}
              {formatEquity(rank ? -option.loss : option.equity)}
            </span>
            {(option.steps || !rank) && <ChancesLine chances={option.chances} />}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** One arrow for each checker's journey, broken only where it hits. */
export function arrowsOf(side: Side, { steps }: Option, tone: Arrow["tone"] = "best"): Arrow[] {
  const journeys: Step[] = [];
  for (const step of steps ?? []) {
    const earlier = journeys.find(({ target, hit }) => target === step.source && !hit);
    if (earlier) Object.assign(earlier, { target: step.target, hit: step.hit });
    else journeys.push({ ...step });
  }
  return journeys.map(({ source, target }) => ({ side, source, target, tone }));
}

/** `shown` in blue, and where the play made differed from it, in amber or for a blunder in red. */
export function compared({ side, options, chosen, grade }: Judgement, shown: Option): Arrow[] {
  if (!chosen) return arrowsOf(side, shown);
  const played = arrowsOf(side, options[chosen], grade === "blunder" ? "error" : "played");
  if (shown === options[chosen]) return played;
  const arrows = arrowsOf(side, shown);
  for (const { source, target } of arrows) {
    const shared = played.findIndex((arrow) => arrow.source === source && arrow.target === target);
    if (shared >= 0) played.splice(shared, 1);
  }
  return [...played, ...arrows];
}
