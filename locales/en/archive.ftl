## The archive

archive-title = Archive
archive-lead = Games played elsewhere. They feed the opening explorer, and count in no statistics or ratings.
archive-empty = No games have been imported yet.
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
archive-forfeit = by forfeit
archive-double-forfeit = both forfeited
archive-no-moves = No moves were recorded.
archive-other-tags = More from the file
export-all-games = Download all games (PGN)

## Imports, and removing games

imports-title = Imports
imports-lead = Each import can be taken back. To remove only some games, search the archive for them.
imports-search = Search the archive
imports-explorer-behind = The opening explorer is being recounted, and may show removed games until that is done.
import-title = Import { $id }
import-earlier = Games from before imports were recorded
import-games = { $count } { $count ->
        [one] game
       *[other] games
    }
removal-of-found = Remove the games found
removal-of-found-link = Remove the games found…
removal-count = { $count ->
        [0] No game would be removed.
        [one] This game would be removed from the archive and the explorer.
       *[other] These { $count } games would be removed from the archive and the explorer.
    }
removal-shared = { $count ->
        [one] One game stays, as another import has it too:
       *[other] { $count } games stay, as other imports have them too:
    }
removal-understood = I know that only a new import brings them back.
removal-submit-import = Remove the import
removal-submit-found = Remove the games
removal-done = { $count ->
        [0] The import was removed. Other imports have all its games.
        [one] One game was removed.
       *[other] { $count } games were removed.
    }
error-unknown-import = There is no such import.
error-removal-needs-search = Give words, a variant or a result to choose the games by.
error-removal-changed = Nothing was removed, as the number of games is not the one confirmed. It is now { $count }.
removal-reverted = { $count ->
        [one] One of them loses
       *[other] { $count } of them lose
    } the annotations or tags that only this import has.
