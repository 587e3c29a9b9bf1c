//! The shortest way across a map, from the centre of one cell to that of the next.

use std::cell::Cell as Counter;

use coinop_import::Cell;
use pathfinding::prelude::astar;

use super::terrain::{PathGrid, Terrain};
use crate::{
    limits::MAX_WORK,
    math::Vec2,
    spatial::{Form, SKIN, Solid},
    work::{Overload, units},
};

/// Lengths are compared as whole numbers, with this many to the shorter side of a cell.
const STEPS_A_CELL: f64 = 1024.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct PathOptions {
    /// Whether it may go to a cell that shares only a corner.
    pub diagonal: bool,
    /// The room that it keeps from solids; a quarter of a cell when it is left out.
    pub radius: Option<f64>,
}

/// The centres of the cells after the first, up to the goal's. One-way tiles are no obstacle.
pub fn find_path(
    terrain: &Terrain,
    from: [f64; 2],
    to: [f64; 2],
    options: PathOptions,
) -> Result<Option<Vec<[f64; 2]>>, Overload> {
    let Some((from, to)) = Vec2::checked(from).zip(Vec2::checked(to)) else { return Ok(None) };
    let PathGrid { grid, origin, scale, ranges } = terrain.path_grid();
    let side = grid.cell_size[0].min(grid.cell_size[1]) * scale;
    let cell_at = |point: Vec2| grid.cell_at(((point - origin) * (1.0 / scale)).into());
    let center = |cell: Cell| origin + Vec2::from(grid.center(cell)) * scale;
    let is_inside = |cell: &Cell| ranges[0].contains(&cell[0]) && ranges[1].contains(&cell[1]);
    let length = |a: Cell, b: Cell| (center(a) - center(b)).length() / side * STEPS_A_CELL;
    let radius = options.radius.unwrap_or(side / 4.0).max(SKIN);

    let work = Counter::new(0_u64);
    let can_go = |from: Cell, to: Cell| {
        let start = Form::Solid(Solid::circle(center(from), radius));
        let travel = center(to) - center(from);
        let (is_blocked, spent) = terrain.any_along(&start, travel, |piece| {
            !piece.is_one_way
                && (start.sweep(travel, &piece.form).is_some() || start.moved(travel).meets(&piece.form))
        });
        work.update(|total| total + u64::from(spent + units::INDEXING));
        !is_blocked
    };
    let start = cell_at(from);
    let goal = cell_at(to);
    if side == 0.0 || !is_inside(&start) || !is_inside(&goal) || !can_go(goal, goal) {
        return Ok(None);
    }
    let steps = |&cell: &Cell| {
        let mut next = grid.neighbours(cell, options.diagonal);
        next.retain(|to| is_inside(to) && work.get() <= MAX_WORK && can_go(cell, *to));
        next.into_iter().map(move |to| (to, length(cell, to).ceil() as u64))
    };
    let found = astar(
        &start,
        steps,
        |&cell| length(cell, goal) as u64,
        |&cell| cell == goal || work.get() > MAX_WORK,
    );
    if work.get() > MAX_WORK {
        return Err(Overload::Work);
    }
    let after_first = |cells: Vec<Cell>| {
        cells[usize::from(start != goal)..].iter().map(|&cell| center(cell).into()).collect()
    };
    Ok(found.map(|(cells, _)| after_first(cells)))
}
