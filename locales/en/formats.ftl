language-name = English

date = { $day } { $month ->
        [jan] January
        [feb] February
        [mar] March
        [apr] April
        [may] May
        [jun] June
        [jul] July
        [aug] August
        [sep] September
        [oct] October
        [nov] November
       *[dec] December
    } { $year }
date-and-time = { date }, { $time } { $zone }

span-days = { $count } { $count ->
        [one] day
       *[other] days
    }
span-hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
span-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
span-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
