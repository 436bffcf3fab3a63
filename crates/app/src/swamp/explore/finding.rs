//! The board's answer to the question that is being asked.

use locale::{Texts, args};
use swamp_board::geometry::{self, Point};
use swamp_board::{Area, Areas, Board, Face, Place, Start};

use super::query::{Explore, Tool};

/// More arrows than this would hide the board; the rest are only lit.
const MAX_DRAWN_PATHS: usize = 40;

#[derive(Default)]
pub struct Finding {
    pub text: String,
    pub lit: Areas,
    pub outlined: Vec<Place>,
    pub paths: Vec<Vec<Area>>,
    pub tags: Vec<(Point, String)>,
}

impl Explore {
    pub(super) fn finding(&self, board: &Board, texts: &Texts) -> Finding {
        let places: Vec<_> = self.chosen.iter().map(|&area| board.place(area)).collect();
        let said = |text| Finding { text, ..Default::default() };
        let area_name = |area| texts.spot(swamp_game::Spot::Area(area), board);
        let found = match (self.tool, &places[..]) {
            (Tool::Names, _) => Finding {
                tags: Place::ALL
                    .map(|place| (geometry::centre(place), format!("{place} · {}", place.name())))
                    .into(),
                ..said(places.first().map_or_else(
                    || texts.explore_names_line(),
                    |place| {
                        texts.explore_hex(args::ExploreHex {
                            name: place.name(),
                            number: place.to_string(),
                        })
                    },
                ))
            },
            (Tool::Neighbours, &[place]) => neighbours(board, place, texts),
            (Tool::Opposite, &[place]) => match place.opposite() {
                Some(other) => showing(
                    board,
                    &[place, other],
                    texts.explore_opposite_is(args::ExploreOppositeIs {
                        hex: place.to_string(),
                        other: other.to_string(),
                    }),
                ),
                None => said(texts.explore_no_opposite()),
            },
            (Tool::Neighbours | Tool::Opposite, _) => said(texts.explore_pick_hex()),
            (Tool::RimDistance, _) => {
                rim(board, &places, texts).unwrap_or_else(|| said(texts.explore_pick_rim()))
            }
            (Tool::Sequences, _) if self.colours.is_empty() => said(texts.explore_pick_colours()),
            (Tool::Sequences, _) => {
                let paths: Vec<_> = board.sequences(&self.colours).collect();
                let colours: Vec<_> =
                    self.colours.iter().map(|&colour| texts.colour(colour)).collect();
                let text = texts.explore_paths(args::ExplorePaths {
                    colours: colours.join(", "),
                    count: paths.len(),
                });
                Finding {
                    lit: paths.iter().flatten().copied().collect(),
                    paths: paths.into_iter().take(MAX_DRAWN_PATHS).collect(),
                    ..said(text)
                }
            }
            (Tool::Diversity, _) => said(self.chosen.first().map_or_else(
                || texts.explore_diversity_line(),
                |&area| {
                    let colours: Vec<_> = board
                        .diversity(area, self.steps)
                        .into_iter()
                        .map(|colour| texts.colour(colour))
                        .collect();
                    texts.explore_diversity_is(args::ExploreDiversityIs {
                        area: area_name(area),
                        colours: colours.join(", "),
                    })
                },
            )),
            (Tool::Way, _) => way(board, &self.chosen, texts).unwrap_or_else(|| Finding {
                lit: self.chosen.iter().copied().collect(),
                ..said(texts.explore_pick_way())
            }),
        };
        let by_hex = !matches!(self.tool, Tool::Sequences | Tool::Diversity | Tool::Way);
        Finding { outlined: if by_hex { places } else { found.outlined }, ..found }
    }
}

fn showing(board: &Board, places: &[Place], text: String) -> Finding {
    Finding {
        text,
        lit: places.iter().flat_map(|&place| board.hex(place).areas()).collect(),
        tags: places.iter().map(|&place| (geometry::centre(place), place.to_string())).collect(),
        ..Default::default()
    }
}

fn neighbours(board: &Board, place: Place, texts: &Texts) -> Finding {
    let across = Face::ALL.map(|face| place.neighbour(face).map(|(other, _)| other));
    let names =
        across.map(|other| other.map_or_else(|| texts.explore_edge(), |other| other.to_string()));
    let shown: Vec<_> = across.into_iter().flatten().chain([place]).collect();
    showing(
        board,
        &shown,
        texts.explore_neighbours_are(args::ExploreNeighboursAre {
            hex: place.to_string(),
            neighbours: names.join(", "),
        }),
    )
}

fn rim(board: &Board, places: &[Place], texts: &Texts) -> Option<Finding> {
    let &[from, to] = places else { return None };
    let distance = from.rim_distance(to)?;
    let first = if distance.shorter() == distance.clockwise { from } else { to };
    let arc: Vec<_> = Place::RIM
        .into_iter()
        .cycle()
        .skip_while(|&place| place != first)
        .take(distance.shorter() + 2)
        .collect();
    Some(showing(
        board,
        &arc,
        texts.explore_rim_is(args::ExploreRimIs {
            clockwise: distance.clockwise,
            from: from.to_string(),
            other: distance.anticlockwise,
            to: to.to_string(),
        }),
    ))
}

fn way(board: &Board, chosen: &[Area], texts: &Texts) -> Option<Finding> {
    let &[area, middle] = chosen else { return None };
    let start = Start::around(board.place(middle))?;
    let way = board.way_to(area, start).ok()?;
    let names: Vec<_> = way.path().iter().map(|&area| board.area_name(area)).collect();
    Some(Finding {
        text: texts.explore_way_is(args::ExploreWayIs {
            count: way.areas_between(),
            path: names.join(" "),
        }),
        lit: way.path().iter().copied().collect(),
        outlined: start.places().into(),
        paths: vec![way.path().to_vec()],
        tags: Vec::new(),
    })
}
