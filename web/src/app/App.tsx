import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import Home from "../features/home";
import { t, useWords, withAllWords } from "../i18n";
import { useAnswer } from "../lib/lifetime";
import { useObservable } from "../lib/observable";
import { goHome, route, type ScreenProps } from "../lib/router";
import { runtime } from "../python/client";
import { refetch } from "../python/refetch";
import { Shell } from "../shell/Shell";
import { Button, Empty, Screen } from "../ui";
import type { Entry } from "../ui/entry";
import { Places } from "./Places";

type ScreenComponent = ComponentType<ScreenProps>;

/** By the first word of its address. People keep addresses, so none may change. */
const SCREENS: Record<string, () => Promise<{ default: ScreenComponent }>> = {
  analysis: () => import("../features/analysis"),
  daily: () => import("../features/daily"),
  dice: () => import("../features/dice"),
  drills: () => import("../features/drills"),
  embed: () => import("../embed/snippet"),
  friend: () => import("../features/online/friends/Friend"),
  friends: () => import("../features/online/Friends"),
  game: () => import("../features/play/Game"),
  history: () => import("../features/history"),
  invite: () => import("../features/online/friends/Invite"),
  learn: () => import("../features/learn"),
  new: () => import("../features/play/NewMatch"),
  online: () => import("../features/online"),
  positions: () => import("../features/positions"),
  post: () => import("../features/online/friends/Post"),
  practice: () => import("../features/practice"),
  record: () => import("../features/record"),
  replay: () => import("../features/review/ReplayScreen"),
  review: () => import("../features/review/ReviewScreen"),
  rules: () => import("../features/rules"),
  search: () => import("../features/positions/search"),
  settings: () => import("../features/settings"),
  shared: () => import("../features/history/Shared"),
  stats: () => import("../features/stats"),
  unhurried: () => import("../features/online/friends/Unhurried"),
};

const entries = Object.values(
  import.meta.glob<Entry>("../features/*/entry.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);
const loaded = new Map<string, ScreenComponent>([["home", () => <Home entries={entries} />]]);

export async function loadScreen(name: string): Promise<void> {
  if (loaded.has(name)) return;
  loaded.set(name, Object.hasOwn(SCREENS, name) ? (await withAllWords(SCREENS[name]())).default : NotFound);
}

function NotFound() {
  return (
    <Screen title={t("app-not-found")}>
      <Empty icon="help" text={t("app-not-found-why")}>
        <Button kind="primary" onClick={goHome}>
          {t("app-home")}
        </Button>
      </Empty>
    </Screen>
  );
}

async function reloadPastCache(): Promise<void> {
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  await refetch(...fetched.filter((url) => /\.(js|css)$/.test(url)));
  location.reload();
}

function Broken() {
  return (
    <Screen title={t("app-broken")}>
      <Empty icon="warning" text={t("app-broken-why")}>
        <Button kind="primary" onClick={reloadPastCache}>
          {t("app-reload")}
        </Button>
      </Empty>
    </Screen>
  );
}

function CurrentScreen({ name, ...props }: ScreenProps & { name: string }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const { error } = useAnswer(() => loadScreen(name), [name]);
  if (crash || error) return <Broken />;
  const Component = loaded.get(name);
  return Component ? <Component {...props} /> : null;
}

export function App() {
  useWords();
  const at = useObservable(route);
  const { screen, args, query } = at;
  // Once Python is in, fetch the table too, so that Play opens at once.
  useEffect(
    () => runtime.subscribe(({ phase }) => phase === "ready" && loadScreen("game").catch(() => {})),
    [],
  );
  return (
    <Shell>
      <Places at={at}>
        <CurrentScreen key={[screen, ...args].join("/")} name={screen} args={args} query={query} />
      </Places>
    </Shell>
  );
}
