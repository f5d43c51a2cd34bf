//! What holds of every calendar, tried on many that are drawn at random.

use chrono::{Datelike, TimeDelta};
use chrono_tz::Tz;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

use super::{DAYS_OFF, hours};
use crate::calendar::examples::{PRAGUE, at, calendar_in, days, span};
use crate::calendar::{Calendar, Cover, Moment, Span, Vacation, Weekday};

const EVERYTHING: Cover = Cover { days_off: true, vacation: true, automatic_vacation: true };

/// With daylight saving at 2:00, at midnight and by half an hour, and from either end of the day.
const ZONES: [Tz; 8] = [
    PRAGUE,
    Tz::UTC,
    Tz::America__Havana,
    Tz::America__Santiago,
    Tz::Australia__Lord_Howe,
    Tz::Asia__Kathmandu,
    Tz::Pacific__Kiritimati,
    Tz::Pacific__Pago_Pago,
];

const STEP: TimeDelta = TimeDelta::minutes(15);

/// A whole number of steps, up to so many days.
fn some_time(random: &mut StdRng, most_days: i32) -> TimeDelta {
    STEP * random.random_range(1..=most_days * 96)
}

/// Somebody who keeps changing their days and zone, from about a change of the clocks on.
fn restless(random: &mut StdRng) -> (Calendar, Moment) {
    let start = at(["2026-10-01", "2027-03-01", "2027-08-20"].choose(random).unwrap());
    let (mut calendar, mut now) = (calendar_in(*ZONES.choose(random).unwrap()), start);
    for _ in 0..random.random_range(0..10) {
        let days_off = Weekday::VARIANTS.sample_array(random).unwrap();
        calendar.schedules.change(*ZONES.choose(random).unwrap(), days_off, now);
        now += days(6) + some_time(random, 3);
    }
    (calendar, start)
}

fn with_pauses(random: &mut StdRng) -> (Calendar, Moment) {
    let (mut calendar, start) = restless(random);
    for _ in 0..random.random_range(0..6) {
        let begin = start + some_time(random, 40);
        let span = Span::new(begin, begin + some_time(random, 9));
        let (is_automatic, covers_days_off) = random.random();
        match random.random_range(0..3) {
            0 => calendar.outages.push(span),
            _ => {
                calendar.vacations.push(Vacation { id: None, span, is_automatic, covers_days_off })
            }
        }
    }
    (calendar, start + some_time(random, 20))
}

fn for_many_seeds(property: impl Fn(&mut StdRng, u64)) {
    (0..200).for_each(|seed| property(&mut StdRng::seed_from_u64(seed), seed));
}

#[test]
fn no_run_of_changes_yields_more_than_two_days_off_in_any_seven() {
    for_many_seeds(|random, seed| {
        let (calendar, start) = restless(random);
        let off = calendar.stops(DAYS_OFF, Span::new(start, start + days(100)));
        for day in off.iter() {
            let week = off.within(Span::new(day.end - days(7), day.end)).length();
            // Daylight saving makes a day an hour longer, or a week an hour shorter.
            assert!(week <= hours(49), "seed {seed}: {week} until {}", day.end);
        }
        let settled = off.within(Span::new(start + days(93), start + days(100))).length();
        assert!(settled >= hours(47), "seed {seed}: {settled}");
    });
}

#[test]
fn the_deadline_is_that_of_a_clock_which_ticks_unless_something_stops_it() {
    for_many_seeds(|random, seed| {
        let ((calendar, start), time) = (with_pauses(random), some_time(random, 12));
        let days_off = calendar.stops(DAYS_OFF, Span::new(start, start + days(120)));
        let (has_days_off, vacation, automatic_vacation) = random.random();
        let (mut now, mut left) = (start, time);
        while !left.is_zero() {
            let is_off = days_off.iter().any(|day| day.contains(now));
            let is_out = calendar.outages.iter().any(|outage| outage.contains(now));
            let is_away = calendar.vacations.iter().any(|it| {
                let counts = if it.is_automatic { automatic_vacation } else { vacation };
                counts && it.span.contains(now) && (it.covers_days_off || is_out || !is_off)
            });
            if !(is_out || is_away || (has_days_off && is_off)) {
                left -= STEP;
            }
            now += STEP;
        }
        let cover = Cover { days_off: has_days_off, vacation, automatic_vacation };
        assert_eq!(calendar.deadline(cover, start, time), now, "seed {seed}");
    });
}

#[test]
fn unchanged_days_off_are_the_moments_of_those_local_weekdays() {
    for zone in ZONES {
        let year = span("2026-08-01", "2027-05-01");
        let off = calendar_in(zone).stops(DAYS_OFF, year);
        for moment in (0..270 * 48).map(|step| year.start + STEP * 2 * step) {
            let is_weekend = moment.with_timezone(&zone).weekday().number_from_monday() > 5;
            assert_eq!(off.iter().any(|day| day.contains(moment)), is_weekend, "{zone} {moment}");
        }
    }
}

#[test]
fn the_items_add_up_and_the_clock_can_be_read_at_any_moment() {
    for_many_seeds(|random, seed| {
        let ((calendar, start), time) = (with_pauses(random), some_time(random, 30));
        let deadline = calendar.deadline(EVERYTHING, start, time);
        let pauses = calendar.pauses(EVERYTHING, Span::new(start, deadline));
        let credit: TimeDelta = pauses.iter().map(|pause| pause.span.length()).sum();
        assert_eq!(start + time + credit, deadline, "seed {seed}");

        let now = start + (deadline - start) / 100 * random.random_range(0..100);
        let ahead = Span::new(now, deadline);
        let left = ahead.length() - calendar.stops(EVERYTHING, ahead).length();
        assert_eq!(calendar.deadline(EVERYTHING, now, left), deadline, "seed {seed}");
    });
}

#[test]
fn a_vacation_buys_no_more_running_time_than_it_costs() {
    for_many_seeds(|random, seed| {
        let ((calendar, start), time) = (with_pauses(random), some_time(random, 10));
        let begin = start + some_time(random, 10);
        let away = Span::new(begin, begin + some_time(random, 10));
        let booked = calendar.with_vacation(away, random.random());
        let cost = booked.charged(away).length() - calendar.charged(away).length();
        let cover = Cover { days_off: random.random(), ..EVERYTHING };
        let bounds =
            calendar.deadline(cover, start, time)..=calendar.deadline(cover, start, time + cost);
        let deadline = booked.deadline(cover, start, time);
        assert!(deadline >= *bounds.start(), "seed {seed}");
        assert!(deadline <= *bounds.end() || deadline < away.end, "seed {seed}");
    });
}
