language-name = English

date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
date-and-time = { $date }, { $time } { $zone }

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
