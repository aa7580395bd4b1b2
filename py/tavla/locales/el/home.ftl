place-play = Παίξε
place-friends = Φίλοι
place-learn = Μάθε
place-games = Αγώνες
place-two-note = Παίξτε με τη σειρά σε αυτή τη συσκευή
place-online = Online
place-online-note = Παίξε ζωντανά: σε δωμάτιο ή με κάποιον άγνωστο

entry-storage-full = Ο χώρος σχεδόν γέμισε
entry-storage-full-note = Κράτησε αντίγραφο των αγώνων σου
entry-newcomer = Πρώτη φορά στο τάβλι;
entry-newcomer-note = Μάθε το σε ένα τέταρτο
entry-online-return = Επιστροφή στον διαδικτυακό αγώνα
entry-online-room = Επιστροφή στο δωμάτιό σου
entry-friend = Φίλος
entry-unhurried-your-turn = Η σειρά σου
entry-unhurried-invited = Έχεις πρόσκληση
entry-unhurried-waiting = Παίζει ο άλλος
entry-unhurried-unsent = Δεν στάλθηκε ακόμη
entry-unhurried-unsure = Συγχρονίζεται
entry-unhurried-over = Δες το αποτέλεσμα
entry-unread =
    { $count ->
        [one] Ένα νέο μήνυμα
       *[other] { $count } νέα μηνύματα
    }
entry-waiting = Σε περιμένουν { $count } πράγματα
entry-embed = Βάλ' το στη σελίδα σου
entry-embed-note = Ένα παιχνίδι ή ένας γρίφος, για ιστολόγιο ή σελίδα συλλόγου

offline-ready = Έτοιμο για παιχνίδι χωρίς σύνδεση
offline-update = Μια νέα έκδοση είναι έτοιμη.
offline-update-blocked = Κλείσε πρώτα τις άλλες καρτέλες του Tavla.
offline-apply = Ενημέρωση
offline-own-storage = Έπαιζες στο Safari; Για να φέρεις τους αγώνες σου, κράτησε εκεί αντίγραφο και επανάφερέ το εδώ.

backup-offer = Κράτησε αντίγραφο
backup-done = Το αντίγραφο είναι έτοιμο
backup-why = Ο περιηγητής μπορεί να σβήσει τους αγώνες σου.
backup-last = Τελευταίο αντίγραφο: { $date }.
backup-never = Κανένα αντίγραφο ακόμα.
backup-install = Εγκατάσταση
backup-install-how = Η εφαρμογή στην οθόνη Αφετηρίας κρατά τα δεδομένα της, αλλά ξεκινά άδεια. Κράτησε αντίγραφο, διάλεξε Κοινή χρήση και μετά Προσθήκη στην οθόνη Αφετηρίας, και κάνε επαναφορά από την ενότητα «Αγώνες» της εφαρμογής.
backup-first = Πρώτα αντίγραφο

home-tagline = Τάβλι: Πόρτες, Πλακωτό, Φεύγα
home-play = Παίξε
home-continue = Συνέχεια
home-new-match = Νέος αγώνας
home-new-match-note = Διάλεξε αντίπαλο και παιχνίδι
home-settings = Ρυθμίσεις
home-daily = Γρίφος
home-fresh = Νέος σήμερα
home-done = Λύθηκε
home-streak =
    { $days ->
        [one] { $days } μέρα στη σειρά
       *[other] { $days } μέρες στη σειρά
    }
home-practice = Εξάσκηση
home-practice-note = Τα δικά σου λάθη
home-due = { $count } για τώρα
