//! Shadows that never move: the window moves over them.

use crate::words::lowest;

/// The shadow of one direction on a sheet, or on one row of a sheet.
///
/// Its rows are laid end to end in a ring. To shift it is to turn the ring, and to
/// clear the cells that come in at the top and on the left.
#[derive(Clone, Debug)]
pub(super) struct Shadow {
    words: Vec<u64>,
    /// The cells in a row: the window's, rounded up to whole words.
    width: usize,
    /// Where the cell (0, 0) is now, as a word and a bit.
    origin: (usize, usize),
    /// The last two entries of the direction, which are less than the window.
    step: [usize; 2],
}

impl Shadow {
    pub(super) fn new(rows: usize, size: usize, step: [usize; 2]) -> Self {
        let stride = size.div_ceil(64);
        Self { words: vec![0; rows * stride], width: 64 * stride, origin: (0, 0), step }
    }

    /// All the words, for the direction (1, 0, 0), whose ring never turns.
    pub(super) fn unshifted(&self) -> &[u64] {
        &self.words
    }

    /// The index of the word that is `j` words on from the origin's.
    #[inline]
    fn index(&self, j: usize) -> usize {
        let (index, ring) = (self.origin.0 + j, self.words.len());
        if index < ring { index } else { index - ring }
    }

    /// The 64 cells from word `j` on, counting through the rows.
    #[inline]
    fn word(&self, j: usize) -> u64 {
        let (low, high) = (self.words[self.index(j)], self.words[self.index(j + 1)]);
        low >> self.origin.1 | high << 1 << (63 - self.origin.1)
    }

    /// Adds the words from `j` on to `cells`. The loops become vector instructions.
    #[inline]
    pub(super) fn add_to(&self, j: usize, cells: &mut [u64]) {
        let (words, shift) = (&self.words[self.index(j)..], self.origin.1);
        let (straight, rest) = cells.split_at_mut(cells.len().min(words.len() - 1));
        if shift == 0 {
            straight.iter_mut().zip(words).for_each(|(cell, word)| *cell |= word);
        } else {
            for ((cell, low), high) in straight.iter_mut().zip(words).zip(&words[1..]) {
                *cell |= low >> shift | high << (64 - shift);
            }
        }
        if let [seam, rest @ ..] = rest {
            *seam |= self.word(j + straight.len());
            self.add_to(j + straight.len() + 1, rest);
        }
    }

    #[inline]
    pub(super) fn mark(&mut self, y: usize, z: usize) {
        let bit = self.origin.1 + z;
        let index = self.index(y * (self.width / 64) + bit / 64);
        self.words[index] |= 1 << (bit % 64);
    }

    /// Moves it one step in its direction.
    #[inline]
    pub(super) fn shift(&mut self) {
        let ([q, r], stride, ring) = (self.step, self.width / 64, self.words.len());
        if q + r == 0 {
            return;
        }
        let (word, bit) = self.origin;
        let back = q * stride + (r + 63 - bit) / 64;
        let word = if word < back { word + ring - back } else { word - back };
        self.origin = (word, bit.wrapping_sub(r) % 64);
        self.clear(0, q * self.width);
        let bit = self.origin.1;
        if r > 0 && bit + r <= 64 && ring > stride {
            let column = self.words[word % stride..].iter_mut().step_by(stride);
            column.for_each(|word| *word &= !(lowest(r) << bit));
        } else if r > 0 {
            (0..ring).step_by(stride).for_each(|j| self.clear(j, r));
        }
    }

    /// Clears `count` cells, from word `j` on.
    #[inline]
    fn clear(&mut self, mut j: usize, mut count: usize) {
        let mut bit = self.origin.1;
        while count > 0 {
            let (index, cells) = (self.index(j), count.min(64 - bit));
            self.words[index] &= !(lowest(cells) << bit);
            (j, count, bit) = (j + 1, count - cells, 0);
        }
    }

    pub(super) fn empty(&mut self) {
        self.words.fill(0);
    }
}
