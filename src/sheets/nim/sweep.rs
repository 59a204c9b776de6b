//! The inner loops of the fast recurrence.

use std::ops::Range;

use crate::sheets::variants::{Forced, Variants};
use crate::sheets::wavefront::{self, BATCH, threads_for};
use crate::words::{lowest, ones};
use crate::{Result, memory};

/// How many locks the rows are shared among, for each thread.
pub(super) const GROUPS_PER_THREAD: usize = 16;

/// A row of cells, with an index to the words that still have a 0.
pub(super) struct Cells<'a> {
    pub(super) words: &'a mut [u64],
    /// Bit j is 1 when word j is not full.
    pub(super) open: &'a mut [u64],
}

// ANCHOR: mark
/// Finds the first column that is free in the row and in `used` and not forced, and sets it
/// in both.
#[inline]
pub(super) fn mark(
    row: &mut Cells,
    used: &mut Cells,
    forced: impl Fn(usize) -> bool,
) -> Option<usize> {
    for k in 0..row.open.len() {
        for bit in ones(row.open[k] & used.open[k]) {
            let j = 64 * k + bit;
            let mut free = ones(!(row.words[j] | used.words[j]));
            if let Some(column) = free.find(|column| !forced(64 * j + column)) {
                row.set(j, column);
                used.set(j, column);
                return Some(64 * j + column);
            }
        }
    }
    None
}
// ANCHOR_END: mark

impl Cells<'_> {
    #[inline]
    fn set(&mut self, j: usize, column: usize) {
        self.words[j] |= 1 << column;
        // A branch, not arithmetic: the next search must not wait for this store.
        if self.words[j] == u64::MAX {
            self.open[j / 64] &= !(1 << (j % 64));
        }
    }
}

/// The index of a row of `words` words, none of them full.
pub(super) fn all_open(words: usize) -> Vec<u64> {
    (0..words.div_ceil(64)).map(|k| lowest(words - 64 * k)).collect()
}

/// Consecutive rows of the sheet, which one thread holds at a time.
pub(super) struct Group<'a> {
    pub(super) first_row: usize,
    pub(super) words: &'a mut [u64],
    pub(super) open: &'a mut [u64],
}

/// The instant-winner sheet of a window that is not empty, ready to be swept.
pub(super) struct Sweep<'a> {
    pub(super) variants: &'a Variants,
    pub(super) size: usize,
    pub(super) words: &'a mut [u64],
    pub(super) open: &'a mut [u64],
    pub(super) threads: usize,
}

impl Sweep<'_> {
    /// Adds the losers of `levels` to the sheet, and shows each to `visit`.
    pub(super) fn run(
        self,
        levels: Range<usize>,
        progress: &mut dyn FnMut(usize),
        visit: &(impl Fn([usize; 3]) + Sync),
    ) {
        let Self { variants, size, words, open, threads } = self;
        let height = size.div_ceil(threads * GROUPS_PER_THREAD);
        let (stride, index) = (words.len() / size, open.len() / size);
        let pieces =
            words.chunks_mut(height * stride).zip(open.chunks_mut(height * index));
        let groups = pieces.enumerate().map(|(i, (words, open))| Group {
            first_row: i * height,
            words,
            open,
        });
        let start = |levels| Batch::new(variants, levels, size);
        wavefront::run(groups, levels, threads, progress, start, |batch, group| {
            batch.sweep(group, visit)
        });
    }
}

/// Lets `sweep` take the first `rows` rows through the first `levels` levels,
/// and keeps no sheet. The levels stand still while the rows go through them, so
/// this takes `levels` × `size` bits. `progress` hears how many rows are done.
pub(super) fn stream(
    variants: &Variants,
    [levels, rows, size]: [usize; 3],
    progress: impl FnMut(usize),
    sweep: impl Fn(&mut Batch, &mut Group) + Sync,
) -> Result<()> {
    let stride = size.div_ceil(64);
    let words = levels.saturating_mul(stride + stride.div_ceil(64));
    memory::check::<u64>(
        words,
        &format!("level {} in a window of {size}", levels - 1),
    )?;
    let batch = |x: usize| Batch::new(variants, x..levels.min(x + BATCH), size);
    let start = |rows: Range<usize>| {
        (rows.start, vec![0; rows.len() * stride], all_open(stride).repeat(rows.len()))
    };
    let batches = (0..levels).step_by(BATCH).map(batch);
    wavefront::run(
        batches,
        0..rows,
        threads_for(levels),
        progress,
        start,
        |fresh, batch| {
            let (first_row, words, open) = fresh;
            sweep(batch, &mut Group { first_row: *first_row, words, open });
        },
    );
    Ok(())
}

/// Some consecutive levels, on their way down the rows together.
pub(super) struct Batch {
    pub(super) first_level: usize,
    pub(super) stride: usize,
    /// For each level, its used columns and then their index.
    pub(super) used: Vec<u64>,
    pub(super) forced: Vec<Forced>,
}

impl Batch {
    pub(super) fn new(variants: &Variants, levels: Range<usize>, size: usize) -> Self {
        let stride = size.div_ceil(64);
        let mut fresh = vec![0; stride];
        // Columns beyond the window count as used, so they never get a mark.
        fresh[stride - 1] = !1 << ((size - 1) % 64);
        fresh.extend(all_open(stride));
        Self {
            first_level: levels.start,
            stride,
            used: fresh.repeat(levels.len()),
            forced: levels.map(|x| variants.at(x, size)).collect(),
        }
    }

    pub(super) fn sweep(&mut self, group: &mut Group, visit: &impl Fn([usize; 3])) {
        // Most batches have no list to look in, and get a loop that does not ask.
        if self.forced.iter().any(Forced::has_list) {
            self.sweep_with(group, visit, Forced::contains);
        } else {
            self.sweep_with(group, visit, Forced::by_pass);
        }
    }

    #[inline(never)]
    fn sweep_with(
        &mut self,
        group: &mut Group,
        visit: &impl Fn([usize; 3]),
        is_forced: impl Fn(&Forced, usize, usize) -> bool,
    ) {
        let (stride, index) = (self.stride, self.stride.div_ceil(64));
        let rows = group
            .words
            .chunks_exact_mut(stride)
            .zip(group.open.chunks_exact_mut(index));
        for (y, (words, open)) in (group.first_row..).zip(rows) {
            let mut row = Cells { words, open };
            // Without --release, `zip` would cost a call for each mark.
            let mut levels = self.used.chunks_exact_mut(stride + index);
            for (i, forced) in self.forced.iter().enumerate() {
                let Some(used) = levels.next() else { break };
                let (words, open) = used.split_at_mut(stride);
                let mut used = Cells { words, open };
                if let Some(z) = mark(&mut row, &mut used, |z| is_forced(forced, y, z))
                {
                    visit([self.first_level + i, y, z]);
                }
            }
        }
    }
}
