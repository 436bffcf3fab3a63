//! How much a file may hold.

use bondesjakk_core::{MAX_LINE_MOVES, MAX_MOVES};

use crate::{Cause, Place, ReadError};

/// The largest file that is read, packed or unpacked.
pub const MAX_BYTES: usize = 192 << 20;

/// Something that a file can have too much of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    /// The file as it is on the disk.
    Bytes,
    /// All that the file unpacks to.
    UnpackedBytes,
    /// The games of a file.
    Games,
    /// The moves of one game, variations included.
    Moves,
    /// The moves of one line.
    LineMoves,
    /// The moves of all the games of a file.
    TotalMoves,
    /// Comments and labels in a RenLib library.
    Texts,
    /// The branches of an SGF file's trees.
    Variations,
    /// The values of one SGF node.
    NodeValues,
    /// Squares that SGF sets up or marks, in all. A rectangle names thousands in a few letters.
    ListedSquares,
    /// XML elements inside each other.
    XmlDepth,
    /// The players, tournaments or rules of a database.
    XmlRows,
    /// The lines of a text of move strings, each of which is looked at for the start of a game.
    Lines,
    /// The lines of a move string that hold no move.
    ProseLines,
    /// The files and folders in a zip archive, and in those inside it.
    ZipEntries,
    /// Zip archives inside each other, with the outermost.
    ZipDepth,
}

impl Limit {
    /// The most that is read.
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes | Self::UnpackedBytes => MAX_BYTES,
            Self::Games | Self::XmlRows => 500_000,
            Self::Moves | Self::TotalMoves | Self::Texts | Self::Variations => MAX_MOVES,
            Self::LineMoves | Self::NodeValues => MAX_LINE_MOVES,
            Self::ListedSquares => 2_000_000,
            Self::XmlDepth => 100,
            Self::Lines => 2_500_000,
            Self::ProseLines => 1000,
            Self::ZipEntries => 100_000,
            Self::ZipDepth => 3,
        }
    }

    pub(crate) fn check(self, count: usize) -> Result<(), Cause> {
        if count > self.most() { Err(Cause::TooLarge(self)) } else { Ok(()) }
    }
}

impl From<Limit> for ReadError {
    fn from(limit: Limit) -> Self {
        Cause::TooLarge(limit).at(Place::Whole)
    }
}

impl ReadError {
    pub(crate) fn is_past_limit(&self) -> bool {
        matches!(self.cause, Cause::TooLarge(_))
    }
}

/// What has been read so far, of the limits that hold for a whole file or a whole archive.
#[derive(Debug, Default)]
pub struct Tally(Vec<(Limit, usize)>);

impl Tally {
    /// Adds to what the limit counts, and fails once that is too much.
    pub fn count(&mut self, limit: Limit, more: usize) -> Result<(), ReadError> {
        let known = self.0.iter().position(|&(counted, _)| counted == limit);
        let index = known.unwrap_or_else(|| {
            self.0.push((limit, 0));
            self.0.len() - 1
        });
        let count = &mut self.0[index].1;
        *count = count.saturating_add(more);
        if *count > limit.most() { Err(limit.into()) } else { Ok(()) }
    }

    pub(crate) fn left(&self, limit: Limit) -> usize {
        let counted = self.0.iter().find(|&&(counted, _)| counted == limit);
        limit.most().saturating_sub(counted.map_or(0, |&(_, count)| count))
    }

    /// Fails if any limit has been passed.
    pub(crate) fn check(&self) -> Result<(), ReadError> {
        let passed = self.0.iter().find(|&&(limit, count)| count > limit.most());
        passed.map_or(Ok(()), |&(limit, _)| Err(limit.into()))
    }
}
