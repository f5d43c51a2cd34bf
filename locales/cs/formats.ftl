language-name = Čeština

date = { $day }. { $month ->
        [jan] ledna
        [feb] února
        [mar] března
        [apr] dubna
        [may] května
        [jun] června
        [jul] července
        [aug] srpna
        [sep] září
        [oct] října
        [nov] listopadu
       *[dec] prosince
    } { $year }
date-and-time = { date }, { $time } { $zone }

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
