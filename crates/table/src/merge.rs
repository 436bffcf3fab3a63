//! Joining two copies of a table that have been changed apart.

use game_record::{NodeId, Position, Record, merge_text};

use crate::change::Details;
use crate::game::Game;
use crate::handicap::Handicap;
use crate::player::Player;
use crate::table::Table;

impl Table {
    /// A table with what each side has done since `base`, at our position. Without a base it has all
    /// that either has. None if the two no longer begin alike, as under different rules.
    pub fn merge(base: Option<&Self>, ours: &Self, theirs: &Self) -> Option<Self> {
        let base = base.filter(|base| begins_alike(&base.game, &ours.game));
        let mut game = merge_games(base.map(|base| &base.game), &ours.game, &theirs.game)?;
        let find = |id| game.find(&ours.game.moves_to(id));
        let (current, bookmark) = (find(ours.game.current()), ours.bookmark.map(find));
        game.go_to_node(current);

        let has_our_times = base.is_none_or(|base| do_our_times_count(base, ours, theirs));
        let clocks = if has_our_times { ours } else { theirs };
        let players = (0..ours.players.len()).map(|seat| {
            let (ours, theirs) = (&ours.players[seat], &theirs.players[seat]);
            let merged = base.map_or_else(
                || ours.clone(),
                |base| merge_player(&base.players[seat], ours, theirs),
            );
            Player { time_left: clocks.players[seat].time_left, ..merged }
        });
        let handicap = merge_handicaps(base, ours, theirs);
        let no_details = Details::new();
        let details =
            merge_details(base.map_or(&no_details, Self::details), &ours.details, &theirs.details);
        Some(
            Self { handicap, ..Self::new(game, players) }
                .with_earlier_draws(ours.earlier_draws)
                .with_time_control(ours.time_control)
                .with_details(details)
                .with_history(bookmark, clocks.clock_history.clone()),
        )
    }
}

/// The clocks follow the play. If they have run in both, ours count only if a move came with them.
fn do_our_times_count(base: &Table, ours: &Table, theirs: &Table) -> bool {
    let has_played = |table: &Table| table.main_line().moves != base.main_line().moves;
    if has_played(ours) != has_played(theirs) {
        return has_played(ours);
    }
    base.times() != ours.times()
        && (base.times() == theirs.times() || base.game.step() != ours.game.step())
}

fn begins_alike(one: &Game, other: &Game) -> bool {
    match (one, other) {
        (Game::Five(one), Game::Five(other)) => {
            one.position().rules() == other.position().rules()
                && one.start().board() == other.start().board()
        }
        (Game::Swamp { game: one, .. }, Game::Swamp { game: other, .. }) => {
            let [one, other] = [one, other].map(|game| game.position().view());
            one.board() == other.board()
                && one.players() == other.players()
                && one.rules() == other.rules()
        }
        _ => false,
    }
}

fn merge_games(base: Option<&Game>, ours: &Game, theirs: &Game) -> Option<Game> {
    match (ours, theirs) {
        _ if !begins_alike(ours, theirs) => None,
        (Game::Five(ours), Game::Five(theirs)) => {
            replay_merged(ours.start(), base.and_then(Game::club_game), ours, theirs)
                .map(Game::Five)
        }
        (Game::Swamp { game: ours, number }, Game::Swamp { game: theirs, .. }) => {
            // A guest knows only the rolls that the host has sent.
            let rolls_seen = |game: &&swamp_game::Game| game.position().rolls().seen().len();
            let start = std::cmp::max_by_key(theirs, ours, rolls_seen).start();
            let game = replay_merged(start, base.and_then(Game::race), ours, theirs)?;
            Some(Game::Swamp { game, number: *number })
        }
        _ => None,
    }
}

fn replay_merged<P: Position>(
    start: P,
    base: Option<&game_record::Game<P>>,
    ours: &game_record::Game<P>,
    theirs: &game_record::Game<P>,
) -> Option<game_record::Game<P>> {
    let empty = Record::default();
    let base = base.map_or(&empty, game_record::Game::record);
    let record = Record::merge(base, ours.record(), theirs.record()).ok()?;
    game_record::Game::replay(start, record, NodeId::START).ok()
}

fn newer<T: PartialEq + Clone>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs.clone() } else { ours.clone() }
}

/// Only the seat can differ, and it follows the players.
fn merge_handicaps(base: Option<&Table>, ours: &Table, theirs: &Table) -> Option<Handicap> {
    base.map_or(ours.handicap, |base| newer(&base.handicap, &ours.handicap, &theirs.handicap))
}

fn merge_player(base: &Player, ours: &Player, theirs: &Player) -> Player {
    Player {
        name: newer(&base.name, &ours.name, &theirs.name),
        number: newer(&base.number, &ours.number, &theirs.number),
        wins: newer(&base.wins, &ours.wins, &theirs.wins),
        control: newer(&base.control, &ours.control, &theirs.control),
        ..ours.clone()
    }
}

fn merge_details(base: &Details, ours: &Details, theirs: &Details) -> Details {
    let merged = ours.keys().chain(theirs.keys()).map(|key| {
        let [base, ours, theirs] =
            [base, ours, theirs].map(|details| details.get(key).map_or("", String::as_str));
        (key.clone(), merge_text(base, ours, theirs))
    });
    merged.filter(|(_, value)| !value.is_empty()).collect()
}

/// Guards against: a move stopped the clock, because the other window's had just ticked.
#[test]
fn the_window_that_has_moved_keeps_its_times_whichever_is_stored_first() {
    use std::time::Duration;

    use crate::*;

    let after = |table: &Table, change| {
        let mut table = table.clone();
        table.apply(&change).unwrap();
        table
    };
    let after_move = |table: &Table, square| {
        let act = table.game().read_typed(square, Reading::AsPlayer).unwrap();
        let played = table.rehearse(&act, &AllowedSeats::All, Branching::Replaces).unwrap();
        after(table, Change::Played(played))
    };
    let minute = Duration::from_secs(60);
    let control = TimeControl { initial: minute, increment: Duration::ZERO };
    let base = after_move(&Table::default().with_rules(Default::default(), Some(control)), "h8");
    let moved = after_move(&base, "h9");
    let ticked = after(&base, Change::Clocks(vec![minute, minute - Duration::from_secs(2)]));
    for (ours, theirs) in [(&moved, &ticked), (&ticked, &moved)] {
        assert_eq!(Table::merge(Some(&base), ours, theirs).unwrap().times(), moved.times());
    }
}
