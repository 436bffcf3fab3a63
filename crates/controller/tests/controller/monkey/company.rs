//! The monkey's commands for the store, the library and the network.

use controller::archive::LibrarySearch;
use controller::online::Sitter;
use controller::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use store::{GameFilter, GameKey, Whose};
use table::{Control, Player, Table};

use super::commands::Monkey;

impl Monkey {
    pub fn library_command(&mut self, controller: &Controller, games: &[GameKey]) -> Command {
        use LibraryCommand::*;
        // Mostly one of the latest, so that two windows meet in it.
        let recent =
            if self.rng.random_bool(0.7) { &games[games.len().saturating_sub(2)..] } else { games };
        let key = recent.choose(&mut self.rng).copied().unwrap_or(GameKey(0));
        let person = controller.profiles().people().choose(&mut self.rng).map(|person| person.id);
        let name = self.pick(&["Ann", "Ola", "Bjørn \"B\" Åsen", ""]).to_owned();
        let results = controller.archive().results().and_then(Result::ok);
        let found = results
            .and_then(|results| results.games.choose(&mut self.rng))
            .map(|game| game.facts.id);
        let collection =
            results.and_then(|results| results.collections.last()).map(|collection| collection.id);
        let filter = self.pick(&[GameFilter::Kept, GameFilter::Deleted, GameFilter::Shared]);
        let command = match self.rng.random_range(0..26) {
            0..8 => Open(key),
            8 => Review(key),
            9 => SaveAs(key),
            10 | 11 => DeleteGame(key),
            12 => self.pick(&[RestoreGame(key), EndRetry(key)]),
            13 => AddPerson { name, avatar: store::Avatar::initial(1) },
            14 => person.map_or(Choose(None), |id| ChangePerson {
                id,
                name,
                avatar: store::Avatar::initial(2),
            }),
            15 => person.map_or(Choose(None), DeletePerson),
            16 => Choose(person),
            17 => List(Some(Listing {
                whose: person.map_or(Whose::Everybody, Whose::Person),
                filter,
                page: self.rng.random_range(0..3),
            })),
            18 => Import(vec![self.file()]),
            19 => {
                Search(LibrarySearch { in_any_position: true, ..LibrarySearch::default() }.into())
            }
            20 => ExportFound,
            21 => collection.map_or(CancelImport, DeleteCollection),
            _ => return found.map_or(ModeCommand::Explore.into(), |id| OpenFound(id).into()),
        };
        command.into()
    }

    /// `invitation` is to a table with a free seat.
    pub fn online_command(
        &mut self,
        controller: &Controller,
        invitation: Option<String>,
    ) -> Command {
        use OnlineCommand::*;
        let status = controller.online().status();
        if status
            .is_some_and(|status| status.proposal.is_some_and(|proposal| proposal.wants_our_answer))
        {
            return Answer(self.rng.random_bool(0.7)).into();
        }
        if let Some(knock) = status.and_then(|status| status.knocks.first()) {
            return Admit { peer: knock.peer, yes: self.rng.random() }.into();
        }
        if let Some(invitation) = invitation {
            return Join { invitation, name: "Guest".into() }.into();
        }
        if status.is_none() {
            let table = self.table();
            let people = table
                .players()
                .iter()
                .map(|player| Player { control: Control::Person, ..player.clone() });
            let table = Table::new(table.afresh().game().clone(), people)
                .with_rules(Default::default(), table.time_control());
            let table = self.perhaps_with_handicap(table);
            let sitters = sitters_of(&table, Sitter::Friend);
            return Host { table: table.into(), sitters }.into();
        }
        let friend = controller.friends().first().map(|friend| friend.address.clone());
        match self.rng.random_range(0..30) {
            0 => Leave.into(),
            1 => Say("hei".into()).into(),
            2 => ListFriends(true).into(),
            3 => friend
                .map_or(LookAround(false), |address| Knock { address, name: "Friend".into() })
                .into(),
            4..7 => PlayCommand::Rematch.into(),
            8 => {
                let (table, other) = (
                    controller.table().afresh(),
                    status.and_then(|status| status.others_seats.first()),
                );
                let sitters = sitters_of(&table, Sitter::Stays(other.copied().unwrap_or(0)));
                OfferGame { table: table.into(), sitters }.into()
            }
            7 => GoCommand::Undo.into(),
            _ if !controller.online().is_open() => {
                if controller.online().can_resume() {
                    Resume.into()
                } else {
                    Leave.into()
                }
            }
            _ => self.any_move(controller.table()),
        }
    }
}

fn sitters_of(table: &Table, second: Sitter) -> Vec<Sitter> {
    (0..table.players().len()).map(|seat| if seat == 1 { second } else { Sitter::Here }).collect()
}
