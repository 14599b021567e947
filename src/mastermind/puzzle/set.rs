//! Sets of colours and of holes, a bit a member.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use crate::mastermind::Colour;

pub(crate) trait Member: Copy {
    fn bit(self) -> usize;
    fn of_bit(bit: usize) -> Option<Self>;
}

impl Member for Colour {
    fn bit(self) -> usize {
        self.index()
    }

    fn of_bit(bit: usize) -> Option<Self> {
        Self::from_index(bit)
    }
}

/// A hole, counted from 0.
impl Member for usize {
    fn bit(self) -> usize {
        self
    }

    fn of_bit(bit: usize) -> Option<Self> {
        Some(bit)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Set<T>(u16, PhantomData<T>);

pub(crate) type Colours = Set<Colour>;
pub(crate) type Holes = Set<usize>;

impl<T: Member> Set<T> {
    pub(crate) const EMPTY: Self = Self(0, PhantomData);

    pub(crate) fn of(member: T) -> Self {
        Self(1 << member.bit(), PhantomData)
    }

    pub(crate) fn contains(self, member: T) -> bool {
        self.meets(Self::of(member))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The member, if there is just one.
    pub(crate) fn only(self) -> Option<T> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = T> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = (left != 0).then_some(left.trailing_zeros())?;
            left &= left - 1;
            T::of_bit(lowest as usize)
        })
    }

    pub(crate) fn filter(self, keep: impl Fn(T) -> bool) -> Self {
        self.iter().filter(|member| keep(*member)).collect()
    }
}

impl<T> BitOr for Set<T> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
    }
}
