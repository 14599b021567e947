//! What the readings say of the home.

#[cfg(test)]
pub(crate) mod testing;
