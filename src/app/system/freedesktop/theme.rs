//! The desktop's wish for light or dark, which winit does not report here.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use ashpd::desktop::settings::{ColorScheme, Settings};
use egui::{Context, Theme};
use futures_lite::StreamExt;
use futures_lite::future::block_on;

/// The first frame waits this long for the portal, so that a dark desktop gets no flash of white.
const PATIENCE: Duration = Duration::from_millis(60);

pub(in crate::app) struct ThemeWatch(Option<Receiver<Theme>>);

impl ThemeWatch {
    /// Asks at once, so that the answer comes while the window is being made.
    pub(super) fn start() -> Self {
        let (sender, wishes) = channel();
        // With no portal there is no wish, and the window stays light.
        let _ = thread::Builder::new().name("portal".to_owned()).spawn(move || block_on(listen(&sender)));
        Self(Some(wishes))
    }

    pub(in crate::app) fn arrive(&mut self, ctx: &Context) {
        let Some(wishes) = self.0.take() else { return };
        if let Ok(theme) = wishes.recv_timeout(PATIENCE) {
            follow(ctx, theme);
        }
        let ctx = ctx.clone();
        let relay = move || wishes.iter().for_each(|theme| follow(&ctx, theme));
        let _ = thread::Builder::new().name("theme".to_owned()).spawn(relay);
    }
}

fn follow(ctx: &Context, theme: Theme) {
    ctx.options_mut(|options| options.fallback_theme = theme);
    ctx.request_repaint();
}

async fn listen(wishes: &Sender<Theme>) -> ashpd::Result<()> {
    let tell =
        |scheme| _ = wishes.send(if scheme == ColorScheme::PreferDark { Theme::Dark } else { Theme::Light });
    let portal = Settings::new().await?;
    // Listening first, so that no change falls between the two.
    let mut changes = std::pin::pin!(portal.receive_color_scheme_changed().await?);
    tell(portal.color_scheme().await.unwrap_or_default());
    while let Some(scheme) = changes.next().await {
        tell(scheme);
    }
    Ok(())
}
