import { defineMessages } from "../i18n";

export const messages = defineMessages({
  en: {
    ready: "Ready to play offline",
    update: "A new version is ready.",
    "update-blocked": "Close Tavla's other tabs first.",
    apply: "Update",
  },
  tr: {
    ready: "Çevrimdışı oynamaya hazır",
    update: "Yeni sürüm hazır.",
    "update-blocked": "Önce Tavla'nın diğer sekmelerini kapat.",
    apply: "Güncelle",
  },
  el: {
    ready: "Έτοιμο για παιχνίδι χωρίς σύνδεση",
    update: "Μια νέα έκδοση είναι έτοιμη.",
    "update-blocked": "Κλείσε πρώτα τις άλλες καρτέλες του Tavla.",
    apply: "Ενημέρωση",
  },
});
