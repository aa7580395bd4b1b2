import { type Catalogue, defineMessages } from "../i18n";
import type { ErrorMessages } from "../i18n/errors";

export const messages = defineMessages({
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

/** Why a position cannot be read, edited or set as a puzzle. In English, Python's words name an ID's bad field. */
export const positionErrors: Catalogue<ErrorMessages> = {
  en: messages.en,
  tr: {
    ...messages.tr,
    "bad-xgid": "Bu XGID eksik ya da bozuk. Tamamını yeniden kopyala.",
    "bad-gnu-id": "Bu GNU Backgammon kimliği eksik ya da bozuk. Tamamını yeniden kopyala.",
  },
  el: {
    ...messages.el,
    "bad-xgid": "Αυτό το XGID είναι ελλιπές ή αλλοιωμένο. Αντίγραψέ το ξανά ολόκληρο.",
    "bad-gnu-id": "Αυτός ο κωδικός GNU Backgammon είναι ελλιπής ή αλλοιωμένος. Αντίγραψέ τον ξανά ολόκληρο.",
  },
};
