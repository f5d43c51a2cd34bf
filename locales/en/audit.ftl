## The audit log. A value that a deed lacks is “none”.

deed-grant = Admin { $admin } ended the game as a draw{ $before ->
        [none] {"."}
       *[other] , in place of the result { $before } by time-out.
    }
deed-decline = Admin { $admin } declined the request for a draw.
deed-inspect = Admin { $admin } looked at the true position.
deed-issue-reset = Admin { $admin } issued a password link for { $player }.
deed-credit-outage = Admin { $admin } credited an outage of { $span } to all clocks.
deed-set-allowance = Admin { $admin } changed the days of vacation a year from { $before } to { $after }.
deed-give-time = Admin { $admin } gave { $after ->
        [both] each player
       *[other] { $player }
    } { $span } more.
deed-correct-result = Admin { $admin } corrected the result from { $before } to { $after }.
deed-resume-game = Admin { $admin } took back { $before ->
        [none] the cancellation
       *[other] the result { $before }
    } by time-out{ $after ->
        [outage] {" "}for an outage
       *[other] {""}
    }, and gave { $player } { $span } to move.
deed-annul-game = Admin { $admin } annulled the game{ $before ->
        [none] {""}
       *[other] {" "}and its result { $before }
    }{ $after ->
        [outage] , since an outage had ended it.
       *[other] {"."}
    }
deed-suspend = Admin { $admin } suspended { $player }.
deed-reinstate = Admin { $admin } lifted the suspension of { $player }.
deed-promote = Admin { $admin } made { $player } an admin.
deed-demote = Admin { $admin } took the admin role from { $player }.
deed-open-registration = Admin { $admin } opened registration.
deed-close-registration = Admin { $admin } closed registration.
