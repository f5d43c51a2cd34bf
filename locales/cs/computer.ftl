computer-play = Hrát s počítačem
computer-lead = Partie bez hodin, která se nepočítá do ratingu ani do statistik.
computer-choose = Vybrat variantu a úroveň
computer-choose-level = Vybrat úroveň počítače
computer-start = Začít partii
computer-first-move = Udělejte tah a počítač odpoví.
computer-name = Počítač, úroveň { $level }
computer-level = Úroveň { $level }
computer-guest = Host
computer-color-white = Začínám já
computer-color-black = Začíná počítač
computer-color-random = Náhodně
field-level = Úroveň
hint-level = Úroveň 1 dělá začátečnické chyby a každá další je znatelně silnější.
computer-log-in = Pro hru s počítačem se přihlaste.
computer-against = Proti počítači
computer-my-games = Vaše partie proti počítači
computer-all-games = Všechny
computer-guest-expiry = Partie hosta se smažou { $days ->
        [one] { $days } den
        [few] { $days } dny
       *[other] { $days } dní
    } po poslední návštěvě.
computer-register-to-keep = Zaregistrujte se a zůstanou vám.
computer-log-in-to-keep = Přihlaste se a zůstanou vám.
clock-none = Bez hodin
computer-counts-nowhere = Partie proti počítači nemá hodiny a nepočítá se do ratingu ani do statistik.
computer-assisted = V této padla nápověda nebo se vracel tah.
computer-hint = Poradit
computer-take-back = Vrátit
computer-declines = Počítač remízu odmítá.
computer-again = Hrát znovu
computer-next-level = Zkusit úroveň { $level }
computer-best-wins = Výhry nad počítačem
computer-best-wins-hint = Nejvyšší úroveň poražená bez nápovědy a bez vracení tahů.

## Reviews

review-link = Rozbor
review-title = Rozbor od počítače
review-back = Zpět k partii
review-lead = Počítač může partii projít a ukázat, kde se lámala.
review-ask = Rozebrat partii
review-pending = Počítač partii prochází. Obvykle to trvá několik sekund.
review-look-again = Podívat se znovu
review-chart = Šance tah po tahu
review-caution = Jde o krátký propočet zdejšího programu, který se může mýlit.
review-fog = Na rozdíl od hráčů vidí skrz mlhu.
review-chance = Křivkou hýbe i náhoda, ta se ale nikomu nepočítá jako chyba.
review-turning-points = Zlomové okamžiky
review-no-turning-points = Žádný jednotlivý tah šance výrazně nezměnil.
review-inaccuracy = Nepřesnost
review-mistake = Chyba
review-blunder = Hrubá chyba
review-better = Lepší bylo { $move }.
review-loss = { $name }: šance klesly z { $before } % na { $after } %.

## The opinion on a draw request

opinion-title = Názor programu
opinion-level = Pozice je zhruba vyrovnaná.
opinion-slightly-better = { $name } stojí o něco lépe.
opinion-better = { $name } stojí jasně lépe.
opinion-winning = { $name } má velkou převahu.
opinion-wins-in = { $name } může vyhrát { $count ->
        [one] { $count } tahem
        [few] { $count } tahy
       *[other] { $count } tahy
    }.
opinion-best = Program by hrál { $move }.
opinion-caution = Je to názor po krátkém propočtu, nikoli důkaz. Pevnosti a koncovky program často hodnotí špatně. Hráčům ho nesdělujte.

## The admins' settings

computer-access = Kdo smí hrát s počítačem
computer-access-everyone = Všichni
computer-access-hint-everyone = I hosté, pokud web není jen pro členy.
computer-access-players = Hráči
computer-access-hint-players = Jen přihlášení.
computer-access-off = Nikdo
computer-access-hint-off = Žádné nové partie, nápovědy, rozbory ani názory. Rozehrané partie lze dohrát.
field-computer-top-level = Nejvyšší úroveň počítače
hint-computer-top-level = Platí pro nové partie. Nejvyšší úrovně zaberou serveru nejvíc času.

## Errors

error-computer-off = Počítač je na tomto webu vypnutý.
error-computer-busy = Počítač má plno práce. Zkuste to za chvíli.
error-computer-own-start = Partie proti počítači začíná vždy ze základního postavení své varianty.
error-unknown-level = Úroveň musí být celé číslo od 1 do { $most }.
error-level-too-high = Na tomto webu je nejvyšší úroveň počítače { $most }.
error-too-many-computer-games = Máte rozehráno { $most } partií proti počítači. Nejdřív některou ukončete.
error-against-computer = To v partii proti počítači nejde.
error-not-against-computer = To jde jen v partii proti počítači.
error-no-move-to-take-back = Nemáte žádný tah, který by šel vrátit.
error-take-back-reveals = Tento tah vrátit nelze, protože vám odhalil něco skrytého.
error-nothing-to-review = V této partii není co rozebírat.
error-position-in-running-game = Tato nebo velmi podobná pozice stojí v rozehrané partii, a tak k ní počítač neradí.
