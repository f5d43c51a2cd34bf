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
