language-name = Čeština

date = { $day }. { $month ->
        [1] ledna
        [2] února
        [3] března
        [4] dubna
        [5] května
        [6] června
        [7] července
        [8] srpna
        [9] září
        [10] října
        [11] listopadu
       *[12] prosince
    } { $year }
date-and-time = { $date }, { $time } { $zone }

## Spans are in the nominative. A no-break space joins each number to its unit.

span-days = { $count } { $count ->
        [one] den
        [few] dny
       *[other] dní
    }
span-hours = { $count } { $count ->
        [one] hodina
        [few] hodiny
       *[other] hodin
    }
span-minutes = { $count } { $count ->
        [one] minuta
        [few] minuty
       *[other] minut
    }
span-seconds = { $count } { $count ->
        [one] sekunda
        [few] sekundy
       *[other] sekund
    }
