use coach::farm::Animal;
use controller::online::PhoneSeat;
use controller::{Controller, Look};
use protocol::Secret;
use store::Face;
use swamp_game::View;

/// All that the phones get from the host's window, other than as its guests.
#[derive(Debug, Clone, PartialEq)]
pub struct HostInfo {
    pub seats: Vec<PhoneSeat>,
    /// Those whose names are in no taken seat.
    pub profiles: Vec<Profile>,
    /// The names in the taken seats.
    pub names: Vec<String>,
    pub look: Look,
    pub has_chat: bool,
    /// The seats of the people at the window, who may roll their dice by hand.
    seats_at_window: Vec<usize>,
    /// The turn in Swamp whose dice the window shows.
    rolled_turn: Option<usize>,
}

/// Without a photograph, which is not for plain HTTP.
#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub name: String,
    pub colour: u8,
    pub animal: Option<Animal>,
}

impl HostInfo {
    pub fn of(controller: &Controller, seats: Vec<PhoneSeat>) -> Self {
        let is_free = |seat| seats.iter().any(|phone| phone.seat == seat && phone.holder.is_none());
        let players = controller.game_table().players().iter().enumerate();
        let seated: Vec<_> = players
            .filter(|&(seat, _)| !is_free(seat))
            .map(|(_, player)| player.name.clone())
            .collect();
        let people = controller.profiles().people().iter();
        let profiles = people
            .filter(|person| !seated.iter().any(|name| person.is_called(name)))
            .map(|person| Profile {
                name: person.name.clone(),
                colour: person.avatar.colour,
                animal: if let Face::Animal(animal) = person.avatar.face {
                    Some(animal)
                } else {
                    None
                },
            });
        let (settings, game) = (controller.settings(), controller.game_table().game());
        let rolled =
            game.race_view().filter(|race| race.is_under_way() && !controller.awaits_roll());
        Self {
            profiles: profiles.collect(),
            names: seated,
            seats,
            look: settings.look,
            has_chat: settings.has_chat(),
            seats_at_window: (0..game.seats())
                .filter(|&seat| controller.is_person_here(seat))
                .collect(),
            rolled_turn: rolled.map(|race| race.turn()),
        }
    }

    /// Whether somebody at the window has yet to roll this turn's dice. A phone can hear of a turn
    /// before it gets this, so the dice are hidden until they are known to be rolled.
    pub fn awaits_roll(&self, race: View) -> bool {
        self.seats_at_window.contains(&race.seat()) && self.rolled_turn != Some(race.turn())
    }

    pub fn is_name_taken(&self, name: &str) -> bool {
        self.names.iter().any(|taken| store::is_same_name(taken, name))
    }

    pub fn seat_with(&self, code: Secret) -> Option<PhoneSeat> {
        self.seats.iter().copied().find(|seat| seat.code.matches(&code))
    }
}
