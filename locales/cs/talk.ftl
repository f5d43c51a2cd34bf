## Messages and notes

talk-label = Zprávy a poznámky
talk-messages = Zprávy
talk-no-messages = Nejsou tu žádné zprávy.
talk-earlier = Starší zprávy
talk-to-game = Zpět k partii
talk-with-move = s tahem
talk-withheld = Nedoručeno
talk-write = Napsat soupeři
talk-send = Odeslat
talk-notes = Soukromé poznámky
talk-save-notes = Uložit poznámky
talk-notes-rival = Nyní jsou uložené tyto poznámky. Co chcete zachovat, zkopírujte do pole výše.
talk-notes-emptied = Uložené poznámky byly smazány.
talk-replace-notes = Nahradit uložené poznámky
field-chat = Vaše zpráva
hint-chat = Uvidíte ji jen vy dva.
field-notes = Vaše poznámky k této partii
hint-notes = Nikdo jiný je neuvidí, ani po skončení partie.

error-stale-notes = Neuloženo: vaše poznámky se mezitím změnily jinde.
error-message-empty = Nejprve zprávu napište.
error-too-many-messages = V této partii jste dosáhli limitu { $most } zpráv. Zprávu můžete dál posílat spolu s tahem.

## Blocking

blocks-title = Blokovaní hráči
blocks-lead = Blokovaný hráč vám nemůže psát, vyzvat vás ani přijmout vaši otevřenou výzvu. Rozehrané partie pokračují.
blocks-none = Nikoho neblokujete.
blocks-block = Zablokovat
blocks-block-name = Zablokovat hráče { $name }
blocks-unblock = Odblokovat
blocks-unblock-name = Odblokovat hráče { $name }
field-blocked-player = Hráč, kterého chcete zablokovat

error-blocked = { $name } od vás nepřijímá zprávy ani nové partie.
error-blocking = Hráče { $name } blokujete, a tak si navzájem nemůžete psát.
error-own-block = Sami sebe zablokovat nemůžete.
error-too-many-blocks = Dosáhli jste limitu { $most } blokovaných hráčů. Nejprve někoho odblokujte.
