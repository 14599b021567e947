//! One window for a data folder. A second launch leaves its arguments in the first one's inbox.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use serde::{Deserialize, Serialize};

use crate::command_line::LanguageFlag;
use crate::command_line::window::{Target, WindowArgs};
use crate::engine::job::Waker;
use crate::engine::storage::{self, DataDir};
use crate::engine::{GameId, document};

/// The first release's windows lock the same file. The system frees it when its holder dies.
const LOCK: &str = "autosave/lock";
const INBOX: &str = "inbox";
const VERSION: u32 = 1;
/// How long a second launch waits for the window to take its note, or to close.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    target: Option<OsString>,
    level: Option<String>,
    deal: Option<u64>,
    daily: bool,
    #[serde(default)]
    quiz: bool,
    #[serde(default)]
    language: Option<String>,
}

pub(super) enum Claim {
    Ours(Instance),
    HandedOver,
    /// Another window has the folder, and has not taken the note.
    Unanswered,
}

/// Being the folder's window.
pub(super) struct Instance {
    inbox: PathBuf,
    has_post: Arc<AtomicBool>,
    _watcher: Option<Box<RecommendedWatcher>>,
    /// `None` where the folder cannot be written or locked, which is no reason not to play.
    _lock: Option<File>,
}

impl Instance {
    pub(super) fn unlocked(data: &DataDir) -> Self {
        Self {
            inbox: data.join(INBOX),
            has_post: Arc::new(AtomicBool::new(true)),
            _watcher: None,
            _lock: None,
        }
    }

    pub(super) fn claim(data: &DataDir, args: &WindowArgs) -> Claim {
        let note = data.join(INBOX).join(format!("{}.ron", GameId::random()));
        let mut deadline = None;
        let claim = loop {
            let lock = storage::open_lock(&data.join(LOCK)).ok();
            let is_taken = matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
            match deadline {
                Some(_) if !note.exists() => break Claim::HandedOver,
                _ if !is_taken => break Claim::Ours(Self { _lock: lock, ..Self::unlocked(data) }),
                None if storage::store(&note, &Note::of(args).text()).is_err() => break Claim::Unanswered,
                None => deadline = Some(Instant::now() + PATIENCE),
                Some(deadline) if Instant::now() > deadline => break Claim::Unanswered,
                Some(_) => std::thread::sleep(Duration::from_millis(20)),
            }
        };
        let _ = fs::remove_file(note);
        claim
    }

    /// Has the window woken for each note. Where the system will not watch, a second launch says that it
    /// got no answer.
    pub(super) fn listen(&mut self, waker: Waker) {
        let has_post = Arc::clone(&self.has_post);
        let on_change = move |event: notify::Result<notify::Event>| {
            // Reading the inbox is an event too.
            if !event.is_ok_and(|event| event.kind.is_access()) {
                has_post.store(true, Ordering::SeqCst);
                waker.wake();
            }
        };
        let _ = fs::create_dir_all(&self.inbox);
        self._watcher = notify::recommended_watcher(on_change)
            .and_then(|mut watcher| {
                watcher.watch(&self.inbox, RecursiveMode::NonRecursive).map(|()| Box::new(watcher))
            })
            .ok();
    }

    /// The arguments of the launches since the last call.
    pub(super) fn take_post(&self) -> Vec<WindowArgs> {
        if !self.has_post.swap(false, Ordering::SeqCst) {
            return Vec::new();
        }
        let notes = storage::entries(&self.inbox).map(|entry| entry.path());
        let take = |path: PathBuf| {
            let note = document::read::<Note>(&storage::read_text(&path).ok()?, VERSION).ok()?;
            fs::remove_file(path).ok()?;
            let Note { target, level, deal, daily, quiz, language, .. } = note;
            let language = LanguageFlag { lang: language.and_then(|tag| tag.parse().ok()) };
            Some(WindowArgs { target: target.map(PathBuf::from), level, deal, daily, quiz, language })
        };
        notes
            .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
            .filter_map(take)
            .collect()
    }
}

impl Note {
    fn of(args: &WindowArgs) -> Self {
        // The window has a working folder of its own.
        let target = match args.target() {
            Some(Target::File(path)) => std::path::absolute(path).ok(),
            _ => args.target.clone(),
        };
        let target = target.map(PathBuf::into_os_string);
        Self {
            version: VERSION,
            target,
            level: args.level.clone(),
            deal: args.deal,
            daily: args.daily,
            quiz: args.quiz,
            language: args.language.lang.map(|language| language.tag().to_owned()),
        }
    }

    fn text(&self) -> String {
        document::write(self)
    }
}
