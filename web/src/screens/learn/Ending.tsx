/** Where a finished lesson leads: to the next one or, at the end of a course, into a game. */

import { back, navigate } from "../../app/router";
import { startMatch } from "../../game/start";
import { useMessages } from "../../i18n";
import { Button, IconButton } from "../../ui";
import { messages } from "./messages";
import type { Heading } from "./requests";

export function Ending({ name, headings }: { name: string; headings: Heading[] }) {
  const t = useMessages(messages);
  const at = headings.findIndex((heading) => heading.name === name);
  const { course } = headings[at];
  const next = headings[at + 1]?.course === course ? headings[at + 1] : null;
  return (
    <>
      <IconButton icon="list" label={t.allLessons} onClick={() => back("/learn")} />
      {next ? (
        <Button kind="primary" onClick={() => navigate(`/learn/${next.name}`, { replace: true })}>
          {t.nextLesson}
        </Button>
      ) : course === "beginner" ? (
        <Button
          kind="primary"
          icon="dice"
          onClick={() =>
            startMatch({ level: "beginner", style: "single", colour: "coral" }, { replace: true })
          }
        >
          {t.firstGame}
        </Button>
      ) : (
        <Button kind="primary" icon="dice" onClick={() => navigate("/new", { replace: true })}>
          {t.playMatch}
        </Button>
      )}
    </>
  );
}
