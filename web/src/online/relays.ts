/** Which relays to use: the site's own, or public ones once the player has agreed to them. */

import { isObject } from "../store/documents";
import { onlineChoices } from "./choices";

/** An odd number, since a claim is rated only while most of them can be reached. */
export const PUBLIC_RELAYS: readonly string[] = [
  "wss://broker.emqx.io:8084/mqtt",
  "wss://broker.hivemq.com:8884/mqtt",
  "wss://test.mosquitto.org:8081/mqtt",
];

export const hasConsent = (): boolean => onlineChoices.value.consent === PUBLIC_RELAYS.join(" ");

export function setConsent(given: boolean): void {
  onlineChoices.update({ consent: given ? PUBLIC_RELAYS.join(" ") : "" });
}

export type ConfigProblem = "offline" | "config" | "insecure";

function addressOf(entry: unknown): URL {
  if (typeof entry !== "string") throw new Error("not an address");
  const url = new URL(entry.replace("{host}", location.hostname));
  if (url.protocol !== "ws:" && url.protocol !== "wss:") throw new Error("not a WebSocket address");
  return url;
}

/** The relays that the site's config.json names. None, if there is no such file. */
export async function siteRelays(): Promise<readonly string[] | ConfigProblem> {
  const response = await fetch("./config.json", { cache: "no-store" }).catch(() => null);
  if (!response || response.status >= 500) return "offline";
  if (!response.ok) return [];
  try {
    const config: unknown = await response.json();
    const named = isObject(config) ? (config.relays ?? []) : null;
    if (!Array.isArray(named)) return "config";
    const urls = named.map(addressOf);
    const blocked = location.protocol === "https:" && urls.some((url) => url.protocol === "ws:");
    return blocked ? "insecure" : [...new Set(urls.map(String))];
  } catch {
    return "config";
  }
}
