//! Who sits in a seat. A seat belongs to the profile whose name it has, and the only person at a
//! table needs no name to be the chosen profile.

use library::{Contestant, Person, PersonId};
use table::{Control, Player, Table};

fn persons(table: &Table) -> impl Iterator<Item = &Player> {
    table.players().iter().filter(|player| player.is_person())
}

/// By the seats that players keep.
pub fn contestants(table: &Table, chosen: Option<PersonId>) -> Vec<Contestant> {
    let is_alone = persons(table).count() == 1;
    let contestant = |player: &Player| match &player.control {
        Control::Computer(level) => Contestant::Computer(*level),
        Control::Program(path) => {
            Contestant::Program(path.file_name().unwrap_or_default().to_string_lossy().into())
        }
        Control::Person if !player.name.trim().is_empty() => {
            Contestant::Named(player.name.trim().into())
        }
        Control::Person if is_alone => chosen.map_or(Contestant::Guest, Contestant::Person),
        Control::Person => Contestant::Unnamed(player.number),
    };
    table.players().iter().map(contestant).collect()
}

/// A contestant under the name that they have now.
pub fn player(contestant: &Contestant, number: u8, people: &[Person]) -> Player {
    let with_control = |control| Player { control, ..Player::new(number, "") };
    match contestant {
        Contestant::Person(id) => {
            let person = people.iter().find(|person| person.id == *id);
            Player::new(number, person.map_or("", |person| &person.name))
        }
        Contestant::Named(name) => Player::new(number, name),
        Contestant::Unnamed(number) => Player::new(*number, ""),
        Contestant::Computer(level) => with_control(Control::Computer(*level)),
        Contestant::Program(name) => with_control(Control::Program(name.into())),
        Contestant::Guest => Player::new(number, ""),
    }
}

/// Seats those who played the game, whoever has taken their seats or renamed them since.
pub fn reseat(table: &mut Table, contestants: &[Contestant], people: &[Person]) {
    let kind = table.kind();
    for (seated, contestant) in table.players_mut().iter_mut().zip(contestants) {
        let played = player(contestant, seated.number, people);
        if played.is_person() || !played.control.is_like(&seated.control) {
            seated.name = played.name;
            seated.control = played.control.fitted_to(kind);
        }
    }
}

/// Whose rating a game against the computer changes. None is the guest.
pub fn rated_person(
    table: &Table,
    people: &[Person],
    chosen: Option<PersonId>,
) -> Option<PersonId> {
    let name = persons(table).next()?.name.trim();
    if name.is_empty() {
        return chosen;
    }
    people.iter().find(|person| person.is_called(name)).map(|person| person.id)
}

/// The seat that somebody takes by picking their profile after `previous`. A game that is under
/// way stays with whoever has put their name to it.
pub fn seat_for(table: &Table, previous: Option<&Person>, next: Option<&Person>) -> Option<usize> {
    let is_called = |person: Option<&Person>, player: &Player| {
        player.is_person() && person.is_some_and(|person| person.is_called(&player.name))
    };
    let seated = table.players();
    let nameless = seated.iter().position(|player| player.is_person() && player.name.is_empty());
    if seated.iter().any(|player| is_called(next, player)) {
        None
    } else if !table.game().has_moves() {
        seated.iter().position(|player| is_called(previous, player)).or(nameless)
    } else if persons(table).count() == 1 && table.ending().is_none() {
        nameless
    } else {
        None
    }
}
