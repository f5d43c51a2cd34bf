//! The variants with chance, secrets or two-step turns, through the real router.
