//! The part of the form that picks an animal, a letter on a colour, or a picture.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use coach::farm::{Animal, Mood};
use egui::accesskit::Role;
use egui::*;
use locale::{Texts, args, file_name};
use store::{Avatar, COLOURS, Face, Person, Picture};

use super::picture_file::{self, MAX_MEGABYTES, MAX_MEGAPIXELS, PictureError};
use crate::art::svg::Paint;
use crate::art::{animals, avatar};
use crate::theme::palette;
use crate::widgets::{self, Glyph};

/// A frame round a mountain.
const PHOTO: Glyph = &[
    &[[-1.3, -1.1], [1.3, -1.1], [1.3, 1.1], [-1.3, 1.1], [-1.3, -1.1]],
    &[[-1.3, 0.8], [-0.4, -0.3], [0.2, 0.5], [0.6, 0.1], [1.3, 0.8]],
];
const GAP: f32 = 2.0;

pub struct AvatarChoice {
    pub avatar: Avatar,
    /// It stays on offer while the animals are tried.
    picture: Option<Picture>,
    /// The file that a thread is reading.
    reading: Option<(PathBuf, Receiver<Result<Picture, PictureError>>)>,
    refused: Option<(PathBuf, PictureError)>,
}

impl AvatarChoice {
    pub fn new(avatar: Avatar) -> Self {
        let picture = match &avatar.face {
            Face::Picture(picture) => Some(picture.clone()),
            Face::Initial | Face::Animal(_) => None,
        };
        Self { avatar, picture, reading: None, refused: None }
    }

    /// Begins with the animal and the colour that the fewest have.
    pub fn unlike(people: &[Person]) -> Self {
        let avatars = || people.iter().map(|person| &person.avatar);
        // Neighbours in the row of colours look most alike.
        let colours = (0..COLOURS).map(|index| (5 + 3 * index) % COLOURS);
        let colour = colours.min_by_key(|&colour| avatars().filter(|a| a.colour == colour).count());
        // From the strongest, so that a beginner does not look like their first opponents.
        let faces = Animal::ALL.into_iter().rev().map(Face::Animal);
        let face = faces.min_by_key(|face| avatars().filter(|a| a.face == *face).count());
        Self::new(Avatar { colour: colour.unwrap_or(0), face: face.unwrap_or(Face::Initial) })
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn read_picture(&mut self, ctx: &Context, path: PathBuf) {
        let (sender, receiver) = mpsc::channel();
        let (ctx, file) = (ctx.clone(), path.clone());
        let started = std::thread::Builder::new().name("picture".into()).spawn(move || {
            let _ = sender.send(picture_file::read(&file));
            ctx.request_repaint();
        });
        (self.reading, self.refused) = match started {
            Ok(_) => (Some((path, receiver)), None),
            Err(error) => (None, Some((path, error.into()))),
        };
    }

    /// Takes a file that is dropped, and a picture that has been read.
    pub fn poll(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
        if let Some(path) = dropped {
            self.read_picture(ctx, path);
        }
        let Some((path, receiver)) = self.reading.take() else { return };
        match receiver.try_recv() {
            Ok(Ok(picture)) => {
                self.avatar.face = Face::Picture(picture.clone());
                self.picture = Some(picture);
            }
            Ok(Err(error)) => self.refused = Some((path, error)),
            Err(TryRecvError::Disconnected) => self.refused = Some((path, PictureError::Damaged)),
            Err(TryRecvError::Empty) => self.reading = Some((path, receiver)),
        }
    }

    /// Says whether the user wants to choose a file.
    pub fn show(&mut self, ui: &mut Ui, texts: &Texts, name: &str) -> bool {
        let size = ((ui.available_width() - 7.0 * GAP) / 8.0).floor();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for animal in Animal::ALL {
                let avatar = Avatar { face: Face::Animal(animal), ..self.avatar };
                let mood = if avatar == self.avatar { Mood::Pleased } else { Mood::Calm };
                let rect = self.option(ui, avatar, Vec2::splat(size), texts.species(animal));
                animals::portrait(animal, mood).paint(ui, rect);
            }
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for colour in 0..COLOURS {
                let label = texts.profile_colour(colour);
                let rect = self.option(ui, Avatar::initial(colour), vec2(size, 38.0), label);
                avatar::paint_person(ui, rect, name, colour);
            }
        });
        let row = ui.horizontal(|ui| {
            ui.set_min_height(38.0);
            if let Some(picture) = self.picture.clone() {
                let own = Avatar { face: Face::Picture(picture), ..self.avatar };
                let rect = self.option(ui, own.clone(), vec2(size, 38.0), texts.picture_own());
                avatar::paint(ui, rect, name, &own);
            }
            widgets::glyph_button(ui, PHOTO, texts.picture_choose())
                .on_hover_text(texts.picture_choose_detail())
                .clicked()
        });
        self.show_news(ui, texts);
        row.inner
    }

    /// A round radio button. Gives the square for its picture.
    fn option(&mut self, ui: &mut Ui, avatar: Avatar, size: Vec2, label: String) -> Rect {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let (is_chosen, radius) = (avatar == self.avatar, size.min_elem() / 2.0);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &label));
        let colours = palette(ui.visuals());
        if is_chosen || response.hovered() {
            let ink = if is_chosen { colours.text } else { colours.outline };
            ui.painter().circle_stroke(rect.center(), radius - 2.5, Stroke::new(2.5, ink));
        }
        if response.on_hover_text(label).clicked() {
            (self.avatar, self.reading, self.refused) = (avatar, None, None);
        }
        Rect::from_center_size(rect.center(), Vec2::splat(2.0 * radius - 8.0))
    }

    fn show_news(&self, ui: &mut Ui, texts: &Texts) {
        let news = match (&self.refused, self.is_reading()) {
            (Some((path, error)), _) => {
                widgets::warning(ui, refusal(texts, file_name(path), error))
            }
            (None, true) => widgets::note(ui, texts.picture_reading()),
            (None, false) => return,
        };
        ui.ctx().accesskit_node_builder(news.id, |node| node.set_live(accesskit::Live::Polite));
        // A low window may have scrolled it away. Once for each file is enough.
        let file = self.refused.as_ref().map(|(path, _)| path.clone());
        if ui.data(|data| data.get_temp(news.id)) != Some(file.clone()) {
            ui.data_mut(|data| data.insert_temp(news.id, file));
            news.scroll_to_me(None);
        }
    }
}

fn refusal(texts: &Texts, name: String, error: &PictureError) -> String {
    match error {
        PictureError::Missing => texts.picture_missing(name),
        PictureError::Unreadable(detail) => {
            texts.picture_unreadable(args::PictureUnreadable { name, detail })
        }
        PictureError::Folder => texts.picture_folder(name),
        PictureError::Empty => texts.picture_empty(name),
        PictureError::TooManyBytes => {
            texts.picture_too_many_bytes(args::PictureTooManyBytes { name, limit: MAX_MEGABYTES })
        }
        &PictureError::TooManyPixels { width, height } => {
            let limit = MAX_MEGAPIXELS;
            texts.picture_too_many_pixels(args::PictureTooManyPixels { name, width, height, limit })
        }
        PictureError::OtherFormat(format) => {
            texts.picture_other_format(args::PictureOtherFormat { name, format })
        }
        PictureError::NoPicture => texts.picture_none(name),
        PictureError::Damaged => texts.picture_damaged(name),
    }
}
