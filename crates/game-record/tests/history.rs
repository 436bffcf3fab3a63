use game_record::{Game, MAX_LINE_MOVES, NodeId, PlayError, Position, Record, RecordFull};

/// Any number but zero may be played.
#[derive(Debug, Clone, Default)]
struct Numbers(Vec<u8>);

impl Position for Numbers {
    type Move = u8;
    type Refusal = &'static str;

    fn play(&mut self, number: u8) -> Result<(), Self::Refusal> {
        if number == 0 {
            return Err("zero");
        }
        self.0.push(number);
        Ok(())
    }

    fn take_back(&mut self, number: u8) {
        assert_eq!(self.0.pop(), Some(number));
    }
}

fn game_of(moves: &[u8]) -> Game<Numbers> {
    let mut game = Game::new(Numbers::default());
    moves.iter().for_each(|&number| game.play(number).unwrap());
    game
}

#[test]
fn a_new_move_after_undo_becomes_the_main_line_and_keeps_the_old_one() {
    let mut game = game_of(&[1, 2, 3]);
    game.go_to(1);
    game.play(7).unwrap();
    assert_eq!(game.record().main_line().collect::<Vec<_>>(), [1, 7]);
    assert_eq!(game.record().len(), 4);

    game.go_to(1);
    game.play(2).unwrap();
    game.go_to(usize::MAX);
    assert_eq!(game.position().0, [1, 2, 3]);
    assert_eq!(game.record().len(), 4);
}

#[test]
fn promoting_keeps_every_sibling() {
    let mut record = Record::default();
    let ids: Vec<_> = (1..=3).map(|n| record.append(NodeId::START, n).unwrap()).collect();
    record.promote(ids[2]);
    record.append(NodeId::START, 4).unwrap();
    record.promote(ids[1]);
    let order: Vec<_> = record.children(NodeId::START).filter_map(|id| record.played(id)).collect();
    assert_eq!(order, [2, 3, 1, 4]);
}

#[test]
fn replay_stops_in_a_variation_and_names_an_illegal_move_in_one() {
    let mut record = game_of(&[1, 2]).record().clone();
    let side = record.append(NodeId::START, 5).unwrap();
    let end = record.append(side, 6).unwrap();
    let game = Game::replay(Numbers::default(), record.clone(), side).unwrap();
    assert_eq!((game.position().0.as_slice(), game.line_len()), (&[5][..], 2));

    record.append(end, 0).unwrap();
    let illegal = Game::replay(Numbers::default(), record, side).unwrap_err();
    assert_eq!((illegal.number, illegal.refusal, illegal.in_variation), (3, "zero", true));
}

#[test]
fn the_longest_game_needs_no_recursion_and_takes_no_further_move() {
    let mut game = game_of(&vec![1; MAX_LINE_MOVES]);
    assert_eq!(game.play(1), Err(PlayError::Full(RecordFull)));
    assert_eq!(game.position().0.len(), MAX_LINE_MOVES);
    let copy = Game::replay(Numbers::default(), game.record().clone(), game.current()).unwrap();
    assert_eq!(copy.ply(), MAX_LINE_MOVES);
}

#[test]
fn deleting_leaves_the_other_names_and_the_order_as_they_were() {
    for doomed in 0..3 {
        let mut record = Record::default();
        let ids: Vec<_> = (1..=3).map(|n| record.append(NodeId::START, n).unwrap()).collect();
        let below = record.append(ids[doomed], 9).unwrap();
        let mut game = Game::replay(Numbers::default(), record, ids[doomed]).unwrap();
        game.delete();
        game.go_to_node(below);
        assert_eq!((game.ply(), game.record().len()), (0, 2));
        game.play_aside(4).unwrap();

        let record = game.record();
        let mut kept = ids.clone();
        kept.remove(doomed);
        kept.push(game.current());
        assert_eq!(record.children(NodeId::START).collect::<Vec<_>>(), kept);
        assert_eq!(record.filter_map(|_, played| Some(played)).0.len(), 3);
    }
}

#[test]
fn a_cancelled_check_ends_without_a_verdict() {
    let mut record = Record::default();
    record.append(NodeId::START, 0).unwrap();
    let progress = game_record::WalkProgress::default();
    assert!(record.first_illegal_move(&mut Numbers::default(), &progress).unwrap().is_some());
    progress.cancel();
    assert!(record.first_illegal_move(&mut Numbers::default(), &progress).is_err());
}
