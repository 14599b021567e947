//! Text can be read, and colours can be told apart without full colour vision.

use egui::{Color32, Rgba};

use super::*;

/// Normal sight, then red, green and blue blindness (Machado, Oliveira and Fernandes, 2009).
const EYES: [(&str, [[f32; 3]; 3]); 4] = [
    ("normal", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("red-blind", [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]]),
    ("green-blind", [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]]),
    ("blue-blind", [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]]),
];

/// Linear sRGB to XYZ, over the D65 white.
const TO_XYZ: [[f32; 3]; 3] = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn apply(matrix: [[f32; 3]; 3], colour: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(colour).map(|(weight, part)| weight * part).sum::<f32>().clamp(0.0, 1.0))
}

fn linear(colour: Color32) -> [f32; 3] {
    let colour = Rgba::from(colour);
    [colour.r(), colour.g(), colour.b()]
}

/// The WCAG contrast ratio.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| apply(TO_XYZ, linear(colour))[1] + 0.05);
    a.max(b) / a.min(b)
}

/// The distance in CIELAB. About 2 can just be seen; 15 is plain at a glance.
fn difference(eye: [[f32; 3]; 3], a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| {
        let curve = |part: f32| if part > 0.008_856 { part.cbrt() } else { 7.787 * part + 16.0 / 116.0 };
        let [x, y, z] = apply(TO_XYZ, apply(eye, linear(colour))).map(curve);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

#[track_caller]
fn assert_readable(inks: &[Color32], surfaces: &[Color32]) {
    let pairs = inks
        .iter()
        .flat_map(|&ink| surfaces.iter().map(move |&surface| (ink, surface, contrast(ink, surface))));
    let faint: Vec<_> = pairs.filter(|(.., ratio)| *ratio < 4.5).collect();
    assert!(faint.is_empty(), "{faint:?}");
}

#[track_caller]
fn assert_distinct(colours: &[Color32]) {
    let mut alike = Vec::new();
    for (name, eye) in EYES {
        for (index, &a) in colours.iter().enumerate() {
            let pairs = colours[..index].iter().map(|&b| (name, a, b, difference(eye, a, b)));
            alike.extend(pairs.filter(|(.., distance)| *distance < 15.0));
        }
    }
    assert!(alike.is_empty(), "{alike:?}");
}

#[test]
fn the_measures_agree_with_what_is_known() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    let (red, olive) = (rgb(0xd62828), rgb(0x5a8a1a));
    assert!(difference(EYES[0].1, red, olive) > 60.0 && difference(EYES[2].1, red, olive) < 15.0);
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for p in [&LIGHT, &DARK] {
        let inks = [p.text, p.weak, p.accent, p.good, p.warning, p.bad];
        assert_readable(&inks, &[p.window, p.panel, p.card, p.control, p.control_hovered, p.selected]);
        assert_readable(&[p.on_accent], &[p.accent, p.good, p.warning, p.bad]);
        assert_readable(&[ON_TABLE, ON_TABLE_WEAK], &[p.felt, p.sea].concat());
    }
    assert_readable(&[ON_TABLE], &[WOOD, WOOD_LIGHT, WOOD_DARK]);
    assert_readable(&[BRASS, COACH], &[WOOD_DARK, HOLE]);
    assert_readable(&[INK], &[BRASS, IVORY, COACH]);
    assert_readable(&tiles::PIPS, &[IVORY]);
    assert_readable(&[ON_TABLE], &[tiles::CLOTH, tiles::CLOTH_LIT]);
    assert_readable(&[calendar::FADED_INK], &[IVORY, calendar::BANDS[0]]);
    for (fill, ink) in (0..=100_u8).map(|percent| navy::heat(f32::from(percent) / 100.0)) {
        assert_readable(&[ink], &[fill]);
    }
    STONES.iter().for_each(|&(fill, ink)| assert_readable(&[ink], &[fill]));
}

#[test]
fn colours_that_carry_meaning_differ_for_every_eye() {
    assert_distinct(&STONES.map(|(fill, _)| fill));
    assert_distinct(&[EXACT_PEG, MISPLACED_PEG, WOOD]);
    assert_distinct(&[navy::FIRE[1], navy::FOAM, navy::STEEL[2], navy::WRECK[2]]);
    assert_distinct(&[0.0, 0.6, 1.0].map(|heat| navy::heat(heat).0));
    for palette in [&LIGHT, &DARK] {
        assert_distinct(&palette.series);
        assert_distinct(&[BRASS, COACH, IVORY, palette.felt[0]]);
    }
}
