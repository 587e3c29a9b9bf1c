//! What each release stored still opens, and its games still play as they did.
