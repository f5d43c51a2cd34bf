## Sharing, embedding and pictures

share-title = Share
share-link = Link
share-frame = HTML for your own web page
embed-title = A game to play through
embed-open = Open on { $site }
picture-save = Save the position as a picture
error-game-has-secrets = This game has hidden moves, so it cannot be shown elsewhere.
error-embedding-members-only = This site is for members only, so its games cannot be embedded in other pages.
error-picture-square = “{ $text }” is not a square of this board.
error-picture-shape = “{ $text }” is neither an arrow, such as Ge2e4, nor a circle, such as Rd5, on this board. The colours are G, R, B and Y.
error-picture-too-many-shapes = A picture can have { $most } arrows and circles at most.

## Annotated games in the archive

article-moves-only = Show the moves only
article-with-annotations = Read the annotations
article-annotator = Annotated by { $name }
