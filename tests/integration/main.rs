//! Tests of the whole product on real PostgreSQL. They form one binary, to link once and to share
//! one PostgreSQL.

mod analysis;
mod archive;
mod mail;
mod moderation;
mod notices;
mod operations;
mod rules;
mod secrets;
mod site;
mod startup;
mod statistics;
mod support;
mod talk;
mod time;
mod translations;
