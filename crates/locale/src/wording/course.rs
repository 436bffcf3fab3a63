//! The lessons and the puzzles.

use bondesjakk_core::{BoardSize, ThreatKind, cell_name};
use coach::learn::{Aim, Chapter, Group, Mistake, Source, Task, Topic};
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

    pub fn mistake(&self, mistake: Mistake, size: BoardSize) -> String {
        match mistake {
            Mistake::AllowsFive(cell) => self.mistake_allows_five(cell_name(cell, size)),
            Mistake::AllowsWin(cell) => self.mistake_allows_win(cell_name(cell, size)),
            Mistake::Stopped(cell) => {
                format!("{} {}", self.puzzle_reply(cell_name(cell, size)), self.mistake_stopped())
            }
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
