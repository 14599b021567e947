//! Gets the news to a screen reader: once, whole, and whichever reader it is.
//!
//! Views mark what must be heard as live. The herald reads each frame's tree on its way out, gathers what is
//! new in those widgets, and says it all as one. Orca speaks live regions only from version 45, and a move of
//! the focus cuts them off, so there the news goes with whatever has the focus.

mod tree;

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use egui::{Context, Event, FullOutput, Id, RawInput, Ui};

pub(super) use self::tree::{HEADLINE, PASSAGE};
use self::tree::{STAGE, Tree};

/// An action and what follows from it can take a few frames. They are told together.
const QUIET_FRAMES: u8 = 2;
/// After this many the reader is told what there is, though things go on changing.
const PATIENCE: u8 = 12;
/// Orca asks about a new focus in its own time. News that is there by then would be spoken twice.
const AFTER_A_MOVE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Delivery {
    LiveRegion,
    WithTheFocus,
}

impl Delivery {
    pub(crate) const HERE: Self =
        if cfg!(any(windows, target_os = "macos")) { Self::LiveRegion } else { Self::WithTheFocus };
}

/// The news that the widget with the focus carries. It stays there, since to take it out would be spoken too.
#[derive(Default)]
struct Carried {
    /// Its name with the news that came with the focus, and its name alone. The news goes when that changes.
    in_the_name: Option<(String, String)>,
    /// What has come since, as its description.
    since: Option<String>,
}

pub(crate) struct Herald {
    delivery: Delivery,
    /// The live widgets of the last frame.
    live: Vec<(NodeId, String)>,
    /// What is yet to be told, and the widget that each part is from.
    news: Vec<(Option<NodeId>, String)>,
    last_news: String,
    carried: Carried,
    /// What the reader was last given. `None` while nobody listens.
    given: Option<TreeUpdate>,
    /// Where the focus was in the last frame, whether or not the reader knows.
    focus: Option<NodeId>,
    moved_at: f64,
    quiet_frames: u8,
    held_frames: u8,
    /// What to do now, which is told on coming to the stage if nothing else is.
    standing: String,
    spelling: Spelling,
}

/// The words for a piece of a game's notation, such as `GRBW`.
pub(crate) type Spelling = fn(&str) -> Option<String>;

impl Herald {
    pub(crate) fn new(delivery: Delivery) -> Self {
        Self {
            delivery,
            live: Vec::new(),
            news: Vec::new(),
            last_news: String::new(),
            carried: Carried::default(),
            given: None,
            focus: None,
            moved_at: f64::NEG_INFINITY,
            quiet_frames: 0,
            held_frames: 0,
            standing: String::new(),
            spelling: |_| None,
        }
    }

    /// Whether a screen reader is running.
    pub(crate) fn is_heard(ctx: &Context) -> bool {
        ctx.with_plugin(|herald: &mut Self| herald.given.is_some()).unwrap_or(false)
    }

    /// Says something that is not on the screen.
    pub(crate) fn tell(ctx: &Context, text: String) {
        ctx.with_plugin(|herald: &mut Self| herald.news.push((None, text)));
    }

    pub(crate) fn repeat(ctx: &Context) {
        ctx.with_plugin(|herald: &mut Self| herald.news.push((None, herald.last_news.clone())));
    }

    /// Makes `ui` stand for the focus while no widget has it, which is when a board takes the keys.
    pub(crate) fn stage(ui: &Ui, name: impl FnOnce() -> String, standing: &str, spelling: Spelling) {
        let ctx = ui.ctx();
        ctx.with_plugin(|herald: &mut Self| {
            herald.spelling = spelling;
            standing.clone_into(&mut herald.standing);
        });
        if ctx.has_accesskit_node(egui::accesskit_root_id()) {
            let stage = ui.interact(ui.max_rect(), ui.scope_id().with(STAGE), egui::Sense::hover());
            let name = name();
            ctx.accesskit_node_builder(stage.id, |node| {
                node.set_role(Role::Group);
                node.set_class_name(STAGE);
                node.set_label(name);
            });
        }
    }

    /// Returns whether there was anything new.
    fn gather(&mut self, tree: &mut Tree) -> bool {
        let live = tree.take_live();
        let fresh = Vec::from_iter(live.iter().filter(|widget| !self.live.contains(widget)));
        for (id, text) in &fresh {
            if !self.news.iter().any(|(_, told)| told.contains(text)) {
                self.news.retain(|(_, told)| !text.contains(told));
                self.news.push((Some(*id), text.clone()));
            }
        }
        let is_fresh = !fresh.is_empty();
        self.live = live;
        is_fresh
    }

    /// Whether the reader must wait for another frame, because more may follow from what has just happened.
    fn holds_back(&mut self, is_stirring: bool) -> bool {
        self.quiet_frames = if is_stirring { 0 } else { self.quiet_frames.saturating_add(1) };
        let holds = self.quiet_frames < QUIET_FRAMES && self.held_frames < PATIENCE;
        self.held_frames = if holds { self.held_frames + 1 } else { 0 };
        holds
    }

    fn take_news(&mut self) -> Option<String> {
        let news = Some(tree::in_sentences(self.news.drain(..).map(|(_, text)| text)))
            .filter(|news| !news.is_empty())?;
        let mut spoken = tree::spelt_out(&news, self.spelling);
        self.last_news = news;
        // Only a change is spoken.
        if self.carried.since.as_ref() == Some(&spoken) {
            spoken.push('\u{a0}');
        }
        Some(spoken)
    }

    fn deliver_in_a_region(&mut self, tree: &mut Tree) {
        if let Some(news) = self.take_news() {
            self.carried.since = Some(news);
        }
        let mut region = Node::new(Role::Label);
        region.set_live(Live::Polite);
        region.set_value(self.carried.since.clone().unwrap_or_default());
        tree.add(Id::unique("news").accesskit_id(), region);
    }

    fn deliver_with_the_focus(&mut self, ctx: &Context, tree: &mut Tree) {
        let (focus, now) = (tree.focus(), ctx.time());
        let name = tree.name(focus);
        let before = self.given.as_ref().map(|given| given.focus);
        if before != Some(focus) {
            self.moved_at = now;
            // Orca reads out a dialog as it opens.
            let read_anyway = tree.labels_of_a_dialog_entered(before);
            let is_behind_it = |text: &String| !read_anyway.is_empty() && *text == self.standing;
            self.news
                .retain(|(id, text)| id.is_none_or(|id| !read_anyway.contains(&id)) && !is_behind_it(text));
            // It hears of changes before it hears of the move, and would speak those of the widget that is left.
            if let Some(given) = &self.given {
                tree.keep_the_focus_of(given);
                ctx.request_repaint();
            }
            self.carried.since = None;
            let news = self.take_news();
            let mut whole = match news {
                Some(news) if tree.is_on_the_stage() => format!("{name}. {news}"),
                Some(news) => format!("{news} {}", tree.name_and_text()),
                None => tree.name_and_text(),
            };
            // A new window is there before Orca looks for it, and would go unnamed.
            if before.is_none() {
                whole = format!("{}. {whole}", tree.window_name());
            }
            self.carried.in_the_name = Some((whole, name.clone()));
        } else if now >= self.moved_at + AFTER_A_MOVE {
            self.carried.since = self.take_news().or(self.carried.since.take());
        } else if !self.news.is_empty() {
            ctx.request_repaint_after_secs((self.moved_at + AFTER_A_MOVE - now) as f32);
        }
        tree.hide_the_selection();
        self.carried.in_the_name.take_if(|(_, then)| *then != name);
        if let Some((whole, _)) = &self.carried.in_the_name {
            tree.rename(focus, whole.clone());
        }
        if let Some(news) = &self.carried.since {
            tree.describe(focus, news);
        }
    }

    fn relay(&mut self, ctx: &Context, update: TreeUpdate) -> TreeUpdate {
        let mut tree = Tree::new(update);
        tree.give_the_focus_a_voice(self.spelling);
        let has_moved = self.focus.replace(tree.focus()) != Some(tree.focus());
        let is_stirring = self.gather(&mut tree) || has_moved;
        if self.holds_back(is_stirring)
            && let Some(given) = &self.given
        {
            ctx.request_repaint();
            return given.clone();
        }
        if tree.is_on_the_stage()
            && self.news.is_empty()
            && self.given.as_ref().is_none_or(|given| given.focus != tree.focus())
        {
            self.news.push((None, self.standing.clone()));
        }
        match self.delivery {
            Delivery::LiveRegion => self.deliver_in_a_region(&mut tree),
            Delivery::WithTheFocus => self.deliver_with_the_focus(ctx, &mut tree),
        }
        self.given.insert(tree.into_update()).clone()
    }
}

impl egui::Plugin for Herald {
    fn debug_name(&self) -> &'static str {
        "herald"
    }

    /// A key silences a screen reader, so it also overtakes what has yet to be said. That can still be asked for.
    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        if input.events.iter().any(|event| matches!(event, Event::Key { pressed: true, .. })) {
            self.take_news();
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let update = &mut output.platform_output.accesskit_update;
        *update = update.take().map(|update| self.relay(ctx, update));
        if update.is_none() {
            self.given = None;
            self.news.clear();
        }
    }
}
