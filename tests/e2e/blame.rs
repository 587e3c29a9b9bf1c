//! A mod answers for all that it causes.
