//! Where the board of a party differs from that of one player.

use egui::Ui;

use crate::guessmaster::quiz::party::{NAME_LIMIT, Party};
use crate::guessmaster::quiz::{Gathering, Middle, PLAYERS, Quiz, Quizzing, player};
use crate::guessmaster::{Level, When};
use crate::ui::{Offer, RulesForm, widgets};
use crate::words::{phrase, words};

pub(crate) trait Seating: Quizzing {
    fn pack_of(level: &Self::Level) -> &Level;

    /// The same players with another pack.
    fn with_pack(pack: Level, current: &Self::Level) -> Self::Level;

    fn advised(hint: &Self::Hint) -> When;

    fn form(_level: &Self::Level) -> Option<Box<dyn RulesForm<Self::Level>>> {
        None
    }

    fn form_title() -> &'static str {
        phrase!("quiz-players-caption")
    }
}

impl Seating for Quiz {
    fn pack_of(level: &Level) -> &Level {
        level
    }

    fn with_pack(pack: Level, _: &Level) -> Level {
        pack
    }

    fn advised(&Middle(date): &Middle) -> When {
        When::Day(date)
    }
}

impl Seating for Party {
    fn pack_of(gathering: &Gathering) -> &Level {
        &gathering.level
    }

    fn with_pack(pack: Level, current: &Gathering) -> Gathering {
        current.with_level(pack)
    }

    fn advised(hint: &Self::Hint) -> When {
        match *hint {}
    }

    fn form(gathering: &Gathering) -> Option<Box<dyn RulesForm<Gathering>>> {
        let names = gathering.players().iter().map(|name| player::shown(name)).collect();
        Some(Box::new(Players { level: gathering.level.clone(), names }))
    }
}

struct Players {
    level: Level,
    names: Vec<String>,
}

impl RulesForm<Gathering> for Players {
    fn show(&mut self, ui: &mut Ui) -> Result<Gathering, &'static str> {
        let may_leave = Offer::when(self.names.len() > *PLAYERS.start(), phrase!("quiz-players-least"));
        let mut leaving = None;
        for (seat, name) in self.names.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                let field =
                    widgets::text_field(name).char_limit(NAME_LIMIT).desired_width(widgets::grown(ui, 220.0));
                ui.add(field).accessible_name(words!("quiz-player", number = seat + 1));
                leaving =
                    leaving.or(widgets::button(ui, phrase!("quiz-remove-player"), may_leave).then_some(seat));
            });
        }
        if let Some(seat) = leaving {
            self.names.remove(seat);
        }
        let has_room = Offer::when(self.names.len() < *PLAYERS.end(), phrase!("quiz-players-full"));
        if widgets::button(ui, phrase!("quiz-add-player"), has_room) {
            // After one has left, the next number may be taken.
            let numbers = (self.names.len() + 1..=*PLAYERS.end()).chain(1..);
            let mut names = numbers.map(|number| words!("quiz-player", number));
            self.names.extend(names.find(|name| !self.names.contains(name)));
        }
        Gathering::new(self.level.clone(), &self.names).map_err(|_| phrase!("quiz-players-unsound"))
    }
}
