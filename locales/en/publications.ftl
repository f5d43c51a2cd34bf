## Reading

tab-publications = Publications
publications-none = Nothing has been published yet.
publications-hint = You publish from the analysis board.
publications-paste = Or paste a PGN
publication-unlisted = Only by link
publication-by = By
publication-published = published { $date }
publication-updated = updated { $date }
publication-game = The game’s page
reported-publication = Publication
error-unknown-publication = There is no such publication. It may have been taken down.

## Publishing

publication-new = Publish
publication-edit = Edit the publication
publication-edit-short = Edit
publishing-lead = Anybody who has its link can read a publication, with every comment and variation below. It is a copy: your own analysis stays private, and later changes to it are not published.
publishing-lead-members = Any member who has its link can read a publication, with every comment and variation below. It is a copy: your own analysis stays private, and later changes to it are not published.
field-publication-title = Title
field-publication-game = These are annotations to game { $number }
hint-publication-game = The game’s own moves are the main line, and its players and result are shown.
field-publication-pgn = Moves and comments in PGN
hint-publication-pgn = Comments stand in curly brackets, and variations in round ones. An empty line in a comment begins a new paragraph.
field-publication-address = Link
publication-new-address = A new one
publication-replaces = Replace “{ $title }”
field-publication-listed = List it on my profile
publication-submit = Publish
publication-take-down = Take down
publication-take-down-question = The publication is deleted for good, and its link stops working.
publication-take-down-yes = Yes, take it down
error-not-your-publication = Only its author can change a publication.
error-publishing-unfinished = A game can be published only once it has a result.
error-publishing-other-game = This analysis begins at another position than the game. Untick the game to publish it on its own.
error-too-many-publications = You have { $most } publications, which is the limit. Take one down, or replace one.
error-publishing-no-moves = This game ended without a move, so there is nothing to publish.
error-publishing-guests-game = A guest’s game cannot be published, since it will be deleted.
