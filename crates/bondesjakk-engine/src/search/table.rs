//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::score;
use crate::arena::{MAX_SQUARES, Square};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TableEntry {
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

const BUCKET_WORDS: usize = 4;
const BUCKET_BYTES: usize = BUCKET_WORDS * size_of::<u64>();
const PAGE_BYTES: usize = 4096;

pub struct Table {
    words: Box<[AtomicU64]>,
    /// The words skipped at the start, so that no bucket straddles two cache lines.
    skipped: usize,
    buckets: u64,
    age: u64,
}

impl Table {
    /// Takes no time from a move: the system hands over zeroed pages only as they are touched.
    pub fn new(bytes: usize) -> Self {
        let buckets = (bytes / BUCKET_BYTES).max(1);
        let words: Box<[AtomicU64]> = bytemuck::zeroed_slice_box((buckets + 1) * BUCKET_WORDS);
        let skipped = words.as_ptr().align_offset(BUCKET_BYTES).min(BUCKET_WORDS);
        Self { words, skipped, buckets: buckets as u64, age: 0 }
    }

    /// Has the system hand over every page now. Nothing stored is changed.
    pub fn touch(&self) {
        for word in self.words.iter().step_by(PAGE_BYTES / size_of::<u64>()) {
            let _ = word.compare_exchange(0, 0, Relaxed, Relaxed);
        }
    }

    /// Makes what is stored so far the first to go.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 8;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64] {
        let number = (((key & 0xffff_ffff) * self.buckets) >> 32) as usize;
        &self.words[self.skipped + number * BUCKET_WORDS..][..BUCKET_WORDS]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.bucket(key), 0);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<TableEntry> {
        let mut words = self.bucket(key).iter().map(|word| word.load(Relaxed));
        let word = words.find(|&word| word != 0 && word >> KEY_SHIFT == key >> KEY_SHIFT)?;
        Some(TableEntry {
            square: ((word >> SQUARE_SHIFT) as usize % (2 * MAX_SQUARES)).checked_sub(1),
            score: (word as i16).into(),
            depth: f32::from((word >> 16) as u8) / DEPTH_STEPS,
            at_least: word >> 24 & 1 == 1,
            at_most: word >> 25 & 1 == 1,
        })
    }

    /// A mere bound gives way to an entry of this search that is more than `leeway` plies deeper.
    #[inline]
    pub fn put(&self, key: u64, entry: TableEntry, leeway: f32) {
        let worth = |word: u64| match word >> KEY_SHIFT == key >> KEY_SHIFT {
            true => i32::MIN,
            false => {
                i32::from((word >> 16) as u8)
                    - 24 * (self.age.wrapping_sub(word >> AGE_SHIFT) % 8) as i32
                    - 999 * i32::from(word == 0)
            }
        };
        let Some(slot) = self.bucket(key).iter().min_by_key(|word| worth(word.load(Relaxed)))
        else {
            return;
        };
        let old = slot.load(Relaxed);
        if old >> KEY_SHIFT == key >> KEY_SHIFT
            && (old >> AGE_SHIFT) % 8 == self.age
            && f32::from((old >> 16) as u8) / DEPTH_STEPS > entry.depth + leeway
            && entry.at_least != entry.at_most
            && !score::is_decided(entry.score)
        {
            return;
        }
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
        let entry =
            TableEntry { square, score, depth: 63.75, at_least: score > 0, at_most: score <= 0 };
        assert_eq!(table.get(key), None);
        table.put(key, entry, 0.0);
        assert_eq!(table.get(key), Some(entry));
    }
}

#[test]
fn buckets_are_aligned_and_keep_their_entries_when_touched() {
    let table = Table::new(4 * PAGE_BYTES);
    let entry =
        TableEntry { square: Some(3), score: 5, depth: 1.0, at_least: true, at_most: false };
    let keys = || (0..512u64).map(|bucket| bucket << 23 | 1 << 60);
    keys().for_each(|key| table.put(key, entry, 0.0));
    table.touch();
    for key in keys() {
        assert_eq!(table.bucket(key).as_ptr().addr() % BUCKET_BYTES, 0);
        assert_eq!(table.get(key), Some(entry));
    }
}

#[test]
fn a_shallow_bound_replaces_a_deep_one_only_in_a_later_search() {
    let mut table = Table::new(1 << 10);
    let deep = TableEntry { square: None, score: 5, depth: 9.0, at_least: true, at_most: false };
    let shallow = TableEntry { depth: 2.0, ..deep };
    [deep, shallow].into_iter().for_each(|entry| table.put(1 << 60, entry, 3.0));
    assert_eq!(table.get(1 << 60), Some(deep));
    table.grow_older();
    table.put(1 << 60, shallow, 3.0);
    assert_eq!(table.get(1 << 60), Some(shallow));
}
