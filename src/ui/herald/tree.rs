//! One frame's tree of widgets, as the herald reads and changes it.

use std::collections::HashMap;

use egui::accesskit::{Live, Node, NodeId, Role, TextSelection, TreeUpdate};

use super::Spelling;
use crate::ui::widgets::ends_a_word;
use crate::words::words;

/// The class of the widget that stands for the focus while none has it.
pub(super) const STAGE: &str = "stage";
/// The class of a widget whose name is all the text within it.
pub(in crate::ui) const PASSAGE: &str = "passage";
/// The class of a live widget that is told before the others.
pub(in crate::ui) const HEADLINE: &str = "headline";

pub(super) struct Tree {
    update: TreeUpdate,
    places: HashMap<NodeId, usize>,
    root: NodeId,
}

impl Tree {
    pub(super) fn new(update: TreeUpdate) -> Self {
        let places = update.nodes.iter().enumerate().map(|(place, (id, _))| (*id, place)).collect();
        Self { update, places, root: egui::accesskit_root_id().accesskit_id() }
    }

    pub(super) fn into_update(self) -> TreeUpdate {
        self.update
    }

    pub(super) fn focus(&self) -> NodeId {
        self.update.focus
    }

    fn node(&self, id: NodeId) -> Option<&Node> {
        self.update.nodes.get(*self.places.get(&id)?).map(|(_, node)| node)
    }

    fn change(&mut self, id: NodeId, change: impl FnOnce(&mut Node)) {
        if let Some((_, node)) = self.places.get(&id).and_then(|place| self.update.nodes.get_mut(*place)) {
            change(node);
        }
    }

    /// `id` and what is within it, in reading order. Only a widget that `is_entered` shows what it holds.
    fn within(&self, id: NodeId, is_entered: impl Fn(&Node) -> bool) -> Vec<(NodeId, &Node)> {
        let (mut found, mut ahead) = (Vec::new(), vec![id]);
        while let Some(next) = ahead.pop() {
            let Some(node) = self.node(next) else { continue };
            found.push((next, node));
            if next == id || is_entered(node) {
                ahead.extend(node.children().iter().rev());
            }
        }
        found
    }

    pub(super) fn name(&self, id: NodeId) -> String {
        let Some(node) = self.node(id) else { return String::new() };
        let labels = || node.labelled_by().iter().filter_map(|label| own_name(self.node(*label)?));
        own_name(node).map_or_else(|| Vec::from_iter(labels()).join(" "), str::to_owned)
    }

    pub(super) fn window_name(&self) -> String {
        self.name(self.root)
    }

    pub(super) fn rename(&mut self, id: NodeId, name: String) {
        self.change(
            id,
            |node| if node.role() == Role::Label { node.set_value(name) } else { node.set_label(name) },
        );
    }

    pub(super) fn describe(&mut self, id: NodeId, description: &str) {
        self.change(id, |node| node.set_description(description));
    }

    pub(super) fn add(&mut self, id: NodeId, node: Node) {
        self.change(self.root, |root| root.push_child(id));
        self.update.nodes.push((id, node));
    }

    /// The name of the focus, with its text if it is a field. Orca 43 asks for that by a call that AccessKit lacks.
    pub(super) fn name_and_text(&self) -> String {
        let name = self.name(self.focus());
        let field = self.node(self.focus()).filter(|node| node.role() == Role::TextInput);
        let Some((field, text)) =
            field.and_then(|field| Some((field, field.value().filter(|text| !text.is_empty())?)))
        else {
            return name;
        };
        if field.text_selection().is_some_and(|selection| selection.anchor != selection.focus) {
            words!("field-holds-selected", name, text)
        } else {
            words!("field-holds", name, text)
        }
    }

    /// For want of that same call, Orca 43 says nothing at all on coming to a field with a selection.
    pub(super) fn hide_the_selection(&mut self) {
        self.change(self.focus(), |node| {
            if let Some(&TextSelection { focus, .. }) = node.text_selection() {
                node.set_text_selection(TextSelection { anchor: focus, focus });
            }
        });
    }

    pub(super) fn is_on_the_stage(&self) -> bool {
        self.node(self.focus()).and_then(Node::class_name) == Some(STAGE)
    }

    /// Leaves the widget that had the focus in `earlier` with the words that it had then.
    pub(super) fn keep_the_focus_of(&mut self, earlier: &TreeUpdate) {
        let Some((id, then)) = earlier.nodes.iter().find(|(id, _)| *id == earlier.focus) else { return };
        if let Some(name) = own_name(then) {
            self.rename(*id, name.to_owned());
        }
        self.describe(*id, then.description().unwrap_or_default());
    }

    /// The labels of the dialog that has the focus, unless it had it `before` too.
    pub(super) fn labels_of_a_dialog_entered(&self, before: Option<NodeId>) -> Vec<NodeId> {
        let dialogs = self.update.nodes.iter().filter(|(_, node)| node.role() == Role::Dialog);
        let mut contents = dialogs.map(|(id, _)| self.within(*id, |_| true));
        let entered = contents.find(|widgets| {
            widgets.iter().any(|(id, _)| *id == self.focus())
                && widgets.iter().all(|(id, _)| Some(*id) != before)
        });
        entered
            .into_iter()
            .flatten()
            .filter(|(_, node)| node.role() == Role::Label)
            .map(|(id, _)| id)
            .collect()
    }

    /// The texts of the live widgets, which then are live no more.
    pub(super) fn take_live(&mut self) -> Vec<(NodeId, String)> {
        let all = self.within(self.root, |_| true).into_iter();
        let mut live =
            Vec::from_iter(all.filter(|(_, node)| node.live().is_some_and(|live| live != Live::Off)));
        live.sort_by_key(|(_, node)| node.class_name() != Some(HEADLINE));
        let mut live = Vec::from_iter(live.into_iter().map(|(id, _)| (id, self.name(id))));
        live.iter().for_each(|(id, _)| self.change(*id, Node::clear_live));
        live.retain(|(_, text)| !text.is_empty());
        live
    }

    /// Sees to it that something has the focus, and that its name says all that it holds, in words.
    pub(super) fn give_the_focus_a_voice(&mut self, spelling: Spelling) {
        if self.focus() == self.root {
            let is_a_place = |node: &Node| node.role() == Role::Dialog || node.class_name() == Some(STAGE);
            let topmost = self.within(self.root, |_| true).into_iter().rfind(|(_, node)| is_a_place(node));
            self.update.focus = topmost.map_or(self.root, |(id, _)| id);
        }
        let focus = self.focus();
        let name = match self.node(focus).and_then(Node::class_name) {
            Some(PASSAGE) => self.passage(focus),
            _ => self.name(focus),
        };
        self.rename(focus, spelt_out(&name, spelling));
    }

    /// Its text and pictures, or failing those its first control. A passage within it speaks for itself.
    fn passage(&self, id: NodeId) -> String {
        let widgets = self.within(id, |node| node.class_name() != Some(PASSAGE));
        let is_read = |node: &Node| matches!(node.role(), Role::Label | Role::Image | Role::Heading);
        let read = widgets.iter().filter(|(_, node)| is_read(node)).filter_map(|(_, node)| own_name(node));
        let text = in_sentences(read.map(str::to_owned));
        let first_control =
            || widgets.iter().find_map(|(_, node)| node.label()).unwrap_or_default().to_owned();
        if text.is_empty() { first_control() } else { text }
    }
}

fn own_name(node: &Node) -> Option<&str> {
    if node.role() == Role::Label { node.value() } else { node.label() }
}

/// One after another, each with a pause at its end.
pub(super) fn in_sentences(texts: impl Iterator<Item = String>) -> String {
    let sentence = |text: String| {
        let text = text.trim().replace('\n', " ");
        let has_a_pause = text.ends_with(['.', '!', '?', ':', '…']);
        (!text.is_empty()).then(|| if has_a_pause { text } else { text + "." })
    };
    Vec::from_iter(texts.filter_map(sentence)).join(" ")
}

/// With a game's notation said in words.
pub(super) fn spelt_out(text: &str, spelling: Spelling) -> String {
    let say = |run: &str| {
        let word = run.trim_end_matches(ends_a_word);
        spelling(word).map_or_else(|| run.to_owned(), |words| words + &run[word.len()..])
    };
    text.split_inclusive(ends_a_word).map(say).collect()
}
