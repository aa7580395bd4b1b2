/** The table's menu, and the sheets that it opens. The game stays where it is behind them. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { describeError } from "../i18n/errors";
import { formatName } from "../i18n/words";
import { useAnswer } from "../lib/lifetime";
import type { Narrator } from "../narrator/narrator";
import { ask } from "../python/client";
import { HouseRules } from "../setup/FormatFields";
import { SettingsForm } from "../setup/SettingsForm";
import { settings, useSettings } from "../store/settings";
import { Checker, Empty, Notice, Progress, Row, Sheet } from "../ui";
import { toggleFullScreen } from "./controls/device";
import type { Prompts } from "./controls/usePrompts";
import type { Session, TableState } from "./session/session";

interface MenuProps {
  session: Session;
  state: TableState;
  prompts: Prompts;
  narrator: Narrator;
  onClose: () => void;
  /** More rows, at the end. */
  children?: ComponentChildren;
}

function MoveList({ record, narrator }: { record: string; narrator: Narrator }) {
  const { value: games, error } = useAnswer((signal) => ask("table.moves", { record }, { signal }), [record]);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const body = end.current?.parentElement;
    body?.scrollTo(0, body.scrollHeight);
  }, [games]);

  if (error) return <Notice tone="error">{describeError(error)}</Notice>;
  if (!games) return <Progress label={t("table-menu-moves")} hideLabel />;
  if (!games[0]?.events.length) return <Empty icon="list" text={t("table-menu-no-moves")} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={end} class="move-list" tabIndex={0}>
      {games.map(({ variant, events }, game) => (
        <section key={game}>
          <h3>{narrator.in(variant).game(game + 1)}</h3>
          <ol>
            {events.map((event, index) => (
              <li key={index}>
                {"side" in event && <Checker side={event.side} />}
                {event.type === "played" ? (
                  <>
                    <span class="sr-only">{narrator.who(event.side).name}</span>
                    <b>{event.roll.join("–")}</b>{" "}
                    {narrator.in(variant).play(event.side, event.notation) || t("table-status-no-move")}
                  </>
                ) : (
                  <i>{narrator.event(event)}</i>
                )}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function Menu({
  session,
  state: { match, view, paused },
  prompts,
  narrator,
  onClose,
  children,
}: MenuProps) {
  const { sound } = useSettings();
  const [page, setPage] = useState<"moves" | "settings" | "resign" | null>(null);
  const closing = (run: () => unknown) => () => {
    onClose();
    run();
  };

  if (page === "moves" || page === "settings") {
    return (
      <Sheet key={page} title={t(`table-menu-${page}`)} onClose={onClose}>
        {page === "moves" ? <MoveList record={session.record} narrator={narrator} /> : <SettingsForm />}
      </Sheet>
    );
  }
  if (page === "resign") {
    const who = !match.me && view?.actor ? `${narrator.who(view.actor).name}: ` : "";
    return (
      <Sheet key={page} class="menu" title={who + t("table-resign-title")} onClose={onClose}>
        {view?.resignations.map((offer, index, all) => (
          <Row
            key={offer.win}
            icon="flag"
            title={`${narrator.lossName(offer.win)} · ${t("points", { count: offer.points })}`}
            note={index === all.length - 1 ? t("table-resign-certain") : t("table-resign-offer")}
            onClick={closing(() => prompts.decide({ type: "resign", win: offer.win }))}
          />
        ))}
      </Sheet>
    );
  }
  return (
    <Sheet class="menu" title={formatName(match.format)} onClose={onClose}>
      <HouseRules format={match.format} />
      <Row
        icon="list"
        title={t("table-menu-moves")}
        disabled={!view || paused}
        onClick={() => setPage("moves")}
      />
      <Row icon="settings" title={t("table-menu-settings")} onClick={() => setPage("settings")} />
      <Row
        icon={sound ? "mute" : "sound"}
        title={sound ? t("table-menu-mute") : t("table-menu-unmute")}
        onClick={() => settings.update({ sound: !sound })}
      />
      {document.fullscreenEnabled && (
        <Row
          icon="expand"
          title={document.fullscreenElement ? t("table-menu-exit-full-screen") : t("table-menu-full-screen")}
          onClick={closing(toggleFullScreen)}
        />
      )}
      <Row
        icon="flag"
        title={t("table-menu-resign")}
        disabled={!prompts.may("resign")}
        onClick={() => setPage("resign")}
      />
      {/* biome-ignore lint/a11y: it only hears the clicks of the buttons inside */}
      <div class="menu-more" onClick={onClose}>
        {children}
      </div>
    </Sheet>
  );
}
