//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::arena::{MAX_SQUARES, Square};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Entry {
    pub square: Option<Square>,
    pub score: i32,
    pub depth: f32,
    /// The true score is no lower.
    pub at_least: bool,
    /// The true score is no higher.
    pub at_most: bool,
}

// From the low end: score 16 bits, depth 8, bounds 2, age 3, square 14, key 21.
const AGE_SHIFT: u32 = 26;
const SQUARE_SHIFT: u32 = 29;
const KEY_SHIFT: u32 = 43;
const DEPTH_STEPS: f32 = 4.0;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        Self { buckets: std::iter::repeat_with(Bucket::default).take(count).collect(), age: 0 }
    }

    /// Makes what is stored so far the first to go.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key & 0xffff_ffff) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.bucket(key).0, 0);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).0.iter().map(|word| word.load(Relaxed));
        let word = words.find(|&word| word != 0 && word >> KEY_SHIFT == key >> KEY_SHIFT)?;
        Some(Entry {
            square: ((word >> SQUARE_SHIFT) as usize % (2 * MAX_SQUARES)).checked_sub(1),
            score: (word as i16).into(),
            depth: f32::from((word >> 16) as u8) / DEPTH_STEPS,
            at_least: word >> 24 & 1 == 1,
            at_most: word >> 25 & 1 == 1,
        })
    }

    #[inline]
    pub fn put(&self, key: u64, entry: Entry) {
        let worth = |word: u64| match word >> KEY_SHIFT == key >> KEY_SHIFT {
            true => i32::MIN,
            false => {
                i32::from((word >> 16) as u8)
                    - 24 * (self.age.wrapping_sub(word >> AGE_SHIFT) % 8) as i32
                    - 999 * i32::from(word == 0)
            }
        };
        let Some(slot) = self.bucket(key).0.iter().min_by_key(|word| worth(word.load(Relaxed)))
        else {
            return;
        };
        let word = u64::from(entry.score as u16)
            | u64::from((entry.depth * DEPTH_STEPS + 0.5) as u8) << 16
            | u64::from(entry.at_least) << 24
            | u64::from(entry.at_most) << 25
            | self.age << AGE_SHIFT
            | entry.square.map_or(0, |square| square as u64 + 1) << SQUARE_SHIFT
            | key >> KEY_SHIFT << KEY_SHIFT;
        slot.store(word, Relaxed);
    }
}

#[test]
fn an_entry_reads_back_at_the_ends_of_its_ranges() {
    let table = Table::new(1 << 10);
    for (key, square, score) in
        [(u64::MAX, Some(MAX_SQUARES - 1), -30_000), (1 << 50, Some(0), 30_000), (7 << 60, None, 0)]
    {
        let entry = Entry { square, score, depth: 63.75, at_least: score > 0, at_most: score <= 0 };
        assert_eq!(table.get(key), None);
        table.put(key, entry);
        assert_eq!(table.get(key), Some(entry));
    }
}
