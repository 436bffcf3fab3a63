use store::StoredTable;
use table::{Change, Table};

/// The game as the other computers know it. One that has ended may have been studied and changed
/// here since. None if the record does not fit the table.
pub fn as_played(table: &Table, record: &StoredTable) -> Option<Table> {
    let fits = match &record.role {
        store::Role::Host { chairs, .. } => chairs.len() == table.players().len(),
        store::Role::Guest { seat, .. } => *seat < table.players().len(),
    };
    let mut played = fits.then(|| table.clone())?;
    if !record.final_line.is_empty() {
        played.apply(&Change::WentToStep(0)).ok()?;
        played.play(&table.game().act_of(&record.final_line)?, false).ok()?;
    }
    Some(played)
}

/// What [`as_played`] needs: the moves of a game that has ended.
pub fn final_line(table: &Table, line: &[String]) -> Vec<String> {
    if table.ending().is_some() { line.to_vec() } else { Vec::new() }
}
