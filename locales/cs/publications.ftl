## Reading

tab-publications = Publikace
publications-none = Zatím nebylo nic zveřejněno.
publications-hint = Zveřejnit můžete svou analýzu.
publications-paste = Nebo vložte PGN
publication-unlisted = Jen přes odkaz
publication-by = Autor:
publication-published = zveřejněno { $date }
publication-updated = upraveno { $date }
publication-game = Stránka partie
reported-publication = Publikace
error-unknown-publication = Taková publikace neexistuje. Možná byla stažena.

## Publishing

publication-new = Zveřejnit
publication-edit = Upravit publikaci
publication-edit-short = Upravit
publishing-lead = Publikaci si může přečíst každý, kdo má její odkaz, a to se všemi komentáři a variantami uvedenými níže. Je to kopie: vaše vlastní analýza zůstává soukromá a její pozdější změny se nezveřejní.
publishing-lead-members = Publikaci si může přečíst každý člen, který má její odkaz, a to se všemi komentáři a variantami uvedenými níže. Je to kopie: vaše vlastní analýza zůstává soukromá a její pozdější změny se nezveřejní.
field-publication-title = Název
field-publication-game = Jde o komentáře k partii { $number }
hint-publication-game = Hlavní variantou jsou tahy této partie a zobrazí se její hráči a výsledek.
field-publication-pgn = Tahy a komentáře v PGN
hint-publication-pgn = Komentáře patří do složených závorek, varianty do kulatých. Prázdný řádek v komentáři začíná nový odstavec.
field-publication-address = Odkaz
publication-new-address = Nový
publication-replaces = Nahradit „{ $title }“
field-publication-listed = Uvést na mém profilu
publication-submit = Zveřejnit
publication-take-down = Zrušit zveřejnění
publication-take-down-question = Publikace bude natrvalo smazána a její odkaz přestane fungovat.
publication-take-down-yes = Ano, smazat
error-not-your-publication = Publikaci může měnit jen její autor.
error-publishing-unfinished = Partii lze zveřejnit, až když má výsledek.
error-publishing-other-game = Tato analýza začíná z jiné pozice než partie. Zrušte zaškrtnutí partie a zveřejněte ji samostatně.
error-too-many-publications = Máte { $most } publikací, což je nejvyšší počet. Některou zrušte nebo nahraďte.
error-publishing-no-moves = Tato partie skončila bez tahu, takže není co zveřejnit.
error-publishing-guests-game = Partii hosta nelze zveřejnit, protože bude smazána.
