//! The commands that every game takes.

use super::{BoardView, Change, GamePanel, Showing};
use crate::engine::deal_code::{DealCode, shared_result};
use crate::engine::{Coached, Deal, Game, History};
use crate::ui::{Command, Desk, FileKind, FileRequest, Offer};

impl<V: BoardView> GamePanel<V> {
    pub(super) fn claimed(&self, command: Command) -> Option<Offer> {
        self.view.claims(command).filter(|_| matches!(self.showing, Showing::Play))
    }

    pub(super) fn own_offer(&self, command: Command) -> Offer {
        let over = self.history.game().status().is_over();
        let playing = matches!(self.showing, Showing::Play);
        match command {
            Command::New | Command::Daily | Command::Save | Command::CopyDeal | Command::Watch => Offer::Yes,
            Command::Previous => Offer::when(self.previous.is_some(), "No game has been put aside yet."),
            Command::Undo | Command::Redo | Command::Hint | Command::GiveUp if !playing => {
                Offer::No("Go back to your game first, with Escape.")
            }
            Command::Undo => Offer::when(self.history.can_undo(), "There is nothing to undo."),
            Command::Redo => Offer::when(self.history.can_redo(), "There is nothing to redo."),
            Command::Restart => Offer::when(self.history.can_undo(), "The game is at its start."),
            Command::Hint => {
                Offer::when(!over || V::HINTS_AFTER_THE_END, "The game is over: try the review.")
            }
            Command::GiveUp => Offer::when(!over, "The game is over."),
            Command::Review | Command::CopyResult => Offer::when(over, "Finish the game first."),
            _ => Offer::Never,
        }
    }

    pub(super) fn run_own(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::New => {
                let dealt = self.view.next(&self.history, desk);
                self.begin(dealt, desk);
            }
            Command::Daily => self.daily(desk),
            Command::Previous => self.resume_previous(desk),
            Command::Restart => self.rewind(0, "The same deal, from the start.", desk),
            Command::Undo => self.rewind(self.history.moves().len().saturating_sub(1), "Undone.", desk),
            Command::Redo => {
                self.history.redo();
                self.commit(Change::Jumped, desk);
                self.tell("Redone.", desk);
            }
            Command::GiveUp => self.play(&<V::Game as Game>::GIVE_UP, desk),
            Command::Hint => {
                self.assist(desk);
                if let Some(clue) = self.history.game().clue() {
                    self.play(&clue, desk);
                }
                self.think(desk);
            }
            Command::Watch => self.start_watch(desk),
            Command::Review => self.start_review(desk),
            Command::CopyDeal => {
                let code = DealCode::of(&self.history);
                desk.ctx.copy_text(code.to_string());
                desk.say(format_args!("Copied {code}. Whoever pastes it into Parlour plays this deal."));
            }
            Command::CopyResult => {
                desk.ctx.copy_text(shared_result(&self.history));
                desk.say("Copied your result and the deal code. It spoils nothing.");
            }
            Command::Save => desk.ask_file(FileRequest::Write {
                kind: FileKind::Save,
                name: format!("{}-{}", Self::AUTOSAVE, self.history.deal().number),
                bytes: self.history.to_save().into_bytes(),
            }),
            _ => {}
        }
    }

    fn resume_previous(&mut self, desk: &mut Desk) {
        if let Some(previous) = self.previous.take() {
            self.replace(previous, "Back to the previous game.", desk);
        }
    }

    /// Today's deal, resumed if it has been begun.
    fn daily(&mut self, desk: &mut Desk) {
        let deal = Deal::daily(desk.today());
        if self.history.deal() == deal {
            self.tell("This is today's deal.", desk);
        } else if self.previous.as_ref().map(History::deal) == Some(deal) {
            self.resume_previous(desk);
        } else {
            let dealt = self.view.deal(&Default::default(), deal, desk);
            self.begin(dealt, desk);
        }
    }

    /// Leaves a review or a watch.
    pub(super) fn back_to_game(&mut self, desk: &mut Desk) {
        self.showing = Showing::Play;
        self.refresh(Change::Jumped, desk);
        self.tell("Back to your game.", desk);
    }
}
