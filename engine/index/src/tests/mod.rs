mod brute_force;
mod file;
mod search;
mod solver;
