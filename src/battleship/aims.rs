//! A volley while it is being aimed.

use super::{Cells, MoveError};
use crate::words::{all_of, words};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Aims(Cells);

impl Aims {
    #[cfg(feature = "gui")]
    pub(crate) fn cells(self) -> Cells {
        self.0
    }

    /// Aims at `cells`, or takes back the aims that are there already. Returns the volley once it has
    /// `due` shots. A refusal changes nothing.
    pub(crate) fn toggle(
        &mut self,
        cells: Cells,
        untried: Cells,
        due: usize,
    ) -> Result<Option<Cells>, MoveError> {
        if let Some(cell) = (cells - untried).first() {
            return Err(MoveError::Repeat(cell));
        }
        let aimed = if cells.len() == due { cells } else { ((self.0 | cells) - (self.0 & cells)) & untried };
        if aimed.len() > due {
            return Err(MoveError::Volley(due));
        }
        let whole = Some(aimed).filter(|aimed| aimed.len() == due);
        self.0 = if whole.is_some() { Cells::NONE } else { aimed };
        Ok(whole)
    }

    /// How far the volley has come, in a sentence.
    pub(crate) fn told(self, due: usize) -> String {
        let (count, left) = (self.0.len(), due.saturating_sub(self.0.len()));
        words!("battleship-aimed", count, cells = all_of(self.0.iter()), left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::Cell;

    #[test]
    fn an_aim_can_be_taken_back_until_the_volley_is_whole() {
        let cells = |text: &str| text.split(' ').map(|cell| cell.parse::<Cell>().unwrap()).collect::<Cells>();
        let mut aims = Aims::default();
        let mut toggle = |text| aims.toggle(cells(text), !cells("J10"), 3);
        assert_eq!([toggle("A1"), toggle("A2"), toggle("A1")], [Ok(None), Ok(None), Ok(None)]);
        assert_eq!(toggle("J10"), Err(MoveError::Repeat("J10".parse().unwrap())));
        assert_eq!(toggle("B1 B2 B3 B4"), Err(MoveError::Volley(3)));
        assert_eq!(toggle("C1 C2"), Ok(Some(cells("A2 C1 C2"))));
    }
}
