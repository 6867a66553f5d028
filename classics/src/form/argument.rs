//! The Rust types that a classic's parameters can have.

use problem_spec::Kind;

pub trait Argument {
    const KIND: Kind;
    /// Whether its numbers can be negative.
    const IS_SIGNED: bool = false;
    /// The number of items in each row, if it is a table such as `Vec<[usize; 2]>`.
    const ROW_WIDTH: Option<usize> = None;

    /// How a function takes it: a number as it is, and anything else borrowed.
    type Lent<'a>
    where
        Self: 'a;

    fn lend(&self) -> Self::Lent<'_>;
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            const KIND: Kind = Kind::Integer;
            const IS_SIGNED: bool = <$integer>::MIN != 0;
            type Lent<'a> = Self;

            fn lend(&self) -> Self {
                *self
            }
        }
    )*};
}

integers!(usize, u64, i64);

impl Argument for String {
    const KIND: Kind = Kind::Text;
    type Lent<'a> = &'a str;

    fn lend(&self) -> &str {
        self
    }
}

impl<T: Argument> Argument for Vec<T> {
    const KIND: Kind = Kind::List(&T::KIND);
    const IS_SIGNED: bool = T::IS_SIGNED;
    const ROW_WIDTH: Option<usize> = T::ROW_WIDTH;
    type Lent<'a>
        = &'a [T]
    where
        T: 'a;

    fn lend(&self) -> &[T] {
        self
    }
}

/// A row of a table, such as `[from, to]`.
impl<T: Argument, const WIDTH: usize> Argument for [T; WIDTH] {
    const KIND: Kind = Kind::List(&T::KIND);
    const IS_SIGNED: bool = T::IS_SIGNED;
    const ROW_WIDTH: Option<usize> = Some(WIDTH);
    type Lent<'a>
        = &'a Self
    where
        T: 'a;

    fn lend(&self) -> &Self {
        self
    }
}
