//! A valid array, and the way in which an array can fail to be one.

/// The most numbers that an input may have.
pub const MAX_LENGTH: usize = 1000;

/// An array that is known to have 1 to 1,000 numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers(pub(crate) Vec<i64>);

/// Why an array is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`numbers` has {0} items, and must have from 1 to 1,000")]
pub struct NumbersError(usize);

impl Numbers {
    /// Checks an array.
    ///
    /// # Errors
    ///
    /// If it is empty or too long.
    pub fn new(numbers: &[i64]) -> Result<Self, NumbersError> {
        match numbers.len() {
            1..=MAX_LENGTH => Ok(Self(numbers.to_vec())),
            length => Err(NumbersError(length)),
        }
    }

    pub(crate) fn all(&self) -> &[i64] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::{Numbers, NumbersError};

    #[test]
    fn lengths_outside_the_limits_are_refused() {
        assert_eq!(Numbers::new(&[]), Err(NumbersError(0)));
        assert_eq!(Numbers::new(&[0; 1001]), Err(NumbersError(1001)));
    }
}
