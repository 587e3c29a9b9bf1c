//! A pack answers for what it draws.
