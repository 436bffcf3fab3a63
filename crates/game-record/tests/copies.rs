use game_record::{Label, NodeId, Record};

fn line(record: &mut Record<u32>, from: NodeId, moves: impl Iterator<Item = u32>) -> NodeId {
    moves.fold(from, |parent, played| record.append(parent, played).unwrap())
}

#[test]
fn a_copy_keeps_what_it_had_when_the_original_changes() {
    let mut record = Record::default();
    let middle = line(&mut record, NodeId::START, 0..1500);
    line(&mut record, middle, 1500..3000);
    record.set_comment(middle, "before".into());
    let copy = record.clone();

    let variation = line(&mut record, middle, 7..8);
    record.promote(variation);
    record.set_comment(middle, "after".into());
    assert!(copy.main_line().eq(0..3000) && record.main_line().eq((0..1500).chain([7])));
    assert_eq!((copy.comment(middle), copy.comment(variation)), (Some("before"), None));
}

#[test]
fn leaving_out_moves_keeps_order_notes_and_names() {
    let mut record = Record::default();
    let first = line(&mut record, NodeId::START, 2..3);
    let odd = line(&mut record, first, 1..2);
    let four = line(&mut record, odd, 4..5);
    record.set_comment(first, "a".into());
    record.set_comment(odd, "b".into());
    record.set_labels(odd, vec![Label::new("h8".into(), "A".into())]);
    let evens = |record: &Record<u32>| record.filter_map(|_, n| n.is_multiple_of(2).then_some(n));
    let name_of_four = evens(&record).1.new_name(four).unwrap();

    let six = line(&mut record, first, 6..7);
    record.promote(six);
    let (copy, names) = evens(&record);
    let moves: Vec<_> = copy.positions().filter_map(|id| copy.played(id)).collect();
    assert_eq!(moves, [2, 6, 4]);
    assert_eq!(names.old_name(name_of_four), Some(four));
    let merged = names.new_name(odd).unwrap();
    assert_eq!((copy.comment(merged), copy.labels(merged).len()), (Some("a\nb"), 1));
}

#[test]
fn notes_that_share_a_page_stay_apart_however_they_are_changed() {
    use rand::rngs::ChaCha8Rng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut record = Record::default();
    line(&mut record, NodeId::START, 0..20);
    let ids: Vec<_> = record.positions().collect();
    let mut expected = vec![(String::new(), Vec::new()); ids.len()];
    for _ in 0..2000 {
        let index = rng.random_range(0..ids.len());
        let text = *["", "2 h8", "æ 1 ", "\0", "黑胜"].choose(&mut rng).unwrap();
        let (id, (comment, labels)) = (ids[index], &mut expected[index]);
        match rng.random_range(0..3) {
            0 => {
                record.set_comment(id, text.into());
                *comment = text.into();
            }
            1 => {
                record.add_label(id, "h8", text);
                labels.push(Label::new("h8".into(), text.into()));
            }
            _ => {
                labels.pop();
                record.set_labels(id, labels.clone());
            }
        }
        for (&id, (comment, labels)) in ids.iter().zip(&expected) {
            assert_eq!(
                (record.comment(id).unwrap_or(""), &record.labels(id)),
                (&**comment, labels)
            );
        }
    }
}
