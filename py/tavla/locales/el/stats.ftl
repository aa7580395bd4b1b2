stats-title = Στατιστικά
stats-game = Παιχνίδι
stats-rating = Η βαθμολογία σου
stats-last-match = { $change } στον τελευταίο αγώνα
stats-rating-graph = Γράφημα της βαθμολογίας σου, από { $from } σε { $to }
stats-rated-count =
    { $count ->
        [0] Κανένας βαθμολογημένος αγώνας ακόμα.
        [one] { $count } βαθμολογημένος αγώνας.
       *[other] { $count } βαθμολογημένοι αγώνες.
    }
stats-rating-what = Μετρούν οι αγώνες με τον υπολογιστή και οι online, αν παίξεις χωρίς βοήθεια και χωρίς δάσκαλο.
stats-pr = Το PR σου
stats-pr-what = Το PR μετρά τα λάθη σου, ό,τι κι αν έφεραν τα ζάρια. Όσο μικρότερο, τόσο καλύτερα: κάτω από 5 είναι παγκόσμια κλάση.
stats-pr-none = Το δικό σου εμφανίζεται μετά την ανασκόπηση ενός αγώνα σου.
stats-review =
    { $count ->
        [one] Ανασκόπηση { $count } αγώνα
       *[other] Ανασκόπηση { $count } αγώνων
    }
stats-reviewing = Ανασκόπηση…
stats-pr-over =
    { $count ->
        [1] στην τελευταία ανασκόπηση
       *[other] στις τελευταίες { $count } ανασκοπήσεις
    }
stats-pr-graph =
    { $count ->
        [one] Γράφημα του PR σου σε { $count } αγώνα
       *[other] Γράφημα του PR σου σε { $count } αγώνες
    }

stats-work-title = Τι να δουλέψεις
stats-work-too-few = Χρειάζονται τουλάχιστον { $needed } αποφάσεις σου με ανασκόπηση, σε τρεις αγώνες ή περισσότερους. Ως τώρα: { $count }.
stats-work-kind = Είδος
stats-work-decisions = Αποφάσεις
stats-work-cost = Κόστος
stats-work-change = Τάση
stats-work-rest = Όσα έχουν παύλα, μαζί

stats-work-trend-better = Καλύτερα
stats-work-trend-worse = Χειρότερα
stats-work-trend-steady = Ασαφής

stats-work-practise = Εξάσκηση: { $kind }
stats-work-what = Το κόστος είναι το μέρος του PR σου που οφείλεται σε αυτό το είδος, στις ίδιες ανασκοπήσεις. Η τάση συγκρίνει το νεότερο μισό τους με το παλιότερο. Η παύλα σημαίνει ότι οι αποφάσεις δεν αρκούν.

stats-by-level = Νίκες ανά επίπεδο
stats-won-of =
    { $won ->
        [one] { $won } νίκη σε { $played }
       *[other] { $won } νίκες σε { $played }
    }
stats-unplayed = δεν έπαιξες
stats-dice = Είναι τίμια τα ζάρια;
stats-dice-note = Κάθε ζαριά, δίπλα σε ό,τι προβλέπουν οι πιθανότητες

dice-title = Είναι τίμια τα ζάρια;
dice-how = Τα ζάρια και των δύο πλευρών βγαίνουν από την ασφαλή γεννήτρια τυχαίων αριθμών της συσκευής σου. Ο υπολογιστής δεν τα βλέπει από πριν ούτε τα διαλέγει, σε κανένα επίπεδο.
dice-how-online = Online, κάθε ζαριά φτιάχνεται από ένα μυστικό του κάθε παίκτη, οπότε κανείς δεν τη διαλέγει ούτε την προβλέπει.
dice-none = Παίξε έναν αγώνα και κάθε ζαριά θα μετρηθεί εδώ.
dice-play = Παίξε έναν αγώνα
dice-matches = Αγώνες

dice-kind-computer = Υπολογιστής
dice-kind-online = Online
dice-kind-hotseat = Δύο παίκτες

dice-opponents = Αντίπαλοι
dice-counting = Καταμέτρηση…
dice-counted =
    { $rolls ->
        [one] { $rolls } ζαριά
       *[other] { $rolls } ζαριές
    } σε { $matches ->
        [one] { $matches } αγώνα
       *[other] { $matches } αγώνες
    }.

dice-summary-too-few = Είναι ακόμα πολύ λίγες για συμπέρασμα.
dice-summary-usual = Τίποτα εδώ δεν είναι ασυνήθιστο.
dice-summary-unusual = Έτσι φέρονται τα τίμια ζάρια. Σε τόσες μετρήσεις, μία-δύο λίγο ασυνήθιστες είναι αναμενόμενες.
dice-summary-rare = Κάτι εδώ είναι σπάνιο: με τίμια ζάρια, τέτοια απόκλιση βγαίνει λιγότερο από 1 φορά στις 1.000. Η τύχη ισορροπεί αργά· ξαναδές το μετά από μερικούς αγώνες.

dice-verdict-too-few = Πολύ λίγες ακόμα
dice-verdict-usual = Φυσιολογικό
dice-verdict-unusual = Λίγο ασυνήθιστο
dice-verdict-rare = Σπάνιο

dice-tally-doubles = Διπλές
dice-tally-entries = Είσοδοι από την μπάρα
dice-tally-first_rolls = Κερδισμένες πρώτες ζαριές

dice-odds-doubles = Μία στις έξι ζαριές είναι διπλές.
dice-odds-entries = Κάθε προσπάθεια μετριέται με βάση τις θέσεις που ήταν τότε ανοιχτές.
dice-odds-first_rolls = Κάθε πλευρά κερδίζει την πρώτη ζαριά τις μισές φορές.

dice-out-of = στις { $tries }
dice-expected = Αναμενόμενο: { $count }
dice-every-roll = Όλες οι ζαριές
dice-every-roll-what = Το αναμενόμενο είναι στην παρένθεση και σημειώνεται με τη γραμμή. Κάθε διπλή ζαριά έρχεται με τη μισή συχνότητα μιας απλής.
dice-roll = Ζαριά
