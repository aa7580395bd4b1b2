### My games: History, with import and backups. The file-error messages say why a file was refused.

history-title = History
history-statistics = Statistics
# To enter a match that is played on a real board.
history-record = Record
history-none = Your matches will be kept here, to resume, replay and learn from.
history-play = Play a match
history-none-like-that = No match fits these filters.
history-show-all = Show all
history-show-more = Show more
# A button that shows the filters.
history-filters = Filter
history-all = All
history-by-status = Result
history-by-kind = Opponent
history-by-game = Game
history-by-style = Format
history-sort = Sort by
history-reverse = Reverse the order
# Follows a column's heading, for a screen reader.
history-ascending = ascending
history-descending = descending
history-column-date = Date
history-column-players = Opponent
# Over such as "Match to 5" and "Plakoto".
history-column-format = Match
history-column-result = Result
history-column-score = Score
history-column-pr = PR

history-kind-computer = Computer
history-kind-hotseat = Two players
history-kind-online = Online
history-kind-imported = Imported

history-status-unfinished = Unfinished
history-status-won = Won
history-status-lost = Lost
history-status-disputed = Disputed
history-status-finished = Finished
history-status-position = Position

# Names a match's menu button for a screen reader.
history-menu-of = More: { $title }
history-rated = Rated
history-unrated = Unrated
history-on-time = Time ran out
# Why an online match ended before its last point.
history-forfeit-given-up =
    { $won ->
        [true] Opponent left
       *[false] You left
    }
history-forfeit-claimed =
    { $won ->
        [true] Opponent timed out
       *[false] You timed out
    }
history-forfeit-unknown =
    { $won ->
        [true] Won by forfeit
       *[false] Lost by forfeit
    }
history-real-dice = Real dice
history-recorded = Recorded
history-correct = Correct the recording
history-resume = Resume
history-replay = Replay
history-review = Review
history-delete = Delete
history-deleted = Match deleted.
history-import = Import
history-import-title = Import matches
history-import-what = Bring in .xg, .xgp, .mat, .txt or .sgf files of up to 5 MB each, or a folder or a .zip of them.
history-choose-folder = Choose a folder
history-reading-of = Reading file { $number } of { $total }
history-stop = Stop
history-analyse = Analyse

history-total-added = Added
history-total-updated = Brought up to date
history-total-known = Already here
history-total-failed = Could not be taken in
history-total-untried = Not tried
history-total-passed-over = Other files, passed over

history-shared = A shared match
history-search = Search
history-review-all = Review all
history-reviewing-of = Reviewing match { $number } of { $total }
history-this-is-me = This is me
history-this-is-me-what = Imported matches under your names, in any letter case, count in Statistics and feed Practice. They stay unrated.
history-which-is-you = Which of these is you?
history-both-me = { $one } and { $other } are both marked as you, so the matches between them are left out of your PR and Practice.
history-i-am = I am { $name }
history-no-names = Import some matches, and their players will be listed here.
history-choose-files = Choose files
history-or-paste = Or paste a match or its link
history-import-text = Import this text
history-drop-here = Drop to import
history-reading = Reading…
history-done = Done

history-news-added = Added to your history.
history-news-updated = This match was in your history, and is now brought up to date.
history-news-known = This match is in your history already.

# Where in a file one of the notes below applies; the note follows it.
history-at = Game { $game }, move { $move }

history-note-illegal-play = an illegal play, kept as played.
history-note-cut-short = the moves cannot be followed from here; the game's result is kept.
history-note-score-differs = the score does not follow from the last game; the file's is used.
history-note-winner-unclear = no winner is shown; the side ahead in the race is given the game.
history-note-left-out = the file goes on after the end; the rest is left out.
history-note-forfeit = no resignation of this game wins the match, so it is kept as a forfeit.
history-note-cube-set = the cube was set by hand; the game is kept as if it began with that cube.
history-note-unreadable = some words cannot be read, and are left out.
history-note-unknown-encoding = The encoding is unknown, so check these names:

# A list of the scripts below follows.
history-reread = If they are wrong, read them as
history-choose-script = Choose…

history-script-western = Western European
history-script-turkish = Turkish
history-script-greek = Greek
history-script-central = Central European
history-script-baltic = Baltic
history-script-cyrillic = Cyrillic
history-script-hebrew = Hebrew
history-script-arabic = Arabic or Persian
history-script-japanese = Japanese
history-script-korean = Korean
history-script-simplified = Simplified Chinese
history-script-traditional = Traditional Chinese
history-script-unicode = Unicode (UTF-8)

history-more-notes = and { $count } more
history-backup = Backup
history-backup-title = Back up and restore
history-backup-what = Your matches, settings and progress live only in this browser. A backup is one file with all of them. Restoring adds what is missing and deletes nothing.
history-back-up = Back up everything
history-restore = Restore from a backup
history-used = Storage used: { $share }
history-restored =
    { $added ->
        [one] Restored: { $added } match added, { $known } already here.
       *[other] Restored: { $added } matches added, { $known } already here.
    }
history-brought-forward =
    { $count ->
        [one] { $count } match brought up to date.
       *[other] { $count } matches brought up to date.
    }
history-set-aside =
    { $count ->
        [one] { $count } item could not be read, and went aside untouched.
       *[other] { $count } items could not be read, and went aside untouched.
    }
history-nearly-full = Storage is nearly full. Back up, then delete some old matches; your rating will not change.

file-error-no-games = This is not a match: from line { $line } on, no line says “Game 1”.
file-error-no-length = Line { $line }: the first game has no line like “5 point match” before it.
file-error-no-scores = Line { $line }: a game should begin with the players and their scores.
file-error-bad-sgf = Line { $line }: this SGF file is damaged or cut short.
file-error-other-game = This file holds another game, not backgammon.
file-error-xg-file = An eXtreme Gammon file cannot be pasted as text. Choose the file itself.
file-error-bad-xg = This eXtreme Gammon file is damaged or cut short.
file-error-unpacks-too-large = Unpacked, this file is over the limit of { $limit } MB. Split it.
file-error-bad-zip = This cannot be unpacked: the .zip is damaged, or has a password.
file-error-too-many-files = That is more than { $limit } files, so none was read. Bring them in parts.
file-error-gnubg-report = This is GNU Backgammon's report, for people to read. Open the match there, save it as .sgf or export it as .mat, and import that.
file-error-position-file = This holds several positions, not a match. Paste one XGID at a time.
file-error-zip-file = This is a .zip that cannot be opened here. Unpack it, then import the files in it.
file-error-other-format = This is in { $name }'s own format. Open it in BGBlitz or GNU Backgammon, whichever reads it, export it as .mat, and import that.
file-error-too-much-else = This file holds over { $limit } characters that are no part of a match.
file-error-too-many-lines = This file is over the limit of { $limit } lines.
file-error-too-many-games = This file is over the limit of { $limit } games. Split it.
file-error-too-many-moves = This file is over the limit of { $limit } moves. Split it.
file-error-game-too-long = Game { $game } is over the limit of { $limit } moves.
file-error-cannot-hold = That kind of file cannot hold this match's rules. Export it as .json.
file-error-binary-file = This is not a match. A match is an .xg, .mat, .txt or .sgf file.
file-error-empty-file = There is nothing in this file.
file-error-unreadable = This could not be read. It may have been moved.
file-error-too-large = This file is over the limit of { $limit } MB.
file-error-bad-record = This match is damaged and cannot be read.
file-error-newer-record = This match comes from a newer Tavla. Update, then try again.
file-error-bad-backup = This backup is damaged or cut short. Nothing was changed.
file-error-newer-backup = This backup comes from a newer Tavla. Update, then try again.
file-error-storage-full = There is no room for this, so nothing was changed. Back up, then delete some matches.
file-error-storage-refused = This browser does not let Tavla save, so nothing was changed.
