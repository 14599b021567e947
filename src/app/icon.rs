//! The application's icon.

use egui::IconData;

/// `assets/icon.png` is `assets/icon.svg` at 128 pixels.
pub(super) fn window_icon() -> IconData {
    eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert_eq!(super::window_icon().width, 128);
    }
}
