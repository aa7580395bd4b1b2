### The first screen, and the ways from it.

## The four places. Their names stand side by side on a phone, so keep them short.

place-play = Play
place-friends = Friends
place-learn = Learn
place-games = My games
# Under "Two players", in Friends.
place-two-note = Take turns on this device
place-online = Online
place-online-note = Play live: in a room, or against a stranger

## What is waiting on the first screen

entry-storage-full = Storage is nearly full
entry-storage-full-note = Back up your matches
entry-newcomer = New to the game?
entry-newcomer-note = Learn it in a quarter of an hour
entry-online-return = Return to your online match
entry-online-room = Return to your room
# In place of a friend's name, if they gave none.
entry-friend = Friend
# How an unhurried match with a friend stands. The friend's name and the format stand under it.
entry-unhurried-your-turn = Your turn
entry-unhurried-invited = You are invited to play
entry-unhurried-waiting = Their turn
entry-unhurried-unsent = Not sent yet
entry-unhurried-unsure = Catching up
entry-unhurried-over = See the result
entry-unread =
    { $count ->
        [one] A new message
       *[other] { $count } new messages
    }
# Three or more turns, results and messages from friends.
entry-waiting = { $count } things are waiting for you
entry-embed = Put it on your site
entry-embed-note = A game or a puzzle, for a blog or a club's page

offline-ready = Ready to play offline
offline-update = A new version is ready.
offline-update-blocked = Close Tavla's other tabs first.
offline-apply = Update
offline-own-storage = Played in Safari before? To bring your matches, back up in Safari and restore here.

backup-offer = Back up your matches
backup-done = Your matches are backed up
backup-why = This browser may erase them.
backup-last = Last backup: { $date }.
backup-never = No backup yet.
backup-install = Install
backup-install-how = An app on the Home Screen keeps its data, but starts empty. Back up, choose Share and then Add to Home Screen, and restore the backup in the app's My games.
backup-first = Back up first

home-tagline = Backgammon, tavla and tavli
home-play = Play
home-continue = Continue
home-new-match = New match
home-new-match-note = Choose the opponent and the game
home-settings = Settings
home-daily = Daily puzzle
# Under "Daily puzzle", while it is unsolved.
home-fresh = New today
# Under "Daily puzzle", once it is solved.
home-done = Done
# Days in a row with the puzzle solved.
home-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
home-practice = Practice
# Under "Practice", while nothing is due.
home-practice-note = Your mistakes
# Practice puzzles that are due for repeating.
home-due = { $count } due
