//! Vectors whose memory a thread keeps from one function to the next.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::thread::LocalKey;

/// One huge function must not leave its tables behind for good.
const MAX_KEPT_BYTES: usize = 1 << 20;

/// An element of such vectors. [`recyclable!`] implements it.
pub trait Recyclable: Sized + 'static {
    fn unused() -> &'static LocalKey<RefCell<Vec<Vec<Self>>>>;
}

macro_rules! recyclable {
    ($($element:ty),+) => {$(
        impl $crate::recycled::Recyclable for $element {
            #[inline]
            fn unused() -> &'static std::thread::LocalKey<std::cell::RefCell<Vec<Vec<Self>>>> {
                thread_local!(static UNUSED: std::cell::RefCell<Vec<Vec<$element>>> = const { std::cell::RefCell::new(Vec::new()) });
                &UNUSED
            }
        }
    )+};
}
pub(crate) use recyclable;

recyclable!(u16, i16, u32, u64, (u32, u32), Option<rgc_isa::Reg>, rgc_ir::machine::Temp, rgc_ir::machine::Inst);

pub struct Recycled<T: Recyclable>(Vec<T>);

impl<T: Recyclable> Recycled<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        let mut vector = Self::default();
        vector.reserve(capacity);
        vector
    }

    pub fn filled(element: T, count: usize) -> Self
    where
        T: Clone,
    {
        let mut vector = Self::default();
        vector.resize(count, element);
        vector
    }
}

impl<T: Recyclable> Default for Recycled<T> {
    fn default() -> Self {
        Recycled(T::unused().with_borrow_mut(Vec::pop).unwrap_or_default())
    }
}

impl<T: Recyclable> FromIterator<T> for Recycled<T> {
    fn from_iter<I: IntoIterator<Item = T>>(elements: I) -> Self {
        let mut vector = Self::default();
        vector.extend(elements);
        vector
    }
}

impl<T: Recyclable> Drop for Recycled<T> {
    fn drop(&mut self) {
        if (1..=MAX_KEPT_BYTES).contains(&(self.0.capacity() * size_of::<T>())) {
            self.0.clear();
            T::unused().with_borrow_mut(|unused| unused.push(std::mem::take(&mut self.0)));
        }
    }
}

impl<T: Recyclable> Deref for Recycled<T> {
    type Target = Vec<T>;

    #[inline(always)]
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T: Recyclable> DerefMut for Recycled<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_comes_back_empty_unless_it_is_huge() {
        let address = Recycled::filled(7_u64, 100).as_ptr();
        let again = Recycled::<u64>::default();
        assert_eq!((again.as_ptr(), again.len()), (address, 0));
        drop(Recycled::filled(7_u64, MAX_KEPT_BYTES));
        assert_eq!(Recycled::<u64>::default().capacity(), 0);
    }
}
