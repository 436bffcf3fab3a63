//! Who is to sit where, and what that makes of the game: a local one, a new table, or an offer.

use controller::online::Sitter;
use controller::{Controller, OnlineCommand};
use locale::Texts;
use store::Person;
use swamp_board::Players;
use table::{Control, Player, Table};

use crate::action::Action;
use crate::dialogs::player_rows::table_to_offer_at;

/// As many seats as any game takes, though not all may be needed.
pub struct Seating {
    pub players: Vec<Player>,
    pub sitters: [Sitter; Players::MOST],
    /// Whom the user came to invite, if that is so. A game at this computer alone would then be a slip.
    pub invited: Option<Sitter>,
}

impl Seating {
    /// Like those at `model`, with whoever is at the window among them.
    pub fn like(model: &Table, controller: &Controller) -> Self {
        let mut players = players_of(model);
        let profiles = controller.profiles();
        if let Some(person) = profiles.chosen() {
            seat(person, &mut players[..model.players().len()], profiles.people());
        }
        Self { players, sitters: [Sitter::Here; _], invited: None }
    }

    /// Those who sit at the open table, if a game can be offered to them. Computers fill any other seats.
    pub fn at_shared_table(controller: &Controller) -> Option<Self> {
        let (status, table) = (table_to_offer_at(controller)?, controller.game_table());
        let (mut players, mut sitters) = (players_of(table), [Sitter::Here; _]);
        for (seat, (player, sitter)) in players.iter_mut().zip(&mut sitters).enumerate() {
            if status.others_seats.contains(&seat) {
                *sitter = Sitter::Stays(seat);
            } else if player.is_person() && !status.own_seats.contains(&seat) {
                *player =
                    Player { control: Control::Computer(1), ..Player::new(player.number, "") };
            }
        }
        Some(Self { players, sitters, invited: None })
    }

    /// The host in the first seat, and `others` in the rest.
    pub fn to_invite(name: &str, others: Sitter) -> Self {
        let player = |number| Player::new(number, if number == 1 { name } else { "" });
        Self {
            players: (1..=Players::MOST as u8).map(player).collect(),
            sitters: std::array::from_fn(|seat| if seat == 0 { Sitter::Here } else { others }),
            invited: Some(others),
        }
    }

    pub fn title(&self, texts: &Texts) -> String {
        match self.invited {
            None => texts.new_title(),
            Some(Sitter::Phone) => texts.phone_invite(),
            Some(_) => texts.friends_invite(),
        }
    }

    pub fn is_offer(&self, seats: usize) -> bool {
        self.sitters[..seats].iter().any(|sitter| sitter.seat_now().is_some())
    }

    /// The seats whose players are not known yet.
    pub fn open_seats(&self, seats: usize) -> Vec<usize> {
        (0..seats)
            .filter(|&seat| !matches!(self.sitters[seat], Sitter::Here | Sitter::Stays(_)))
            .collect()
    }

    /// Why there can be no game with the first so many seats.
    pub fn problem(&self, seats: usize, controller: &Controller, texts: &Texts) -> Option<String> {
        let sitters = &self.sitters[..seats];
        let all_are = |wanted| sitters.iter().all(|&sitter| sitter == wanted);
        if !self.is_offer(seats) {
            let lacks_a_side =
                all_are(Sitter::Friend) || (self.invited.is_some() && all_are(Sitter::Here));
            return lacks_a_side.then(|| texts.friends_need_seats());
        }
        let Some(status) = table_to_offer_at(controller) else {
            return Some(texts.refused_nobody_to_ask());
        };
        let has_two_seats = (0..seats).any(|seat| {
            sitters[seat].seat_now().is_some() && sitters[..seat].contains(&sitters[seat])
        });
        let people_here = (0..seats)
            .filter(|&seat| sitters[seat] == Sitter::Here && self.players[seat].is_person());
        let adds_people = people_here.count() != 1 || !self.open_seats(seats).is_empty();
        (has_two_seats || (adds_people && !status.is_host)).then(|| texts.refused_cannot_offer())
    }

    pub fn action_for(&self, table: Table) -> Action {
        let seats = table.players().len();
        let (table, sitters) = (Box::new(table), self.sitters[..seats].to_vec());
        if self.is_offer(seats) {
            OnlineCommand::OfferGame { table, sitters }.into()
        } else if self.open_seats(seats).is_empty() {
            Action::Begin(table)
        } else {
            OnlineCommand::Host { table, sitters }.into()
        }
    }
}

fn players_of(table: &Table) -> Vec<Player> {
    let player = |number: u8| match table.players().get(usize::from(number) - 1) {
        Some(player) => Player { number, wins: 0, ..player.clone() },
        None => Player::new(number, ""),
    };
    (1..=Players::MOST as u8).map(player).collect()
}

/// Whoever is at the window takes the first seat that is nameless or another profile's.
fn seat(person: &Person, players: &mut [Player], people: &[Person]) {
    if players.iter().any(|player| person.is_called(&player.name)) {
        return;
    }
    let has_profile = |player: &Player| people.iter().any(|other| other.is_called(&player.name));
    let can_go = |player: &&mut Player| {
        player.is_person() && (player.name.is_empty() || has_profile(player))
    };
    if let Some(player) = players.iter_mut().find(can_go) {
        player.name = person.name.clone();
    }
}
