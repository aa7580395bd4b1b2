import { goHome } from "../../app/router";
import { messages as tableMessages } from "../../game/messages";
import { useMessages } from "../../i18n";
import { DiceVerified } from "../../online/DiceVerified";
import { loadMatch } from "../../store/matches";
import { Button } from "../../ui";
import type { RoomProps } from "./Match";
import { messages } from "./room.messages";

/** Under the result: why it ended, the check of the dice as History has them, and what next. */
export function Afterwards({ room, name, order, matchId }: RoomProps & { matchId: string }) {
  const t = useMessages(messages);
  const { buttons } = useMessages(tableMessages);
  const { outcome, rematch, present } = room;
  if (!outcome) return <p class="online-remark muted small">{t.confirming}</p>;

  const stored = loadMatch(matchId);
  const won = outcome.winner === room.side;
  const why =
    outcome.how === "given-up" || outcome.how === "claimed" ? t.ended[outcome.how](name, won) : null;
  const wish = rematch.ours ? t.waitingFor(name) : rematch.theirs ? t.wantsRematch(name) : null;
  const mayAsk = present && !rematch.ours;
  return (
    <>
      <div class="online-remark small">
        {why && <p class="muted">{why}</p>}
        {stored && <DiceVerified record={stored.record} />}
        <p role="status">{present ? wish : (!why || rematch.ours) && t.hasLeft(name)}</p>
      </div>
      {present && (
        <Button kind="primary" aria-disabled={!mayAsk} onClick={() => mayAsk && order({ type: "rematch" })}>
          {buttons.rematch}
        </Button>
      )}
      {stored && <Button href={`#/review/${matchId}`}>{buttons.review}</Button>}
      <Button kind={present ? "plain" : "primary"} onClick={goHome}>
        {buttons.leave}
      </Button>
    </>
  );
}
