//! Home, the menus, the dialogs and the settings.

use egui::{Key, Theme, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::app::rig::Rig;
use crate::engine::calendar::until_tomorrow;
use crate::engine::{Activity, DateOrder};
use crate::ui::Command;
use crate::ui::theme::size;

#[test]
fn the_first_start_shows_home_and_later_ones_where_it_was_left() {
    let mut rig = Rig::open("");
    assert!(Activity::ALL.iter().all(|activity| rig.sees(&format!("{activity}. "))));
    rig.click("Mastermind. ");
    rig.type_text("1122\n");
    let mut rig = rig.reopen("");
    assert_eq!(rig.harness.state().activity(), Some(Activity::Mastermind));
    rig.click("Home");
    assert!(rig.sees("Continue: Mastermind. Medium. 1 guess so far"));
}

#[test]
fn the_menu_and_the_shortcuts_switch_activity_and_each_keeps_its_state() {
    let mut rig = Rig::open("mastermind");
    rig.type_text("12");
    for &activity in Activity::ALL.iter().rev() {
        let is_in_the_audit = rig.harness.state().activity() == Some(Activity::Audit);
        rig.menu(if is_in_the_audit { "File" } else { "Game" }, Command::Open(activity));
        assert_eq!(rig.harness.state().activity(), Some(activity));
    }
    for &activity in Activity::ALL.iter().rev() {
        rig.shortcut(Command::Open(activity));
        assert_eq!(rig.harness.state().activity(), Some(activity));
    }
    assert!(rig.sees("Row 1, stone 2: green"));
}

#[test]
fn the_menus_work_by_keyboard_alone() {
    let mut rig = Rig::open("mastermind");
    for key in [Key::F10, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        rig.press(key);
    }
    assert_eq!(rig.harness.state().activity(), Some(Activity::Dominoes));
}

#[test]
fn every_control_of_every_panel_is_named_and_inside_the_smallest_window() {
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, size::LEAST_ROOM).expand(0.5);
    for &activity in Activity::ALL {
        let mut rig = Rig::open(activity.key());
        rig.resize(size::LEAST_ROOM);
        for node in
            rig.harness.query_all_by(|node| node.data().supports_action(egui::accesskit::Action::Focus))
        {
            let name = node.accesskit_node().label().unwrap_or_default();
            assert!(!name.is_empty(), "{activity}: {node:?}");
            assert!(
                window.x_range().contains(node.rect().right()),
                "{activity}: {name} is at {}",
                node.rect()
            );
        }
        rig.press(Key::F1);
        assert!(rig.sees(&format!("Help: {activity}")) && window.contains_rect(rig.rect("Close")));
    }
}

#[test]
fn a_window_below_the_least_room_zooms_out_to_show_all_and_back_when_it_grows() {
    for &activity in Activity::ALL {
        let mut rig = Rig::open(activity.key());
        rig.resize(vec2(682.0, 330.0));
        let (zoom, room) = (rig.harness.ctx.zoom_factor(), rig.harness.ctx.content_rect().size());
        assert!(zoom < 0.76 && room.max(size::LEAST_ROOM - vec2(2.0, 2.0)) == room, "{zoom} {room}");
        for forced in [vec2(1.0, 1.0), vec2(300.0, 800.0), vec2(720.0, 1.0), vec2(2000.0, 2000.0)] {
            rig.resize(forced);
        }
        assert_eq!((rig.harness.ctx.zoom_factor(), rig.desk().settings.zoom), (1.0, 1.0));
    }
}

#[test]
fn every_menu_fits_the_least_room() {
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, size::LEAST_ROOM);
    for &activity in Activity::ALL {
        let mut rig = Rig::open(activity.key());
        rig.resize(size::LEAST_ROOM);
        let first = if activity == Activity::Audit { "File menu" } else { "Game menu" };
        for menu in [first, "Edit menu", "View menu", "Help menu"] {
            rig.click(menu);
            for entry in rig.harness.get_all_by_role(egui::Role::MenuItem) {
                assert!(
                    window.contains_rect(entry.rect()) && !entry.rect().intersects(rig.rect(menu)),
                    "{entry:?}"
                );
            }
            rig.press(Key::Escape);
        }
    }
}

#[test]
fn the_pointer_can_rest_on_any_control_of_a_game_in_progress() {
    for save in super::saves() {
        let mut rig = Rig::open_with([save]);
        let controls =
            rig.harness.query_all_by(|node| node.data().supports_action(egui::accesskit::Action::Click));
        let places: Vec<_> = controls.map(|node| node.rect().center()).collect();
        let mut tooltips = 0;
        for &place in places.iter().step_by(places.len() / 60 + 1) {
            rig.harness.hover_at(place);
            (0..4).for_each(|_| rig.pass_time(0.5));
            tooltips += rig.harness.query_all_by_role(egui::Role::Tooltip).count();
        }
        assert!(tooltips > 0);
    }
}

#[test]
fn a_dialog_takes_the_keyboard_when_it_opens() {
    let mut rig = Rig::open("mastermind");
    rig.press(Key::F1);
    let focused = rig.harness.get_by(|node| node.is_focused());
    assert_eq!(focused.accesskit_node().label().unwrap(), "Help: Mastermind");
}

#[test]
fn an_idle_window_asks_for_no_repaint() {
    for activity in std::iter::once("").chain(Activity::ALL.iter().map(|activity| activity.key())) {
        let mut rig = Rig::open(activity);
        rig.pass_time(10.0);
        rig.harness.run();
        let delays = rig.harness.output().viewport_output.values().map(|viewport| viewport.repaint_delay);
        // Home wakes once, for the new day.
        let awaited = if activity.is_empty() { until_tomorrow() } else { std::time::Duration::MAX };
        let delay = delays.min().unwrap();
        assert!(delay.abs_diff(awaited).as_secs() < 60, "{activity}: {delay:?}");
    }
}

#[test]
fn a_disabled_control_says_why_and_the_status_line_is_live() {
    let mut rig = Rig::open("mastermind");
    assert_eq!(rig.find("Undo").accesskit_node().description().unwrap(), "There is nothing to undo.");
    rig.shortcut(Command::Undo);
    assert_eq!(rig.find("There is nothing to undo.").accesskit_node().live(), egui::accesskit::Live::Polite);
}

#[test]
fn settings_are_kept() {
    let mut rig = Rig::open("");
    rig.click("Settings");
    for control in ["Light", "Day first", "Mark stones", "Reduce motion", "Currency"] {
        rig.click(control);
    }
    rig.type_text("€");
    rig.click("Zoom in");
    let mut rig = rig.reopen("");
    let settings = rig.desk().settings.clone();
    assert!(
        settings.symbols && settings.reduce_motion && settings.chosen_date_order == Some(DateOrder::DayFirst)
    );
    assert_eq!((settings.chosen_currency.as_str(), settings.zoom), ("€", 1.1));
    let ctx = &rig.harness.ctx;
    assert_eq!((ctx.theme(), ctx.global_style().animation_time), (Theme::Light, 0.0));
}

#[test]
fn zoom_stops_where_the_window_would_be_too_small() {
    let mut rig = Rig::open("mastermind");
    rig.resize(vec2(720.0, 900.0));
    rig.shortcut(Command::ZoomIn);
    assert_eq!(
        (rig.harness.ctx.zoom_factor(), rig.status().starts_with("Make the window larger")),
        (1.0, true)
    );
}

#[test]
fn a_bad_deal_code_or_level_is_explained() {
    let mut rig = Rig::open("mastermind --level fiendish");
    assert!(rig.sees("cannot be dealt") && rig.sees("fiendish"));
    rig.click("OK");
    rig.menu("Edit", Command::PlayDeal);
    rig.type_text("chess/easy/1\n");
    assert!(rig.sees("is not a deal code"));
}
