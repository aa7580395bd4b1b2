import type { Command, Warning } from "./types";

export async function checkWithTutor(_record: string, _command: Command): Promise<Warning | null> {
  return null;
}
