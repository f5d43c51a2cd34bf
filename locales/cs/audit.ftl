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
