//! Choosing a fleet and the rules to play it by.

use egui::{Button, RichText, Ui};

use crate::battleship::text::{rules_told, turns_told};
use crate::battleship::{FleetRules, Player, RulesError, Sinkings, Spacing, Terms, Turns};
use crate::ui::{Offer, RulesForm, theme, widgets};
use crate::words::phrase;

/// What the two sides are called.
type Sides = fn() -> [&'static str; 2];

/// Why the typed lengths make no fleet.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum FormError {
    #[error("{}", phrase!("battleship-not-lengths"))]
    NotLengths,
    #[error(transparent)]
    Rules(#[from] RulesError),
}

fn presets() -> [(&'static str, &'static str); 3] {
    [
        (phrase!("battleship-preset-classic"), "5 4 3 3 2"),
        (phrase!("battleship-preset-short"), "4 3 2 1"),
        (phrase!("battleship-preset-armada"), "4 3 3 2 2 2 1 1 1 1"),
    ]
}

pub(super) struct FleetForm {
    lengths: String,
    may_touch: bool,
    announced: bool,
    turns: Turns,
    opener: Player,
    sides: Sides,
    /// Kept, since finding that a fleet does not fit takes a search.
    rules: Result<FleetRules, FormError>,
}

impl FleetForm {
    pub(super) fn of(Terms { rules, sinkings, turns, opener }: Terms, sides: Sides) -> Self {
        Self {
            lengths: rules.lengths().iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
            may_touch: rules.spacing() == Spacing::MayTouch,
            announced: sinkings == Sinkings::Announced,
            turns,
            opener,
            sides,
            rules: Ok(rules),
        }
    }

    fn parse(&self) -> Result<FleetRules, FormError> {
        let words = self.lengths.split([' ', ',', '.', ';']).filter(|word| !word.is_empty());
        let lengths: Result<Vec<u8>, _> = words.map(str::parse::<u8>).collect();
        let lengths = lengths.map_err(|_| FormError::NotLengths)?;
        let spacing = if self.may_touch { Spacing::MayTouch } else { Spacing::Apart };
        Ok(FleetRules::new(&lengths, spacing)?)
    }
}

impl RulesForm<Terms> for FleetForm {
    fn show(&mut self, ui: &mut Ui) -> Result<Terms, &'static str> {
        widgets::caption(ui, phrase!("battleship-turns-caption"));
        let turns = [
            (Turns::Single, phrase!("battleship-turns-single")),
            (Turns::Again, phrase!("battleship-turns-again")),
            (Turns::Salvo, phrase!("battleship-turns-salvo")),
        ];
        widgets::segmented(ui, &mut self.turns, &turns);
        widgets::note(ui, turns_told(self.turns));
        widgets::caption(ui, phrase!("battleship-who-starts"));
        let sides = [Player::First, Player::Second].map(|player| (player, player.pick((self.sides)())));
        widgets::segmented(ui, &mut self.opener, &sides);
        let label = widgets::caption(ui, phrase!("battleship-lengths"));
        let field = widgets::text_field(&mut self.lengths).char_limit(64).desired_width(f32::INFINITY);
        let mut changed = ui.add(field).labelled_by(label.id).changed();
        ui.horizontal_wrapped(|ui| {
            for (name, lengths) in presets() {
                if widgets::offered(ui, Button::new(name), Offer::Yes).on_hover_text(lengths).clicked() {
                    (self.lengths, changed) = (lengths.to_owned(), true);
                }
            }
        });
        changed |= widgets::switch(ui, &mut self.may_touch, phrase!("battleship-may-touch")).changed();
        let may_be_silent = Offer::when(self.turns != Turns::Salvo, phrase!("battleship-silent-salvo"));
        self.announced |= may_be_silent != Offer::Yes;
        let announced =
            |ui: &mut Ui| widgets::switch(ui, &mut self.announced, phrase!("battleship-sinkings-announced"));
        widgets::explain(ui.add_enabled_ui(may_be_silent == Offer::Yes, announced).inner, may_be_silent);
        if changed {
            self.rules = self.parse();
        }
        if let Err(reason) = &self.rules {
            widgets::live(&ui.label(RichText::new(reason.to_string()).color(theme::palette(ui.ctx()).bad)));
        }
        let sinkings = if self.announced { Sinkings::Announced } else { Sinkings::Silent };
        self.rules
            .as_ref()
            .map(|&rules| Terms { rules, sinkings, turns: self.turns, opener: self.opener })
            .or(Err(phrase!("battleship-mend-the-fleet")))
    }
}

/// The rules of a game, for the side panel. `starts` says who fires first.
pub(super) fn summary(ui: &mut Ui, terms: &Terms, starts: &str) {
    widgets::caption(ui, phrase!("battleship-rules-caption"));
    ui.label(format!("{} {starts}", rules_told(terms)));
}
