//! Tests of the whole product on real PostgreSQL. They form one binary, to link once and to share
//! one PostgreSQL.

mod accounts;
mod analysis;
mod architecture;
mod archive;
mod blocks;
mod calendars;
mod challenges;
mod clocks;
mod clubs;
mod competitions;
mod computer;
mod conditionals;
mod conversations;
mod discussions;
mod draw_requests;
mod editor;
mod explorer;
mod games;
mod install;
mod live;
mod mail;
mod messages;
mod moderation;
mod notes;
mod notices;
mod operations;
mod outages;
mod personal_data;
mod profiles;
mod publications;
mod push;
mod ratings;
mod reports;
mod rules;
mod secrets;
mod sharing;
mod site;
mod startup;
mod statistics;
mod support;
#[cfg(feature = "tablebase-tests")]
mod tablebases;
mod translations;
mod web;
