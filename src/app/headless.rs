//! The window with no screen, for measuring what a frame costs.

use std::path::Path;

use clap::Parser;
use egui::{Context, Event, Pos2, RawInput, Rect, Vec2};

use super::chooser::SystemChooser;
use super::instance::Instance;
use super::shell::{Shell, Surroundings};
use crate::command_line::window::WindowArgs;
use crate::engine::locale::Locale;
use crate::engine::storage::DataDir;

/// The whole window, drawn to nothing. Not part of the supported interface.
pub struct Headless {
    ctx: Context,
    shell: Shell,
    size: Vec2,
}

impl Headless {
    /// The window that `parlour ARGUMENTS` opens on the data folder `data`.
    pub fn open(data: &Path, arguments: &[&str], size: Vec2) -> Self {
        let ctx = Context::default();
        let calendar = Box::new(crate::engine::calendar::today);
        let surroundings = Surroundings {
            data: DataDir::at(data),
            instance: Instance::unlocked(&DataDir::at(data)),
            chooser: Box::new(SystemChooser(None)),
            calendar,
            speaker: Box::new(drop),
            locale: Locale::default(),
            crashes: std::sync::mpsc::channel().1,
        };
        let shell =
            Shell::new(&ctx, surroundings, WindowArgs::parse_from(["parlour"].iter().chain(arguments)));
        Self { ctx, shell, size }
    }

    /// Lays out and tessellates one frame. Returns the number of vertices.
    pub fn frame(&mut self, events: Vec<Event>) -> usize {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let mut output = self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
            self.shell.poll(&self.ctx);
            self.shell.draw(ui);
        });
        output.textures_delta.clear();
        let vertices = |primitive: &egui::ClippedPrimitive| match &primitive.primitive {
            egui::epaint::Primitive::Mesh(mesh) => mesh.vertices.len(),
            _ => 0,
        };
        self.ctx.tessellate(output.shapes, output.pixels_per_point).iter().map(vertices).sum()
    }

    /// Runs frames until no work is left beside the UI thread.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 30 {
            self.frame(Vec::new());
            quiet_frames = if self.shell.desk.waker.jobs_if_idle().is_some() { quiet_frames + 1 } else { 0 };
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
    }
}
