import type { ComponentChildren } from "preact";
import type { Catalogue } from "../../i18n";
import type { ErrorMessages } from "../../i18n/errors";
import type { EmbedOptions } from "../options";

export interface Opening extends EmbedOptions {
  /** What `src` names, if the mode has a use for it. */
  file: Blob;
  /** Give up the game, and show why. */
  fail(error: unknown): void;
}

/** What each file here exports. */
export interface Mode {
  /** What to show in place of the cover. Rejects if the position or the file will not do. */
  open(opening: Opening): Promise<ComponentChildren>;
  /** The words for this mode's own errors. */
  errors?: Catalogue<ErrorMessages>;
}
