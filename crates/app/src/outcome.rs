use controller::Controller;
use table::Ending;

/// How an ending feels to those at the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    PersonWon,
    PeopleLost,
    Draw,
    ComputersOnly,
}

impl Outcome {
    pub fn of(controller: &Controller) -> Option<Self> {
        let mut seats = 0..controller.table().players().len();
        let table = controller.table();
        // With phones round it, the window is everybody's board.
        let is_here = |seat: usize| {
            let status = controller.online().status().filter(|status| status.is_host);
            controller.is_person_here(seat)
                || status.is_some_and(|status| status.phone_seats.contains(&seat))
        };
        Some(match table.ending()? {
            _ if !seats.any(is_here) => Self::ComputersOnly,
            Ending::Winner(seat)
                if controller.is_person_here(seat)
                    || (is_here(seat) && controller.own_seat().is_none()) =>
            {
                Self::PersonWon
            }
            Ending::Winner(_) if has_place(controller) => Self::PersonWon,
            Ending::Winner(_) => Self::PeopleLost,
            Ending::Draw => Self::Draw,
        })
    }
}

/// Whether a person here has played on in Swamp, and taken second or third place.
fn has_place(controller: &Controller) -> bool {
    let view = controller.table().game().race_view();
    view.is_some_and(|view| view.finishers().any(|seat| controller.is_person_here(seat)))
}
