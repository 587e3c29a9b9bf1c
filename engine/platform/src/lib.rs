//! The world outside the runtime as traits, each with a version in memory.
