//! Marking while the values are small, so that a heap's marks are one set of bits.
//!
//! Take the moves that leave an earlier heap alone, or beside a part in the head.
//! What they mark depends only on that heap's value, and on how far back it lies.
//! These sets are kept in a table, so one vector instruction makes many marks.

use std::ops::Range;

use super::{BLOCK, Part, STEPS_PER_NARROW_HEAP, Solver};
use crate::{Result, memory};

const WORD: usize = u32::BITS as usize;
/// The most words in a set. With more, a byte for each mark is quicker.
const MOST_WORDS: usize = 4;
/// Every value so far must fit a byte, so that it can be looked up with no check.
const BYTES: usize = 256;
/// Where the head may end. A longer head would push the table out of the cache.
pub const HEAD_ENDS: Range<usize> = 2 * BLOCK..512;

/// A set of values for each heap of a block.
type Sets<const WORDS: usize> = [[u32; WORDS]; BLOCK];

/// Sets of marks, made ready. They leave out the values that they cannot hold.
pub struct Table {
    /// How many words make a set.
    words: usize,
    /// How many values have rows.
    values: usize,
    /// A heap marks nothing from this distance on.
    reach: usize,
    /// For each value, its set at each distance, with a block of empty ones at each end.
    rows: Vec<u32>,
    /// For each two values, the set that holds only their nim-sum.
    sums: Vec<u32>,
    /// The rare values at even heaps and at odd ones.
    rare: [u128; 2],
}

impl Solver<'_> {
    /// How many words make a set of the recent values, if a table will serve. The head
    /// must hold the other part of each split that has a part in or near the block.
    pub(super) fn narrow_words(&self) -> Option<usize> {
        let largest = self.values[self.values.len() / 2..].iter().copied().max()?;
        let words = (usize::from(largest) / WORD + 1).next_power_of_two();
        let serves = words <= MOST_WORDS
            && self.width <= BYTES
            // Sooner than this, the table would cost more to make than it saves.
            && self.width * self.width <= self.values.len()
            && BLOCK + self.game.digits().len() <= HEAD_ENDS.start
            && HEAD_ENDS.start <= self.block_end() / 2;
        serves.then_some(words)
    }

    /// The table for the present head.
    pub(super) fn tabulate(&self, words: usize) -> Result<Table> {
        let values = self.width.max(words * WORD);
        let reach = self.head_end + self.game.digits().len();
        let row = reach + 2 * BLOCK;
        let empty = |sets| memory::filled(0, sets * words, "a Grundy sequence");
        let (mut rows, mut sums) =
            (empty(values * row)?, empty(values * values + BYTES)?);
        let mark = |sets: &mut [u32], set: usize, option: usize| {
            if option < words * WORD {
                sets[set * words + option / WORD] |= 1 << (option % WORD);
            }
        };
        for value in 0..values {
            let start = value * row + BLOCK;
            self.shrinks.iter().for_each(|take| mark(&mut rows, start + take, value));
            for take in &self.splits {
                for part in 1..self.head_end {
                    let option = value ^ usize::from(self.values[part]);
                    mark(&mut rows, start + take + part, option);
                }
            }
            (0..values).for_each(|other| {
                mark(&mut sums, value * values + other, value ^ other)
            });
        }
        let rare = [0, 1].map(|heap| {
            let rare =
                (0..words * WORD).filter(|&value| self.is_rare(heap, value as u16));
            rare.map(|value| 1 << value).sum()
        });
        Ok(Table { words, values, reach, rows, sums, rare })
    }

    /// Computes values until there are `heaps` of them, or the steps reach `stop`, if
    /// there is a table. A value that a set cannot hold ends this, and drops the table.
    pub(super) fn advance_by_sets(&mut self, heaps: usize, stop: u64) -> Result<()> {
        let Some(table) = self.table.take() else { return Ok(()) };
        let holds = match table.words {
            1 => self.narrow_blocks::<1>(&table, heaps, stop)?,
            2 => self.narrow_blocks::<2>(&table, heaps, stop)?,
            _ => self.narrow_blocks::<MOST_WORDS>(&table, heaps, stop)?,
        };
        self.table = holds.then_some(table);
        Ok(())
    }

    /// Returns whether the sets held every value.
    fn narrow_blocks<const WORDS: usize>(
        &mut self,
        table: &Table,
        heaps: usize,
        stop: u64,
    ) -> Result<bool> {
        // What a longer take leaves to be split, the shortest left of an earlier heap.
        // So the far splits are made once, and kept for this block and the next.
        let mut far = [self.far_splits::<WORDS>(table, self.values.len() - BLOCK); 2];
        while self.values.len() < heaps && self.steps < stop {
            let first = self.values.len();
            far = [far[1], self.far_splits(table, first)];
            let mut block = table.near::<WORDS>(&self.values);
            for take in &self.splits {
                let sets = &far.as_flattened()[BLOCK + self.splits[0] - take..];
                unite(block.as_flattened_mut(), sets[..BLOCK].as_flattened());
            }
            let marked = table.reach * WORDS / 8 + self.rare.len() / 2;
            self.steps += BLOCK as u64 * (STEPS_PER_NARROW_HEAP + marked) as u64;
            self.recent_heaps += BLOCK;
            for (lane, heap) in (first..heaps).take(BLOCK).enumerate() {
                let rare = table.rare[heap % 2];
                let Some(value) = self.least_outside(heap, block[lane], rare) else {
                    return Ok(false);
                };
                self.push(value);
                // The table spares a common heap the slower test.
                if rare >> value & 1 == 1 {
                    self.note_if_rare(heap)?;
                }
                table.mark_within(value, lane, &mut block);
            }
        }
        Ok(true)
    }

    /// The splits by the shortest take, for the block from `first`, that have a rare
    /// part beyond the head. The newest are left out: their other parts are in the head.
    fn far_splits<const WORDS: usize>(
        &self,
        table: &Table,
        first: usize,
    ) -> Sets<WORDS> {
        let end = self.rare_below(first - self.game.digits().len());
        let parts = &self.rare[self.rare_below(self.head_end)..end];
        table.splits(&self.values, first - self.splits[0], parts)
    }

    /// The value of `heap`, given its `marks`, if a set can hold it.
    #[inline]
    fn least_outside<const WORDS: usize>(
        &mut self,
        heap: usize,
        marks: [u32; WORDS],
        rare: u128,
    ) -> Option<u16> {
        let mut unmarked =
            !marks.iter().rfold(0, |set, &word| set << WORD | u128::from(word));
        loop {
            let value = unmarked.trailing_zeros() as u16;
            if usize::from(value) >= WORDS * WORD {
                return None;
            }
            if !(rare >> value & 1 == 1 && self.seek(heap, value)) {
                return Some(value);
            }
            unmarked &= unmarked - 1;
        }
    }
}

// Once inlined, these loops are not turned into vector instructions.
impl Table {
    /// What the last of `values` mark for the block that follows them.
    #[inline(never)]
    fn near<const WORDS: usize>(&self, values: &[u16]) -> Sets<WORDS> {
        let mut block = [[0; WORDS]; BLOCK];
        // A piece at a time, so that it stays in registers.
        let (pieces, _) = block.as_flattened_mut().as_chunks_mut::<BLOCK>();
        for (index, piece) in pieces.iter_mut().enumerate() {
            let mut marks = [0; BLOCK];
            for (back, &value) in (1..self.reach).zip(values.iter().rev()) {
                let at = self.place::<WORDS>(value, BLOCK + back) + index * BLOCK;
                unite(&mut marks, &self.rows[at..][..BLOCK]);
            }
            *piece = marks;
        }
        block
    }

    /// Marks what a heap of this `value`, in this `lane`, marks in its own block.
    #[inline(never)]
    fn mark_within<const WORDS: usize>(
        &self,
        value: u16,
        lane: usize,
        block: &mut Sets<WORDS>,
    ) {
        let at = self.place::<WORDS>(value, BLOCK - lane);
        unite(block.as_flattened_mut(), &self.rows[at..][..BLOCK * WORDS]);
    }

    /// The splits of `rest`, `rest + 1` and so on that have one of `parts`.
    #[inline(never)]
    fn splits<const WORDS: usize>(
        &self,
        values: &[u16],
        rest: usize,
        parts: &[Part],
    ) -> Sets<WORDS> {
        let (sums, _) = self.sums.as_chunks::<WORDS>();
        let mut block = [[0; WORDS]; BLOCK];
        for (index, piece) in block.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let mut sets = *piece;
            for part in parts {
                let others = &values[rest + 8 * index - part.heap as usize..][..8];
                let sums = &sums[usize::from(part.value) * self.values..][..BYTES];
                for (lane, set) in sets.iter_mut().enumerate() {
                    unite(set, &sums[usize::from(others[lane] as u8)]);
                }
            }
            *piece = sets;
        }
        block
    }

    /// Where a set begins in `rows`.
    fn place<const WORDS: usize>(&self, value: u16, column: usize) -> usize {
        (usize::from(value) * (self.reach + 2 * BLOCK) + column) * WORDS
    }
}

#[inline(always)]
fn unite(sets: &mut [u32], more: &[u32]) {
    let more = &more[..sets.len()];
    for (i, word) in sets.iter_mut().enumerate() {
        *word |= more[i];
    }
}
