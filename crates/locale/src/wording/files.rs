use bondesjakk_formats::Excerpt;
use controller::{Problem, Question};
use save_file::{Flaw, LoadError, SaveError};
use table::MAX_NAME_CHARS;

use super::plain_text::{file_name, one_line};
use crate::{Texts, args};

impl Texts {
    /// What failed, and why.
    pub fn problem(&self, problem: &Problem) -> (String, String) {
        match problem {
            Problem::Load { path, error } => {
                (self.problem_load(file_name(path)), self.load_error(error))
            }
            Problem::Save { path, error } => {
                (self.problem_save(file_name(path)), self.save_error(error))
            }
            Problem::Crashed(log) => {
                (self.problem_crashed(), self.problem_crashed_log(log.display().to_string()))
            }
            Problem::Book { name, failure } => {
                (self.problem_load(one_line(name)), self.book_failure(failure))
            }
            Problem::Paste(error) => (self.problem_paste(), self.load_error(error)),
            Problem::Merge { path, failure } => {
                let of_file = path.as_ref().map(|path| self.problem_merge(file_name(path)));
                (of_file.unwrap_or_else(|| self.problem_paste()), self.merge_failure(failure))
            }
            Problem::Copy(error) => (self.problem_copy(), self.save_error(error)),
            Problem::StoreFault(error) => (
                self.store_fault(),
                format!("{} {}", self.store_error(error), self.store_play_on()),
            ),
            Problem::StoreRefused(error) => (self.store_refused(), self.store_error(error)),
            Problem::StoreNotice(notice) => self.store_notice(notice),
            Problem::Settings(error) => (self.problem_settings(), self.save_error(error)),
            Problem::Program { path, error } => (
                self.problem_program(file_name(path)),
                format!("{} {}", self.program_error(error), self.program_kept()),
            ),
            Problem::Analyst { path, error } => {
                (self.problem_analyst(file_name(path)), self.program_error(error))
            }
            Problem::UnknownProgram(path) => {
                (self.problem_program(file_name(path)), self.program_unknown())
            }
        }
    }

    pub fn problem_line(&self, problem: &Problem) -> String {
        let (what, why) = self.problem(problem);
        format!("{what}. {why}")
    }

    /// The question, and what lies behind it.
    pub fn question(&self, question: &Question) -> (String, String) {
        match question {
            Question::SaveFirst => (self.ask_save_first(), self.ask_save_first_detail()),
            Question::SaveUnstored { players, moves } => (
                self.ask_save_unstored(self.pairing_of(players)),
                self.ask_save_unstored_detail(self.move_count(*moves)),
            ),
            Question::Replace(path) => {
                (self.ask_replace(file_name(path)), self.ask_replace_detail())
            }
            Question::ReplaceChanged(path) => {
                (self.ask_replace(file_name(path)), self.ask_replace_changed_detail())
            }
            Question::ProgramToAdd => (self.browser_program_title(), self.text_which_file()),
            Question::FileToOpen { .. } => (self.browser_open_title(), self.text_which_file()),
            Question::FileToMerge { .. } => (self.merge_title(), self.text_which_file()),
            Question::BookToAdd { .. } => (self.browser_open_title(), self.text_which_file()),
            Question::WhichGame(_) => (self.games_title(), self.games_which()),
            Question::WhichEncoding(_) => (self.encoding_title(), self.encoding_why()),
            Question::FileToSave { .. } | Question::FileToExport { .. } => {
                (self.browser_save_title(), self.text_which_file())
            }
        }
    }

    pub fn load_error(&self, error: &LoadError) -> String {
        match error {
            LoadError::Missing => self.load_missing(),
            LoadError::Denied => self.load_denied(),
            LoadError::NotAFile => self.not_a_file(),
            LoadError::Empty => self.load_empty(),
            LoadError::TooLarge => self.load_too_large(),
            LoadError::UnpacksTooLarge => {
                self.limit_unpacked_bytes(save_file::MAX_UNPACKED_BYTES >> 20)
            }
            LoadError::Flaw(Flaw::PackedTree) => self.load_packed_tree(),
            LoadError::TooManyMoves => self.load_too_many_moves(),
            LoadError::LongList { line, most } => {
                self.load_long_list(args::LoadLongList { line: *line, most: self.grouped(*most) })
            }
            LoadError::Foreign => self.load_foreign(),
            LoadError::Truncated => self.load_truncated(),
            LoadError::TooNew(version) => self.load_too_new(*version),
            LoadError::Syntax { line, column } => {
                self.load_syntax(args::LoadSyntax { column: *column, line: *line })
            }
            LoadError::Flaw(Flaw::PlayerCount) => self.load_player_count(),
            LoadError::Flaw(Flaw::LongName) => self.load_long_name(MAX_NAME_CHARS),
            LoadError::Flaw(Flaw::Reference) => self.load_reference(),
            LoadError::Flaw(Flaw::Control) => self.load_control(),
            LoadError::Flaw(Flaw::Hex(number)) => self.load_hex(*number),
            LoadError::Flaw(Flaw::Mix([three, four, five])) => {
                self.load_mix(args::LoadMix { five: *five, four: *four, three: *three })
            }
            LoadError::Flaw(Flaw::Roll(number)) => self.load_roll(*number),
            LoadError::Flaw(Flaw::Start) => self.load_start(),
            LoadError::Setup(error) => self.setup_error(*error),
            LoadError::Unreadable { number, text } => {
                self.load_unreadable(args::LoadUnreadable { number: *number, text: one_line(text) })
            }
            LoadError::Illegal { number, in_variation: false, why } => self
                .load_illegal(args::LoadIllegal { number: *number, reason: self.move_error(why) }),
            LoadError::Illegal { number, why, .. } => {
                self.load_illegal_in_variation(args::LoadIllegalInVariation {
                    number: *number,
                    reason: self.move_error(why),
                })
            }
            LoadError::Import(error) => self.read_error(error),
            LoadError::InZip { file, error } => self.zip_unread(args::ZipUnread {
                cause: self.load_error(error),
                file: one_line(&Excerpt::new(file).to_string()),
            }),
            LoadError::FewerGames(count) => self.import_fewer_games(*count),
            LoadError::Flaw(Flaw::SetUp) => self.load_set_up(),
            LoadError::Flaw(Flaw::ClubRules) => self.load_club_rules(),
            LoadError::Flaw(Flaw::Handicap(error)) => self.handicap_error(*error),
            LoadError::Flaw(Flaw::HandicapNeedsVersion(version)) => {
                self.handicap_old_version(*version)
            }
            LoadError::Other(detail) => self.system_error(one_line(detail)),
        }
    }

    pub(super) fn save_error(&self, error: &SaveError) -> String {
        match error {
            SaveError::DiskFull => self.save_disk_full(),
            SaveError::ReadOnlyFolder => self.save_read_only_folder(),
            SaveError::ReadOnlyFile => self.save_read_only_file(),
            SaveError::NoFolder => self.save_no_folder(),
            SaveError::NotAFile => self.not_a_file(),
            SaveError::Export(error) => self.write_error(*error),
            SaveError::OnlyFive => self.export_only_five(),
            SaveError::UnknownFormat => self.export_unknown(),
            SaveError::BadName => self.save_bad_name(),
            SaveError::TooLarge => self.save_too_large(),
            SaveError::Other(detail) => self.system_error(one_line(detail)),
        }
    }
}
