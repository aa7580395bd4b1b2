/** The tutor: a look at each decision before it is committed. */

import { messages } from "../coach/messages";
import type { Judgement } from "../coach/types";
import { formatEquity, reasonText } from "../coach/wording";
import { translate } from "../i18n";
import { readRecord } from "../store/matches";
import { request } from "../worker/client";
import { Narrator } from "./narrator";
import type { Command, Warning } from "./types";

const blunderIn = request<{ record: string; command: Command }, Judgement | null>("review.tutor");

/** A warning if `command` would be a blunder. It says why, and leaves the better play to be found. */
export async function checkWithTutor(record: string, command: Command): Promise<Warning | null> {
  const blunder = await blunderIn({ record, command });
  if (!blunder) return null;
  const match = readRecord(record);
  return {
    describe() {
      const cost = formatEquity(-blunder.options[blunder.chosen].loss, 2);
      const why = reasonText(new Narrator(match), blunder);
      return `${translate(messages).grades.blunder} (${cost}). ${why}`;
    },
  };
}
