//! Our own file dialog, for systems that have none.

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::text::{CCursor, CCursorRange};
use egui::*;
use locale::{Texts, file_name, one_line};
use save_file::EXTENSION;

use super::file_request::{FileRequest, Purpose, home};
use super::folder_listing::{FolderItem, FolderListing};
use super::frame::{Outcome, begin, focus_first};
use crate::theme::palette;
use crate::widgets::{self, Glyph};

const UP: Glyph = &[&[[0.0, 1.0], [0.0, -1.0]], &[[-0.8, -0.2], [0.0, -1.0], [0.8, -0.2]]];
const HOUSE: Glyph =
    &[&[[0.0, 1.0], [-0.9, 1.0], [-0.9, -0.2], [0.0, -1.0], [0.9, -0.2], [0.9, 1.0], [0.0, 1.0]]];
const FOLDER: Glyph = &[&[
    [0.0, 0.8],
    [-1.0, 0.8],
    [-1.0, -0.8],
    [-0.3, -0.8],
    [0.0, -0.45],
    [1.0, -0.45],
    [1.0, 0.8],
    [0.0, 0.8],
]];
const GAME: Glyph = &[&[[-0.6, -0.6], [0.6, 0.6]], &[[-0.6, 0.6], [0.6, -0.6]]];
const MOUNTAINS: Glyph =
    &[&[[-1.0, 0.7], [-0.3, -0.6], [0.2, 0.3], [0.5, -0.1], [1.0, 0.7], [-1.0, 0.7]]];
const ROW_HEIGHT: f32 = 26.0;

pub struct FileBrowser {
    request: FileRequest,
    /// None until the folder is first shown.
    contents: Option<FolderListing>,
    name: String,
    select_name: bool,
}

impl FileBrowser {
    pub fn new(request: FileRequest) -> Self {
        let name = request.save_name.clone().unwrap_or_default();
        Self { contents: None, request, name, select_name: true }
    }

    pub fn request(&self) -> &FileRequest {
        &self.request
    }

    pub fn is_listing(&self) -> bool {
        self.contents.as_ref().and_then(FolderListing::items).is_none()
    }

    pub fn show(&mut self, ui: &mut Ui, texts: &Texts) -> Outcome {
        begin(ui, &self.request.title(texts), 520.0);
        self.location(ui, texts);
        let mut target = self.listing(ui, texts);
        let entered = self.name_field(ui, texts);
        let wants_folder = self.request.purpose == Purpose::ImportFolder;
        let (accept, cancel) = widgets::button_row(ui, |ui| {
            let label = match self.request.purpose {
                Purpose::Answer if self.request.save_name.is_some() => texts.action_save(),
                Purpose::Answer | Purpose::Merge | Purpose::Picture => texts.action_open(),
                Purpose::ImportFiles => texts.explorer_import_title(),
                Purpose::ImportFolder => texts.explorer_import_this_folder(),
            };
            let accept = ui.add_enabled_ui(wants_folder || !self.name.trim().is_empty(), |ui| {
                widgets::primary_button(ui, label)
            });
            (accept.inner, ui.button(texts.action_cancel()))
        });
        if wants_folder && (accept.clicked() || entered) {
            let typed = Some(self.typed_path()).filter(|path| path.is_dir());
            return self.request.outcome(vec![typed.unwrap_or(self.request.folder.clone())], false);
        }
        if (accept.clicked() || entered) && !self.name.trim().is_empty() {
            let typed = self.typed_path();
            if typed.is_dir() {
                self.name = self.request.save_name.clone().unwrap_or_default();
                self.select_name = true;
            }
            target = Some(typed);
        }
        match target {
            Some(folder) if folder.is_dir() => self.enter(folder),
            Some(path) => return self.request.outcome(vec![path], false),
            None if cancel.clicked() => return self.request.outcome(Vec::new(), false),
            None => {}
        }
        Outcome::Stays
    }

    fn typed_path(&self) -> PathBuf {
        let name = self.name.trim();
        let mut items = self.contents.iter().filter_map(FolderListing::items).flatten().flatten();
        if let Some(listed) = items.find(|entry| file_name(&entry.path) == name) {
            return listed.path.clone();
        }
        let path = match Path::new(name).strip_prefix("~") {
            Ok(rest) => home().join(rest),
            Err(_) => self.request.folder.join(name),
        };
        let completed = path.with_added_extension(EXTENSION);
        if !path.exists() && completed.exists() { completed } else { path }
    }

    fn enter(&mut self, folder: PathBuf) {
        self.contents = None;
        self.request.folder =
            if folder.ends_with("..") { folder.canonicalize().unwrap_or(folder) } else { folder };
    }

    fn location(&mut self, ui: &mut Ui, texts: &Texts) {
        ui.horizontal(|ui| {
            if widgets::icon_button(ui, UP, texts.browser_up()).clicked()
                && let Some(parent) = self.request.folder.parent()
            {
                self.enter(parent.to_owned());
            }
            if widgets::icon_button(ui, HOUSE, texts.browser_home()).clicked() {
                self.enter(home());
            }
            ui.add(Label::new(one_line(&self.request.folder.to_string_lossy())).truncate());
        });
    }

    /// Gives the folder that was clicked, or the file that was double-clicked.
    fn listing(&mut self, ui: &mut Ui, texts: &Texts) -> Option<PathBuf> {
        let colours = palette(ui.visuals());
        let height = (ui.ctx().content_rect().height() - 300.0).clamp(100.0, 280.0);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        ui.painter().rect(
            rect,
            8,
            colours.card,
            Stroke::new(1.0, colours.outline),
            StrokeKind::Inside,
        );
        let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.shrink(6.0)));
        let start =
            || FolderListing::start(ui.ctx(), &self.request.folder, &self.request.extensions);
        let entries = match self.contents.get_or_insert_with(start).items()? {
            Ok(entries) if !entries.is_empty() => entries,
            other => {
                widgets::note(
                    &mut ui,
                    if other.is_ok() { texts.browser_empty() } else { texts.browser_unreadable() },
                );
                return None;
            }
        };
        let file_glyph = if self.request.purpose == Purpose::Picture { MOUNTAINS } else { GAME };
        let mut target = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt(&self.request.folder).auto_shrink(false);
        area.show_rows(&mut ui, ROW_HEIGHT, entries.len(), |ui, visible| {
            for entry in entries.get(visible).unwrap_or_default() {
                let name = file_name(&entry.path);
                let response = row(ui, entry, &name, name == self.name, file_glyph);
                if response.double_clicked() || (response.clicked() && entry.is_folder) {
                    target = Some(entry.path.clone());
                } else if response.clicked() {
                    self.name = name;
                }
            }
        });
        target
    }

    /// Says whether Enter was pressed.
    fn name_field(&mut self, ui: &mut Ui, texts: &Texts) -> bool {
        let row = ui.horizontal(|ui| {
            let label = ui.label(texts.browser_name());
            ui.add(widgets::text_field(&mut self.name).desired_width(f32::INFINITY))
                .labelled_by(label.id)
        });
        let field = row.inner;
        let entered = widgets::entered(ui, &field);
        focus_first(ui, &field);
        if field.has_focus() && std::mem::take(&mut self.select_name) {
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(self.name.chars().count()),
            )));
            state.store(ui.ctx(), field.id);
        }
        entered
    }
}

fn row(ui: &mut Ui, entry: &FolderItem, name: &str, chosen: bool, file_glyph: Glyph) -> Response {
    let colours = palette(ui.visuals());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, Id::unique(&entry.path), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::ListItem, true, chosen, name));
    if chosen || response.hovered() {
        ui.painter().rect_filled(
            rect,
            5,
            if chosen { colours.accent_wash } else { colours.control },
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(Some(Align::Center));
    }
    let (glyph, colour) =
        if entry.is_folder { (FOLDER, colours.weak_text) } else { (file_glyph, colours.accent) };
    widgets::paint_glyph(
        ui.painter(),
        glyph,
        rect.left_center() + vec2(14.0, 0.0),
        7.0,
        Stroke::new(1.5, colour),
    );
    let at = rect.left_center() + vec2(30.0, 0.0);
    ui.painter_at(rect).text(
        at,
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(14.0),
        colours.text,
    );
    response
}
