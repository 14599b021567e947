//! A puzzle's notes: under each hole, a stone of every colour, to be crossed out.

use egui::{Color32, Key, Modifiers, Painter, Rect, Sense, Stroke, StrokeKind, Ui};

use super::evidence::halo;
use super::layout::Layout;
use super::pieces::{self, Marks};
use crate::engine::Game;
use crate::mastermind::Colour;
use crate::mastermind::puzzle::{CodeRiddle, Grid, Holes, Picture};
use crate::ui::{Icon, Roving, keys, paint, theme};
use crate::words::{phrase, words};

#[derive(Default)]
pub(super) struct NotesBoard {
    cursor: usize,
}

/// How a colour stands in a hole.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Open,
    /// The only colour left.
    Settled,
    Crossed,
    /// Crossed out by what has been supposed so far.
    SupposedGone,
    /// The step on the board crosses it out.
    Going,
    /// The step on the board leaves no other.
    Settling,
}

impl Standing {
    fn of(hole: usize, colour: Colour, notes: Grid, picture: Option<&Picture>) -> Self {
        let (before, after) = picture.map_or((notes, notes), |picture| (picture.before, picture.after));
        let is_really_open =
            picture.and_then(|picture| picture.real).is_some_and(|real| real.at(hole).contains(colour));
        match (before.at(hole).contains(colour), after.at(hole).contains(colour)) {
            (false, _) if is_really_open => Self::SupposedGone,
            (false, _) => Self::Crossed,
            (true, _) if before.at(hole).len() == 1 => Self::Settled,
            (true, false) => Self::Going,
            (true, true) if after.at(hole).len() == 1 => Self::Settling,
            (true, true) => Self::Open,
        }
    }

    /// What a message chooses its words by.
    fn key(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Settled => "settled",
            Self::Crossed => "crossed",
            Self::SupposedGone => "supposed",
            Self::Going => "going",
            Self::Settling => "settling",
        }
    }
}

impl NotesBoard {
    /// Returns the notes as the player wants them.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        riddle: &CodeRiddle,
        picture: Option<&Picture>,
        marks: Marks,
    ) -> Option<Grid> {
        let (board, notes) = (riddle.clues().board(), riddle.notes());
        plate(ui.painter(), layout, board.colours(), picture.is_some_and(|picture| picture.real.is_some()));
        // The first column crosses a colour out everywhere.
        let columns = board.stones() + 1;
        let grid = Roving::new(
            ui,
            ui.scope_id().with("notes"),
            &mut self.cursor,
            columns * board.colours(),
            columns,
        );
        let is_shifted = grid.has_focus() && keys::pressed_with(ui, Modifiers::SHIFT, Key::Enter);
        let sense = if riddle.status().is_over() { Sense::hover() } else { Sense::click() };
        let mut wanted = None;
        for (line, &colour) in board.palette().iter().enumerate() {
            for column in 0..columns {
                let (hole, index) = (column.checked_sub(1), line * columns + column);
                let rect = layout.note(hole, line);
                let standing = hole.map(|hole| Standing::of(hole, colour, notes, picture));
                let response = grid.cell(ui, index, rect, sense, || name(hole.zip(standing), colour));
                if response.hovered() && sense.senses_click() {
                    ui.painter().rect_filled(rect, layout.unit * 0.15, theme::WOOD_LIGHT);
                }
                if hole.zip(picture).is_some_and(|(hole, picture)| picture.grounds.at(hole).contains(colour))
                {
                    ui.painter().rect_filled(
                        rect.shrink(1.0),
                        layout.unit * 0.15,
                        theme::COACH.gamma_multiply(0.4),
                    );
                }
                match standing {
                    Some(standing) => stone(ui.painter(), rect, colour, standing, marks),
                    None if sense.senses_click() => {
                        let sign =
                            Rect::from_center_size(rect.center(), egui::Vec2::splat(layout.unit * 0.36));
                        Icon::Close.paint(ui.painter(), sign, theme::ON_TABLE_WEAK);
                    }
                    None => {}
                }
                if response.has_focus() {
                    paint::focus_ring(ui.painter(), rect, layout.unit * 0.15);
                }
                let settles = response.secondary_clicked() || (is_shifted && index == self.cursor);
                if response.clicked() || settles {
                    self.cursor = index;
                    wanted = Some(match hole {
                        Some(hole) if settles => notes.settle(hole, colour),
                        Some(hole) => notes.mark(Holes::of(hole), colour, !notes.at(hole).contains(colour)),
                        None => everywhere(notes, colour),
                    });
                }
                if hole.is_none() && sense.senses_click() {
                    response.on_hover_ui(|ui| _ = ui.label(name(None, colour)));
                }
            }
        }
        wanted.filter(|wanted| *wanted != notes)
    }
}

/// Crosses `colour` out of every unsettled hole, or else brings it back to them.
fn everywhere(notes: Grid, colour: Colour) -> Grid {
    notes.mark(notes.unsettled(), colour, !notes.places(colour).meets(notes.unsettled()))
}

fn plate(painter: &Painter, layout: &Layout, colours: usize, is_supposed: bool) {
    let (rect, unit) = (layout.notes(colours), layout.unit);
    let outline = if is_supposed { theme::COACH } else { Color32::TRANSPARENT };
    painter.rect(
        rect,
        unit * 0.2,
        theme::WOOD_DARK,
        Stroke::new((unit * 0.04).max(1.5), outline),
        StrokeKind::Inside,
    );
    let (title, ink) = match is_supposed {
        true => (phrase!("mastermind-puzzle-what-if"), theme::COACH),
        false => (phrase!("notes"), theme::BRASS),
    };
    pieces::inscription(painter, layout.pegs(rect), title, (unit * 0.32).max(10.0), ink);
}

fn stone(painter: &Painter, rect: Rect, colour: Colour, standing: Standing, marks: Marks) {
    let (centre, radius) = (rect.center(), rect.height() * 0.4);
    if matches!(standing, Standing::Crossed | Standing::SupposedGone) {
        paint::disc(
            painter,
            centre,
            radius * 0.8,
            theme::STONES[colour.index()].0.lerp_to_gamma(theme::HOLE, 0.8),
        );
        let ink = if standing == Standing::Crossed { theme::WOOD_LIGHT } else { theme::COACH };
        return Icon::Close.paint(
            painter,
            Rect::from_center_size(centre, egui::Vec2::splat(radius * 1.7)),
            ink,
        );
    }
    pieces::stone(painter, centre, radius, colour, marks);
    let ring = |ink| halo(painter, centre, radius, (radius * 0.16).max(1.5), ink);
    match standing {
        Standing::Going => paint::cross_out(painter, centre, radius * 0.8, theme::COACH),
        Standing::Settling => ring(theme::COACH),
        Standing::Settled => ring(theme::BRASS),
        Standing::Open | Standing::Crossed | Standing::SupposedGone => {}
    }
}

fn name(cell: Option<(usize, Standing)>, colour: Colour) -> String {
    match cell {
        Some((hole, standing)) => {
            words!(
                "mastermind-puzzle-cell",
                hole = hole + 1,
                colour = colour.name(),
                standing = standing.key()
            )
        }
        None => words!("mastermind-note-colour", colour = colour.name()),
    }
}
