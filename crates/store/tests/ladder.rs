use coach::farm::Animal;
use store::*;
use table::*;

const X_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

/// The ladder of the guest, who has played X in one game.
fn ladder_after(length: u8, level: u8, standing: Standing, moves: &str) -> Ladder {
    let end = Update { ended_as: Some(standing), ..Update::default() };
    play(&mut Store::in_memory().unwrap(), length, level, moves, end)
}

fn play(store: &mut Store, length: u8, level: u8, moves: &str, end: Update) -> Ladder {
    let rule = bondesjakk_core::Rule::Freestyle;
    let setup = bondesjakk_core::Setup::new(Default::default(), rule, length).unwrap();
    let animal = Player { control: Control::Computer(level), ..Player::new(2, "") };
    let table = Table::new(Game::five(setup), [Player::new(1, ""), animal]);
    let people = Table::new(Game::five(setup), []);
    let act = table.game().read_typed(moves, Reading::AsPlayer).unwrap();
    let played = people.rehearse(&act, &AllowedSeats::All, Branching::Replaces).unwrap();
    let mut entry = OpenEntry::new(Entry::new(table, Facts::default()));
    entry.record(Update {
        changes: vec![Change::Played(played)],
        facts: Facts { is_listed: true, ..Facts::default() },
        ..end
    });
    store.write_entry(&mut entry, None).unwrap();
    store.all_progress().unwrap()[&None].ladder().clone()
}

#[test]
fn a_win_gives_gold_alone_and_silver_with_help() {
    for (standing, victory) in [
        (Standing::Rateable, Some(Victory::Alone)),
        (Standing::Unrated, Some(Victory::WithHelp)),
        (Standing::Imported, None),
    ] {
        assert_eq!(ladder_after(5, 4, standing, X_WINS).victory_over(Animal::Pig), victory);
    }
}

#[test]
fn a_loss_and_three_in_a_row_give_no_medal() {
    let lost = ladder_after(5, 4, Standing::Rateable, &format!("o15 {X_WINS}"));
    assert_eq!((lost.victory_over(Animal::Pig), lost.next_opponent()), (None, Animal::Lamb));
    assert_eq!(ladder_after(3, 4, Standing::Rateable, "h8 a1 i8 a3 j8"), Ladder::default());
}

#[test]
fn losing_a_second_try_does_not_set_the_player_back() {
    let mut store = Store::in_memory().unwrap();
    let first_end = Update { ended_as: Some(Standing::Rateable), ..Update::default() };
    play(&mut store, 5, 1, X_WINS, first_end);
    let second_end = Update { has_ended_again: true, ..Update::default() };
    let ladder = play(&mut store, 5, 1, &format!("o15 {X_WINS}"), second_end.clone());
    assert_eq!(ladder.next_opponent(), Animal::Duck);
    assert_eq!(play(&mut store, 5, 2, X_WINS, second_end).next_opponent(), Animal::Lamb);
}
