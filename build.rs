//! Keeps the build away from any database, and tells Cargo about the embedded folders.

use std::env;

fn main() {
    for folder in [".sqlx", "locales", "migrations", "static"] {
        println!("cargo::rerun-if-changed={folder}");
    }

    // Set here because `cargo install --git` ignores .cargo/config.toml.
    // scripts/prepare-queries opts out, and names a new output folder on each run.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    if env::var("SQLX_OFFLINE").as_deref() != Ok("false") {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
