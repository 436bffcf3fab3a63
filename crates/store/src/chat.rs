//! What has been said at a shared table. It goes with its game, and is in no file of the user's.

use protocol::ChatMessage;
use rusqlite::{Connection, params};
use table::Player;

use crate::error::StoreError;
use crate::shared_table::TableId;

/// The latest so many of each table stay.
pub const CHAT_LINES_KEPT: usize = 500;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChatLine {
    /// The speaker, as the seat was at the time.
    pub player: Player,
    pub message: ChatMessage,
    pub is_ours: bool,
}

/// The oldest first, with the lines from the other games at the same table.
pub fn of_game(connection: &Connection, game: i64) -> Result<Vec<ChatLine>, StoreError> {
    let mut query = connection.prepare(
        "SELECT name, number, is_ours, message FROM chat WHERE shared_table IN (
             SELECT shared_table FROM chat WHERE game = ?1
             UNION SELECT id FROM shared_tables WHERE game = ?1)
         ORDER BY id",
    )?;
    let mut lines = Vec::new();
    for row in query.query_map([game], |row| row.try_into())? {
        let (name, number, is_ours, message): (String, u8, bool, String) = row?;
        let (player, message) = (Player::new(number, &name), ron::from_str(&message)?);
        lines.push(ChatLine { player, message, is_ours });
    }
    Ok(lines)
}

pub fn add(
    connection: &Connection,
    game: i64,
    table: TableId,
    ChatLine { player, message, is_ours }: &ChatLine,
) -> Result<(), StoreError> {
    let table = table.0 as i64;
    connection.execute(
        "INSERT INTO chat VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6)",
        params![game, table, player.name, player.number, is_ours, ron::to_string(message)?],
    )?;
    connection.execute(
        "DELETE FROM chat WHERE id IN (
             SELECT id FROM chat WHERE shared_table = ?1 ORDER BY id DESC LIMIT -1 OFFSET ?2)",
        params![table, CHAT_LINES_KEPT as i64],
    )?;
    Ok(())
}
