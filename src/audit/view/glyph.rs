//! A line drawing for each category of the catalogue, on a grid of 24.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2};

use crate::audit::Typical;

type Path = &'static [(u8, u8)];
/// A circle's centre and radius.
type Ring = (u8, u8, f32);

fn drawing(category: &str) -> Option<(&'static [Path], &'static [Ring])> {
    Some(match category {
        "Refrigeration" => (
            &[
                &[(6, 2), (18, 2), (18, 22), (6, 22), (6, 2)],
                &[(6, 10), (18, 10)],
                &[(9, 5), (9, 7)],
                &[(9, 13), (9, 16)],
            ],
            &[],
        ),
        "Kitchen" => (
            &[
                &[(2, 11), (22, 11)],
                &[(4, 11), (4, 18), (6, 20), (18, 20), (20, 18), (20, 11)],
                &[(8, 4), (8, 7)],
                &[(12, 3), (12, 7)],
                &[(16, 4), (16, 7)],
            ],
            &[],
        ),
        "Laundry and cleaning" => {
            (&[&[(4, 2), (20, 2), (20, 22), (4, 22), (4, 2)], &[(7, 6), (10, 6)]], &[(12, 14, 4.5)])
        }
        "Heating and cooling" => (
            &[
                &[(7, 14), (7, 4), (8, 3), (10, 3), (11, 4), (11, 14)],
                &[(15, 5), (20, 5)],
                &[(15, 9), (18, 9)],
                &[(15, 13), (20, 13)],
            ],
            &[(9, 18, 4.0)],
        ),
        "Hot water and bathroom" => (
            &[&[
                (12, 2),
                (18, 11),
                (19, 15),
                (18, 18),
                (15, 21),
                (12, 22),
                (9, 21),
                (6, 18),
                (5, 15),
                (6, 11),
                (12, 2),
            ]],
            &[],
        ),
        "Lighting" => (&[&[(9, 15), (9, 18), (15, 18), (15, 15)], &[(10, 22), (14, 22)]], &[(12, 9, 6.5)]),
        "Entertainment" => {
            (&[&[(2, 8), (22, 8), (22, 21), (2, 21), (2, 8)], &[(7, 3), (12, 8), (17, 3)]], &[])
        }
        "Computers and phones" => {
            (&[&[(4, 5), (20, 5), (20, 16), (4, 16), (4, 5)], &[(1, 20), (23, 20)]], &[])
        }
        "Garage, garden and other" => (
            &[
                &[(3, 21), (3, 9), (12, 3), (21, 9), (21, 21)],
                &[(7, 21), (7, 12), (17, 12), (17, 21)],
                &[(7, 17), (17, 17)],
            ],
            &[],
        ),
        _ => return None,
    })
}

const PLUG: &[Path] = &[
    &[(9, 2), (9, 7)],
    &[(15, 2), (15, 7)],
    &[(6, 7), (18, 7), (18, 13), (15, 17), (9, 17), (6, 13), (6, 7)],
    &[(12, 17), (12, 22)],
];

/// Paints the sign of `kind`'s category in the middle of `rect`, or a plug for an unknown kind.
pub(super) fn paint(painter: &Painter, rect: Rect, kind: Option<&Typical>, colour: Color32) {
    let (paths, rings) = kind.and_then(|kind| drawing(&kind.category)).unwrap_or((PLUG, &[]));
    let scale = rect.size().min_elem().max(0.0) / 24.0;
    let place = |x: u8, y: u8| -> Pos2 {
        rect.center() + (pos2(x.into(), y.into()).to_vec2() - Vec2::splat(12.0)) * scale
    };
    let stroke = Stroke::new(1.7 * scale, colour);
    for path in paths {
        let mut points: Vec<Pos2> = path.iter().map(|&(x, y)| place(x, y)).collect();
        let is_closed = path.first() == path.last();
        points.truncate(path.len() - usize::from(is_closed));
        painter.add(if is_closed {
            egui::Shape::closed_line(points, stroke)
        } else {
            egui::Shape::line(points, stroke)
        });
    }
    for &(x, y, radius) in rings {
        painter.circle_stroke(place(x, y), radius * scale - stroke.width / 2.0, stroke);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_category_has_a_drawing() {
        assert!(Typical::all().iter().all(|kind| drawing(&kind.category).is_some()));
    }
}
