//! Stored replies: "if this, then that".
