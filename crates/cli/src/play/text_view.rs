use std::path::PathBuf;

use controller::online::{ChatLine, State};
use controller::{
    Answer, Command, Controller, Event, FileCommand, GoCommand, Intent, OnlineEvent, PlayCommand,
    Problem, Question, Ui,
};
use locale::{Language, RaceWords, Texts, args, one_line};
use protocol::Verdict;
use table::{GameKind, Table};

use super::drawing;
use super::words::{self, Vocabulary, Word};

/// Of a larger file, only the first games are listed, but any can be chosen.
const LISTED_GAMES: usize = 100;

pub struct TextView {
    texts: Texts,
    vocabulary: Vocabulary,
    race_words: RaceWords,
    said: Vec<String>,
    question: Option<Question>,
    /// The latest file that would not open.
    problem: Option<Problem>,
    board_changed: bool,
    quit: bool,
}

impl Ui for TextView {
    fn tell(&mut self, event: Event, table: &Table) {
        if let Event::Online(event) = event {
            return self.hear_online(event, table);
        }
        self.said.extend(self.texts.event(&event, table));
        self.said.extend(self.texts.near_miss_in(&event, table));
        self.board_changed |= event.changes_position();
        self.quit |= event == Event::Quit;
        if let Event::Problem(problem @ Problem::Load { .. }) = event {
            self.problem = Some(problem);
        }
    }

    fn ask(&mut self, question: Question) {
        let (headline, detail) = self.texts.question(&question);
        self.said.extend([headline, detail]);
        if let Question::WhichGame(games) = &question {
            self.said.extend(
                games
                    .0
                    .games
                    .iter()
                    .zip(1..=LISTED_GAMES)
                    .map(|(game, number)| format!("{number}. {}", self.texts.listed_game(game))),
            );
            self.said.push(self.texts.games_count(args::GamesCount {
                all: games.0.games.len(),
                shown: games.0.games.len().min(LISTED_GAMES),
            }));
            self.said.extend(self.texts.unread_files(&games.0));
        } else if let Question::WhichEncoding(encodings) = &question {
            let names: Vec<_> = encodings.choices.iter().map(|(choice, _)| choice.name()).collect();
            self.said.push(self.texts.encoding_which(args::EncodingWhich {
                names: names.join(", "),
                suggested: encodings.suggested.name(),
            }));
        } else if !wants_file(&question) {
            self.said.push(self.texts.text_yes_or_no());
        }
        self.question = Some(question);
    }
}

impl TextView {
    pub fn new(language: Language) -> Self {
        Self {
            texts: Texts::new(language),
            vocabulary: Vocabulary::new(),
            race_words: RaceWords::default(),
            said: Vec::new(),
            question: None,
            problem: None,
            board_changed: false,
            quit: false,
        }
    }

    fn hear_online(&mut self, event: OnlineEvent, table: &Table) {
        let is_question = matches!(
            event,
            OnlineEvent::Knocked(_)
                | OnlineEvent::Proposal { verdict: Verdict::Open, is_ours: false, .. }
        );
        if !matches!(
            event,
            OnlineEvent::State(State::Preparing)
                | OnlineEvent::Said(ChatLine { is_ours: true, .. })
        ) {
            self.said.extend(self.texts.network_event(&event, table));
        }
        self.said.extend(is_question.then(|| self.texts.text_network_answer()));
        self.board_changed |= event == OnlineEvent::State(State::Connected);
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        self.problem.take()
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub fn has_question(&self) -> bool {
        self.question.is_some()
    }

    pub fn say(&mut self, text: String) {
        self.said.push(text);
    }

    /// As [`take_output`](Self::take_output), with no board before there is a game, and no advice on
    /// another computer's choice.
    pub fn take_online_output(&mut self, controller: &Controller) -> String {
        let is_begun = controller.online().status().is_none_or(|status| {
            (status.absent_seats.is_empty() || status.goes_on_apart) && !status.own_seats.is_empty()
        });
        self.board_changed &= is_begun;
        self.output(
            controller.table(),
            controller.takes_moves() || controller.permits(Intent::AnswerDraw),
        )
    }

    pub fn help(&mut self, table: &Table) {
        self.said.push(self.texts.text_help(args::TextHelp {
            example: self.texts.example_move(table.game()),
            words: words::list(&self.texts),
        }));
    }

    /// All that there is to print since the last call.
    pub fn take_output(&mut self, table: &Table) -> String {
        self.output(table, true)
    }

    fn output(&mut self, table: &Table, with_choices: bool) -> String {
        let mut lines = std::mem::take(&mut self.said);
        if std::mem::take(&mut self.board_changed) {
            lines.insert(0, drawing::table(table, &self.texts));
            lines.extend(table.game().comment().into_iter().flat_map(str::lines).map(one_line));
            lines.push(self.texts.status(table));
            lines.extend(self.texts.later_places(table, |seat| self.texts.seat(table, seat)));
            if with_choices {
                lines.extend(drawing::choices(table, &self.texts));
            }
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }

    pub fn obey(&mut self, line: &str, controller: &mut Controller) {
        if let Some(command) = self.interpret(line, controller.table()) {
            controller.handle(command, self);
        }
    }

    fn interpret(&mut self, line: &str, table: &Table) -> Option<Command> {
        if let Some(question) = self.question.take() {
            return self.answer(question, line).map(Command::Answer);
        }
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some(word) = self.vocabulary.word(first) else {
            return Some(Command::Play(match table.kind() {
                GameKind::Five => PlayCommand::Type(line.into()),
                GameKind::Swamp => self.race_words.command(line),
            }));
        };
        let command = match word {
            Word::Undo => GoCommand::Undo.into(),
            Word::Redo => GoCommand::Redo.into(),
            Word::New => PlayCommand::New(table.afresh().into()).into(),
            Word::Rematch => PlayCommand::Rematch.into(),
            Word::PlayOn => PlayCommand::PlayOn.into(),
            Word::Resign => PlayCommand::Resign.into(),
            Word::Hint => PlayCommand::Hint.into(),
            Word::Swap => PlayCommand::SwapSides.into(),
            Word::Go => PlayCommand::MoveNow.into(),
            Word::Step("take")
                if !["x", "o", "2"].iter().any(|side| starts_with_word(rest, side)) =>
            {
                self.said.push(self.texts.text_take());
                return None;
            }
            Word::Step(english) => PlayCommand::Type(format!("{english} {rest}")).into(),
            Word::Draw if rest.is_empty() => PlayCommand::Draw.into(),
            Word::Draw => PlayCommand::Type(format!("draw {rest}")).into(),
            Word::Open => FileCommand::Open(path(rest)).into(),
            Word::Save if rest.is_empty() => FileCommand::Save.into(),
            Word::Save => FileCommand::SaveAs(path(rest)).into(),
            Word::Quit => Command::Quit,
            Word::Language => {
                self.switch_language(rest.trim());
                return None;
            }
            Word::Help => {
                self.help(table);
                return None;
            }
        };
        Some(command)
    }

    fn switch_language(&mut self, tag: &str) {
        match tag.parse() {
            Ok(language) => {
                self.texts = Texts::new(language);
                self.board_changed = true;
            }
            Err(_) => self
                .said
                .push(self.texts.text_languages(Language::ALL.map(Language::tag).join(", "))),
        }
    }

    fn answer(&mut self, question: Question, line: &str) -> Option<Answer> {
        let Some(path) = path(line) else { return Some(Answer::Cancel) };
        if wants_file(&question) {
            return Some(Answer::File { path, may_replace: false });
        }
        let answer = match &question {
            Question::WhichGame(games) => line
                .parse()
                .ok()
                .filter(|number| (1..=games.0.games.len()).contains(number))
                .map(|number: usize| Answer::Game(number - 1)),
            Question::WhichEncoding(_) => {
                bondesjakk_formats::TextEncoding::from_name(line).map(Answer::Encoding)
            }
            _ => self
                .vocabulary
                .agreement(line)
                .map(|yes| if yes { Answer::Yes } else { Answer::No }),
        };
        if answer.is_none() {
            self.ask(question);
        }
        answer
    }
}

fn starts_with_word(text: &str, word: &str) -> bool {
    text.split_whitespace().next().is_some_and(|first| first.eq_ignore_ascii_case(word))
}

fn wants_file(question: &Question) -> bool {
    match question {
        Question::FileToOpen { .. }
        | Question::FileToMerge { .. }
        | Question::FileToSave { .. }
        | Question::FileToExport { .. }
        | Question::BookToAdd { .. }
        | Question::ProgramToAdd => true,
        Question::SaveFirst
        | Question::SaveUnstored { .. }
        | Question::WhichGame(_)
        | Question::WhichEncoding(_)
        | Question::Replace(_)
        | Question::ReplaceChanged(_) => false,
    }
}

/// A path as typed, or as pasted with quotes round it.
fn path(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let bare = ['"', '\''].iter().find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote));
    (!text.is_empty()).then(|| bare.unwrap_or(text).into())
}
