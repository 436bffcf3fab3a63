//! How a game relates to the user's own files and the library. The names are written to disk.

use save_file::FileLink;
use serde::{Deserialize, Serialize};

use crate::online::TableId;
use crate::standing::Standing;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub source: Option<FileLink>,
    pub unsaved: bool,
    /// Version 1 did not keep it.
    #[serde(default)]
    pub standing: Option<Standing>,
    /// What the library knows the game by. A new game gets one when it comes on the table.
    #[serde(default)]
    pub key: Option<i64>,
    /// Whether it is finished, and the library has it or is to have it.
    #[serde(default)]
    pub is_for_library: bool,
    /// The table on the network that the game belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network_table: Option<TableId>,
}
