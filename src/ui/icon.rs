//! Line icons, painted on a grid of 24 so that they are sharp at any size.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Back,
    Bars,
    Bulb,
    Check,
    Clock,
    Close,
    Down,
    Flame,
    Folder,
    Forward,
    Home,
    Plus,
    Question,
    Save,
    Sliders,
    Undo,
}

type Line = Vec<Pos2>;

impl Icon {
    pub(crate) fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let scale = rect.size().min_elem() / 24.0;
        let width = 1.9 * scale;
        for line in self.lines() {
            let points: Line =
                line.iter().map(|&at| rect.center() + (at - pos2(12.0, 12.0)) * scale).collect();
            for &end in [points.first(), points.last()].into_iter().flatten() {
                painter.circle_filled(end, width / 2.0, colour);
            }
            painter.line(points, Stroke::new(width, colour));
        }
    }

    fn lines(self) -> Vec<Line> {
        match self {
            Self::Back => vec![path(&[(15, 5), (8, 12), (15, 19)])],
            Self::Bars => {
                vec![path(&[(5, 20), (5, 13)]), path(&[(12, 20), (12, 4)]), path(&[(19, 20), (19, 9)])]
            }
            Self::Bulb => vec![
                [path(&[(9, 17)]), arc((12.0, 9.0), 6.5, 130.0, 410.0), path(&[(15, 17), (9, 17)])].concat(),
                path(&[(10, 21), (14, 21)]),
            ],
            Self::Check => vec![path(&[(5, 13), (10, 18), (19, 7)])],
            Self::Clock => vec![arc((12.0, 12.0), 9.0, 0.0, 360.0), path(&[(12, 7), (12, 12), (16, 14)])],
            Self::Close => vec![path(&[(6, 6), (18, 18)]), path(&[(18, 6), (6, 18)])],
            Self::Down => vec![path(&[(6, 9), (12, 15), (18, 9)])],
            Self::Flame => vec![
                [
                    path(&[(12, 3), (13, 7), (17, 11)]),
                    arc((12.0, 15.0), 6.0, -20.0, 200.0),
                    path(&[(8, 9), (10, 11), (12, 3)]),
                ]
                .concat(),
            ],
            Self::Folder => vec![
                path(&[(3, 19), (3, 5), (9, 5), (11, 8), (19, 8), (19, 11)]),
                path(&[(3, 19), (6, 11), (22, 11), (19, 19), (3, 19)]),
            ],
            Self::Forward => Self::Back.mirrored(),
            Self::Home => vec![path(&[
                (4, 10),
                (12, 3),
                (20, 10),
                (20, 20),
                (15, 20),
                (15, 13),
                (9, 13),
                (9, 20),
                (4, 20),
                (4, 10),
            ])],
            Self::Plus => vec![path(&[(12, 5), (12, 19)]), path(&[(5, 12), (19, 12)])],
            Self::Question => vec![
                arc((12.0, 12.0), 9.5, 0.0, 360.0),
                [arc((12.0, 9.6), 2.8, 190.0, 420.0), vec![pos2(12.0, 13.0), pos2(12.0, 13.6)]].concat(),
                vec![pos2(12.0, 16.8), pos2(12.0, 17.0)],
            ],
            Self::Save => vec![
                path(&[(4, 4), (16, 4), (20, 8), (20, 20), (4, 20), (4, 4)]),
                path(&[(8, 20), (8, 14), (16, 14), (16, 20)]),
                path(&[(8, 4), (8, 9), (14, 9)]),
            ],
            Self::Sliders => vec![
                path(&[(4, 7), (12, 7)]),
                path(&[(18, 7), (20, 7)]),
                arc((15.0, 7.0), 2.8, 0.0, 360.0),
                path(&[(4, 17), (6, 17)]),
                path(&[(12, 17), (20, 17)]),
                arc((9.0, 17.0), 2.8, 0.0, 360.0),
            ],
            Self::Undo => vec![
                path(&[(9, 4), (4, 9), (9, 14)]),
                [path(&[(4, 9)]), arc((14.5, 14.5), 5.5, -90.0, 90.0), path(&[(10, 20)])].concat(),
            ],
        }
    }

    fn mirrored(self) -> Vec<Line> {
        self.lines().into_iter().map(|line| line.iter().map(|at| pos2(24.0 - at.x, at.y)).collect()).collect()
    }
}

fn path(points: &[(u8, u8)]) -> Line {
    points.iter().map(|&(x, y)| pos2(x.into(), y.into())).collect()
}

/// Clockwise from `from` to `to`, in degrees from the right.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Line {
    let angles = (0..=20_u8).map(|step| egui::lerp(from..=to, f32::from(step) / 20.0));
    angles.map(|angle| Pos2::from(centre) + Vec2::angled(angle.to_radians()) * radius).collect()
}
