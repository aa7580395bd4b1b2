import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { navigate, type ScreenProps, supersede } from "../../lib/router";
import { SIDES } from "../../model";
import { FormatFields } from "../../setup/FormatFields";
import { SeatingField } from "../../setup/SettingsForm";
import { prepareMatch } from "../../setup/start";
import { choicesFor, MAX_NAME, type MatchOptions, rememberChoices } from "../../store/choices";
import { Button, Card, Checker, Screen, Segmented, Switch, TextField } from "../../ui";
import { Ladder } from "./Ladder";
import { Tally } from "./Tally";
import "./new.css";

export default function NewMatch({ query }: ScreenProps) {
  const [chosen, setChosen] = useState<Partial<MatchOptions>>({});
  const opponent = query.get("opponent") === "person" ? "person" : "computer";
  const options = { ...choicesFor(opponent), ...chosen };
  const choose = (changes: Partial<MatchOptions>) => setChosen((before) => ({ ...before, ...changes }));
  const alone = opponent === "computer";

  function start(): void {
    rememberChoices(options);
    const path = prepareMatch({ ...options, colour: alone ? options.colour : "coral" });
    // Back from the new table should find neither this form nor the table that it replaces.
    if (query.get("from") === "table") supersede(path);
    else navigate(path, { replace: true });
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

  const colour = (
    <Segmented
      label={t("new-colour")}
      value={options.colour}
      options={SIDES.map((value) => ({
        value,
        label: (
          <>
            <Checker side={value} />
            {t(`side-${value}`)}
          </>
        ),
      }))}
      onChange={(colour) => choose({ colour })}
    />
  );

  return (
    <Screen
      class="new-match"
      title={alone ? t("new-title") : t("new-person")}
      parent={alone ? "/" : "/friends"}
      footer={
        <Button kind="primary" large onClick={start}>
          {t("new-start")}
        </Button>
      }
    >
      <Card>
        {alone ? (
          <Ladder format={options} level={options.level} onChoose={(level) => choose({ level })} />
        ) : (
          <>
            <div class="new-players">
              {name("name", t("side-coral"), t("new-any-name"))}
              {name("friend", t("side-green"), t("new-any-name"))}
            </div>
            <Tally names={{ coral: options.name, green: options.friend }} />
            <SeatingField />
          </>
        )}
      </Card>
      <Card>
        <FormatFields value={options} onChange={choose}>
          <Switch
            label={t("club-real-dice")}
            note={options.realDice && t("club-real-dice-note")}
            value={!!options.realDice}
            onChange={(realDice) => choose({ realDice })}
          />
          {alone && colour}
          {alone && name("name", t("new-name"), t("you"))}
        </FormatFields>
      </Card>
    </Screen>
  );
}
