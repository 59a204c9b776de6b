//! Seeking one value among all the splits of a heap, in vector lanes.

use std::ops::Range;

use super::{BLOCK, SPLITS_SOUGHT_PER_STEP, STEPS_PER_SEARCH, Solver};

/// How many splits are compared at once.
const LANES: usize = 64;

impl Solver<'_> {
    /// Whether some split of `heap` outside the head has the value `target`.
    #[inline]
    pub(super) fn seek(&mut self, heap: usize, target: u16) -> bool {
        let mut tried = 0;
        let mut among = |smalls: Range<usize>| {
            self.splits.iter().any(|&take| {
                let rest = heap.saturating_sub(take);
                let smalls = smalls.start..smalls.end.min(rest / 2 + 1);
                !smalls.is_empty() && self.seek_among(rest, smalls, target, &mut tried)
            })
        };
        // The takes go in turns, since the target may be scarce under some of them.
        let mut turn = self.head_end..self.head_end + LANES;
        while turn.start <= heap / 2 && !among(turn.clone()) {
            turn = turn.end..turn.end + 4 * turn.len();
        }
        let found = turn.start <= heap / 2 || among(1..BLOCK);
        self.recent_searches += 1;
        self.steps += (STEPS_PER_SEARCH as u64) + tried / SPLITS_SOUGHT_PER_STEP as u64;
        found
    }

    /// Whether `rest` splits into one of `smalls` and another part, with the value
    /// `target`. Counts the splits `tried`.
    #[inline]
    fn seek_among(
        &self,
        rest: usize,
        mut smalls: Range<usize>,
        target: u16,
        tried: &mut u64,
    ) -> bool {
        if let Some(skip) = self.reversed.len().checked_sub(smalls.end) {
            let small = self.reversed[skip..][..smalls.len()].as_rchunks().1;
            let large =
                self.values[rest + 1 - smalls.end..][..smalls.len()].as_rchunks().1;
            for (small, large) in small.iter().zip(large).rev() {
                *tried += LANES as u64;
                if any_sum_is(target, small, large) {
                    return true;
                }
            }
            smalls.start += LANES * small.len();
        }
        *tried += (smalls.len() * SPLITS_SOUGHT_PER_STEP) as u64;
        smalls.any(|small| self.values[small] ^ self.values[rest - small] == target)
    }
}

/// Has no early exit, so that the compiler turns it into vector instructions.
#[inline]
fn any_sum_is(target: u16, small: &[u16; LANES], large: &[u16; LANES]) -> bool {
    let mut hits = 0;
    for lane in 0..LANES {
        hits |= u16::from(small[lane] ^ large[lane] == target).wrapping_neg();
    }
    hits != 0
}
