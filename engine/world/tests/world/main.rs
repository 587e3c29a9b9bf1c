//! The world's behaviour, through its public interface.

mod blocking;
mod catalog;
mod contacts;
mod effects;
mod entities;
mod fixture;
mod kinds;
mod limits;
mod many_entities;
mod motion;
mod picture;
mod queries;
mod snapshots;
mod time;
