use game_record::{Game, NodeId, Position, Record, merge_text};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// Any number may be played.
#[derive(Debug, Clone)]
struct Numbers;

impl Position for Numbers {
    type Move = u8;
    type Refusal = ();

    fn play(&mut self, _: u8) -> Result<(), ()> {
        Ok(())
    }

    fn take_back(&mut self, _: u8) {}
}

/// Each position's moves and comment, depth first.
fn contents(record: &Record<u8>) -> Vec<(Vec<u8>, Option<&str>)> {
    record.positions().map(|id| (record.moves_to(id), record.comment(id))).collect()
}

fn grown(mut game: Game<Numbers>, author: &str, rng: &mut ChaCha8Rng) -> Game<Numbers> {
    for _ in 0..rng.random_range(1..12) {
        game.go_to_node(game.record().positions().choose(rng).unwrap());
        game.play_aside(rng.random_range(0..3)).unwrap();
        if rng.random_bool(0.4) {
            game.set_comment(format!("{author} {}", rng.random::<u32>()));
        }
    }
    game
}

fn line(moves: &[u8]) -> Game<Numbers> {
    let mut game = Game::new(Numbers);
    moves.iter().for_each(|&number| game.play(number).unwrap());
    game
}

#[test]
fn a_merge_has_every_line_and_every_new_comment_of_both_sides() {
    for seed in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let base = grown(line(&[]), "base", rng);
        let [ours, theirs] = ["ours", "theirs"].map(|author| grown(base.clone(), author, rng));
        let merged = Record::merge(base.record(), ours.record(), theirs.record()).unwrap();
        for (moves, comment) in [contents(ours.record()), contents(theirs.record())].concat() {
            let found = merged.find(&moves);
            assert_eq!(merged.moves_to(found), moves, "seed {seed}");
            if let Some(comment) = comment.filter(|text| !text.starts_with("base")) {
                assert!(merged.comment(found).unwrap().contains(comment), "seed {seed}");
            }
        }
        for [ours, theirs] in [[&ours, &base], [&base, &ours]] {
            let merged = Record::merge(base.record(), ours.record(), theirs.record()).unwrap();
            let changed = if ours.record().len() > theirs.record().len() { ours } else { theirs };
            assert_eq!(merged.len(), changed.record().len(), "seed {seed}");
        }
    }
}

#[test]
fn a_deleted_line_stays_only_if_the_other_side_has_worked_on_it() {
    let base = line(&[1, 2, 3]);
    let mut deleter = base.clone();
    deleter.go_to(2);
    deleter.delete();
    let mut commenter = base.clone();
    let merged_len = |other: &Game<Numbers>| {
        [[&deleter, other], [other, &deleter]].map(|[ours, theirs]| {
            Record::merge(base.record(), ours.record(), theirs.record()).unwrap().len()
        })
    };
    assert_eq!(merged_len(&commenter), [1, 1]);
    commenter.set_comment("keep this".into());
    assert_eq!(merged_len(&commenter), [3, 3]);
}

#[test]
fn typing_on_in_a_comment_that_was_merged_repeats_nothing() {
    let merged = merge_text("", "ab", "theirs");
    assert_eq!(merged, "theirs\nab");
    assert_eq!(merge_text("ab", "abc", &merged), "theirs\nabc");
}

#[test]
fn a_route_leads_to_its_position_and_a_branch_goes_back_where_it_was() {
    for seed in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let before = grown(grown(line(&[1]), "a", rng), "b", rng);
        let record = before.record();
        let [from, to] = [(); 2].map(|()| record.positions().choose(rng).unwrap());
        assert_eq!(record.follow(from, &record.route(from, to)), Some(to), "seed {seed}");

        let mut game = before.clone();
        game.go_to_node(if to == NodeId::START { record.find(&[1]) } else { to });
        let branch = game.branch();
        game.delete();
        assert_eq!(game.record().len() + branch.moves().count(), record.len(), "seed {seed}");
        game.graft(&branch).unwrap();
        assert_eq!(contents(game.record()), contents(record), "seed {seed}");
    }
}

#[test]
fn a_record_absorbs_every_line_and_comment_of_another_and_only_once() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..200 {
        let [own, other] = ["own", "other"].map(|name| grown(Game::new(Numbers), name, &mut rng));
        let mut joined = own.record().clone();
        let has_grown = joined.absorb(other.record()).unwrap();
        let all = contents(&joined);
        assert_eq!(has_grown, all != contents(own.record()));
        for (moves, comment) in [own.record(), other.record()].into_iter().flat_map(contents) {
            let (_, kept) = all.iter().find(|(known, _)| *known == moves).unwrap();
            assert!(kept.unwrap_or_default().contains(comment.unwrap_or_default()));
        }
        assert!(own.record().main_line().zip(joined.main_line()).all(|(a, b)| a == b));
        assert_eq!(joined.absorb(other.record()), Ok(false));
        assert_eq!(joined.absorb(own.record()), Ok(false));
    }
}
