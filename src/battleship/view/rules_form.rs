//! Choosing a fleet and the rules to play it by.

use egui::{Button, RichText, Ui};

use crate::battleship::duel::Terms;
use crate::battleship::{FleetRules, Sinkings, Spacing};
use crate::ui::{Offer, RulesForm, theme, widgets};
use crate::words::phrase;

const PRESETS: [(&str, &str); 3] =
    [("Classic", "5 4 3 3 2"), ("Short", "4 3 2 1"), ("Armada", "4 3 3 2 2 2 1 1 1 1")];

pub(super) struct FleetForm {
    lengths: String,
    may_touch: bool,
    announced: bool,
    /// Kept, since finding that a fleet does not fit takes a search.
    rules: Result<FleetRules, String>,
}

impl FleetForm {
    pub(super) fn of(rules: FleetRules, sinkings: Sinkings) -> Self {
        Self {
            lengths: rules.lengths().iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
            may_touch: rules.spacing() == Spacing::MayTouch,
            announced: sinkings == Sinkings::Announced,
            rules: Ok(rules),
        }
    }

    fn parse(&self) -> Result<FleetRules, String> {
        let words = self.lengths.split([' ', ',', '.', ';']).filter(|word| !word.is_empty());
        let lengths: Result<Vec<u8>, _> = words.map(str::parse::<u8>).collect();
        let lengths = lengths.map_err(|_| "Give each ship's length, from 1 to 10, as in 5 4 3 3 2.")?;
        let spacing = if self.may_touch { Spacing::MayTouch } else { Spacing::Apart };
        FleetRules::new(&lengths, spacing).map_err(|error| error.to_string())
    }
}

impl RulesForm<Terms> for FleetForm {
    fn show(&mut self, ui: &mut Ui) -> Result<Terms, &'static str> {
        let label = widgets::caption(ui, "Lengths of the ships");
        let field = widgets::text_field(&mut self.lengths).char_limit(64).desired_width(f32::INFINITY);
        let mut changed = ui.add(field).labelled_by(label.id).changed();
        ui.horizontal_wrapped(|ui| {
            for (name, lengths) in PRESETS {
                if widgets::offered(ui, Button::new(name), Offer::Yes).on_hover_text(lengths).clicked() {
                    (self.lengths, changed) = (lengths.to_owned(), true);
                }
            }
        });
        changed |= widgets::switch(ui, &mut self.may_touch, "Ships may touch").changed();
        widgets::switch(ui, &mut self.announced, "Sinkings are announced");
        if changed {
            self.rules = self.parse();
        }
        if let Err(reason) = &self.rules {
            widgets::live(&ui.label(RichText::new(reason).color(theme::palette(ui.ctx()).bad)));
        }
        let sinkings = if self.announced { Sinkings::Announced } else { Sinkings::Silent };
        self.rules
            .as_ref()
            .map(|&rules| Terms { rules, sinkings })
            .or(Err(phrase!("battleship-mend-the-fleet")))
    }
}

/// The rules of a game, for the side panel.
pub(super) fn summary(rules: &FleetRules, sinkings: Sinkings) -> String {
    let told = match sinkings {
        Sinkings::Announced => "Sinkings are announced.",
        Sinkings::Silent => "Shots are answered only with hit or miss.",
    };
    format!("Each side has {rules}. {told}")
}
