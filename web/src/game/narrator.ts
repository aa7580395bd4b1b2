/** Puts the match into words: for the status line, the move list and screen readers. */

import { other, placeFor } from "../board/places";
import { BAR, OFF, type Side, type Step } from "../board/types";
import { language, translate } from "../i18n";
import { playerName, words } from "../i18n/words";
import { settings } from "../store/settings";
import { diceCall } from "./calls";
import { messages, type Who } from "./messages";
import type { TableState } from "./session";
import type { Result, Roll, TableEvent, TableView } from "./types";

export class Narrator {
  readonly #t = translate(messages);

  constructor(private readonly match: TableState["match"]) {}

  who(side: Side): Who {
    const { me, names, seats } = this.match;
    const computer = seats[side] === "computer" && !names[side];
    return { name: playerName(this.match, side), you: side === me, computer };
  }

  /** A place of `side`'s by the number that the board shows while that side moves. */
  place(side: Side, place: number): string {
    if (place === BAR) return this.#t.bar;
    if (place === OFF) return this.#t.off;
    const counter = settings.value.numbers === "mine" ? (this.match.me ?? side) : "coral";
    return String(placeFor(counter, { side, place }));
  }

  /** A play's usual notation, renumbered to agree with the board. */
  play(side: Side, text: string): string {
    return text.replace(/\(\d\)|\d+|bar|off/g, (part) => {
      if (part.startsWith("(")) return part;
      return this.place(side, part === "bar" ? BAR : part === "off" ? OFF : Number(part));
    });
  }

  roll(dice: Roll): string {
    const call = settings.value.diceCalls && diceCall(dice, language());
    return dice.join("–") + (call ? ` (${call})` : "");
  }

  /** Such as "Gammon 2 × cube 4 = 8". */
  arithmetic({ win, value, cube, points }: Result): string {
    const t = this.#t;
    // A match file can award points that no kind of win adds up to.
    if (win === "single" && value !== 1) return translate(words).points(points);
    // Where a gammon or a backgammon counts for less, it is named for what it counts.
    const name = t.wins[value === 1 ? "single" : value === 2 ? "gammon" : win];
    if (!this.match.format.cube) return `${name} = ${translate(words).points(points)}`;
    return `${name} ${value} × ${t.cube} ${cube} = ${points}`;
  }

  headline(winner: Side, matchOver: boolean): string {
    const { wonGame, wonMatch } = this.#t.says;
    return (matchOver && this.match.format.style !== "single" ? wonMatch : wonGame)(this.who(winner));
  }

  /** What is going on, in one line. */
  status(view: TableView): string {
    const { status, says } = this.#t;
    const { actor, roll, last, allowed } = view;
    if (view.phase === "opening") return status.opening;
    if (!actor) return "";
    const who = this.who(actor);
    if (view.phase === "roll") {
      if (!last || !allowed.length || !this.match.me) return status.turn(who);
      const play = last.text
        ? this.play(last.side, last.text).replaceAll(" ", ", ")
        : status.noMove.slice(0, -1);
      return `${last.dice.join("–")}: ${play}. ${status.turn(who)}`;
    }
    if (allowed.includes("take")) return says.doubled(this.who(other(actor)), 2 * view.stake);
    if (allowed.includes("accept")) return status.answer;
    if (view.phase !== "move" || !roll) return allowed.length ? "" : status.deciding(who);
    const rolled = says.rolled(who, this.roll(roll));
    return allowed.length ? `${rolled} ${this.toPlay(view)}` : rolled;
  }

  /** The resignation that a person at this screen must answer, if there is one. */
  offer({ actor, allowed, offer }: TableView): string | null {
    if (!actor || !offer || !allowed.includes("accept")) return null;
    return this.#t.says.offers(this.who(other(actor)), translate(words).points(offer.points));
  }

  /** What is worth a moment's note over the board: the things that are easily missed. */
  remark(event: TableEvent, view: TableView): string | null {
    if (event.type === "newGame") return view.crawford ? this.#t.crawfordNext : null;
    if (event.type === "firstRoll" || event.side === this.match.me) return null;
    if (event.type === "doubled" && view.allowed.includes("take")) {
      return this.#t.says.takeOrDrop(translate(words).points(view.stake));
    }
    return event.type === "took" || event.type === "refused" ? this.event(event) : null;
  }

  /** An event as a sentence, or null if it needs none. */
  event(event: TableEvent): string | null {
    const { says } = this.#t;
    if (event.type === "newGame") return `${this.#t.game(event.game)}.`;
    if (event.type === "firstRoll") return this.#firstRoll(event.coral, event.green);
    const who = this.who(event.side);
    const byHand = this.match.seats[event.side] === "human";
    switch (event.type) {
      case "rolled":
        return says.rolled(who, this.roll(event.dice));
      case "moved":
        return byHand ? `${this.#step(event.side, event)}.` : null;
      case "undone":
        return says.undone;
      case "passed":
        return says.passed(who);
      case "played":
        if (byHand || !event.text) return null;
        return says.played(who, event.steps.map((step) => this.#step(event.side, step)).join("; "));
      case "doubled":
        return says.doubled(who, event.value);
      case "won":
        return `${this.headline(event.side, event.matchOver)}. ${this.arithmetic(event)}.`;
      default:
        return says[event.type](who);
    }
  }

  /** What is left of the roll, once that is not plain from the dice. */
  toPlay({ diceLeft, steps }: TableView): string {
    const { status } = this.#t;
    if (!diceLeft.length) return steps.length ? status.done : status.noMove;
    if (diceLeft[0] === diceLeft[1]) return status.playMany(diceLeft.length, diceLeft[0]);
    return diceLeft.length === 1 ? status.play(String(diceLeft[0])) : "";
  }

  #step(side: Side, { source, target, hit }: Step): string {
    return this.#t.says.step(this.place(side, source), this.place(side, target), hit);
  }

  #firstRoll(coral: number, green: number): string {
    const { says } = this.#t;
    const thrown = says.firstRoll(this.who("coral").name, coral, this.who("green").name, green);
    return `${thrown} ${coral === green ? says.tie : says.starts(this.who(coral > green ? "coral" : "green"))}`;
  }
}
