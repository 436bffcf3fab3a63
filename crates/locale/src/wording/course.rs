//! The lessons and the puzzles.

use bondesjakk_core::{BoardSize, Cell, Mark, ThreatKind, cell_name};
use coach::learn::{Aim, Badge, Chapter, Group, Idea, IdeaStep, Mistake, Source, Task, Topic};
use controller::Look;

use crate::{Texts, args};

impl Texts {
    pub fn chapter(&self, chapter: Chapter) -> String {
        match chapter {
            Chapter::Rows => self.chapter_rows(),
            Chapter::Threes => self.chapter_threes(),
            Chapter::Forks => self.chapter_forks(),
            Chapter::Rules => self.chapter_rules(),
            Chapter::Renju => self.chapter_renju(),
        }
    }

    /// The title, and what to do.
    pub fn topic(&self, topic: Topic) -> (String, String) {
        match topic {
            Topic::Five => (self.tutorial_five_title(), self.tutorial_five()),
            Topic::StopFour => (self.tutorial_four_title(), self.tutorial_four()),
            Topic::OpenFour => (self.tutorial_open_four_title(), self.tutorial_open_four()),
            Topic::StopThree => (self.tutorial_three_title(), self.tutorial_three()),
            Topic::TwoThrees => (self.tutorial_double_title(), self.tutorial_double()),
            Topic::Fours => (self.tutorial_fours_title(), self.tutorial_fours()),
            Topic::Gap => (self.topic_gap_title(), self.topic_gap()),
            Topic::StopSplitFour => {
                (self.topic_stop_split_four_title(), self.topic_stop_split_four())
            }
            Topic::WinFirst => (self.topic_win_first_title(), self.topic_win_first()),
            Topic::MakeFour => (self.topic_make_four_title(), self.topic_make_four()),
            Topic::MakeThree => (self.topic_make_three_title(), self.topic_make_three()),
            Topic::SplitThree => (self.topic_split_three_title(), self.topic_split_three()),
            Topic::StopSplitThree => {
                (self.topic_stop_split_three_title(), self.topic_stop_split_three())
            }
            Topic::Race => (self.topic_race_title(), self.topic_race()),
            Topic::Room => (self.topic_room_title(), self.topic_room()),
            Topic::TwoFours => (self.topic_two_fours_title(), self.topic_two_fours()),
            Topic::FourThree => (self.topic_four_three_title(), self.topic_four_three()),
            Topic::StopFork => (self.topic_stop_fork_title(), self.topic_stop_fork()),
            Topic::Counter => (self.topic_counter_title(), self.topic_counter()),
            Topic::Exact => (self.topic_exact_title(), self.topic_exact()),
            Topic::Caro => (self.topic_caro_title(), self.topic_caro()),
            Topic::Overline => (self.topic_overline_title(), self.topic_overline()),
            Topic::DoubleFour => (self.topic_double_four_title(), self.topic_double_four()),
            Topic::DoubleThree => (self.topic_double_three_title(), self.topic_double_three()),
            Topic::FiveBeatsFoul => {
                (self.topic_five_beats_foul_title(), self.topic_five_beats_foul())
            }
            Topic::Trap => (self.topic_trap_title(), self.topic_trap()),
        }
    }

    pub fn group(&self, group: Group) -> String {
        match group {
            Group::WinIn(moves) => self.puzzle_title(moves),
            Group::Defend => self.learn_defend(),
            Group::Own => self.learn_own(),
        }
    }

    /// The title, and what to do.
    pub fn task(&self, task: &Task, look: Look) -> (String, String) {
        if let Source::Lesson(topic, _) = task.source {
            return self.topic(topic);
        }
        let mark = self.mark(task.puzzle.position.to_move(), look).to_lowercase();
        let moves = task.puzzle.moves;
        match task.aim {
            Aim::Defend => (self.learn_defend(), self.puzzle_task_defend(mark)),
            Aim::WinInTime => (
                self.puzzle_title(moves),
                self.puzzle_task_in_time(args::PuzzleTaskInTime { mark, moves }),
            ),
            _ => (self.puzzle_title(moves), self.puzzle_task(mark)),
        }
    }

    /// What to do, in a few words.
    pub fn goal(&self, task: &Task) -> String {
        match task.aim {
            Aim::Defend => self.goal_defend(),
            Aim::Make(ThreatKind::Four) => self.goal_four(),
            Aim::Make(ThreatKind::OpenThree) => self.goal_three(),
            Aim::Win | Aim::WinInTime => self.goal_win(task.puzzle.moves),
        }
    }

    /// Praise for a solved task. The positions of a lesson each get their own.
    pub fn cheer(&self, task: &Task) -> String {
        let (Source::Lesson(_, index) | Source::Puzzle(_, index)) = task.source;
        match index % 3 {
            0 => self.cheer_first(),
            1 => self.cheer_second(),
            _ => self.cheer_third(),
        }
    }

    /// All that the film of an idea shows, for somebody who cannot see it.
    pub fn idea(&self, idea: &Idea, look: Look) -> String {
        let size = idea.start.setup().size();
        let names = |cells: &[Cell]| {
            cells.iter().map(|&cell| cell_name(cell, size)).collect::<Vec<_>>().join(", ")
        };
        let mut sentences: Vec<_> = Mark::ALL
            .map(|side| {
                let (mark, squares) = (self.mark(side, look), names(&idea.start.cells_of(side)));
                self.idea_marks(args::IdeaMarks { mark, squares })
            })
            .into();
        for (step, mut position) in idea.positions() {
            let mark = self.mark(position.to_move(), look);
            sentences.push(match step {
                IdeaStep::Frame(cells) => self.idea_frame(names(cells)),
                IdeaStep::Play(cell) => {
                    let square = cell_name(*cell, size);
                    match position.place(*cell).ok().and_then(|()| position.outcome()) {
                        Some(_) => self.idea_wins(args::IdeaWins { mark, square }),
                        None => self.idea_plays(args::IdeaPlays { mark, square }),
                    }
                }
                IdeaStep::Threat(line) => {
                    let own: Vec<_> = line.iter().copied().step_by(2).collect();
                    let mark = self.mark(position.to_move().opponent(), look);
                    self.idea_threat(args::IdeaThreat { mark, squares: names(&own) })
                }
                IdeaStep::Vain(cell) => self.idea_vain(cell_name(*cell, size)),
                IdeaStep::Forbidden(cell) => self
                    .idea_forbidden(args::IdeaForbidden { mark, square: cell_name(*cell, size) }),
            });
        }
        sentences.join(" ")
    }

    /// The name, and how to earn it.
    pub fn badge(&self, badge: Badge) -> (String, String) {
        match badge {
            Badge::FirstLesson => (self.badge_first_lesson(), self.badge_first_lesson_how()),
            Badge::FirstWin => (self.badge_first_win(), self.badge_first_win_how()),
            Badge::Chapter => (self.badge_chapter(), self.badge_chapter_how()),
            Badge::Puzzles => {
                (self.badge_puzzles(), self.badge_puzzles_how(Badge::PUZZLES_TO_SOLVE))
            }
            Badge::Week => (self.badge_week(), self.badge_days_how(Badge::DAYS_OF_WEEK)),
            Badge::Month => (self.badge_month(), self.badge_days_how(Badge::DAYS_OF_MONTH)),
            Badge::Course => (self.badge_course(), self.badge_course_how()),
            Badge::Farm => (self.badge_farm(), self.badge_farm_how()),
        }
    }

    pub fn badge_label(&self, badge: Badge, is_earned: bool) -> String {
        let (name, how) = self.badge(badge);
        if is_earned { self.badge_earned(name) } else { format!("{name}: {how}") }
    }

    /// It names a square only if it is given the board's size.
    pub fn mistake(&self, mistake: Mistake, size: Option<BoardSize>) -> String {
        let square = mistake.reply().zip(size).map(|(cell, size)| cell_name(cell, size));
        match mistake {
            Mistake::AllowsFive(_) => square
                .map_or_else(|| self.mistake_five_follows(), |at| self.mistake_allows_five(at)),
            Mistake::AllowsWin(_) => {
                square.map_or_else(|| self.mistake_win_follows(), |at| self.mistake_allows_win(at))
            }
            Mistake::Stopped(_) => square.map_or_else(
                || self.mistake_block_follows(),
                |at| format!("{} {}", self.puzzle_reply(at), self.mistake_stopped()),
            ),
            Mistake::MissedFive => self.mistake_missed_five(),
            Mistake::Slow => self.mistake_slow(),
            Mistake::NotMade(ThreatKind::Four) => self.mistake_no_four(),
            Mistake::NotMade(_) => self.mistake_no_three(),
            Mistake::NoThreat => self.mistake_no_threat(),
        }
    }
}

#[test]
fn no_two_lessons_share_a_title_or_a_text() {
    for texts in crate::Language::ALL.map(Texts::new) {
        let words: std::collections::BTreeSet<_> =
            Topic::all().flat_map(|topic| <[String; 2]>::from(texts.topic(topic))).collect();
        assert_eq!(words.len(), 2 * Topic::all().count());
    }
}
