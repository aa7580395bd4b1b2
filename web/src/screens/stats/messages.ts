import { defineMessages, plural } from "../../i18n";

export const messages = defineMessages({
  en: {
    title: "Statistics",
    rating: "Your rating",
    lastMatch: (change: string) => `${change} in your last match`,
    ratingGraph: (from: number, to: number) => `Graph of your rating, from ${from} to ${to}`,
    ratedCount: (count: number) =>
      count ? plural(count, "# rated match.", "# rated matches.") : "No rated match yet.",
    ratingWhat: "Matches against the computer and online count, unless you use a hint or the tutor.",
    pr: "Your PR",
    prWhat: "PR measures your mistakes, whatever the dice did. Lower is better: under 5 is world class.",
    prNone: "Review one of your matches from History to see yours.",
    prOver: (count: number) => plural(count, "in your last review", "over your last # reviews"),
    prGraph: (count: number) => `Graph of your PR in ${plural(count, "# match", "# matches")}`,
    byLevel: "Wins by level",
    wonOf: (won: number, played: number) => `won ${won} of ${played}`,
    unplayed: "not played",
    dice: "Are the dice fair?",
    diceNote: "Every roll, beside what chance predicts",
  },
  tr: {
    title: "İstatistikler",
    rating: "Puanın",
    lastMatch: (change) => `son maçında ${change}`,
    ratingGraph: (from, to) => `Puanının grafiği: başta ${from}, şimdi ${to}`,
    ratedCount: (count) => (count ? `${count} puanlı maç.` : "Henüz puanlı maçın yok."),
    ratingWhat: "İpucu ya da eğitmen kullanmadığın yapay zekâ maçları ve çevrim içi maçlar sayılır.",
    pr: "PR değerin",
    prWhat: "PR, zarlar ne gelirse gelsin hatalarını ölçer. Düşük olması iyidir: 5'in altı dünya klasıdır.",
    prNone: "Kendininkini görmek için Geçmiş'ten bir maçını incele.",
    prOver: (count) => (count === 1 ? "son incelemende" : `son ${count} incelemende`),
    prGraph: (count) => `${count} maçtaki PR değerinin grafiği`,
    byLevel: "Seviyeye göre galibiyetler",
    wonOf: (won, played) => `${played} maçta ${won} galibiyet`,
    unplayed: "oynanmadı",
    dice: "Zarlar adil mi?",
    diceNote: "Her atış, olasılığın öngördüğüyle yan yana",
  },
  el: {
    title: "Στατιστικά",
    rating: "Η βαθμολογία σου",
    lastMatch: (change) => `${change} στον τελευταίο αγώνα`,
    ratingGraph: (from, to) => `Γράφημα της βαθμολογίας σου, από ${from} σε ${to}`,
    ratedCount: (count) =>
      count
        ? plural(count, "# βαθμολογημένος αγώνας.", "# βαθμολογημένοι αγώνες.")
        : "Κανένας βαθμολογημένος αγώνας ακόμα.",
    ratingWhat:
      "Μετρούν οι αγώνες με τον υπολογιστή και οι online, αν δεν πάρεις συμβουλή ή βοήθεια δασκάλου.",
    pr: "Το PR σου",
    prWhat:
      "Το PR μετρά τα λάθη σου, ό,τι κι αν έφεραν τα ζάρια. Όσο μικρότερο, τόσο καλύτερα: κάτω από 5 είναι παγκόσμια κλάση.",
    prNone: "Κάνε ανασκόπηση ενός αγώνα σου από το Ιστορικό για να δεις το δικό σου.",
    prOver: (count) => plural(count, "στην τελευταία ανασκόπηση", "στις τελευταίες # ανασκοπήσεις"),
    prGraph: (count) => `Γράφημα του PR σου σε ${plural(count, "# αγώνα", "# αγώνες")}`,
    byLevel: "Νίκες ανά επίπεδο",
    wonOf: (won, played) => `${plural(won, "# νίκη", "# νίκες")} σε ${played}`,
    unplayed: "δεν έπαιξες",
    dice: "Είναι τίμια τα ζάρια;",
    diceNote: "Κάθε ζαριά, δίπλα σε ό,τι προβλέπει η τύχη",
  },
});
