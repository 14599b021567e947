//! The commands that every mode takes.

use super::{BoardView, GamePanel};
use crate::engine::deal_code::{DealCode, shared_result};
use crate::engine::library::Opening;
use crate::engine::session::{Common, Denial, Input};
use crate::engine::sitting::Wanted;
use crate::engine::{Contest, Game, Mode, Rung};
use crate::ui::{Command, Desk, FileKind, FileRequest, Offer};
use crate::words::words;

impl<V: BoardView> GamePanel<V> {
    pub(super) fn claimed(&self, command: Command) -> Option<Offer> {
        self.view.claims(command).filter(|_| self.is_playing())
    }

    pub(super) fn own_offer(&self, command: Command) -> Offer {
        let common = match command {
            Command::New | Command::Save => return Offer::Yes,
            Command::Daily if V::Game::CONTEST == Contest::AgainstTheDeal => return Offer::Yes,
            Command::Lesson if V::Game::lesson().is_some() => return Offer::Yes,
            Command::Undo => Common::Undo,
            Command::Redo => Common::Redo,
            Command::Restart => Common::Restart,
            Command::GiveUp => Common::GiveUp,
            Command::Hint => Common::Hint,
            Command::Watch => Common::Watch,
            Command::Review => Common::Review,
            Command::CopyDeal => Common::ShareDeal,
            Command::CopyResult => Common::ShareResult,
            _ => return Offer::Never,
        };
        self.session().allows(common).err().map(Denial::words).map_or(Offer::Yes, Offer::No)
    }

    pub(super) fn run_own(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::New => self.turn_to(Wanted::Next, desk),
            Command::Daily => self.turn_to(Wanted::Opening(Opening::todays(desk.today())), desk),
            Command::Restart => self.propose(Input::Restart, desk),
            Command::Undo => self.propose(Input::Undo, desk),
            Command::Redo => self.act(Input::Redo, desk),
            Command::GiveUp => self.act(Input::Play(<V::Game as Game>::GIVE_UP), desk),
            // There is no more to tell, so the keyboard goes to the button that follows the hint.
            Command::Hint if self.session().rung().is_some_and(|(rung, _)| rung == Rung::Move) => {
                self.is_pointing_at_the_hint = true;
            }
            Command::Hint => self.propose(Input::Nudge, desk),
            Command::Lesson => self.act(Input::Lesson, desk),
            Command::Review => self.act(Input::Review, desk),
            Command::Watch => {
                self.watching = Default::default();
                self.propose(Input::Watch, desk);
            }
            Command::CopyDeal => {
                let code = DealCode::of(self.sitting.history()).to_string();
                desk.say(words!("panel-copied-deal", code));
                desk.ctx.copy_text(code);
            }
            Command::CopyResult => {
                desk.ctx.copy_text(shared_result(self.sitting.history()));
                let has_code = self.session().allows(Common::ShareDeal).is_ok();
                desk.say(if has_code {
                    words!("panel-copied-result-and-deal")
                } else {
                    words!("panel-copied-result")
                });
            }
            Command::Save => {
                let (stem, number) = (V::Game::ID.stem(), self.sitting.history().deal().number);
                let name = if V::Game::CONTEST == Contest::AgainstTheDeal {
                    format!("{stem}-{number}")
                } else {
                    stem
                };
                let bytes = self.session().saved().to_text(None).into_bytes();
                desk.ask_file(FileRequest::Write { kind: FileKind::Save, name, bytes });
            }
            _ => {}
        }
    }
}
