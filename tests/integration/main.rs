//! Tests of the whole product on real PostgreSQL. They form one binary, to link once and to share
//! one PostgreSQL.

mod rules;
mod site;
mod startup;
mod support;
mod translations;
