//! The question that is being asked.

use swamp_board::{Area, Colour};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tool {
    #[default]
    Names,
    Neighbours,
    Opposite,
    RimDistance,
    Sequences,
    Diversity,
    Way,
}

pub struct Explore {
    pub(super) tool: Tool,
    pub(super) chosen: Vec<Area>,
    pub(super) colours: Vec<Colour>,
    pub(super) steps: usize,
}

impl Default for Explore {
    fn default() -> Self {
        Self { tool: Tool::default(), chosen: Vec::new(), colours: Vec::new(), steps: 1 }
    }
}

impl Explore {
    pub fn choose(&mut self, area: Area) {
        let wanted = if matches!(self.tool, Tool::RimDistance | Tool::Way) { 2 } else { 1 };
        if self.chosen.len() >= wanted {
            self.chosen.clear();
        }
        self.chosen.push(area);
    }
}
