/** The things that could have been done, and the arrows that show them. */

import type { Arrow, Side } from "../board/types";
import type { Narrator } from "../game/narrator";
import { formatPercent, useMessages } from "../i18n";
import { messages } from "./messages";
import "./options.css";
import type { Chances, Grade, Judgement, Option } from "./types";
import { formatEquity, optionText } from "./wording";

export function GradeMark({ grade }: { grade: Grade }) {
  return <span class={`grade grade-${grade}`}>{useMessages(messages).grades[grade]}</span>;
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
              {formatEquity(rank ? -option.loss : option.equity)}
            </span>
            {(option.steps || !rank) && <ChancesLine chances={option.chances} />}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function arrowsOf(side: Side, option: Pick<Option, "steps">, tone: Arrow["tone"] = "best"): Arrow[] {
  return (option.steps ?? []).map(({ source, target }) => ({ side, source, target, tone }));
}

/** `shown` in blue, beside what was played in amber, or in red if that was a blunder. */
export function compared({ side, options, chosen, grade }: Judgement, shown: Option): Arrow[] {
  const played = arrowsOf(
    side,
    options[chosen],
    chosen ? (grade === "blunder" ? "error" : "played") : "best",
  );
  return shown === options[chosen] ? played : [...(chosen ? played : []), ...arrowsOf(side, shown)];
}
