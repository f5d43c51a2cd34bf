//! Games from elsewhere, imported from PGN.
