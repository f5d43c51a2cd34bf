### A player’s gender is unknown, so a name is never the subject of a verb in the past tense.

## Boards

board-label = Šachovnice, dole hraje { $side }
diagram-label = Diagram
diagram-label-marked = Diagram s označenými poli: { $squares }
square = { $square }, { $content }
square-selected = { $square }, { $content }, vybráno
square-target = Táhnout na { $square }, { $content }
square-piece = { $piece }, { $side }
square-ice = led
square-empty = volné pole
square-behemoth = Behemot
square-fog = v mlze
square-markable = Označit { $square }, { $content }
tray-captured = Sebrané figurky
tray-hand = V ruce ({ $side })
tray-item = { $count }× { $piece }
checks-given = Šachů: { $given }/{ $needed }
position-as-text = Pozice jako text
position-ice = Led
position-holes = Zmizelá pole
position-behemoth = Behemot
position-fog = V mlze

## Where a game stands

status-your-move = Jste na tahu
status-to-move = Na tahu je { $name }
status-your-set-up = Rozestavte své figurky
status-setting-up = { $name } rozestavuje figurky
status-your-mark = Jste na tahu: označte pole
status-to-mark = { $name } označuje pole
status-your-pick = Vyberte tah za soupeře
status-to-pick = { $name } vybírá tah za soupeře
status-you-won = Výhra: { $reason }
status-you-lost = Prohra: { $reason }
status-winner = Vítězí { $name }: { $reason }
status-draw = Remíza: { $reason }
status-cancelled = Zrušeno
game-check = Šach
game-last-move = Poslední tah: { $move }
game-deadline = Čas vyprší:
game-cancelled = Partie skončila dříve, než oba hráči táhli, a nikam se nepočítá.
game-timeout-draw = { $late } už nemá čas, ale { $other } nemůže vyhrát žádným sledem přípustných tahů, a tak partie končí remízou.
game-others-waiting = { $count ->
        [one] Na váš tah čeká další partie
        [few] Na váš tah čekají další { $count } partie
       *[other] Na váš tah čeká dalších { $count } partií
    }
game-custom-start = Tato partie se nepočítá do statistik webu.
game-secret = Tato partie má tajemství. Dokud běží, diváci je nevidí.
game-rules = Pravidla
game-pgn = Stáhnout PGN
game-pgn-with-times = PGN s časy tahů
game-tabs = O této partii
game-details = Podrobnosti
game-look = Deska a zvuk
game-no-signal = Není spojení. Tahy můžete procházet i tak.

## Making a move

field-move = Táhněte figurkou, nebo tah napište
game-example = Nebo napište, např. { $move }
game-example-short = Např. { $move }
game-show-move = Ukázat
game-selected = Vybráno: { $piece } na { $square }. Zvolte označené pole.
game-selected-in-hand = Vybráno: { $piece } v ruce. Zvolte označené pole.
game-promotion = Čím má figurka být?
promotion-to = Povýšit: { $piece }
promotion-declined = Nepovyšovat
game-confirm-question = Zahrát { $move }?
game-confirm = Potvrdit tah
game-confirm-and-next = Potvrdit a další partie
game-undo = Změnit tah
game-offer-with-move = Zároveň nabídnout remízu
game-claim-with-move = S tímto tahem reklamovat remízu
game-skip = Přeskočit na další partii
game-skip-short = Přeskočit
game-sending = Tah se odesílá…
game-resending = Zatím neodesláno. Zkoušíme to znovu…
game-move-ends-vacation = Tímto tahem ukončíte dovolenou ve všech svých partiích.
game-move-declines = Tahem nabídku remízy odmítnete.
game-move-wins = Tímto tahem vyhrajete: { $reason }.
game-move-draws = Tímto tahem skončí partie remízou: { $reason }.
game-move-loses = Tímto tahem prohrajete: { $reason }.
game-add-message = Připojit zprávu
field-move-message = Zpráva soupeři
after-confirming-fog = Mlha se změní až po potvrzení.
after-confirming-rampage = Behemot vyrazí až po potvrzení.
after-confirming-mark = Co na něj půjde, vybere soupeř.
after-confirming-pick = Potom označíte pole pro svůj tah.
after-confirming-set-up = Je konečné a zůstane tajné, dokud neodešlou oba hráči.
die-label = Kostka: { $pips }, { $piece }
die-shows = Padlo číslo { $pips }: { $piece }
rampage = Behemot proběhl { $path } a zničil: { $victims }.
rampage-harmless = Behemot proběhl { $path } a nic nezničil.
rampage-victim = { $piece } { $square } ({ $side })
mark-instruction = Pokud na něj může více vašich figurek, jednu z nich vybere soupeř.
field-mark = Zvolte pole s tečkou, nebo ho napište
mark-question = Označit { $square }?
mark-confirm = Potvrdit označení
pick-instruction = Soupeř označil pole { $square }. Vyberte, co na něj půjde; potom budete táhnout vy.
pick-awaited = Je označeno pole { $square }.
pick-question = Vybrat za soupeře { $move }?
pick-confirm = Potvrdit výběr
set-up-instruction = Rozestavte figurky na své polovině desky. Figurka položená na jinou si s ní vymění místo.
field-swap = Přesuňte figurku, nebo napište dvě pole
set-up-ready = Takto chci začít
set-up-question = Odeslat toto rozestavení?
set-up-confirm = Potvrdit rozestavení
set-up-white-exposed = Váš král může být napaden z { $squares }. Začínali byste pak v šachu, nebo dokonce v matu.
set-up-black-exposed = Váš král může být napaden z { $squares }. Bude-li při odkrytí napaden, ihned prohráváte.

## The move list

game-moves = Tahy
game-no-moves = Zatím žádné tahy.
moves-set-up = Rozestavení
moves-hidden = skrytý
moves-marked = označeno pole { $square }
game-flip = Otočit šachovnici
game-past = Pozice po tahu { $move }
game-past-start = Počáteční pozice
game-to-present = Zpět na aktuální pozici
step-first = Na začátek
step-previous = O tah zpět
step-next = O tah vpřed
step-last = Na aktuální pozici

## Ending a game

game-endings = Ukončení partie
game-draw-offered = { $name } nabízí remízu.
game-draw-offered-short = Nabídka remízy.
game-your-offer-stands = Vaše nabídka remízy platí, dokud soupeř neprovede tah.
ending-offer = Nabídnout remízu
ending-question-offer = Nabídku nelze vzít zpět. Zanikne, jakmile soupeř provede tah.
ending-yes-offer = Ano, nabídnout remízu
ending-accept = Přijmout remízu
ending-question-accept = Ukončit partii remízou?
ending-yes-accept = Ano, přijmout remízu
ending-decline = Odmítnout remízu
ending-claim = Reklamovat remízu
ending-question-claim = Ukončit partii remízou?
ending-yes-claim = Ano, reklamovat remízu
ending-cancel = Zrušit partii
ending-question-cancel = Partie se ještě nerozběhla, a tak ji lze zrušit. Nebude se pak nikam počítat.
ending-yes-cancel = Ano, zrušit partii
ending-resign = Vzdát partii
ending-question-resign = Opravdu chcete partii vzdát? Soupeř tím vyhraje.
ending-yes-resign = Ano, vzdát partii
ending-short-offer = Nabídnout remízu
ending-short-accept = Přijmout
ending-short-decline = Odmítnout
ending-short-claim = Reklamovat
ending-short-cancel = Zrušit
ending-short-resign = Vzdát
game-ask-admin = Požádat správce
game-rematch = Odveta
game-rematch-offered = Vaše nabídka odvety čeká na odpověď.
game-rematch-accept = Přijmout odvetu
game-rematch-begun = Přejít k odvetě

## Lists of games

game-list-mine = Jste na tahu
game-list-theirs = Na tahu je soupeř
game-list-running = Rozehrané partie
game-list-finished = Dohrané partie
games-none = Zatím tu nejsou žádné partie.
card-draw-offer = Nabídka remízy
watch-title = Partie ke sledování
watch-all-variants = Všechny varianty
watch-filter = Zobrazit
card-unreadable = Poškozená

## Errors

error-unknown-game = Taková partie neexistuje.
error-not-a-player = Tuto partii nehrajete.
error-game-over = Partie už skončila.
error-game-running = Partie ještě neskončila.
error-not-your-turn = Nejste na tahu.
error-already-played = Váš tah byl odeslán dvakrát. Zahrál se, a to jen jednou.
error-stale-seq = Partie se mezitím změnila, a proto se nic neprovedlo. Podívejte se na aktuální pozici.
error-too-late-to-cancel = Partii už nelze zrušit: oba hráči už táhli, nebo do ní zasáhla náhoda.
error-cannot-cancel = Tuto partii nelze zrušit. Můžete ji vzdát.
error-no-draw-offer = Soupeř vám teď remízu nenabízí.
error-unseen-draw-offer = Tah nebyl zahrán, protože soupeř právě nabídl remízu. Tahem nabídku odmítnete.
error-nothing-to-claim = V této pozici nelze reklamovat remízu.
error-game-unreadable = Záznam této partie je poškozený a nelze ho přečíst. Na čas ji nikdo neprohraje. Správce ji může anulovat.
