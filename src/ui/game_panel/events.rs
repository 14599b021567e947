//! What the panel does with the session's events: show them, say them, and start the work that they ask for.

use super::{BoardView, Change, GamePanel};
use crate::engine::job::Job;
use crate::engine::session::{Arrival, Event, Input, Jump, Mover, Showing};
use crate::engine::{Contest, Game, Mode, Origin, Status};
use crate::ui::motion::Once;
use crate::ui::{Cue, Desk, Panel, Tone};
use crate::words::words;

impl<V: BoardView> GamePanel<V> {
    pub(super) fn react(&mut self, desk: &mut Desk) {
        for event in self.sitting.take_events() {
            self.show_event(&event, desk);
            self.say_event(&event, desk);
            self.work_on(event, desk);
            desk.ctx.request_repaint();
        }
        self.thinking.take_if(|_| !self.sitting.session().is_thinking());
        self.sitting.keep();
    }

    pub(super) fn show_event(&mut self, event: &Event<V::Game>, desk: &mut Desk) {
        let change = match event {
            Event::Opened(_) | Event::Jumped(Jump::Learning | Jump::BackToGame | Jump::Reworded) => {
                Change::Replaced
            }
            Event::Played { mv, .. } => Change::Played(mv),
            Event::Jumped(_) => Change::Jumped,
            Event::Refused(mv, _) => return self.view.refused(mv, desk),
            Event::Ended
                if self.game().status() == Status::Won && V::Game::CONTEST != Contest::AgainstThePlayer =>
            {
                return self.celebrate(desk);
            }
            _ => return,
        };
        self.proposed = None;
        if self.is_playing() && !matches!(event, Event::Jumped(Jump::BackToGame)) {
            self.comparisons.extend(self.debrief.take().map(|debrief| debrief.appraisal));
        }
        let has_passed = matches!(self.session().showing(), Showing::Lesson(lesson) if lesson.game().status() == Status::Won);
        if has_passed {
            self.celebrate(desk);
        }
        let session = self.sitting.session();
        self.view.changed(change, session.shown(), desk);
        if self.is_playing() && !session.saved().draft.is_empty() {
            self.view.resume(&session.saved().draft, session.shown());
        }
    }

    fn celebrate(&mut self, desk: &Desk) {
        self.celebration = Once::start(&desk.ctx);
        desk.play(Cue::Win);
    }

    fn say_event(&self, event: &Event<V::Game>, desk: &mut Desk) {
        match event {
            Event::Opened(arrival) => {
                desk.say(format_args!("{} {}", self.arrival(*arrival, desk), self.status()))
            }
            Event::Played { by: Mover::Coach, before, mv, after } => {
                desk.say(words!("panel-coach-moved", what = self.view.narrate(before, mv, after).1));
            }
            Event::Played { mv, .. }
                if *mv == V::Game::GIVE_UP && V::Game::CONTEST == Contest::AgainstTheDeal =>
            {
                desk.say(self.status())
            }
            Event::Played { before, mv, after, .. } => {
                let (tone, words) = self.view.narrate(before, mv, after);
                match after.status() {
                    Status::Playing => desk.announce(tone, words),
                    Status::Won => desk.announce(Tone::Good, format!("{words} {}", self.status()).trim()),
                    Status::Lost => desk.say(format!("{words} {}", self.status()).trim()),
                }
            }
            Event::Refused(_, reason) => desk.refuse(reason),
            Event::Denied(denial) => desk.refuse(denial.words()),
            // Said again, it would be spoken at every step.
            Event::Jumped(jump @ Jump::ReviewStep)
                if desk.notice().is_some_and(|(notice, _)| notice.text == self.jump(*jump)) => {}
            Event::Jumped(jump) => desk.say(self.jump(*jump)),
            Event::Objected(reason) => desk.refuse(reason),
            // The hint is in its own card, where it is spoken.
            Event::HintReady if self.is_playing() && self.session().rung().is_some() => desk.hush(),
            Event::HintReady if self.is_playing() => desk.say(words!("panel-no-hint")),
            Event::HintReady | Event::ReviewReady | Event::Ended | Event::Think(_) => {}
        }
    }

    fn arrival(&self, arrival: Arrival, desk: &Desk) -> String {
        let history = self.sitting.history();
        let deal = history.deal().number.0;
        match arrival {
            Arrival::Dealt if V::Game::CONTEST != Contest::AgainstTheDeal => words!("panel-new"),
            Arrival::Dealt if history.is_assisted() => words!("panel-dealt-again"),
            Arrival::Dealt => match history.deal().origin {
                Origin::Random => words!("panel-new"),
                Origin::Chosen => words!("panel-dealt", deal),
                Origin::Daily(date) if date < desk.today() => words!("panel-dealt-late"),
                Origin::Daily(_) => words!("panel-dealt-today"),
            },
            Arrival::Loaded => words!("panel-loaded"),
            Arrival::Resumed if matches!(history.deal().origin, Origin::Daily(_)) => {
                words!("panel-daily-resumed")
            }
            Arrival::Resumed => words!("panel-resumed"),
            Arrival::CaughtUp => words!("panel-caught-up"),
        }
    }

    fn jump(&self, jump: Jump) -> String {
        let status = self.status();
        match jump {
            Jump::Undone => words!("panel-undone", status),
            Jump::Redone => words!("panel-redone", status),
            Jump::Restarted => words!("panel-restarted", status),
            Jump::Rewound => words!("panel-rewound", status),
            Jump::PlayingOn => words!("panel-playing-on", status),
            Jump::BackToGame if !self.session().is_begun() => status,
            Jump::BackToGame => words!("panel-back-to-game", status),
            Jump::Watching => words!("panel-watching"),
            Jump::Reviewing => words!("panel-reviewing"),
            Jump::ReviewStep => words!("panel-review-keys"),
            Jump::Retrying | Jump::Learning | Jump::Reworded => status,
        }
    }

    pub(super) fn work_on(&mut self, event: Event<V::Game>, desk: &mut Desk) {
        match event {
            Event::Think(work) => {
                self.thinking = Some(Job::spawn(&desk.waker, |cancel| Some(work.run(cancel))))
            }
            Event::ReviewReady if matches!(self.session().showing(), Showing::Retry(_)) => {
                desk.play(Cue::YourTurn)
            }
            Event::ReviewReady => desk.say(words!("panel-review-keys")),
            Event::Ended => {
                for comparison in self.sitting.take_comparisons() {
                    self.debrief = Some(self.begin_debrief(Job::spawn(&desk.waker, comparison), desk));
                }
            }
            _ => {}
        }
    }

    pub(super) fn collect_thought(&mut self, desk: &mut Desk) {
        let Some(job) = &mut self.thinking else { return };
        if let Some(thought) = job.take() {
            self.thinking = None;
            self.act(Input::Thought(thought), desk);
        } else if job.has_failed() {
            self.thinking = None;
            if matches!(self.session().showing(), Showing::Watch(_) | Showing::AwaitingReview) {
                self.act(Input::BackToGame, desk);
            }
            desk.refuse(words!("panel-coach-failed"));
        }
    }
}
