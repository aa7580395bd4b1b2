import { useMessages } from "../../i18n";
import { Button, Screen } from "../../ui";
import { messages } from "./messages";
import { SettingsForm } from "./SettingsForm";

export default function SettingsScreen() {
  const t = useMessages(messages);
  return (
    <Screen title={t.title} layout="wide">
      <SettingsForm preview />
      <Button kind="quiet" icon="info" href="./licences.txt">
        {t.licences}
      </Button>
    </Screen>
  );
}
