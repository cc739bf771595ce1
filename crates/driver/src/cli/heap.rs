//! The command's heap. A compilation lasts milliseconds, of which page faults and `malloc` would take a third.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

const HUGE_PAGE: usize = 2 << 20;
/// How far the heap grows at a time.
const STEP: usize = 256 << 20;

/// Makes the start of `malloc`'s heap huge pages, one of which costs as much as 30 small ones and holds 512.
#[cfg(target_env = "gnu")]
extern "C" fn prepare() {
    // SAFETY: this runs before any other thread exists, and only gives advice about memory that `malloc` owns.
    unsafe {
        libc::mallopt(libc::M_TOP_PAD, STEP as i32);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * STEP as i32);
        libc::mallopt(libc::M_MMAP_MAX, 0);
        // Uses the heap up to just short of a huge page's start. Touching that page before the advice would split it.
        let top = std::hint::black_box(libc::malloc(1024)) as usize;
        let start = (top + HUGE_PAGE / 4).next_multiple_of(HUGE_PAGE);
        std::hint::black_box(libc::malloc(start - top - 2048));
        libc::madvise(start as *mut _, STEP - HUGE_PAGE, libc::MADV_HUGEPAGE);
    }
}

/// Before Rust's runtime, which allocates too.
#[cfg(target_env = "gnu")]
#[unsafe(link_section = ".init_array.00100")]
#[used]
static PREPARE: extern "C" fn() = prepare;

/// A vast block may lie beyond the heap's first step, or in another thread's heap, and so gets advice of its own.
const VAST: usize = 2 * HUGE_PAGE;

/// Gives `advice` about the whole huge pages in a vast block.
unsafe fn advise(block: *mut u8, size: usize, advice: libc::c_int) {
    if size >= VAST && !block.is_null() {
        let skipped = block.align_offset(HUGE_PAGE);
        // SAFETY: the range lies in the block.
        unsafe { libc::madvise(block.add(skipped).cast(), (size - skipped) & !(HUGE_PAGE - 1), advice) };
    }
}

#[inline(never)]
unsafe fn alloc_large(layout: Layout) -> *mut u8 {
    // SAFETY: as for `GlobalAlloc::alloc`.
    unsafe {
        let block = System.alloc(layout);
        advise(block, layout.size(), IN_USE);
        block
    }
}

#[inline(never)]
unsafe fn free_large(block: *mut u8, layout: Layout) {
    // SAFETY: as for `GlobalAlloc::dealloc`.
    unsafe {
        // Other threads' heaps could not use its pages.
        advise(block, layout.size(), libc::MADV_DONTNEED);
        System.dealloc(block, layout);
    }
}

#[cfg(target_os = "linux")]
const IN_USE: libc::c_int = libc::MADV_HUGEPAGE;
#[cfg(not(target_os = "linux"))]
const IN_USE: libc::c_int = libc::MADV_NORMAL;

const GRAIN: usize = 16;
const LARGEST: usize = 2048;
const CLASSES: usize = LARGEST / GRAIN;
const CHUNK: Layout = Layout::new::<[u128; 4096]>();

/// Keeps small blocks on a free list per thread and size, and never hands them back.
pub struct Pools;

struct Lists {
    /// Each free block starts with a pointer to the next.
    free: [Cell<*mut u8>; CLASSES],
    fresh: Cell<*mut u8>,
    room: Cell<usize>,
}

thread_local! {
    static LISTS: Lists = const {
        Lists { free: [const { Cell::new(null_mut()) }; CLASSES], fresh: Cell::new(null_mut()), room: Cell::new(0) }
    };
}

#[inline]
fn class(size: usize, align: usize) -> Option<usize> {
    (size <= LARGEST && align <= CHUNK.align()).then(|| (size - 1) / GRAIN % CLASSES)
}

impl Lists {
    #[inline(never)]
    fn carve(&self, size: usize) -> *mut u8 {
        if self.room.get() < size {
            // SAFETY: the layout is not empty.
            let chunk = unsafe { System.alloc(CHUNK) };
            if chunk.is_null() {
                return chunk;
            }
            self.fresh.set(chunk);
            self.room.set(CHUNK.size());
        }
        self.room.set(self.room.get() - size);
        self.fresh.replace(self.fresh.get().wrapping_add(size))
    }
}

// SAFETY: a layout decides its class, and every block of a class has that class's size and the chunks' alignment.
unsafe impl GlobalAlloc for Pools {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(class) = class(layout.size(), layout.align()) else {
            return unsafe { alloc_large(layout) };
        };
        LISTS.with(|lists| match lists.free[class].get() {
            block if block.is_null() => lists.carve((class + 1) * GRAIN),
            block => lists.free[class].replace(unsafe { *block.cast() }),
        })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match class(layout.size(), layout.align()) {
            Some(class) => LISTS.with(|lists| unsafe { *block.cast() = lists.free[class].replace(block) }),
            None => unsafe { free_large(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (class(layout.size(), layout.align()), class(size, layout.align())) {
            (None, None) if size < VAST.max(layout.size()) => unsafe { System.realloc(block, layout, size) },
            (Some(old), Some(new)) if old == new => block,
            _ => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_is_the_smallest_that_fits() {
        for size in 1..=LARGEST {
            assert_eq!((class(size, 8).unwrap() + 1) * GRAIN, size.next_multiple_of(GRAIN));
        }
        assert_eq!((class(LARGEST + 1, 8), class(64, 64)), (None, None));
    }
}
