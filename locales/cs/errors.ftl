## Requests

error-server-fault = Na naší straně nastala chyba. Nic se nezměnilo, zkuste to prosím znovu.
error-database-away = Databáze je právě nedostupná. Zkuste to prosím za chvíli: žádnou partii mezitím na čas neprohrajete.
error-too-large = Dat je příliš mnoho: limit je { $most } B.
error-unreadable-json = JSON nelze přečíst: { $cause }.
error-not-an-object = Očekává se objekt JSON.
error-unknown-word = Údaj „{ $field }“ musí mít jednu z hodnot: { $words }.
error-text-too-long = Text má { $length } { $length ->
        [one] znak
        [few] znaky
       *[other] znaků
    }, ale limit je { $most }.
error-text-control-characters = Text obsahuje neviditelné řídicí znaky.
error-unknown-variant = Varianta „{ $text }“ neexistuje.
error-variant-missing = Uveďte variantu.
error-at-action = Akce č. { $number }, „{ $text }“: { $cause }
error-unreadable-form = Formulář nebo adresu nelze přečíst: { $cause }
error-unknown-page = Na této adrese nic není.
error-wrong-method = Tuto adresu nelze takto použít.
error-cross-site = Formulář byl odeslán z jiného webu, a proto se nic neprovedlo.
error-too-fast = Příliš mnoho pokusů. Čas do dalšího pokusu: { $wait }.

## Accounts

error-login-needed = Nejprve se musíte přihlásit.
error-admins-only = K tomu mají oprávnění jen správci.
error-name-length = Jméno musí mít { $least } až { $most } znaků.
error-name-characters = Jméno smí obsahovat jen písmena A až Z bez diakritiky, číslice, „_“ a „-“.
error-name-taken = Toto jméno je už obsazené.
error-password-length = Heslo musí mít { $least } až { $most } znaků.
error-wrong-login = Nesprávné jméno nebo heslo.
error-wrong-password = Toto není vaše současné heslo.
error-unknown-player = Hráč se jménem „{ $name }“ neexistuje.
error-unknown-credential = Takové přihlášení ani token nemáte.
error-setup-link-spent = Tento odkaz už neplatí. Správce jím lze vytvořit jen jednou, a to jen dokud web žádného nemá.

## Challenges

error-unknown-challenge = Taková výzva neexistuje.
error-not-your-challenge = Tato výzva není určena vám.
error-not-the-challenger = Výzvu může stáhnout jen vyzyvatel.
error-own-challenge = Vlastní výzvu přijmout nemůžete.
error-own-opponent = Sebe vyzvat nemůžete.
error-challenge-closed = Tato výzva už neplatí.
error-start-is-over = V této pozici je už po partii: { $reason }.
error-clock-too-short = Počáteční čas musí být alespoň { $limit }.
error-clock-too-long = Žádný z časů nesmí být delší než { $limit }.
error-clock-negative-increment = Přídavek za tah nesmí být záporný.
error-clock-cap-too-low = Maximum nesmí být nižší než počáteční čas ({ $limit }).
error-clock-unreadable = Každý z časů zadejte jako celé číslo.
error-too-many-challenges = Máte nejvyšší povolený počet otevřených výzev ({ $most }). Nejprve některou stáhněte.
error-too-many-games = Máte nejvyšší povolený počet rozehraných partií ({ $most }). Nejprve některou dohrajte.

## Games

error-unknown-game = Taková partie neexistuje.
error-not-a-player = Tuto partii nehrajete.
error-game-over = Partie už skončila.
error-game-running = Partie ještě neskončila.
error-not-your-turn = Nejste na tahu.
error-already-played = Váš tah byl odeslán dvakrát. Zahrál se, a to jen jednou.
error-stale-seq = Partie se mezitím změnila, a proto se nic neprovedlo. Podívejte se na aktuální pozici.
error-too-late-to-cancel = Partii už nelze zrušit: oba hráči už táhli, nebo do ní zasáhla náhoda.
error-no-draw-offer = Soupeř vám teď remízu nenabízí.
error-nothing-to-claim = V této pozici nelze reklamovat remízu.

## Draw requests

error-unknown-request = Taková žádost o remízu neexistuje.
error-request-already-open = V této partii už jednu otevřenou žádost máte.
error-request-needs-a-move = V této pozici správce vaši žádost zamítl. Novou můžete podat po dalším tahu.
error-request-closed = Tato žádost je už uzavřená.
error-nothing-to-answer = Soupeř nemá žádnou otevřenou žádost, která by čekala na vaše vyjádření.
error-answer-empty = Nejprve napište své vyjádření.
error-own-game-secret = Do tajemství vlastní partie nesmí nahlédnout nikdo, ani správce.
error-busy = Tento krok právě zdržuje jiná operace. Zkuste to prosím za chvíli: žádnou partii mezitím na čas neprohrajete.
error-game-unreadable = Záznam této partie je poškozený a nelze ho přečíst. Na čas ji nikdo neprohraje. Správce ji může anulovat.
error-overloaded = Server má právě příliš mnoho práce. Zkuste to prosím za chvíli.
error-too-slow = Požadavek přicházel příliš dlouho. Odešlete ho prosím znovu.
