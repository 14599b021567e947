//! A session that is kept: it listens to the session's events, and tends the library and the statistics.

#[cfg(test)]
mod tests;
mod wanted;

use std::sync::Arc;

use chrono::NaiveDate;

pub(crate) use self::wanted::Wanted;
use super::keeper::{Keeper, Topic};
use super::library::{self, Bookmark, Found, OpenError, Opening, Snapshot};
use super::puzzle::{FirstTry, Try};
use super::save::Saved;
use super::session::{Arrival, Event, Input, Jump, Mover, Session};
use super::statistics::{Appraisal, LedgerEntry};
use super::{Cancel, Contest, History, Mode, calendar};

/// Which program a sitting is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    /// It opens again on the game that it had open.
    Window,
    Terminal,
}

/// The coach grading a finished game and playing its deal, for the statistics. It is slow.
pub(crate) type Comparison = Box<dyn FnOnce(&Cancel) -> Option<Appraisal> + Send>;

pub(crate) struct Sitting<G: Mode> {
    session: Session<G>,
    keeper: Keeper,
    seat: Seat,
    page: Page,
    events: Vec<Event<G>>,
    comparisons: Vec<Comparison>,
}

/// What belongs to the game that is open.
struct Page {
    bookmark: Arc<Bookmark>,
    topic: Topic,
    has_changed: bool,
    /// Whether the game goes into the library even if nothing more is done in it.
    is_listed: bool,
    /// Whether it came with help that the library may not know of.
    came_assisted: bool,
    /// Whether the statistics have been told that it is begun.
    is_staked: bool,
}

impl Page {
    fn new(bookmark: Bookmark) -> Self {
        Self {
            is_listed: bookmark.key().is_some(),
            bookmark: Arc::new(bookmark),
            topic: Topic::Numbered(rand::random()),
            has_changed: false,
            came_assisted: false,
            is_staked: false,
        }
    }
}

impl<G: Mode> Sitting<G> {
    pub(crate) fn new(keeper: Keeper, seat: Seat, found: Found<G>) -> Self {
        let (session, page) = (Session::new(found.game.clone()), Page::new(Bookmark::default()));
        let mut sitting = Self { session, keeper, seat, page, events: Vec::new(), comparisons: Vec::new() };
        sitting.put_on_the_board(found);
        sitting
    }

    pub(crate) fn session(&self) -> &Session<G> {
        &self.session
    }

    pub(crate) fn history(&self) -> &History<G> {
        self.session.history()
    }

    /// Everything that has happened since the last call, in order.
    pub(crate) fn take_events(&mut self) -> Vec<Event<G>> {
        self.heed_the_library();
        std::mem::take(&mut self.events)
    }

    /// Marks the game assisted if writing it has shown that its deal was seen in another playing.
    pub(crate) fn heed_the_library(&mut self) {
        if self.page.bookmark.is_spoilt() {
            self.session.spoil();
        }
    }

    /// For the front end to run wherever suits it.
    pub(crate) fn take_comparisons(&mut self) -> Vec<Comparison> {
        std::mem::take(&mut self.comparisons)
    }

    pub(crate) fn apply(&mut self, input: Input<G>, today: NaiveDate) {
        // Playing on must not undo the finished game, which may not have been written yet.
        if matches!(input, Input::PlayOn(_)) {
            self.keep();
        }
        let (took_help, draft) = (self.session.took_help(), self.session.saved().draft.clone());
        let was_untried = FirstTry::of(self.history()).is_none();
        self.session.apply(input);
        if let Some(tried) = Try::of(self.history()).filter(|_| was_untried) {
            self.page.bookmark.record(LedgerEntry::Tried(tried));
        }
        self.page.has_changed |= self.session.saved().draft != draft;
        let events = self.session.take_events();
        for event in &events {
            self.hear(event, today);
        }
        self.events.extend(events);
        if self.session.took_help() != took_help {
            self.page.has_changed = true;
            self.keep();
        }
    }

    fn hear(&mut self, event: &Event<G>, today: NaiveDate) {
        let history = self.session.history();
        let is_recorded = G::CONTEST == Contest::AgainstTheDeal;
        match event {
            Event::Played { by: Mover::Player | Mover::Computer, before, mv, after, .. } => {
                self.page.has_changed = true;
                if is_recorded && !self.page.is_staked && (after.score() > 0 || before.reveals(mv)) {
                    self.page.is_staked = true;
                    self.page.bookmark.record(LedgerEntry::begun(history));
                }
            }
            Event::Ended if is_recorded => {
                self.page.bookmark.record(LedgerEntry::player(history, today));
                self.keep();
                // The coach solves every puzzle, so there is nothing to compare.
                if !G::ID.is_puzzle() {
                    self.learn_from_the_end();
                }
            }
            Event::Ended => {
                let history = history.clone();
                self.keeper.chore(None, move |folder| G::remember(&history, folder));
            }
            Event::Jumped(Jump::PlayingOn) => {
                self.page = Page { has_changed: true, ..Page::new(Bookmark::default()) };
            }
            Event::Jumped(Jump::Undone | Jump::Redone | Jump::Restarted | Jump::Rewound) => {
                self.page.has_changed = true;
            }
            _ => {}
        }
    }

    fn learn_from_the_end(&mut self) {
        let history = Arc::new(self.history().clone());
        let (keeper, remembered) = (self.keeper.clone(), Arc::clone(&history));
        self.keeper.chore(None, move |folder| G::remember(&remembered, folder));
        self.comparisons.push(Box::new(move |cancel| {
            let (appraisal, id) = (Appraisal::of(&history, cancel)?, history.id());
            keeper.chore(None, move |folder| appraisal.entries(id).for_each(|entry| folder.record(entry)));
            Some(appraisal)
        }));
    }

    /// Has whatever has changed written. Front ends call it before they wait for the player.
    pub(crate) fn keep(&mut self) {
        if !std::mem::take(&mut self.page.has_changed) {
            return;
        }
        self.page.is_listed |= self.session.is_begun();
        let bookmark = Arc::clone(&self.page.bookmark);
        if self.page.is_listed {
            let took_help = self.page.came_assisted || self.session.took_help();
            let snapshot =
                Snapshot { game: self.session.saved().clone(), took_help, played: calendar::now() };
            let bookmark = Arc::clone(&bookmark);
            self.keeper.chore(Some(self.page.topic.clone()), move |folder| bookmark.write(snapshot, folder));
        }
        if self.seat == Seat::Window {
            let untouched = (!self.page.is_listed).then(|| self.history().clone());
            let topic = Topic::File(G::ID.stem().into());
            self.keeper
                .chore(Some(topic), move |folder| library::remember_open(&bookmark, untouched, folder));
        }
    }

    /// As [`keep`](Self::keep), though nothing has been played.
    #[cfg(feature = "gui")]
    pub(crate) fn keep_untouched(&mut self) {
        self.page.has_changed = true;
        self.keep();
    }

    /// Waits until the library is up to date with this program.
    pub(crate) fn settle(&mut self) {
        self.keep();
        self.keeper.flush();
    }

    /// Opens another game. On an error the one on the board stays.
    pub(crate) fn open(&mut self, opening: &Opening) -> Result<(), OpenError> {
        self.turn_to(Wanted::Opening(opening.clone()))
    }

    /// Starts the game that follows this one.
    pub(crate) fn next(&mut self) -> Result<(), OpenError> {
        self.turn_to(Wanted::Next)
    }

    pub(crate) fn turn_to(&mut self, wanted: Wanted<G>) -> Result<(), OpenError> {
        self.search(wanted)().map(|found| self.replace(found))
    }

    /// For the front end to run wherever suits it, and then to [`replace`](Self::replace) the game with.
    pub(crate) fn search(
        &mut self,
        wanted: Wanted<G>,
    ) -> impl FnOnce() -> Result<Found<G>, OpenError> + Send + use<G> {
        // Only these read what may still be on its way to the disk: a game's last move, or a rating.
        let must_wait =
            G::ID.is_puzzle() || matches!(wanted, Wanted::Opening(Opening::Daily { .. } | Opening::Kept(_)));
        self.keep();
        let flush = must_wait.then(|| self.keeper.flusher());
        let (history, folder) = (self.history().clone(), Arc::clone(self.keeper.folder()));
        move || {
            if let Some(flush) = flush {
                flush();
            }
            wanted.find(&history, &folder)
        }
    }

    /// Puts a game on the board that has just been dealt, or that has been played in this sitting.
    pub(crate) fn begin(&mut self, history: History<G>) {
        self.replace(Found::outside(Saved::from(history), Arrival::Dealt, self.keeper.folder()));
    }

    pub(crate) fn replace(&mut self, found: Found<G>) {
        self.keep();
        if found.game.history.id() != self.history().id() {
            self.leave();
        }
        self.put_on_the_board(found);
        self.page.has_changed |= self.page.bookmark.key().is_none();
        self.point_here();
    }

    /// Tells the statistics if the game is left unfinished for another.
    fn leave(&self) {
        if G::CONTEST == Contest::AgainstTheDeal
            && self.page.is_listed
            && !self.history().game().status().is_over()
        {
            let id = self.history().id();
            self.keeper.chore(None, move |folder| folder.record(LedgerEntry::Left(id)));
        }
    }

    /// Has the window open on a game of the library that has only been looked at.
    fn point_here(&self) {
        if self.seat == Seat::Window && self.page.bookmark.key().is_some() {
            let (bookmark, topic) = (Arc::clone(&self.page.bookmark), Topic::File(G::ID.stem().into()));
            self.keeper
                .chore(Some(topic), move |folder| library::remember_open::<G>(&bookmark, None, folder));
        }
    }

    fn put_on_the_board(&mut self, Found { game, bookmark, arrival }: Found<G>) {
        self.page = Page::new(bookmark);
        self.page.came_assisted = arrival == Arrival::Loaded && game.history.is_assisted();
        self.page.has_changed = arrival == Arrival::Loaded;
        self.page.is_listed |= arrival == Arrival::Loaded;
        self.session.open(game, arrival);
        self.heed_the_library();
        self.events.extend(self.session.take_events());
    }

    /// Takes up what another program has since played in this game. Returns the game to turn to if it
    /// has been deleted.
    #[cfg(any(test, feature = "gui"))]
    #[must_use]
    pub(crate) fn catch_up(&mut self) -> Option<Wanted<G>> {
        self.keep();
        // A chore holds the bookmark while it waits. It will itself keep both ways of playing on.
        if Arc::strong_count(&self.page.bookmark) > 1 {
            return None;
        }
        let folder = self.keeper.folder();
        let key = self.page.bookmark.key().filter(|_| self.page.bookmark.is_overtaken(folder))?;
        match Found::open(&Opening::Kept(key), folder) {
            Ok(found) => self.put_on_the_board(Found { arrival: Arrival::CaughtUp, ..found }),
            Err(OpenError::Gone) => return Some(Wanted::Next),
            Err(_) => {}
        }
        None
    }
}

impl<G: Mode> Drop for Sitting<G> {
    fn drop(&mut self) {
        self.keep();
    }
}
