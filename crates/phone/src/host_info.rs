use coach::farm::Animal;
use controller::online::PhoneSeat;
use controller::{Controller, Look};
use protocol::Secret;
use store::Face;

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
        let settings = controller.settings();
        Self {
            profiles: profiles.collect(),
            names: seated,
            seats,
            look: settings.look,
            has_chat: settings.has_chat(),
        }
    }

    pub fn is_name_taken(&self, name: &str) -> bool {
        self.names.iter().any(|taken| store::is_same_name(taken, name))
    }

    pub fn seat_with(&self, code: Secret) -> Option<PhoneSeat> {
        self.seats.iter().copied().find(|seat| seat.code.matches(&code))
    }
}
