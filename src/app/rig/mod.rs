//! The whole window under test, with a data folder and file dialogs of its own and no display.

mod hands;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use clap::Parser;
use egui::{Rect, Vec2, ViewportCommand, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
pub(crate) use hands::keystrokes;
use tempfile::TempDir;

pub(crate) use super::chooser::Choice;
use super::chooser::{Chooser, Pending, Question};
use super::instance::{Claim, Instance};
use super::proofreader::Proofreader;
use super::shell::{Shell, Surroundings};
use crate::command_line::window::WindowArgs;
use crate::crash::Crash;
use crate::engine::keeper::Folder;
use crate::engine::library::Found;
use crate::engine::locale::Locale;
use crate::engine::settings::Settings;
use crate::engine::storage::DataDir;
use crate::engine::{History, Mode, document};
use crate::ui::{ASK_BEFORE_HELP, Cue, Desk, OFFER_LESSONS, Sound};
use crate::words::Language;
use crate::words::read_back::in_english;

/// How long a test waits for a worker before it fails rather than hangs.
const PATIENCE: Duration = Duration::from_secs(240);

#[derive(Clone, Default)]
struct Script {
    answers: Rc<RefCell<VecDeque<Choice>>>,
    asked: Rc<RefCell<Option<Question>>>,
}

impl Chooser for Script {
    fn choose(&mut self, question: Question) -> Pending {
        self.asked.replace(Some(question));
        let choice = self.answers.borrow_mut().pop_front().unwrap_or(Choice::Cancelled);
        Box::new(|| choice)
    }
}

pub(crate) struct Rig {
    pub(crate) harness: Harness<'static, Shell>,
    pub(crate) today: Rc<Cell<NaiveDate>>,
    /// Tells the window that another thread has panicked.
    pub(crate) crash: Sender<Crash>,
    /// Every sound so far.
    pub(crate) heard: Rc<RefCell<Vec<Sound>>>,
    proofreader: Proofreader,
    script: Script,
    folder: Rc<TempDir>,
}

impl Rig {
    /// The window as `parlour ARGS` opens it, at 1280x800, for a player who wants no lessons and no questions.
    pub(crate) fn open(args: &str) -> Self {
        Self::open_with(args.split_whitespace())
    }

    pub(crate) fn open_with(args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let (folder, mut settings) = (tempfile::tempdir().unwrap(), Settings::default());
        [OFFER_LESSONS, ASK_BEFORE_HELP].into_iter().for_each(|switch| settings.set(switch, false));
        Folder::new(DataDir::at(folder.path().join("data")))
            .write(Settings::FILE, document::write(&settings));
        Self::open_in(Rc::new(folder), args)
    }

    /// The same, the very first time.
    pub(crate) fn newcomer(args: &str) -> Self {
        Self::open_in(Rc::new(tempfile::tempdir().unwrap()), args.split_whitespace())
    }

    /// The sounds since the last call.
    pub(crate) fn cues(&self) -> Vec<Cue> {
        self.heard.take().into_iter().map(|sound| sound.cue).collect()
    }

    /// Closes the window and opens it again on the same data.
    pub(crate) fn reopen(self, args: &str) -> Self {
        self.reopen_after(|_| {}, args)
    }

    /// The same, with something done to the data folder in between.
    pub(crate) fn reopen_after(self, meanwhile: impl FnOnce(&Path), args: &str) -> Self {
        let folder = self.folder.clone();
        drop(self);
        meanwhile(&folder.path().join("data"));
        Self::open_in(folder, args.split_whitespace())
    }

    /// Launches the program again, which must hand its arguments to this window.
    pub(crate) fn launch_again(&mut self, args: impl IntoIterator<Item: Into<OsString>>) {
        let (data, args) = (DataDir::at(self.path("data")), parse(args));
        let second = std::thread::spawn(move || matches!(Instance::claim(&data, &args), Claim::HandedOver));
        self.wait_until(|_| second.is_finished());
        assert!(second.join().unwrap());
        self.settle();
    }

    fn open_in(folder: Rc<TempDir>, args: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let (data, args) = (DataDir::at(folder.path().join("data")), parse(args));
        let Claim::Ours(instance) = Instance::claim(&data, &args) else { panic!("a window is open") };
        let (script, today) =
            (Script::default(), Rc::new(Cell::new(NaiveDate::from_ymd_opt(2026, 12, 25).unwrap())));
        let calendar = today.clone();
        let heard = Rc::<RefCell<Vec<Sound>>>::default();
        let ear = heard.clone();
        let (crash, crashes) = channel();
        let surroundings = Surroundings {
            data,
            instance,
            chooser: Box::new(script.clone()),
            calendar: Box::new(move || calendar.get()),
            speaker: Box::new(move |sound| ear.borrow_mut().push(sound)),
            locale: Locale { language: language(), ..Locale::default() },
            crashes,
        };
        let builder =
            Harness::builder().with_size(vec2(1280.0, 800.0)).with_step_dt(0.05).with_max_steps(2000);
        let harness = builder.build_eframe(|cc| Shell::new(&cc.egui_ctx, surroundings, args));
        let mut rig =
            Self { harness, today, crash, heard, proofreader: Proofreader::default(), script, folder };
        rig.settle();
        rig
    }

    /// Runs frames until every job has answered and nothing moves.
    pub(crate) fn settle(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        let mut quiet_runs = 0;
        while quiet_runs < 2 {
            let before = self.desk().waker.jobs_if_idle();
            self.harness.run();
            if before.is_some() && before == self.desk().waker.jobs_if_idle() {
                quiet_runs += 1;
            } else {
                quiet_runs = 0;
                assert!(Instant::now() < deadline, "a job never ended");
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self.proofreader.read(&self.harness);
    }

    /// Tells the proofreader of names that are the test's own, and so are in no language.
    pub(crate) fn supplies(&mut self, data: &[&str]) {
        self.proofreader.data.extend(data.iter().map(|&data| data.to_owned()));
    }

    /// Has the proofreader read this screen in the smallest window, a middling one and the usual one.
    pub(crate) fn look(&mut self) {
        for size in [crate::ui::theme::size::LEAST_ROOM, vec2(960.0, 600.0), vec2(1280.0, 800.0)] {
            self.resize(size);
        }
    }

    /// Also in windows that are tall enough to show what would have to be scrolled to.
    pub(crate) fn look_at_all_of_it(&mut self) {
        self.look();
        self.resize(vec2(720.0, 1800.0));
        self.resize(vec2(1280.0, 1400.0));
    }

    /// Presses the window's own close button.
    pub(crate) fn refuses_to_close(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.harness.step();
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.clear();
        self.harness.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose)
    }

    /// Runs frames until `holds`: for what comes from a thread that is not a job.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "it never came about; the status is {:?}", self.status());
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
    }

    pub(crate) fn desk(&mut self) -> &mut Desk {
        &mut self.harness.state_mut().desk
    }

    pub(crate) fn status(&self) -> String {
        in_english(&self.harness.state().status().0)
    }

    /// A path in the test's own folder; the data folder is `data`.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The game that the window would open again, read from the disk.
    pub(crate) fn game<G: Mode>(&mut self) -> History<G> {
        Found::as_left(&self.disk()).unwrap().into_history()
    }

    /// The data folder as another program would find it.
    pub(crate) fn disk(&mut self) -> Folder {
        self.desk().keeper.flush();
        Folder::new(DataDir::at(self.path("data")))
    }

    /// The text of a file in the data folder.
    pub(crate) fn stored(&mut self, name: &str) -> String {
        self.disk().read(name).unwrap().unwrap()
    }

    /// What the next file dialog answers.
    pub(crate) fn will_choose(&self, choice: Choice) {
        self.script.answers.borrow_mut().push_back(choice);
    }

    /// What the last file dialog was asked.
    pub(crate) fn last_question(&self) -> Question {
        self.script.asked.borrow().clone().unwrap()
    }

    /// Everything that a screen reader is told, in order.
    pub(crate) fn names(&self) -> Vec<String> {
        self.harness.query_all_by(|_| true).filter_map(|node| name(&node)).collect()
    }

    /// Whether a screen reader is told something that contains `part`.
    pub(crate) fn sees(&self, part: &str) -> bool {
        self.names().iter().any(|name| name.contains(part))
    }

    /// The last widget of exactly this name, controls before text; or else the first that starts with it.
    #[track_caller]
    pub(crate) fn find(&self, wanted: &str) -> Node<'_> {
        let is_named_so = |wanted: &str| self.names().iter().any(|name| name.starts_with(wanted));
        let wanted = &if is_named_so(wanted) { wanted.to_owned() } else { in_english(wanted) };
        let named = || self.harness.query_all_by(|_| true).filter_map(|node| Some((name(&node)?, node)));
        let exact = named().filter(|(name, _)| name == wanted);
        let exact = exact.max_by_key(|(_, node)| node.accesskit_node().role() != egui::Role::Label);
        let found = exact.or_else(|| named().find(|(name, _)| name.starts_with(wanted)));
        found.unwrap_or_else(|| panic!("nothing is named {wanted:?} among {:#?}", self.names())).1
    }

    #[track_caller]
    pub(crate) fn rect(&self, name: &str) -> Rect {
        self.find(name).rect()
    }

    pub(crate) fn resize(&mut self, size: Vec2) {
        self.harness.set_size(size);
        self.settle();
    }
}

/// That of the process. With `PARLOUR_TEST_LANGUAGE` set, the proofreader reads every screen of every test,
/// though many tests then fail on their own English.
fn language() -> Language {
    std::env::var("PARLOUR_TEST_LANGUAGE").map_or(Language::current(), |tag| tag.parse().unwrap())
}

fn parse(args: impl IntoIterator<Item: Into<OsString>>) -> WindowArgs {
    WindowArgs::parse_from(
        std::iter::once("parlour".into()).chain(args.into_iter().map(Into::<OsString>::into)),
    )
}

fn name(node: &Node) -> Option<String> {
    let node = node.accesskit_node();
    let name = match node.role() {
        egui::Role::TextRun => None,
        egui::Role::Label => node.value(),
        _ => node.label(),
    };
    name.as_deref().map(in_english)
}
