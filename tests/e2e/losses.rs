//! Nothing that a player or an author has is lost.
