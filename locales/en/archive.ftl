## Reading PGN

pgn-mixed-letters = This game mixes English and Czech piece letters.
pgn-ambiguous-letters = The game is legal with both English and Czech piece letters, which differ here. Add the tag [PieceLetters "en"] or [PieceLetters "cs"].
pgn-two-results = The moves end with { $written }, but the Result tag says { $other }.
pgn-wrong-result = The result is given as { $written }, but by the rules the last move ends the game { $other }.
pgn-encoding = The letters in “{ $text }” depend on the file’s encoding. Import it again with --encoding windows-1250 (Central European) or --encoding latin-1 (Western).
pgn-mixed-widths = Games in another encoding follow here, as when UTF-16 and UTF-8 files are joined. Import the files one by one.
pgn-gap = Moves are missing between move { $last } and move { $next }.
pgn-cut-off = The game breaks off after a move number.
pgn-semicolon = A semicolon makes a comment of the rest of its line, and here of the game’s end.
pgn-too-large = The game takes more than { $most } bytes.
pgn-too-deep = Variations are nested more than { $most } deep.
pgn-too-many-moves = The main line has more than { $most } half-moves.
pgn-too-many-tags = The game has more than { $most } tags.
pgn-long-tag = The tag is longer than { $most } characters.

## The archive

archive-title = Archive
archive-lead = Games played elsewhere. They feed the opening explorer, and count in no statistics or ratings.
archive-empty = No games have been imported yet.
archive-how-to-import = Whoever runs the server adds them from PGN files:
archive-query = Player, event, place or year
archive-variant = Variant
archive-result = Result
archive-any = Any
archive-search = Search
archive-nothing-found = No game in the archive matches.
archive-unknown-player = Unknown player
archive-moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
archive-month = { $month }/{ $year }
archive-from = From the archive
archive-event = Event
archive-round = Round
archive-place = Place
archive-date = Date
archive-unfinished = Unfinished or unknown
archive-no-moves = No moves were recorded.
archive-analyse = Analyse this position
archive-other-tags = More from the file
export-all-games = Download all games (PGN)

## The opening explorer

explorer-title = Openings
explorer-source-site = This site
explorer-source-archive = Archive
explorer-move = Move
explorer-games = Games
explorer-results = { $first } · draw · { $second }
explorer-bar = { $first }: { $white }, draws: { $draw }, { $second }: { $black }
explorer-total = Total
explorer-examples = Example games
explorer-none-site = No finished game on this site has gone on from this position.
explorer-none-archive = No game in the archive has gone on from this position.
explorer-past-opening = The explorer follows the first { $moves } moves of each game.
error-explorer-needs-fen = This variant starts from a random position, so give one as “fen”.
