## Sharing, embedding and pictures

share-title = Sdílet
share-link = Odkaz
share-frame = HTML pro vaši webovou stránku
embed-title = Partie k přehrání
embed-open = Otevřít na webu { $site }
picture-save = Uložit pozici jako obrázek
error-game-has-secrets = Tato partie má skryté tahy, a proto ji nelze ukázat jinde.
error-embedding-members-only = Tento web je jen pro členy, a proto jeho partie nelze vložit do jiných stránek.
error-picture-square = „{ $text }“ není pole této desky.
error-picture-shape = „{ $text }“ není na této desce ani šipka, například Ge2e4, ani kroužek, například Rd5. Barvy jsou G, R, B a Y.
error-picture-too-many-shapes = Obrázek může mít nejvýše { $most } šipek a kroužků.

## Annotated games in the archive

article-moves-only = Zobrazit jen tahy
article-with-annotations = Číst komentáře
article-annotator = Komentář: { $name }
