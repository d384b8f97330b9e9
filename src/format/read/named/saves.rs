//! The saved games of GNOME Sudoku and LibreSudoku.

use serde_json::Value;

use super::builder::Builder;
use super::value::{index, list, square, symbols};
use crate::format::read::entry::Parsed;
use crate::puzzle::RuleKind;

/// Reads a GNOME Sudoku save. It lists only filled cells, and marks the clues as `fixed`.
pub fn gnome(document: &Value) -> Parsed {
    let mut grid = Builder::new(9)?;
    grid.entries = vec![0; 81];
    for item in list(&document["cells"]) {
        let at = square(&grid, &item["position"][0], &item["position"][1])?.index(9);
        let value = u8::try_from(index(&item["value"])?).unwrap_or(u8::MAX);
        (if item["fixed"] == true { &mut grid.values } else { &mut grid.entries })[at] = value;
    }
    grid.finish()
}

pub fn libre_backup(document: &Value) -> Vec<Parsed> {
    let id = |game: &Value| game["uid"].as_u64();
    let games: std::collections::HashMap<_, _> =
        list(&document["savedGames"]).iter().map(|it| (id(it), it)).collect();
    let read = |board| libre_board(board, games.get(&id(board)).copied().unwrap_or(&Value::Null));
    list(&document["boards"]).iter().map(read).collect()
}

/// A killer's cages are JSON within a string.
pub fn libre_board(board: &Value, game: &Value) -> Parsed {
    let size = board["initialBoard"].as_str().unwrap_or_default().len().isqrt();
    let mut grid = Builder::new(size)?;
    (grid.values, grid.entries) =
        (symbols(&board["initialBoard"], size)?, symbols(&game["currentBoard"], size)?);
    let cages = serde_json::from_str(board["killerCages"].as_str().unwrap_or("null"));
    for cage in list(&cages.map_err(|_| "the cages of this killer sudoku are damaged")?) {
        // What has its default value may be left out.
        let line = |cell: &Value, key: &str| cell.get(key).cloned().unwrap_or(0.into());
        let cells =
            list(&cage["cells"]).iter().map(|it| square(&grid, &line(it, "row"), &line(it, "col")));
        grid.add(
            RuleKind::Cage,
            &cells.collect::<Result<Vec<_>, _>>()?,
            &[index(&cage["sum"])? as u16],
        )?;
    }
    if board["type"].as_str().is_some_and(|it| it.starts_with("Killer")) && grid.rules.is_empty() {
        return Err("this killer sudoku has no cages".into());
    }
    grid.finish()
}
