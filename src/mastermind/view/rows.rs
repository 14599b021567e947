//! The wooden board: the hidden code, the answered rows and the empty ones.

use egui::{Color32, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::draft::{Draft, content};
use super::layout::{Layout, Top};
use super::pieces::{self, Marks};
use crate::mastermind::{Clues, Code, Colour, Reply, Row};
use crate::ui::{Roving, paint, theme, widgets};
use crate::words::{phrase, words};

pub(super) struct Rows<'a> {
    pub(super) layout: &'a Layout,
    pub(super) marks: Marks,
    pub(super) stones: usize,
    pub(super) count: usize,
    pub(super) answered: &'a [Row],
    /// `None` while it is hidden.
    pub(super) code: Option<Code>,
    /// By hole, the stones that are shown in place of a hidden code's.
    pub(super) known: &'a [Option<Colour>],
    /// The row that stands out. If it is not answered, its holes are the caller's to fill.
    pub(super) active: Option<usize>,
    /// Rows with something wrong.
    pub(super) flagged: &'a [usize],
    /// How many of the last row's pegs have appeared, while they are appearing.
    pub(super) appearing: Option<f32>,
}

impl Rows<'_> {
    /// Paints the board and names its parts. Returns the response of each answered row.
    pub(super) fn show(&self, ui: &Ui, cursor: &mut usize, tip: fn(Reply) -> String) -> Vec<Response> {
        self.paint(ui.painter());
        let id = ui.scope_id().with("rows");
        if self.layout.top == Top::HiddenCode {
            widgets::describe(ui, id.with("header"), self.layout.header(), || match self.code {
                None => words!("mastermind-code-hidden"),
                Some(code) => words!("mastermind-code-shown", stones = code.spoken()),
            });
        }
        let list = Roving::new(ui, id, cursor, self.answered.len(), 1);
        let rows = self
            .answered
            .iter()
            .enumerate()
            .map(|(index, row)| self.answered_row(ui, &list, index, row, tip));
        rows.collect()
    }

    fn answered_row(
        &self,
        ui: &Ui,
        list: &Roving,
        index: usize,
        row: &Row,
        tip: fn(Reply) -> String,
    ) -> Response {
        let (rect, number) = (self.layout.row(index), index + 1);
        let response = list.cell(ui, index, rect, Sense::click_and_drag(), || {
            words!("mastermind-row-name", row = number, stones = row.guess.spoken(), reply = row.reply)
        });
        for (place, colour) in row.guess.stones().iter().enumerate() {
            let name = || stone_name(number, place, Some(*colour));
            // Not `with(place)`, which is the id that egui gives the row's tooltip.
            widgets::describe(ui, response.id.with(("stone", place)), self.layout.hole(rect, place), name);
        }
        if response.has_focus() {
            paint::focus_ring(ui.painter(), rect, self.layout.unit * 0.2);
        }
        response.on_hover_ui(|ui| _ = ui.label(tip(row.reply)))
    }

    fn paint(&self, painter: &Painter) {
        pieces::slab(painter, self.layout.board, self.layout.unit);
        match self.layout.top {
            Top::HiddenCode => self.paint_header(painter),
            Top::Numbers => self.paint_numbers(painter),
        }
        (0..self.count).for_each(|index| self.paint_row(painter, index));
    }

    fn paint_numbers(&self, painter: &Painter) {
        for strip in self.layout.numbers() {
            for hole in 0..self.stones {
                let centre = self.layout.hole(strip, hole).center();
                paint::label(painter, centre, hole + 1, (self.layout.unit * 0.3).max(10.0), theme::BRASS);
            }
            let unit = self.layout.unit;
            // From the board's rim to the first number.
            let room = strip.with_min_x(strip.left() - unit * 0.25).with_max_x(strip.left() + unit * 1.1);
            pieces::inscription(
                painter,
                room,
                phrase!("mastermind-puzzle-hole"),
                (unit * 0.24).max(8.0),
                theme::BRASS,
            );
        }
    }

    fn paint_header(&self, painter: &Painter) {
        let (rect, unit) = (self.layout.header(), self.layout.unit);
        painter.rect_filled(rect, unit * 0.2, theme::WOOD_DARK);
        pieces::inscription(
            painter,
            self.layout.pegs(rect),
            phrase!("mastermind-code-label"),
            unit * 0.32,
            theme::BRASS,
        );
        for place in 0..self.stones {
            let (centre, radius) = (self.layout.hole(rect, place).center(), self.layout.stone_radius());
            let shown = self.code.and_then(|code| code.stones().get(place).copied());
            match shown.or(self.known.get(place).copied().flatten()) {
                Some(colour) => pieces::stone(painter, centre, radius, colour, self.marks),
                None => {
                    paint::disc(painter, centre, radius * 0.95, theme::HOLE);
                    paint::ring(painter, centre, radius * 0.95, Stroke::new(unit * 0.025, theme::BRASS));
                    paint::label(painter, centre, "?", radius * 1.1, theme::BRASS);
                }
            }
        }
    }

    fn paint_row(&self, painter: &Painter, index: usize) {
        let (rect, unit) = (self.layout.row(index), self.layout.unit);
        let (active, flagged) = (self.active == Some(index), self.flagged.contains(&index));
        let strip = rect.shrink2(vec2(0.0, unit * 0.025));
        let (fill, outline) = match (active, flagged) {
            (true, _) => (theme::WOOD_LIGHT, theme::BRASS),
            (false, true) => (theme::WOOD_DARK, theme::EXACT_PEG),
            (false, false) => (theme::RECESS.gamma_multiply(0.6), Color32::TRANSPARENT),
        };
        painter.rect(
            strip,
            unit * 0.2,
            fill,
            Stroke::new((unit * 0.04).max(1.5), outline),
            StrokeKind::Inside,
        );
        let is_answer = self.layout.top == Top::Numbers && index + 1 == self.count;
        let number = if is_answer {
            "?".to_owned()
        } else {
            format!("{}{}", index + 1, if flagged { "!" } else { "" })
        };
        paint::label(painter, self.layout.number(rect), number, (unit * 0.3).max(10.0), theme::ON_TABLE);

        let row = self.answered.get(index);
        for place in 0..self.stones {
            let centre = self.layout.hole(rect, place).center();
            match row.and_then(|row| row.guess.stones().get(place)) {
                Some(&colour) => {
                    pieces::stone(painter, centre, self.layout.stone_radius(), colour, self.marks)
                }
                None => pieces::hole(painter, centre, unit * if active { 0.3 } else { 0.2 }),
            }
        }
        let appeared =
            self.appearing.filter(|_| index + 1 == self.answered.len()).unwrap_or(self.stones as f32);
        // The open row has a button there.
        if row.is_some() || !active {
            pieces::pegs(painter, self.layout.pegs(rect), self.stones, row.map(|row| row.reply), appeared);
        }
    }
}

/// For a screen reader: the answered rows, the `open` one if it is begun, and `then` whatever else there is to say.
pub(super) fn position(
    clues: &Clues,
    open: Option<&Draft>,
    then: impl IntoIterator<Item = String>,
) -> String {
    let mut sentences = Vec::from_iter((1..).zip(clues.rows()).map(|(number, row)| row.told(number)));
    if let Some(open) = open.filter(|open| !open.is_empty()) {
        sentences.push(words!("mastermind-open-row-again", stones = open.spoken()));
    }
    sentences.extend(then);
    sentences.join(" ")
}

/// The tooltip of an answered row, where a click does nothing worth telling.
pub(super) fn plain_tip(reply: Reply) -> String {
    words!("mastermind-row-tip", reply)
}

/// `row` counts from 1, and `hole` from 0.
pub(super) fn stone_name(row: usize, hole: usize, stone: Option<Colour>) -> String {
    words!("mastermind-stone-name", row, hole = hole + 1, colour = content(stone))
}

/// A few rows of a game, for the home screen and the help.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    let code = |indexes: [usize; 4]| Code::new(&indexes.map(|index| Colour::ALL[index]));
    let Some(secret) = code([2, 0, 3, 1]) else { return };
    let guesses = [[0, 0, 1, 2], [3, 0, 5, 1], [2, 0, 3, 1]].into_iter().filter_map(code);
    let answer = |guess| -> Reply { secret.reply_to(guess) };
    let answered: Vec<Row> = guesses.map(|guess| Row { guess, reply: answer(guess) }).collect();
    let layout = Layout::fit(rect.shrink(rect.height() * 0.09), 4, 3, Vec2::ZERO);
    Rows {
        layout: &layout,
        marks: Marks::Letters,
        stones: 4,
        count: 3,
        answered: &answered,
        code: None,
        known: &[],
        active: Some(2),
        flagged: &[],
        appearing: None,
    }
    .paint(painter);
}
