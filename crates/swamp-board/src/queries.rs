//! Questions that serve strategy. They use only the board's public knowledge.

use std::collections::BTreeSet;

use crate::{Area, Areas, Board, Colour, Start};

/// The area does not border on the board's edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the area is not on the board's edge")]
pub struct NotOnEdge;

/// A shortest path from an edge area to a start.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way(Vec<Area>);

impl Way {
    /// From the area to an edge area of the start, both included.
    pub fn path(&self) -> &[Area] {
        &self.0
    }

    /// The areas strictly between the two ends.
    pub fn areas_between(&self) -> usize {
        self.0.len().saturating_sub(2)
    }
}

impl Board {
    /// Every path of touching areas that shows these colours in order and visits no area twice.
    /// The paths come one at a time, since a long sequence can have very many.
    pub fn sequences(&self, colours: &[Colour]) -> impl Iterator<Item = Vec<Area>> {
        let coloured = move |areas: Areas, step: usize| {
            areas.iter().filter(move |&area| colours.get(step) == Some(&self.colour(area)))
        };
        let mut open: Vec<_> = coloured(Area::all().collect(), 0).map(|area| vec![area]).collect();
        std::iter::from_fn(move || {
            loop {
                let path = open.pop()?;
                if path.len() == colours.len() {
                    return Some(path);
                }
                let onward = self.touching(*path.last()?) - path.iter().copied().collect();
                open.extend(coloured(onward, path.len()).map(|next| [&path[..], &[next]].concat()));
            }
        })
    }

    /// The colours of the other areas within `steps` of `area`.
    pub fn diversity(&self, area: Area, steps: usize) -> BTreeSet<Colour> {
        let rings = self.rings([area].into_iter().collect());
        rings.skip(1).take(steps).flat_map(Areas::iter).map(|near| self.colour(near)).collect()
    }

    /// The way with the fewest areas between an edge area and the edge areas of a start.
    pub fn way_to(&self, area: Area, start: Start) -> Result<Way, NotOnEdge> {
        if !self.edge_areas().contains(area) {
            return Err(NotOnEdge);
        }
        let nearer: Vec<_> =
            self.rings(self.shore(start)).take_while(|ring| !ring.contains(area)).collect();
        let mut path = vec![area];
        for &ring in nearer.iter().rev() {
            path.extend((self.touching(path[path.len() - 1]) & ring).iter().next());
        }
        Ok(Way(path))
    }

    /// `from`, then the areas one step from it, then two steps, and so on.
    pub fn rings(&self, from: Areas) -> impl Iterator<Item = Areas> {
        let mut seen = from;
        let wider = move |ring: &Areas| {
            let next =
                ring.iter().fold(Areas::default(), |all, area| all | self.touching(area)) - seen;
            seen = seen | next;
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(Some(from), wider)
    }
}
