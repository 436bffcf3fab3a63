use std::path::{Path, PathBuf};

use controller::books::BOOK_EXTENSIONS;
use controller::{Answer, Question};
use directories::UserDirs;
use locale::Texts;
use save_file::{EXTENSION, game_extensions};

use super::frame::Outcome;

/// A file to choose, in whichever dialog.
#[derive(Clone)]
pub struct FileRequest {
    pub folder: PathBuf,
    /// The suggested name when saving; none when opening.
    pub save_name: Option<String>,
    /// The kinds of file to offer; all if there are none.
    pub extensions: Vec<&'static str>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The controller has asked.
    Answer,
    /// It has asked for a file to merge into the tree.
    Merge,
    ImportFiles,
    ImportFolder,
    /// For a profile.
    Picture,
}

impl FileRequest {
    pub fn of(question: &Question) -> Option<Self> {
        let (folder, save_name, extensions) = match question {
            Question::FileToMerge { folder } => (folder, None, game_extensions()),
            Question::FileToOpen { folder } => {
                (folder, None, [&game_extensions(), &BOOK_EXTENSIONS[..1]].concat())
            }
            Question::FileToSave { folder, name } => (folder, Some(name.clone()), vec![EXTENSION]),
            Question::FileToExport { folder, name, format } => {
                (folder, Some(name.clone()), vec![format.extension()])
            }
            Question::BookToAdd { folder } => (folder, None, BOOK_EXTENSIONS.into()),
            Question::ProgramToAdd => (&None, None, Vec::new()),
            _ => return None,
        };
        let folder = folder.clone().unwrap_or_else(documents);
        let is_merge = matches!(question, Question::FileToMerge { .. });
        let purpose = if is_merge { Purpose::Merge } else { Purpose::Answer };
        Some(Self { folder, save_name, extensions, purpose })
    }

    pub fn for_import(purpose: Purpose) -> Self {
        Self { folder: documents(), save_name: None, extensions: game_extensions(), purpose }
    }

    pub fn for_picture() -> Self {
        let folder = usual_folder(UserDirs::picture_dir);
        // Cameras write capitals, and some systems' dialogs tell them apart.
        let extensions = vec!["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"];
        Self { folder, save_name: None, extensions, purpose: Purpose::Picture }
    }

    /// Whether the controller waits for the answer.
    pub fn is_question(&self) -> bool {
        matches!(self.purpose, Purpose::Answer | Purpose::Merge)
    }

    /// What comes of the user's choice.
    pub fn outcome(&self, mut paths: Vec<PathBuf>, may_replace: bool) -> Outcome {
        match (self.purpose, paths.is_empty()) {
            (Purpose::Answer | Purpose::Merge, _) => Outcome::Answers(
                paths.pop().map_or(Answer::Cancel, |path| Answer::File { path, may_replace }),
            ),
            (Purpose::Picture, _) => paths.pop().map_or(Outcome::Closes, Outcome::PicksPicture),
            (_, true) => Outcome::Closes,
            (_, false) => Outcome::Imports(paths),
        }
    }

    pub fn title(&self, texts: &Texts) -> String {
        match (&self.save_name, &self.extensions[..]) {
            _ if self.purpose == Purpose::Picture => texts.picture_title(),
            _ if self.purpose == Purpose::Merge => texts.merge_title(),
            _ if self.purpose != Purpose::Answer => texts.explorer_import_title(),
            (None, []) => texts.browser_program_title(),
            (None, _) => texts.browser_open_title(),
            (Some(_), [EXTENSION]) => texts.browser_save_title(),
            (Some(_), _) => texts.menu_export(),
        }
    }

    /// The name of the kinds of file.
    pub fn kind(&self, texts: &Texts) -> String {
        match self.extensions[..] {
            _ if self.purpose == Purpose::Picture => texts.picture_file_type(),
            _ if self.extensions == BOOK_EXTENSIONS => texts.books_title(),
            [only] if only != EXTENSION => only.to_uppercase(),
            _ => texts.browser_file_type(),
        }
    }
}

pub fn home() -> PathBuf {
    let home = std::env::home_dir().filter(|home| home.is_dir());
    home.or_else(|| std::env::current_dir().ok()).unwrap_or_else(std::env::temp_dir)
}

fn documents() -> PathBuf {
    usual_folder(UserDirs::document_dir)
}

fn usual_folder(which: fn(&UserDirs) -> Option<&Path>) -> PathBuf {
    let folder = UserDirs::new().and_then(|user| Some(which(&user)?.to_owned()));
    folder.filter(|folder| folder.is_dir()).unwrap_or_else(home)
}
