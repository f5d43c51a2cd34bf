## On every page

nav-skip = Přeskočit na obsah
nav-label = Hlavní nabídka
nav-my-games = Moje partie
nav-challenges = Výzvy
nav-watch = Sledovat
nav-rules = Pravidla
nav-stats = Statistiky
nav-players = Hráči
nav-admin = Správa
nav-settings = { $name }: nastavení
nav-log-in = Přihlásit
nav-log-out = Odhlásit
nav-register = Registrace
nav-api = API
pager-previous = Předchozí strana
pager-next = Další strana
copy = Kopírovat
copied = Zkopírováno
draft-kept = Váš text:

problem-not-found = Nenalezeno
problem-not-allowed = Přístup odepřen
problem-refused = To se nepodařilo
problem-busy = Za chvíli jsme zpět
problem-our-fault = Něco se pokazilo
problem-home = Na úvodní stránku

## The front page

welcome-title = Šachy vlastním tempem
welcome-lead = Táhněte, kdy se vám to hodí: partie může trvat dny i měsíce. Zahrajte si šachy a { $count } { $count ->
        [one] další variantu
        [few] další varianty
       *[other] dalších variant
    } s přáteli nebo s kýmkoli, kdo právě hledá soupeře.
welcome-register = Vytvořit účet
welcome-watch = Sledovat partii
welcome-step-challenge = Vyzvěte soupeře
welcome-text-challenge = Zadejte jméno hráče, pošlete odkaz přátelům, nebo přijměte některou z čekajících partií.
welcome-step-move = Táhněte, kdy chcete
welcome-text-move = Na každý tah máte celé dny, a než ho potvrdíte, uvidíte ho na šachovnici.
welcome-step-result = Dohrajte férově
welcome-text-result = Server kontroluje každý tah a měří čas. Když partie uvázne, požádejte správce o remízu.
welcome-variants = Nejen šachy
welcome-all-variants = Všechny varianty

home-challenges = { $count ->
        [one] Na vaši odpověď čeká výzva.
        [few] Na vaši odpověď čekají { $count } výzvy.
       *[other] Na vaši odpověď čeká { $count } výzev.
    }
home-no-games = Nemáte rozehranou žádnou partii. Začněte novou výzvou.
home-see-waiting = Podívejte se, kdo hledá soupeře
home-nothing-to-do = Na váš tah nečeká žádná partie.

## Lists of games

shelf-mine = Jste na tahu
shelf-theirs = Na tahu je soupeř
shelf-running = Rozehrané partie
shelf-finished = Dohrané partie
games-none = Zatím tu nejsou žádné partie.
card-draw-offer = Nabídka remízy
watch-title = Partie ke sledování
watch-all-variants = Všechny varianty
watch-filter = Zobrazit

## Accounts

field-username = Jméno
field-password = Heslo
field-current-password = Současné heslo
field-new-password = Nové heslo
field-token-label = Účel nového tokenu API
hint-username = 3 až 20 znaků: písmena bez diakritiky, číslice, „_“ a „-“.
hint-password = Alespoň 8 znaků.
hint-new-password = Alespoň 8 znaků. Vaše ostatní přihlášení a tokeny API přestanou platit.
hint-token = S tokenem může program hrát vaším jménem.

registration-title = Vytvoření účtu
registration-submit = Zaregistrovat se
registration-has-account = Už mám účet
login-title = Přihlášení
login-submit = Přihlásit se
login-no-account = Ještě nemám účet
setup-title = Vytvoření prvního správce
setup-lead = Správci rozhodují o žádostech hráčů o remízu. Tento odkaz lze použít jen jednou.
setup-submit = Vytvořit správce
setup-promote = Udělit práva správce účtu { $name }

settings-title = Nastavení
settings-profile = Můj profil
settings-look = Jazyk a figurky
settings-language = Jazyk
settings-language-of-browser = Podle prohlížeče
settings-pieces = Kameny v čínských a japonských šachách
settings-save = Uložit
settings-saved = Nastavení bylo uloženo.
settings-password = Změnit heslo
settings-password-changed = Heslo bylo změněno. Vaše ostatní přihlášení a tokeny API už neplatí.
settings-address-removed = Vaše e-mailová adresa byla odebrána pro případ, že ji změnil někdo cizí. Dokud ji nezadáte znovu, nebudou vám chodit e-maily.
settings-credentials = Přihlášení a tokeny API
settings-create-token = Vytvořit token
settings-new-token = Váš nový token. Hned si ho zkopírujte, znovu se už nezobrazí.
credential-login = Přihlášení v prohlížeči
credential-token = Token API
credential-current = Aktuální
credential-revoke = Zneplatnit
pieces-characters = Znaky
pieces-pictures = Obrázky
pieces-use-characters = Zobrazit kameny se znaky
pieces-use-pictures = Zobrazit kameny s obrázky

## Players

players-search = Hledat
players-none = Takové jméno žádný hráč nemá.
player-admin = Správce
player-since = Registrace { $date }
player-challenge = Vyzvat k partii
score-won = Výhry
score-drawn = Remízy
score-lost = Prohry
score-total = Celkem

## Challenges

challenges-new = Nová výzva
challenges-none = Právě teď nikdo soupeře nehledá.
folder-received = Výzvy pro vás
folder-sent = Vaše výzvy
folder-waiting = Čekající partie
folder-declined = Odmítnuté za poslední týden
choose-title = Vyberte si hru
choose-lead = Soupeře, barvu a tempo hry zvolíte v dalším kroku.

field-opponent = Soupeř
hint-opponent = Nechte prázdné, chcete-li hrát s kýmkoli nebo získat odkaz pro přátele.
field-color = Vaše strana
color-random = Náhodně
field-clock = Čas na tah
field-fen = Pozice ve formátu FEN
hint-fen = Partie z vlastní pozice se nepočítá do statistik webu.
clock-custom = Jiné tempo
clock-part-initial = Na začátku
clock-part-increment = Přídavek za tah
clock-part-cap = Maximum
clock-unit = { $part }: jednotka
unit-minutes = minuty
unit-hours = hodiny
unit-days = dny
clock-whole-game = { $initial } na celou partii
clock-per-move = { $initial } na tah
clock-with-increment = { $initial } + { $increment } za tah, nejvýše { $cap }
challenge-other-variant = Vybrat jinou hru
challenge-custom-start = Začít z vlastní pozice
challenge-submit = Vytvořit výzvu

challenge-to = Vaše výzva hráči { $name }
challenge-to-anybody = Vaše otevřená výzva
challenge-from = { $name } vás vyzývá k partii
challenge-waiting = { $name } hledá soupeře
challenge-challenger = Vyzyvatel
challenge-clock = Tempo hry
challenge-sides = Strany
challenge-your-side = Hrajete jako { $side }
challenge-random-sides = Strany určí los
challenge-own-position = Vlastní pozice
challenge-link = Odkaz pro přátele
hint-link = Kdo nemá účet, může si ho rovnou založit. Výzva je i mezi čekajícími partiemi, kde ji může přijmout kdokoli.
challenge-awaits-answer = Partie začne, jakmile soupeř výzvu přijme.
challenge-accept = Přijmout
challenge-decline = Odmítnout
challenge-withdraw = Stáhnout výzvu
challenge-register = Pro přijetí se zaregistrujte
challenge-go-to-game = Přejít k partii
challenge-is-accepted = Tato výzva byla přijata.
challenge-is-declined = Tato výzva byla odmítnuta.
challenge-is-withdrawn = Tato výzva byla stažena.

## Rules and statistics

rules-title = Hry a jejich pravidla
rules-lead = Každá stránka vás naučí jednu hru a ukáže, která strana v ní častěji vyhrává.
rules-play = Hrát tuto hru
rules-watch = Sledovat partie
rules-pieces = Figurky a jejich písmena
rules-others = Další hry

stats-title = Statistika vyhraných her
stats-lead = Počítá se každá dohraná partie, pokud nezačala z vlastní pozice hráčů. Jako bílý je uvedena strana, která táhne první.
stats-variant = Hra
stats-wins = { $side }
stats-draws = Remíza
stats-games = { $count ->
        [0] Zatím žádné dohrané partie
        [one] { $count } dohraná partie
        [few] { $count } dohrané partie
       *[other] { $count } dohraných partií
    }

tab-account = Účet
tab-time = Volno
tab-mail = E-mail
tab-blocked = Blokovaní
tab-clocks = Hodiny
login-forgotten = Zapomněli jste heslo?
