use bondesjakk_core::*;

fn threats(rule: Rule, crosses: &str, noughts: &str) -> Vec<(ThreatKind, Line, [String; 3])> {
    let size = BoardSize::default();
    let marked =
        |text, mark| parse_cells(text, size).unwrap().into_iter().map(move |cell| (cell, mark));
    let marks: Vec<_> = marked(crosses, Mark::X).chain(marked(noughts, Mark::O)).collect();
    let position = Position::arranged(Setup::new(size, rule, 5).unwrap(), &marks, Mark::O).unwrap();
    let names = |cells: Vec<Cell>| {
        cells.into_iter().map(|cell| cell_name(cell, size)).collect::<Vec<_>>().join(" ")
    };
    position
        .threats_in(size.region())
        .into_iter()
        .map(|threat| {
            (threat.kind, threat.line, [threat.marks, threat.squares, threat.blocks].map(names))
        })
        .collect()
}

#[test]
fn threes_and_fours_come_with_their_squares_and_blocks() {
    let one = |kind, line, cells: [&str; 3]| [(kind, line, cells.map(String::from))];
    let free = |crosses, noughts| threats(Rule::Freestyle, crosses, noughts);
    assert_eq!(
        free("h8 i9 j10", ""),
        one(ThreatKind::OpenThree, Line::Rising, ["h8 i9 j10", "g7 k11", "g7 k11"])
    );
    assert_eq!(
        free("h8 i8 k8", ""),
        one(ThreatKind::OpenThree, Line::Horizontal, ["h8 i8 k8", "j8", "g8 j8 l8"])
    );
    assert_eq!(
        free("h8 h9 h10 h11", "h7"),
        one(ThreatKind::Four, Line::Vertical, ["h8 h9 h10 h11", "h12", "h12"])
    );
    assert_eq!(free("h8 i8 j8", "g8"), []);
    assert_eq!(free("a1 b2 c3", ""), []);
}

#[test]
fn a_four_that_would_make_six_is_no_threat_under_the_exact_rule() {
    assert_eq!(threats(Rule::Freestyle, "a1 b1 c1 e1 f1", "").len(), 1);
    assert_eq!(threats(Rule::Exact, "a1 b1 c1 e1 f1", ""), []);
}
