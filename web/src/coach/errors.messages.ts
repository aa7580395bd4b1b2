import { defineMessages } from "../i18n";

/** Why a position cannot be read, edited or set as a puzzle. */
export const positionErrors = defineMessages({
  en: {
    "no-id": "There is no XGID or GNU Backgammon ID in that.",
    "none-left": "All 15 are on the board already. Move or remove one.",
    "no-decision": "There is nothing to decide in this position: no play to make, and no cube to turn.",
  },
  tr: {
    "no-id": "Bunun içinde XGID ya da GNU Backgammon kimliği yok.",
    "none-left": "15 pulun hepsi tahtada. Birini taşı ya da kaldır.",
    "no-decision": "Bu konumda verilecek karar yok: ne oynanacak hamle var ne de katlanacak küp.",
  },
  el: {
    "no-id": "Δεν υπάρχει XGID ή κωδικός GNU Backgammon σε αυτό.",
    "none-left": "Και τα 15 πούλια είναι ήδη στο ταμπλό. Μετακίνησε ή αφαίρεσε ένα.",
    "no-decision": "Εδώ δεν υπάρχει απόφαση: ούτε κίνηση να παιχτεί ούτε κύβος να γυρίσει.",
  },
});
