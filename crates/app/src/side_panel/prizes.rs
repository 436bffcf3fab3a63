//! The medal and the badges that a game against an animal has brought.

use coach::farm::Animal;
use coach::learn::Badge;
use egui::Ui;
use store::{LadderGame, PersonId, Victory};

use crate::art::animals::medal;
use crate::scene::Scene;
use crate::widgets::badges;

#[derive(Default)]
pub struct Prizes {
    /// As of the last frame before the game ended.
    before: Option<Earned>,
}

struct Earned {
    person: Option<PersonId>,
    animal: Animal,
    victory: Option<Victory>,
    badges: Vec<Badge>,
}

impl Earned {
    fn now(scene: &Scene) -> Option<Self> {
        let (animal, progress) = (LadderGame::of(scene.table())?.animal, scene.progress());
        Some(Self {
            person: scene.controller.profiles().chosen().map(|person| person.id),
            animal,
            victory: progress.victory_over(animal),
            badges: badges::earned(progress).collect(),
        })
    }
}

impl Prizes {
    /// To be called while the game goes on.
    pub fn note(&mut self, scene: &Scene) {
        self.before = Earned::now(scene);
    }

    pub fn show(&self, ui: &mut Ui, scene: &Scene) {
        let (Some(before), Some(now)) = (&self.before, Earned::now(scene)) else { return };
        if (before.person, before.animal) != (now.person, now.animal) {
            return;
        }
        let texts = scene.texts;
        if let Some(victory) = now.victory.filter(|_| now.victory > before.victory) {
            let name = match victory {
                Victory::Alone => texts.ladder_new_gold(),
                Victory::WithHelp => texts.ladder_new_silver(),
            };
            badges::show_prize(
                ui,
                medal(victory),
                texts.ladder_you_beat(texts.animal(now.animal)),
                name,
            );
        }
        for badge in now.badges.into_iter().filter(|badge| !before.badges.contains(badge)) {
            badges::show_new(ui, scene, badge);
        }
    }
}
