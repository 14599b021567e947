//! The panels: one for each mode, the network's and the audit's, each made when it is first needed.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::battleship::view::NetworkPanel;
use crate::engine::library::OpenError;
use crate::engine::settings::Settings;
use crate::engine::{Activity, LoadError, Mode, ModeId};
use crate::modes::{self, FromView};
use crate::ui::{BoardView, Cover, Desk, GamePanel, Panel};
use crate::words::phrase;

/// It has an opponent in place of a session, and listens whichever panel is shown.
pub(super) const NETWORK: ModeId = ModeId { activity: Activity::Battleship, name: "network" };

type Made = Result<Box<dyn Panel>, OpenError>;

struct Kind {
    mode: ModeId,
    label: fn() -> &'static str,
    cover: Cover,
    make: fn(&mut Desk) -> Made,
}

impl FromView for Kind {
    fn of<V: BoardView>() -> Self {
        Self {
            mode: V::Game::ID,
            label: V::Game::label,
            cover: Cover::of::<V>(),
            make: |desk| Ok(Box::new(GamePanel::<V>::new(desk)?)),
        }
    }
}

pub(super) struct Panels {
    kinds: Vec<Kind>,
    made: BTreeMap<ModeId, Box<dyn Panel>>,
}

impl Panels {
    pub(super) fn new() -> Self {
        let mut kinds: Vec<Kind> = modes::by_view();
        kinds.push(Kind {
            mode: NETWORK,
            label: || phrase!("battleship-mode-network"),
            cover: Cover::of::<crate::battleship::view::SoloView>(),
            make: |desk| Ok(Box::new(NetworkPanel::new(desk))),
        });
        kinds.push(Kind {
            mode: ModeId::solo(Activity::Audit),
            label: || Activity::Audit.title(),
            cover: crate::audit::view::COVER,
            make: |desk| Ok(crate::audit::view::panel(desk)),
        });
        Self { kinds, made: BTreeMap::new() }
    }

    /// An activity's modes, with their labels.
    pub(super) fn modes(&self, activity: Activity) -> impl Iterator<Item = (ModeId, &'static str)> {
        self.kinds
            .iter()
            .filter(move |kind| kind.mode.activity == activity)
            .map(|kind| (kind.mode, (kind.label)()))
    }

    pub(super) fn named(&self, activity: Activity, name: &str) -> Option<ModeId> {
        self.modes(activity).map(|(mode, _)| mode).find(|mode| mode.name == name)
    }

    /// The mode in which an activity was last shown, or else its first.
    pub(super) fn last_shown(&self, activity: Activity, settings: &Settings) -> ModeId {
        let last = settings.modes.get(&activity).and_then(|name| self.named(activity, name));
        last.or_else(|| self.modes(activity).map(|(mode, _)| mode).next()).unwrap_or(ModeId::solo(activity))
    }

    pub(super) fn cover(&self, mode: ModeId) -> Option<Cover> {
        self.kinds.iter().find(|kind| kind.mode == mode).map(|kind| kind.cover)
    }

    /// The mode's panel, made now if need be.
    pub(super) fn open(&mut self, mode: ModeId, desk: &mut Desk) -> Result<&mut dyn Panel, OpenError> {
        Ok(match self.made.entry(mode) {
            Entry::Occupied(entry) => entry.into_mut().as_mut(),
            Entry::Vacant(entry) => {
                let kind = self.kinds.iter().find(|kind| kind.mode == mode).ok_or(LoadError::NotOurs)?;
                entry.insert((kind.make)(desk)?).as_mut()
            }
        })
    }

    pub(super) fn get(&self, mode: Option<ModeId>) -> Option<&dyn Panel> {
        Some(self.made.get(&mode?)?.as_ref())
    }

    pub(super) fn get_mut(&mut self, mode: Option<ModeId>) -> Option<&mut dyn Panel> {
        Some(self.made.get_mut(&mode?)?.as_mut())
    }

    /// The panels made so far.
    pub(super) fn iter(&self) -> impl Iterator<Item = (ModeId, &dyn Panel)> {
        self.made.iter().map(|(mode, panel)| (*mode, panel.as_ref()))
    }

    pub(super) fn poll(&mut self, desk: &mut Desk) {
        self.made.values_mut().for_each(|panel| panel.poll(desk));
    }

    pub(super) fn reword(&mut self, desk: &mut Desk) {
        self.made.values_mut().for_each(|panel| panel.reword(desk));
    }

    pub(super) fn catch_up(&mut self, desk: &mut Desk) {
        self.made.values_mut().for_each(|panel| panel.catch_up(desk));
    }
}
