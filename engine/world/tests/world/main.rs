//! The world's behaviour, through its public interface.

mod blocking;
mod catalog;
mod contacts;
mod crowds;
mod effects;
mod entities;
mod fixture;
mod kinds;
mod limits;
mod many_entities;
mod motion;
mod overrides;
mod picture;
mod polygons;
mod queries;
mod snapshots;
mod time;
mod walking;
