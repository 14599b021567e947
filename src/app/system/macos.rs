//! macOS: the application's menu.

use std::sync::Arc;

use crate::words::phrase;
use egui::{Context, Rect, ViewportCommand};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};
use winit::platform::macos::EventLoopBuilderExtMacOS;

pub(in crate::app) struct Guest {
    menu: Option<Menu>,
}

impl Guest {
    pub(in crate::app) fn arrive(&mut self, ctx: &Context) {
        self.menu = application_menu(ctx.clone()).ok();
        if let Some(menu) = &self.menu {
            menu.init_for_nsapp();
        }
    }
}

pub(in crate::app) fn prepare(options: &mut eframe::NativeOptions) -> Result<Guest, String> {
    // winit's own Quit ends the process without asking the window, which may have a reason to stay.
    options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_default_menu(false)));
    Ok(Guest { menu: None })
}

/// AppKit itself keeps a window below the menu bar.
pub(in crate::app) fn work_area(_window: &winit::window::Window, _monitor: Rect) -> Option<Rect> {
    None
}

fn application_menu(ctx: Context) -> muda::Result<Menu> {
    // Without a shortcut here: the menu would go by the key's place, and the window's goes by its letter.
    let quit = MenuItem::new(phrase!("shell-quit-parlour"), true, None);
    let quit_id = quit.id().clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id == quit_id {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    })));
    let (hide, hide_others) = (PredefinedMenuItem::hide(None), PredefinedMenuItem::hide_others(None));
    let (show_all, rule) = (PredefinedMenuItem::show_all(None), PredefinedMenuItem::separator());
    let entries = Submenu::with_items("Parlour", true, &[&hide, &hide_others, &show_all, &rule, &quit])?;
    Menu::with_items(&[&entries])
}
