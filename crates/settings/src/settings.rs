use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use network::Reach;
use save_file::StoredPath;
use serde::{Deserialize, Serialize};
use store::{PersonId, Progress};
use swamp_game::RaceRules;
use table::{Player, Table};

use crate::personal::{Look, Others, Personal, ReviewStyle, Theme};
use crate::setting::{ANALYSIS_LINES, PANEL_WIDTHS, Setting, TEXT_SIZES, WindowPlace};

const RECENT_FILES: usize = 8;
/// In milliseconds a move.
const PROGRAM_TIMES: RangeInclusive<u32> = 10..=3_600_000;

/// What is kept between starts. The field names are the file's keys. Language, looks, sound and aids
/// are those of the chosen [person](Self::person).
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language tag; none follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub look: Look,
    /// In five-in-a-row.
    pub coordinates: bool,
    pub swamp_coordinates: bool,
    /// Whether Swamp's practice round has been played, or turned down.
    pub swamp_practised: bool,
    pub move_numbers: bool,
    pub animations: bool,
    pub threats: bool,
    /// Whether coordinates, the move list and typed moves are hidden.
    pub simple_view: bool,
    /// Whether the animals remark on the game.
    pub remarks: bool,
    pub review_style: ReviewStyle,
    /// The guest's, from an earlier release. It stays in the file until the store has it.
    #[serde(skip_serializing_if = "Progress::is_empty")]
    progress: Progress,
    /// Whether the prompts of the first Swamp game have been seen.
    pub swamp_taught: bool,
    /// Whether the classic rules were chosen for the last new race.
    classic_swamp: bool,
    recent: Vec<StoredPath>,
    programs: Vec<StoredPath>,
    volume: u8,
    muted: bool,
    text_size: u16,
    window: Option<WindowPlace>,
    /// The text of an empty game of each kind, the latest first.
    new_games: Vec<String>,
    person: Option<i64>,
    program_milliseconds: u32,
    analysis_lines: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    analysis_program: Option<StoredPath>,
    panel_width: u16,
    network_name: String,
    /// Empty for the public ones, `none`, or a URL.
    relay: String,
    chat: bool,
    /// Whether the app goes online by itself for the games in which the player has agreed to that.
    deliver_moves: bool,
    /// None for as long as everybody has the same, as in a file of an earlier release.
    #[serde(skip_serializing_if = "Option::is_none")]
    others: Option<Others>,
}

impl Default for Settings {
    fn default() -> Self {
        let usual = Personal::default();
        Self {
            language: usual.language,
            theme: usual.theme,
            look: usual.look,
            coordinates: usual.coordinates,
            swamp_coordinates: usual.swamp_coordinates,
            swamp_practised: usual.swamp_practised,
            move_numbers: usual.move_numbers,
            animations: usual.animations,
            threats: usual.threats,
            simple_view: usual.simple_view,
            remarks: usual.remarks,
            review_style: usual.review_style,
            progress: Progress::default(),
            swamp_taught: false,
            classic_swamp: false,
            recent: Vec::new(),
            programs: Vec::new(),
            volume: usual.volume,
            muted: usual.muted,
            text_size: usual.text_size,
            window: None,
            new_games: Vec::new(),
            person: None,
            program_milliseconds: 2000,
            analysis_lines: 3,
            analysis_program: None,
            panel_width: 0,
            network_name: String::new(),
            relay: String::new(),
            chat: true,
            deliver_moves: true,
            others: None,
        }
    }
}

/// Every change to the settings.
#[derive(Debug, Clone)]
pub enum Amendment {
    /// For whoever is chosen.
    Setting(Setting),
    /// For a person, or the guest. The file's chosen person may be another window's.
    SettingOf(Option<PersonId>, Setting),
    /// Chooses a person, or the guest.
    Person(Option<PersonId>),
    /// Gives a new profile the language, looks, sound and aids of these settings.
    AddPerson(PersonId, Box<Settings>),
    DropPerson(PersonId),
    DropOldProgress,
}

impl Settings {
    /// In percent, whether or not the sound is muted.
    pub fn volume(&self) -> u8 {
        self.volume.min(100)
    }

    pub fn shows_coordinates(&self) -> bool {
        self.coordinates && !self.simple_view
    }

    pub fn shows_swamp_coordinates(&self) -> bool {
        self.swamp_coordinates && !self.simple_view
    }

    /// Those for the next race.
    pub fn race_rules(&self) -> RaceRules {
        if self.classic_swamp { RaceRules::Classic } else { RaceRules::Lively }
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    /// One of [`TEXT_SIZES`].
    pub fn text_size(&self) -> u16 {
        self.text_size.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end())
    }

    /// What another engine gets for a move, unless its clock allows less.
    pub fn program_time(&self) -> Duration {
        let time = self.program_milliseconds.clamp(*PROGRAM_TIMES.start(), *PROGRAM_TIMES.end());
        Duration::from_millis(time.into())
    }

    /// One of [`ANALYSIS_LINES`].
    pub fn analysis_lines(&self) -> u8 {
        self.analysis_lines.clamp(*ANALYSIS_LINES.start(), *ANALYSIS_LINES.end())
    }

    /// The engine that analyses, if that is one of the added programs.
    pub fn analysis_program(&self) -> Option<&Path> {
        let chosen = self.analysis_program.as_ref()?.as_path();
        self.programs().find(|&added| added == chosen)
    }

    /// In points; none if the window is to choose.
    pub fn panel_width(&self) -> Option<u16> {
        Some(self.panel_width).filter(|width| PANEL_WIDTHS.contains(width))
    }

    pub fn network_name(&self) -> &str {
        &self.network_name
    }

    /// A relay that cannot be read counts as none, so that no slip turns the public ones on.
    pub fn reach(&self) -> Reach {
        if self.relay.is_empty() {
            Reach::Public
        } else {
            self.relay.parse().map_or(Reach::Direct, Reach::Relay)
        }
    }

    pub fn has_chat(&self) -> bool {
        self.chat
    }

    pub fn delivers_moves(&self) -> bool {
        self.deliver_moves
    }

    pub fn window(&self) -> Option<WindowPlace> {
        self.window
    }

    /// What was last chosen for a new game of each kind, the latest first.
    pub fn last_new_games(&self) -> Vec<Table> {
        self.new_games.iter().filter_map(|text| save_file::decode(text.as_bytes()).ok()).collect()
    }

    pub fn person(&self) -> Option<PersonId> {
        self.person.map(PersonId)
    }

    /// The settings as they are when `person` is chosen. None is the guest.
    pub fn of(&self, person: Option<PersonId>) -> Self {
        let mut settings = self.clone();
        settings.choose(person);
        settings
    }

    /// Recently used files, the latest first.
    pub fn recent(&self) -> impl Iterator<Item = &Path> {
        self.recent.iter().take(RECENT_FILES).map(StoredPath::as_path)
    }

    /// The engines that the user has added. No other program is ever run.
    pub fn programs(&self) -> impl Iterator<Item = &Path> {
        self.programs.iter().map(StoredPath::as_path)
    }

    /// Takes what all windows have in common. How things look for the chosen person is each
    /// window's own affair.
    pub fn share(&mut self, mut stored: Self) {
        stored.choose(self.person());
        self.others = stored.others.or(self.others.take());
        self.recent = stored.recent;
        self.programs = stored.programs;
        self.swamp_taught = stored.swamp_taught;
        self.deliver_moves = stored.deliver_moves;
    }

    pub fn amend(&mut self, amendment: Amendment) {
        match amendment {
            Amendment::Setting(setting) => self.apply(setting),
            Amendment::SettingOf(person, setting) => {
                self.change_for(person, |settings| settings.apply(setting))
            }
            Amendment::Person(person) => self.choose(person),
            Amendment::AddPerson(id, model) => {
                self.change_for(Some(id), |settings| settings.set_personal(model.personal()))
            }
            Amendment::DropPerson(id) => {
                if self.person() == Some(id) {
                    self.choose(None);
                }
                self.others().take(Some(id));
            }
            Amendment::DropOldProgress => self.progress = Progress::default(),
        }
    }

    fn choose(&mut self, next: Option<PersonId>) {
        let (previous, personal) = (self.person(), self.personal());
        if next != previous {
            self.others().put(previous, personal);
            let personal = self.others().take(next);
            self.set_personal(personal);
            self.person = next.map(|id| id.0);
        }
    }

    fn change_for(&mut self, person: Option<PersonId>, change: impl FnOnce(&mut Self)) {
        let chosen = self.person();
        self.choose(person);
        change(self);
        self.choose(chosen);
    }

    /// The first call gives all the others what the chosen person has.
    fn others(&mut self) -> &mut Others {
        let personal = self.personal();
        self.others.get_or_insert_with(|| Others::all_with(personal))
    }

    fn personal(&self) -> Personal {
        Personal {
            language: self.language.clone(),
            theme: self.theme,
            look: self.look,
            coordinates: self.coordinates,
            swamp_coordinates: self.swamp_coordinates,
            swamp_practised: self.swamp_practised,
            move_numbers: self.move_numbers,
            animations: self.animations,
            threats: self.threats,
            simple_view: self.simple_view,
            remarks: self.remarks,
            review_style: self.review_style,
            volume: self.volume,
            muted: self.muted,
            text_size: self.text_size,
        }
    }

    fn set_personal(&mut self, personal: Personal) {
        Personal {
            language: self.language,
            theme: self.theme,
            look: self.look,
            coordinates: self.coordinates,
            swamp_coordinates: self.swamp_coordinates,
            swamp_practised: self.swamp_practised,
            move_numbers: self.move_numbers,
            animations: self.animations,
            threats: self.threats,
            simple_view: self.simple_view,
            remarks: self.remarks,
            review_style: self.review_style,
            volume: self.volume,
            muted: self.muted,
            text_size: self.text_size,
        } = personal;
    }

    fn apply(&mut self, change: Setting) {
        // The others keep what they had before this change.
        self.others();
        match change {
            Setting::ForProfile(id, changes) => self.change_for(Some(id), |settings| {
                changes.into_iter().for_each(|change| settings.apply(change))
            }),
            // The window keeps these until the profile exists.
            Setting::ForNewProfile(_) => {}
            Setting::Volume(volume) => self.volume = volume,
            Setting::Muted(muted) => self.muted = muted,
            Setting::TextSize(size) => self.text_size = size,
            Setting::Window(place) => self.window = Some(place),
            Setting::ProgramTime(time) => {
                self.program_milliseconds = time.as_millis().try_into().unwrap_or(u32::MAX);
            }
            Setting::PanelWidth(width) => self.panel_width = width.unwrap_or(0),
            Setting::NetworkName(name) => self.network_name = Player::new(0, &name).name,
            Setting::Reach(Reach::Public) => self.relay.clear(),
            Setting::Reach(Reach::Relay(relay)) => self.relay = relay.into(),
            Setting::Reach(_) => self.relay = "none".into(),
            Setting::Chat(on) => self.chat = on,
            Setting::DeliverMoves(on) => self.deliver_moves = on,
            Setting::AnalysisLines(lines) => self.analysis_lines = lines,
            Setting::AnalysisProgram(path) => self.analysis_program = path.map(Into::into),
            Setting::NewGame(table) if table.game().has_moves() => {}
            Setting::NewGame(table) => {
                if let Some(view) = table.game().race_view() {
                    self.classic_swamp = view.rules() == RaceRules::Classic;
                }
                let mut tables = self.last_new_games();
                tables.retain(|other| other.kind() != table.kind());
                tables.insert(0, *table);
                self.new_games =
                    tables.iter().filter_map(|each| save_file::encode(each).ok()).collect();
            }
            Setting::Language(tag) => self.language = Some(tag),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Look(look) => self.look = look,
            Setting::Coordinates(on) => self.coordinates = on,
            Setting::SwampCoordinates(on) => self.swamp_coordinates = on,
            Setting::MoveNumbers(on) => self.move_numbers = on,
            Setting::Animations(on) => self.animations = on,
            Setting::Threats(on) => self.threats = on,
            Setting::SimpleView(on) => self.simple_view = on,
            Setting::Remarks(on) => self.remarks = on,
            Setting::ReviewStyle(style) => self.review_style = style,
            Setting::Remember(path) => {
                self.recent.retain(|known| known.as_path() != path);
                self.recent.insert(0, path.into());
                self.recent.truncate(RECENT_FILES);
            }
            Setting::Forget(path) => self.recent.retain(|known| known.as_path() != path),
            Setting::ForgetAll => self.recent.clear(),
            Setting::SwampTaught(taught) => self.swamp_taught = taught,
            Setting::SwampPractised => self.swamp_practised = true,
            Setting::AddProgram(path) => {
                self.programs.retain(|known| known.as_path() != path);
                self.programs.push(path.into());
            }
            Setting::RemoveProgram(path) => self.programs.retain(|known| known.as_path() != path),
        }
    }
}
