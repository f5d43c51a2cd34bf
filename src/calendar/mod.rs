//! When a player's clocks stand still: time zones, days off and vacations.
