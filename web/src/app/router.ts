/** Addresses look like `#/replay/k3x9?move=12`: a screen's folder, its arguments and a query. */

import { Observable } from "./observable";

export interface Route {
  screen: string;
  args: readonly string[];
  query: URLSearchParams;
}

/** What every screen's default export is given. */
export type ScreenProps = Omit<Route, "screen">;

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function readAddress(): Route {
  const [path, ...query] = location.hash.slice(1).split("?");
  const [screen = "home", ...args] = path.split("/").filter(Boolean).map(decode);
  return { screen, args, query: new URLSearchParams(query.join("?")) };
}

/** How many of our own entries lie behind this one in the browser's history. */
let depth = 0;

export const route = new Observable<Route>(readAddress());

/** Go to a path such as `/history`. With `replace`, Back will skip the screen being left. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState({ depth }, "", `#${path}`);
  else history.pushState({ depth: ++depth }, "", `#${path}`);
  route.set(readAddress());
}

/** Return to the screen before this one, or to `fallback` if the visit began here. */
export function back(fallback = "/"): void {
  if (depth > 0) history.back();
  else navigate(fallback, { replace: true });
}

/** Unwind to the first screen, so that Back from there leaves the site. */
export function goHome(): void {
  if (depth === 0) {
    navigate("/", { replace: true });
    return;
  }
  homeward = true;
  history.go(-Math.min(depth, history.length - 1));
}

let homeward = false;

function arrive(): void {
  // A plain link makes an entry with no state, one step deeper than the last.
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "", homeward ? "#/" : undefined);
  homeward = false;
  route.set(readAddress());
}

export function startRouter(): void {
  depth = history.state?.depth ?? 0;
  history.replaceState({ depth }, "");
  addEventListener("popstate", arrive);
}
