import { useState } from "preact/hooks";
import type { ScreenProps } from "../../app/router";
import { SIDES } from "../../board/places";
import { lastChoices, MAX_NAME, type MatchOptions, startMatch } from "../../game/start";
import { useMessages } from "../../i18n";
import { words } from "../../i18n/words";
import { LEVELS } from "../../store/matches";
import { Button, Card, Checker, Icon, Screen, Segmented, TextField } from "../../ui";
import { SeatingField } from "../settings/SettingsForm";
import { FormatFields } from "./FormatFields";
import { messages } from "./messages";
import "./new.css";

const OPPONENTS = ["computer", "person"] as const;

export default function NewMatch({ query }: ScreenProps) {
  const t = useMessages(messages);
  const w = useMessages(words);
  const [options, setOptions] = useState<MatchOptions>(() => ({
    ...lastChoices.value,
    opponent: OPPONENTS.find((name) => name === query.get("opponent")) ?? lastChoices.value.opponent,
  }));
  const choose = (changes: Partial<MatchOptions>) => setOptions((before) => ({ ...before, ...changes }));
  const alone = options.opponent === "computer";

  function start(): void {
    lastChoices.update(options);
    startMatch({ ...options, colour: alone ? options.colour : "coral" }, { replace: true });
  }

  const name = (key: "name" | "friend", label: string, placeholder?: string) => (
    <TextField
      {...{ label, placeholder }}
      value={options[key]}
      maxLength={MAX_NAME}
      autocapitalize="words"
      onChange={(text) => choose({ [key]: text })}
    />
  );

  return (
    <Screen
      class="new-match"
      title={t.title}
      footer={
        <Button kind="primary" large onClick={start}>
          {t.start}
        </Button>
      }
    >
      <Card>
        <Segmented
          label={t.opponent}
          value={options.opponent}
          options={OPPONENTS.map((value) => ({
            value,
            label: (
              <>
                <Icon name={value === "computer" ? "computer" : "people"} />
                {value === "computer" ? w.computer : t.person}
              </>
            ),
          }))}
          onChange={(opponent) => choose({ opponent })}
        />
        {alone ? (
          <Segmented
            class="new-levels"
            label={t.level}
            note={`${t.levels[options.level]} ${t.fairDice}`}
            columns={3}
            value={options.level}
            options={LEVELS.map((value) => ({ value, label: w.levels[value] }))}
            onChange={(level) => choose({ level })}
          />
        ) : (
          <SeatingField />
        )}
      </Card>
      <Card>
        <FormatFields value={options} onChange={choose} />
      </Card>
      <Card class="new-players">
        {alone ? (
          <>
            <Segmented
              label={t.colour}
              value={options.colour}
              options={SIDES.map((value) => ({
                value,
                label: (
                  <>
                    <Checker side={value} />
                    {w.sides[value]}
                  </>
                ),
              }))}
              onChange={(colour) => choose({ colour })}
            />
            {name("name", t.name, w.you)}
          </>
        ) : (
          <>
            {name("name", w.sides.coral, t.anyName)}
            {name("friend", w.sides.green, t.anyName)}
          </>
        )}
      </Card>
    </Screen>
  );
}
