//! The clock and the opening in a file.

use std::time::Duration;

use super::{Flaw, LoadError, schema};
use crate::{Choices, Opening, Table, TimeControl};

pub fn write_clock(control: TimeControl) -> schema::Clock {
    schema::Clock {
        seconds: control.initial.as_secs() as u32,
        increment: control.increment.as_secs() as u32,
    }
}

pub fn write_opening(table: &Table) -> Option<schema::Opening> {
    let Choices { extended, swapped } = table.choices;
    Some(match table.opening {
        Opening::Free => return None,
        Opening::Pro => schema::Opening::Pro,
        Opening::LongPro => schema::Opening::LongPro,
        Opening::Swap => schema::Opening::Swap { swapped },
        Opening::Swap2 => schema::Opening::Swap2 { extended, swapped },
    })
}

pub fn read(
    table: &mut Table,
    clock: Option<schema::Clock>,
    opening: Option<schema::Opening>,
) -> Result<(), LoadError> {
    let seconds = |seconds: u32| Duration::from_secs(seconds.into());
    table.time_control = clock.map(|clock| TimeControl {
        initial: seconds(clock.seconds),
        increment: seconds(clock.increment),
    });
    (table.opening, table.choices) = match opening {
        None => Default::default(),
        Some(schema::Opening::Pro) => (Opening::Pro, Choices::default()),
        Some(schema::Opening::LongPro) => (Opening::LongPro, Choices::default()),
        Some(schema::Opening::Swap { swapped }) => {
            (Opening::Swap, Choices { extended: false, swapped })
        }
        Some(schema::Opening::Swap2 { extended, swapped }) => {
            (Opening::Swap2, Choices { extended, swapped })
        }
    };
    let fits = match table.game.as_five() {
        Some(game) => {
            table.opening == Opening::Free
                || (table.opening.fits(game.position().setup()) && game.start().board().is_empty())
        }
        None => table.opening == Opening::Free && table.time_control.is_none(),
    };
    fits.then_some(()).ok_or(LoadError::Flaw(Flaw::ClubRules))
}
