/** What each kind of decision costs in PR, and the way to practise the dearest. */

import { formatNumber, leftToRight, t } from "../../i18n";
import type { Weakness } from "../../model";
import { isRound } from "../../model/games";
import { formatPr } from "../../narrator/coach";
import { kindName } from "../../narrator/kinds";
import { practicePath } from "../../study/address";
import { Button } from "../../ui";
import type { Performance } from "./Pr";

const practiceOf = ({ variant, practised }: Weakness) => `#${practicePath({ variant, kind: practised })}`;

interface Props extends Performance {
  /** For another player's kinds, where each leads. One's own lead to Practice. */
  linkOf?: (weakness: Weakness) => string;
}

export function Weaknesses({ game, kinds, rest, needed, linkOf }: Props) {
  const decisions = kinds.reduce((sum, each) => sum + each.decisions, 0);
  const [worst] = kinds;
  if (typeof worst?.cost !== "number")
    return (
      <p class="muted">
        {t(linkOf ? "players-too-few" : "stats-work-too-few", { needed, count: decisions })}
      </p>
    );
  const name = ({ kind, variant }: Weakness) => kindName(kind, isRound(game) ? variant : undefined);
  return (
    <>
      <table class="stats-kinds">
        <thead>
          <tr>
            {[
              t("stats-work-kind"),
              t("stats-work-decisions"),
              t("stats-work-cost"),
              t("stats-work-change"),
            ].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {kinds.map((each) => (
            <tr key={name(each)}>
              <th scope="row">
                <a href={(linkOf ?? practiceOf)(each)}>{name(each)}</a>
              </th>
              <td>{formatNumber(each.decisions)}</td>
              <td>
                <b>{formatPr(each.cost)}</b>
              </td>
              <td>
                {each.change ? (
                  <span data-trend={each.change.trend}>
                    {t(`stats-work-trend-${each.change.trend}`)}
                    <small>
                      {leftToRight(`${formatPr(each.change.earlier)} → ${formatPr(each.change.later)}`)}
                    </small>
                  </span>
                ) : (
                  "–"
                )}
              </td>
            </tr>
          ))}
        </tbody>
        {rest !== null && (
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {t("stats-work-rest")}
              </th>
              <td>
                <b>{formatPr(rest)}</b>
              </td>
              <td />
            </tr>
          </tfoot>
        )}
      </table>
      {worst.cost > 0 && !linkOf && (
        <Button kind="primary" icon="target" href={practiceOf(worst)}>
          {t("stats-work-practise", { kind: name(worst) })}
        </Button>
      )}
      <p class="muted small">{t(linkOf ? "players-kinds-what" : "stats-work-what")}</p>
    </>
  );
}
