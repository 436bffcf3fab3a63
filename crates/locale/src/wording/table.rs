use bondesjakk_core::{Mark, cell_name};
use coach::farm::Character;
use controller::{Event, Halt, Intent, Refusal};
use table::{
    Change, Control, Ending, Game, GameKind, MoveError, MoveSummary, Played, Player, Table,
};

use super::plain_text::{file_name, one_line};
use crate::{Texts, args};

impl Texts {
    pub fn player(&self, player: &Player) -> String {
        match &player.control {
            _ if !player.name.trim().is_empty() => one_line(&player.name),
            Control::Person => self.player_numbered(player.number),
            Control::Computer(level) => self.character(Character::at_level(*level)),
            Control::Program(path) => file_name(path),
        }
    }

    pub fn seat(&self, table: &Table, seat: usize) -> String {
        self.player_among(&table.players()[seat], table.players())
    }

    /// Whoever holds this side in the position.
    pub fn side(&self, table: &Table, side: Mark) -> String {
        self.seat(table, table.seat_of(side))
    }

    /// Two computers get their numbers, to tell them apart.
    pub fn player_among(&self, player: &Player, all: &[Player]) -> String {
        let name = self.player(player);
        let namesakes = all.iter().filter(|other| self.player(other) == name).count();
        if namesakes > 1 && !player.is_person() {
            self.control_named(args::ControlNamed { name, number: player.number })
        } else {
            name
        }
    }

    /// Who plays whom.
    pub fn pairing(&self, table: &Table) -> String {
        self.pairing_of(&table.players_by_side())
    }

    pub fn pairing_of(&self, players: &[Player]) -> String {
        self.opponents(players.iter().map(|player| self.player_among(player, players)).collect())
    }

    /// "A against B", or "A, B and C".
    pub(super) fn opponents(&self, mut names: Vec<String>) -> String {
        let second = names.pop().unwrap_or_default();
        let first = names.join(", ");
        match names.len() {
            0 => second,
            1 => self.players_versus(args::PlayersVersus { first, second }),
            _ => self.players_listed(args::PlayersListed { first, last: second }),
        }
    }

    /// As [`status`](Self::status), but it says "you" to the one in `own_seat`.
    pub fn status_for(&self, table: &Table, own_seat: Option<usize>) -> String {
        let Some(own) = own_seat else { return self.status(table) };
        let has_won = table.ending() == Some(Ending::Winner(own));
        let other = || self.seat(table, usize::from(own == 0));
        let position = table.game().club_game().map(|game| game.position());
        match (position.and_then(club::Position::ending), has_won) {
            (Some(club::Ending::Resignation(_)), true) => self.status_other_resigned(other()),
            (Some(club::Ending::Resignation(_)), false) => self.status_you_resigned(other()),
            (Some(club::Ending::Time(_)), true) => self.status_other_timeout(other()),
            (Some(club::Ending::Time(_)), false) => self.status_your_timeout(other()),
            (Some(club::Ending::Foul(..)), _) => self.status(table),
            (_, true) => self.status_you_won(),
            _ if table.seat_to_act() == Some(own) => self.status_your_turn(),
            _ => self.status(table),
        }
    }

    /// Whose turn it is, or the result.
    pub fn status(&self, table: &Table) -> String {
        if let Some(special) = self.club_ending(table) {
            return special;
        }
        match table.ending() {
            Some(Ending::Winner(seat)) => self.status_won(self.seat(table, seat)),
            Some(Ending::Draw) => self.status_draw(),
            None => self.status_turn(self.seat(table, table.seat_to_act().unwrap_or(0))),
        }
    }

    /// For the endings that the board does not show by itself.
    fn club_ending(&self, table: &Table) -> Option<String> {
        let position = table.game().club_game()?.position();
        let name = |side: Mark| self.side(table, side);
        Some(match position.ending()? {
            club::Ending::Resignation(side) => self.status_resigned(args::StatusResigned {
                loser: name(side),
                winner: name(side.opponent()),
            }),
            club::Ending::Time(side) => self.status_timeout(args::StatusTimeout {
                loser: name(side),
                winner: name(side.opponent()),
            }),
            club::Ending::Foul(cell, _) => {
                let square = cell_name(cell, position.board().setup().size());
                self.status_foul(args::StatusFoul {
                    loser: name(Mark::X),
                    square,
                    winner: name(Mark::O),
                })
            }
            club::Ending::Agreement => self.status_draw_agreed(),
            club::Ending::Passes => self.status_draw_passes(),
            _ => return None,
        })
    }

    /// What kind of game is on the table.
    pub fn table_summary(&self, table: &Table) -> String {
        match table.game() {
            Game::Swamp { game, number } => {
                let (rules, _) = self.race_rules(game.position().view().rules());
                format!("{} · {rules}", self.race_summary(*number))
            }
            game @ Game::Five(_) => self.setup(game.setup().unwrap_or_default()),
        }
    }

    /// The opening rule and the opening's name, as far as the game has them.
    pub fn opening_summary(&self, table: &Table) -> Option<String> {
        let position = table.game().club_game()?.position();
        let mut parts = Vec::new();
        if position.rules().opening != club::Opening::Free {
            parts.push(self.opening(position.rules().opening).0);
        }
        if let Some(opening) = position.opening_name() {
            parts.push(opening.name().to_owned());
        }
        if parts.is_empty() { None } else { Some(self.opening_named(parts.join(" · "))) }
    }

    fn race_summary(&self, board_number: Option<u64>) -> String {
        match board_number {
            Some(number) => self.swamp_summary(number.to_string()),
            None => self.game_swamp(),
        }
    }

    /// What there is to say about an event, beyond the [`status`](Self::status) that follows it.
    pub fn event(&self, event: &Event, table: &Table) -> Option<String> {
        Some(match event {
            Event::Changed(Change::Played(played)) => self.played(played, table)?,
            Event::KeptInMyGames => self.my_games_kept(),
            Event::Reviewed => self.review_done(),
            Event::Rated(rating) => self.rated(rating.points.to_string()),
            Event::Imported(losses) => self.losses(losses)?,
            Event::Merged(summary) => self.merge_summary(summary),
            Event::Exported { path, losses } => {
                self.with_losses(self.exported(file_name(path)), losses)
            }
            Event::Copied { losses, .. } => self.with_losses(self.copied(), losses),
            Event::Hinted(act) => self.hint(act, table.game())?,
            Event::EndingLeftOut => self.ending_left_out(),
            Event::ProgramAdded(path) => self.program_added(file_name(path)),
            Event::Refused(refusal) => self.why_not(refusal, table),
            Event::Saved(path) => self.saved(file_name(path)),
            Event::Problem(problem) => self.problem_line(problem),
            Event::Library(event) => self.library_event(event)?,
            Event::Online(event) => self.network_event(event, table)?,
            Event::Changed(_)
            | Event::DiceRolled
            | Event::Started
            | Event::PositionShown
            | Event::SettingsChanged
            | Event::Quit => return None,
        })
    }

    fn played(&self, played: &Played, table: &Table) -> Option<String> {
        match &played.summary {
            MoveSummary::Placed { mark, cell, .. } => {
                let square = cell_name(*cell, table.game().setup()?.size());
                Some(if is_before_last_swap(table) {
                    self.announce_placed(square)
                } else {
                    self.announce_move(args::AnnounceMove { name: self.side(table, *mark), square })
                })
            }
            // The status says how it ended.
            MoveSummary::Stepped { .. } if played.ends_game => None,
            MoveSummary::Stepped { seat, played } => self.stepped(*seat, *played, table),
            MoveSummary::Raced(strides) => {
                let board = table.game().race()?.position().view().board();
                Some(
                    strides
                        .iter()
                        .map(|&stride| self.stride(stride, table, board))
                        .collect::<Vec<_>>()
                        .join(" "),
                )
            }
        }
    }

    /// Why a row that a move has made does not win, if it looks as if it should.
    pub fn near_miss_in(&self, event: &Event, table: &Table) -> Option<String> {
        let MoveSummary::Placed { near_miss, .. } = event.move_summary()? else { return None };
        Some(self.near_miss((*near_miss)?, table.game().setup()?))
    }

    pub fn why_not(&self, refusal: &Refusal, table: &Table) -> String {
        match refusal {
            Refusal::Move(error) => self.move_error(error),
            Refusal::TypedMove { number, why } => self.refused_typed_move(args::RefusedTypedMove {
                number: *number,
                reason: self.why_not(why, table),
            }),
            Refusal::NoArea(place, colour) => self.refused_no_area(args::RefusedNoArea {
                colour: self.colour(*colour),
                hex: place.name(),
            }),
            Refusal::ComputersTurn => self.refused_computers_turn(),
            Refusal::Rule(rule, club::Misfit::Move { number, played }) => {
                let size = table.game().setup().unwrap_or_default().size();
                self.refused_rule_move(args::RefusedRuleMove {
                    number: *number,
                    rule: self.rule(*rule),
                    square: club::move_name(*played, size),
                })
            }
            Refusal::Rule(rule, _) => self.refused_rule_setup(self.rule(*rule)),
            Refusal::NotOnNetwork => self.refused_on_network(),
            Refusal::NotYourTurn => self.refused_not_your_turn(),
            Refusal::Halted(Halt::Pause) => self.refused_paused(),
            Refusal::Halted(Halt::MoveUnderWay) => self.refused_under_way(),
            Refusal::Halted(Halt::Absence) => self.refused_absence(),
            Refusal::CannotHost => self.refused_cannot_host(),
            Refusal::FriendTooOld => self.parting_update_theirs(),
            Refusal::TableClosed => self.refused_table_closed(),
            Refusal::NobodyToAsk => self.refused_nobody_to_ask(),
            Refusal::CannotOffer => self.refused_cannot_offer(),
            Refusal::AtThatTable => self.refused_at_that_table(),
            Refusal::ChangedMeanwhile => self.refused_changed_meanwhile(),
            Refusal::NothingToDrill => self.drill_nothing(),
            Refusal::CannotTurn => self.refused_turn(),
            Refusal::HelpIsFor(seat) => self.handicap_help_is_for(self.seat(table, *seat)),
            Refusal::ExtraMarksInPlay => self.handicap_marks_in_play(),
            Refusal::NotBegun(_) => self.refused_not_begun(),
            Refusal::WrongGame(Intent::Resign) if table.kind() == GameKind::Swamp => {
                self.refused_no_resigning()
            }
            Refusal::WrongGame(_) => self.refused_wrong_game(),
            Refusal::WrongMode(_) | Refusal::Pointless => self.refused_wrong_mode(),
        }
    }

    pub fn move_error(&self, error: &MoveError) -> String {
        match error {
            MoveError::Square { name, why } => self.refusal(name, *why),
            MoveError::Notation { error, example } => self
                .refused_notation(args::RefusedNotation { example, text: one_line(&error.text) }),
            MoveError::Race(why) => self.race_refusal(*why),
            MoveError::RaceNotation(text) => self.refused_race_notation(one_line(text)),
            MoveError::Club { played, why, size } => self.club_refusal(*played, *why, *size),
            MoveError::OtherSeat => self.refused_not_your_turn(),
            MoveError::OtherGame => self.refused_wrong_game(),
            MoveError::NotAPlayersMove | MoveError::NoMove => self.refused_wrong_mode(),
            MoveError::GameOver => self.refused_game_over(),
            MoveError::RecordFull => self.refused_record_full(),
        }
    }
}

/// Until then a mark belongs to nobody, and need not be placed by the player who holds its side.
fn is_before_last_swap(table: &Table) -> bool {
    let stage = table.game().club_game().and_then(|game| game.position().stage());
    matches!(
        stage,
        Some(
            club::Stage::Place { before_choice: 1.., .. }
                | club::Stage::ChooseSide { .. }
                | club::Stage::Declare { .. }
        )
    )
}
