## The audit log. A value that a deed lacks is “none”.

deed-grant = Správce { $admin } ukončil partii remízou{ $before ->
        [none] {"."}
       *[other] , která nahradila výsledek { $before } po vypršení času.
    }
deed-decline = Správce { $admin } zamítl žádost o remízu.
deed-inspect = Správce { $admin } nahlédl do skutečné pozice.
