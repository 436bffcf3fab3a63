use std::path::PathBuf;

use controller::Question;
use locale::Texts;

/// A file to choose, in whichever dialog.
#[derive(Clone)]
pub struct FileRequest {
    pub folder: PathBuf,
    /// The suggested name when saving; none when opening.
    pub save_name: Option<String>,
    /// The kinds of file to offer; all if there are none.
    pub extensions: &'static [&'static str],
}

impl FileRequest {
    pub fn of(question: &Question) -> Option<Self> {
        let (folder, save_name) = match question {
            Question::FileToOpen { folder } => (folder, None),
            Question::FileToSave { folder, name } => (folder, Some(name.clone())),
            Question::ProgramToAdd => (&None, None),
            _ => return None,
        };
        let extensions: &[_] =
            if *question == Question::ProgramToAdd { &[] } else { &[controller::save::EXTENSION] };
        Some(Self { folder: folder.clone().unwrap_or_else(documents), save_name, extensions })
    }

    pub fn title(&self, texts: &Texts) -> String {
        if self.extensions.is_empty() {
            texts.browser_program_title()
        } else if self.save_name.is_some() {
            texts.browser_save_title()
        } else {
            texts.browser_open_title()
        }
    }
}

pub fn home() -> PathBuf {
    let home = std::env::home_dir().filter(|home| home.is_dir());
    home.or_else(|| std::env::current_dir().ok()).unwrap_or_else(std::env::temp_dir)
}

fn documents() -> PathBuf {
    let documents =
        directories::UserDirs::new().and_then(|user| Some(user.document_dir()?.to_owned()));
    documents.filter(|folder| folder.is_dir()).unwrap_or_else(home)
}
