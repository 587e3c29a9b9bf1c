//! The world's behaviour, through its public interface.

mod blocking;
mod catalog;
mod contacts;
mod crowds;
mod effects;
mod entities;
mod kinds;
mod limits;
mod motion;
mod picture;
mod queries;
mod snapshots;
mod stage;
mod time;
