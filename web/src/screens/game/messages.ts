import { defineMessages } from "../../i18n";

export const messages = defineMessages({
  en: {
    missing: "Match not found",
    missingWhy: "This match is not on this device, or its record could not be read.",
  },
  tr: {
    missing: "Maç bulunamadı",
    missingWhy: "Bu maç bu cihazda yok ya da kaydı okunamadı.",
  },
  el: {
    missing: "Ο αγώνας δεν βρέθηκε",
    missingWhy: "Ο αγώνας δεν υπάρχει σε αυτή τη συσκευή ή το αρχείο του δεν διαβάζεται.",
  },
});
