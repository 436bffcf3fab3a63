//! How large a part of the board may be.

use bondesjakk_core::Region;

pub const MAX_SQUARES: usize = 1 << 13;

pub(super) fn width(region: Region) -> usize {
    region.max.x.abs_diff(region.min.x) as usize + 1
}

pub(super) fn height(region: Region) -> usize {
    region.max.y.abs_diff(region.min.y) as usize + 1
}
