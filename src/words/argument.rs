//! What can fill a gap in a message.

use fluent_bundle::FluentValue;

/// Text, or a count that a message can choose its plural by.
pub(crate) trait Argument {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        (**self).to_fluent()
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn to_fluent(&self) -> FluentValue<'_> {
                // Fluent's numbers are floats, which would round a large one.
                i32::try_from(*self).map_or_else(|_| self.to_string().into(), FluentValue::from)
            }
        }
    )*};
}

counts!(u8, u16, u32, u64, usize, i32, i64);
