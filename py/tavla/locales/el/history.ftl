history-title = Ιστορικό
history-statistics = Στατιστικά
history-record = Καταγραφή
history-none = Οι αγώνες σου θα φυλάγονται εδώ, για να τους συνεχίζεις, να τους ξαναβλέπεις και να μαθαίνεις.
history-play = Παίξε έναν αγώνα
history-none-like-that = Κανένας αγώνας δεν ταιριάζει με αυτά τα φίλτρα.
history-show-all = Δείξε τους όλους
history-show-more = Περισσότεροι
history-filters = Φίλτρα
history-all = Όλα
history-by-status = Αποτέλεσμα
history-by-kind = Αντίπαλος
history-by-game = Παιχνίδι
history-by-style = Είδος
history-sort = Ταξινόμηση
history-reverse = Αντίστροφη σειρά
history-ascending = αύξουσα
history-descending = φθίνουσα
history-column-date = Ημερομηνία
history-column-players = Αντίπαλος
history-column-format = Αγώνας
history-column-result = Αποτέλεσμα
history-column-score = Σκορ
history-column-pr = PR

history-kind-computer = Υπολογιστής
history-kind-hotseat = Δύο παίκτες
history-kind-online = Online
history-kind-imported = Από αρχείο

history-status-unfinished = Ημιτελής
history-status-won = Νίκη
history-status-lost = Ήττα
history-status-disputed = Αμφισβητείται
history-status-finished = Τελείωσε
history-status-position = Θέση

history-menu-of = Περισσότερα: { $title }
history-rated = Με βαθμολογία
history-unrated = Χωρίς βαθμολογία
history-on-time = Τέλος χρόνου
history-forfeit-given-up =
    { $won ->
        [true] Έφυγε ο αντίπαλος
       *[false] Αποχώρησες
    }
history-forfeit-claimed =
    { $won ->
        [true] Άργησε ο αντίπαλος
       *[false] Άργησες
    }
history-forfeit-unknown =
    { $won ->
        [true] Νίκη στα χαρτιά
       *[false] Ήττα στα χαρτιά
    }
history-real-dice = Αληθινά ζάρια
history-recorded = Καταγραφή
history-correct = Διόρθωση της καταγραφής
history-resume = Συνέχισε
history-replay = Επανάληψη
history-review = Ανασκόπηση
history-delete = Διαγραφή
history-deleted = Ο αγώνας διαγράφηκε.
history-import = Εισαγωγή
history-import-title = Εισαγωγή αγώνων
history-import-what = Φέρε αρχεία .xg, .xgp, .mat, .txt ή .sgf έως 5 MB το καθένα, ή έναν φάκελο ή ένα .zip με τέτοια.
history-choose-folder = Διάλεξε φάκελο
history-reading-of = Ανάγνωση αρχείου { $number } από { $total }
history-stop = Διακοπή
history-analyse = Ανάλυση

history-total-added = Προστέθηκαν
history-total-updated = Ενημερώθηκαν
history-total-known = Υπήρχαν ήδη
history-total-failed = Δεν μπήκαν
history-total-untried = Δεν δοκιμάστηκαν
history-total-passed-over = Άλλα αρχεία, παραλείφθηκαν

history-shared = Αγώνας από σύνδεσμο
history-search = Αναζήτηση
history-review-all = Ανασκόπηση όλων
history-reviewing-of = Ανασκόπηση αγώνα { $number } από { $total }
history-this-is-me = Είμαι εγώ
history-this-is-me-what = Οι αγώνες από αρχείο με τα ονόματά σου, με κεφαλαία ή πεζά, μετρούν στα Στατιστικά και δίνουν ασκήσεις. Μένουν χωρίς βαθμολογία.
history-which-is-you = Ποιος από αυτούς είσαι εσύ;
history-both-me = Έχεις δηλώσει ως δικά σου και τα δύο ονόματα, { $one } και { $other }, οπότε οι μεταξύ τους αγώνες δεν μετρούν στο PR και στην Εξάσκηση.
history-i-am = Είμαι: { $name }
history-no-names = Φέρε μερικούς αγώνες, και οι παίκτες τους θα εμφανιστούν εδώ.
history-choose-files = Διάλεξε αρχεία
history-or-paste = Ή επικόλλησε έναν αγώνα ή τον σύνδεσμό του
history-import-text = Εισαγωγή του κειμένου
history-drop-here = Άφησέ το για εισαγωγή
history-reading = Ανάγνωση…
history-done = Εντάξει

history-news-added = Προστέθηκε στο ιστορικό σου.
history-news-updated = Αυτός ο αγώνας υπήρχε στο ιστορικό σου και τώρα ενημερώθηκε.
history-news-known = Αυτός ο αγώνας υπάρχει ήδη στο ιστορικό σου.

history-at = Παρτίδα { $game }, κίνηση { $move }

history-note-illegal-play = αντικανονική κίνηση· κρατήθηκε όπως παίχτηκε.
history-note-cut-short = οι κινήσεις από εδώ και πέρα δεν στέκουν· κρατήθηκε το αποτέλεσμα της παρτίδας.
history-note-score-differs = το σκορ δεν προκύπτει από την προηγούμενη παρτίδα· ισχύει του αρχείου.
history-note-winner-unclear = δεν φαίνεται ο νικητής· η παρτίδα δόθηκε σε όποιον προηγούνταν στην κούρσα.
history-note-left-out = το αρχείο συνεχίζει μετά το τέλος· τα υπόλοιπα παραλείφθηκαν.
history-note-forfeit = η εγκατάλειψη αυτής της παρτίδας δεν κρίνει τον αγώνα· κρατήθηκε ως αποχώρηση.
history-note-cube-set = ο κύβος ορίστηκε με το χέρι· η παρτίδα κρατήθηκε σαν να άρχισε με αυτόν.
history-note-unreadable = κάποιες λέξεις δεν διαβάζονται και παραλείφθηκαν.
history-note-unknown-encoding = Η κωδικοποίηση είναι άγνωστη, οπότε έλεγξε αυτά τα ονόματα:

history-reread = Αν είναι λάθος, διάβασέ τα ως
history-choose-script = Διάλεξε…

history-script-western = Δυτικής Ευρώπης
history-script-turkish = Τουρκικά
history-script-greek = Ελληνικά
history-script-central = Κεντρικής Ευρώπης
history-script-baltic = Βαλτικής
history-script-cyrillic = Κυριλλικά
history-script-hebrew = Εβραϊκά
history-script-arabic = Αραβικά ή Περσικά
history-script-japanese = Ιαπωνικά
history-script-korean = Κορεατικά
history-script-simplified = Απλοποιημένα Κινεζικά
history-script-traditional = Παραδοσιακά Κινεζικά
history-script-unicode = Unicode (UTF-8)

history-more-notes = και { $count } ακόμα
history-backup = Αντίγραφο
history-backup-title = Αντίγραφο και επαναφορά
history-backup-what = Οι αγώνες, οι ρυθμίσεις και η πρόοδός σου υπάρχουν μόνο σε αυτόν τον περιηγητή. Το αντίγραφο είναι ένα αρχείο με όλα. Η επαναφορά προσθέτει ό,τι λείπει και δεν σβήνει τίποτα.
history-back-up = Πλήρες αντίγραφο
history-restore = Επαναφορά από αντίγραφο
history-used = Χώρος σε χρήση: { $share }
history-restored = Έγινε επαναφορά. Νέοι αγώνες: { $added }. Υπήρχαν ήδη: { $known }.
history-brought-forward = Αγώνες που ενημερώθηκαν: { $count }.
history-set-aside = Στοιχεία που δεν διαβάστηκαν και μπήκαν ανέπαφα στην άκρη: { $count }.
history-nearly-full = Ο χώρος σχεδόν γέμισε. Κράτησε αντίγραφο και σβήσε παλιούς αγώνες· η βαθμολογία σου δεν αλλάζει.

file-error-no-games = Αυτό δεν είναι αγώνας: από τη γραμμή { $line } και μετά δεν υπάρχει γραμμή «Game 1».
file-error-no-length = Γραμμή { $line }: πριν από την πρώτη παρτίδα λείπει μια γραμμή όπως «5 point match».
file-error-no-scores = Γραμμή { $line }: μια παρτίδα πρέπει να αρχίζει με τους παίκτες και το σκορ.
file-error-bad-sgf = Γραμμή { $line }: το αρχείο SGF είναι κατεστραμμένο ή κομμένο.
file-error-other-game = Αυτό το αρχείο έχει άλλο παιχνίδι, όχι Πόρτες.
file-error-xg-file = Ένα αρχείο του eXtreme Gammon δεν επικολλάται ως κείμενο. Διάλεξε το ίδιο το αρχείο.
file-error-bad-xg = Το αρχείο του eXtreme Gammon είναι κατεστραμμένο ή κομμένο.
file-error-unpacks-too-large = Αποσυμπιεσμένο, το αρχείο ξεπερνά το όριο των { $limit } MB. Χώρισέ το.
file-error-bad-zip = Δεν αποσυμπιέζεται: το .zip είναι κατεστραμμένο ή έχει κωδικό.
file-error-too-many-files = Είναι πάνω από { $limit } αρχεία, οπότε δεν διαβάστηκε κανένα. Φέρε τα τμηματικά.
file-error-gnubg-report = Αυτή είναι αναφορά του GNU Backgammon, για διάβασμα. Άνοιξε τον αγώνα εκεί, αποθήκευσέ τον ως .sgf ή κάνε εξαγωγή ως .mat, και φέρε εκείνο.
file-error-position-file = Αυτό έχει πολλές θέσεις, όχι αγώνα. Επικόλλησε ένα XGID τη φορά.
file-error-zip-file = Αυτό το .zip δεν ανοίγει εδώ. Αποσυμπίεσέ το και φέρε τα αρχεία που έχει μέσα.
file-error-other-format = Το αρχείο είναι στη μορφή του { $name }. Άνοιξέ το στο BGBlitz ή στο GNU Backgammon, όποιο το διαβάζει, κάνε εξαγωγή ως .mat και φέρε εκείνο.
file-error-too-much-else = Το αρχείο έχει πάνω από { $limit } χαρακτήρες που δεν ανήκουν σε αγώνα.
file-error-too-many-lines = Το αρχείο ξεπερνά το όριο των { $limit } γραμμών.
file-error-too-many-games = Το αρχείο ξεπερνά το όριο των { $limit } παρτίδων. Χώρισέ το.
file-error-too-many-moves = Το αρχείο ξεπερνά το όριο των { $limit } κινήσεων. Χώρισέ το.
file-error-game-too-long = Η παρτίδα { $game } ξεπερνά το όριο των { $limit } κινήσεων.
file-error-cannot-hold = Αυτό το είδος αρχείου δεν χωρά τους κανόνες του αγώνα. Κάνε εξαγωγή ως .json.
file-error-binary-file = Αυτό δεν είναι αγώνας. Οι αγώνες είναι αρχεία .xg, .mat, .txt ή .sgf.
file-error-empty-file = Το αρχείο είναι άδειο.
file-error-unreadable = Δεν ήταν δυνατή η ανάγνωση. Ίσως μετακινήθηκε.
file-error-too-large = Το αρχείο ξεπερνά το όριο των { $limit } MB.
file-error-bad-record = Ο αγώνας είναι κατεστραμμένος και δεν διαβάζεται.
file-error-newer-record = Ο αγώνας προέρχεται από νεότερο Tavla. Κάνε ενημέρωση και δοκίμασε ξανά.
file-error-bad-backup = Το αντίγραφο είναι κατεστραμμένο ή κομμένο. Δεν άλλαξε τίποτα.
file-error-newer-backup = Το αντίγραφο προέρχεται από νεότερο Tavla. Κάνε ενημέρωση και δοκίμασε ξανά.
file-error-storage-full = Δεν υπάρχει χώρος, οπότε δεν άλλαξε τίποτα. Κράτησε αντίγραφο και σβήσε μερικούς αγώνες.
file-error-storage-refused = Ο περιηγητής δεν επιτρέπει αποθήκευση, οπότε δεν άλλαξε τίποτα.
