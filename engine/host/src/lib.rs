//! What every front end needs round a simulation.
