## The audit log. A value that a deed lacks is “none”.

deed-grant = Správce { $admin } ukončil partii remízou{ $before ->
        [none] {"."}
       *[other] , která nahradila výsledek { $before } po vypršení času.
    }
deed-decline = Správce { $admin } zamítl žádost o remízu.
deed-inspect = Správce { $admin } nahlédl do skutečné pozice.
deed-issue-reset = Správce { $admin } vydal odkaz na nové heslo pro hráče { $player }.
deed-credit-outage = Správce { $admin } připsal všem hodinám výpadek v délce { $span }.
deed-set-allowance = Správce { $admin } změnil počet dní dovolené za rok z { $before } na { $after }.
deed-give-time = Správce { $admin } přidal { $after ->
        [both] oběma hráčům
       *[other] hráči { $player }
    } čas: { $span }.
deed-correct-result = Správce { $admin } opravil výsledek z { $before } na { $after }.
deed-resume-game = Správce { $admin }{ $after ->
        [outage] {" "}kvůli výpadku
       *[other] {""}
    } { $before ->
        [none] obnovil partii zrušenou
       *[other] zrušil výsledek { $before }
    } po vypršení času a dal hráči { $player } nový čas na tah: { $span }.
deed-annul-game = Správce { $admin } anuloval partii{ $before ->
        [none] {""}
       *[other] {" "}i její výsledek { $before }
    }{ $after ->
        [outage] , protože ji ukončil výpadek.
       *[other] {"."}
    }
deed-suspend = Správce { $admin } pozastavil účet hráče { $player }.
deed-reinstate = Správce { $admin } obnovil účet hráče { $player }.
deed-promote = Správce { $admin } jmenoval hráče { $player } správcem.
deed-demote = Správce { $admin } odebral hráči { $player } roli správce.
deed-open-registration = Správce { $admin } otevřel registraci.
deed-close-registration = Správce { $admin } uzavřel registraci.
