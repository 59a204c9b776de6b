//! The values of the ranks, part by part.
//!
//! For the value of rank r, two neighbours are *joined* only if removing them could
//! matter to it. The cards then fall into parts, whose values add.
//!
//! This is not [`crate::Parts`], since a part's options are not known from its rules alone:
//! whether a move counts is itself a question to the solver, about the higher ranks.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::{Aces, Board, Move, Rank};
use crate::words::{lowest, ones};
use crate::{Error, Nimber, Result, mex};

/// The most moves in a row that are followed in one part. It bounds the stack.
const DEEPEST: usize = 400;

/// A set of cards: bit i stands for card i, in reading order.
type Cards = Box<[u64]>;

fn has(cards: &[u64], card: usize) -> bool {
    cards[card / 64] >> (card % 64) & 1 == 1
}

fn flip(cards: &mut [u64], card: usize) {
    cards[card / 64] ^= 1 << (card % 64);
}

fn members(cards: &[u64]) -> impl Iterator<Item = usize> {
    cards
        .iter()
        .enumerate()
        .flat_map(|(j, &word)| ones(word).map(move |bit| 64 * j + bit))
}

/// The cards of a move: the collected one, and the burnt one or the same again.
type Pair = [usize; 2];

/// One board, and the values found so far.
pub(super) struct Parts {
    rules: Aces,
    places: Vec<super::Place>,
    ranks: Vec<usize>,
    /// For each rank, the cards that each card is joined to.
    joined: [Vec<Vec<usize>>; 4],
    /// For each rank, the values of its parts.
    known: [HashMap<Cards, Nimber, FixedState>; 4],
    /// The value of each length of strip.
    strips: Vec<Nimber>,
    queue: Vec<usize>,
    depth: usize,
    /// How many more cards may be looked at.
    pub budget: usize,
}

impl Parts {
    pub fn new(rules: Aces, board: &Board, budget: usize) -> Self {
        let (places, ranks): (Vec<_>, Vec<_>) =
            board.cards().map(|(at, rank)| (at, rank as usize)).unzip();
        let joined = [0, 1, 2, 3].map(|r| {
            let matters = |a: usize, b: usize| match rules {
                Aces::MandatoryBurn => a.max(b) >= r,
                Aces::OptionalBurn => a == r && b == r,
            };
            let mates = |(at, rank): (_, Rank)| {
                let mates = board
                    .neighbours(at)
                    .filter(|other| matters(rank as usize, other.1 as usize));
                mates
                    .filter_map(|(other, _)| places.binary_search(&other).ok())
                    .collect()
            };
            board.cards().map(mates).collect()
        });
        let (known, strips, queue) = Default::default();
        Self { rules, places, ranks, joined, known, strips, queue, depth: 0, budget }
    }

    /// The value of `rank` on the whole board.
    pub fn value(&mut self, rank: Rank) -> Result<Nimber> {
        self.sum(self.all(), rank as usize)
    }

    /// That value after a legal move.
    pub fn value_after(&mut self, turn: Move, rank: Rank) -> Result<Nimber> {
        self.sum(without(&self.all(), self.pair(turn)), rank as usize)
    }

    /// What a legal move adds to the value. This is quicker, if the value is known.
    pub fn change_by(&mut self, turn: Move, rank: Rank) -> Result<Nimber> {
        self.change(&self.all(), self.pair(turn), rank as usize)
    }

    fn pair(&self, turn: Move) -> Pair {
        let number =
            |place| self.places.binary_search(&place).expect("a move takes cards");
        [turn.collect, turn.burn.unwrap_or(turn.collect)].map(number)
    }

    fn all(&self) -> Cards {
        let count = self.places.len();
        (0..count.div_ceil(64)).map(|j| lowest(count - 64 * j)).collect()
    }

    /// What taking `pair` from `cards` adds to the value of rank `r`. Only the
    /// parts that hold the pair are looked at.
    fn change(&mut self, cards: &Cards, pair: Pair, r: usize) -> Result<Nimber> {
        let (mut rest, mut change) = (cards.clone(), Nimber(0));
        for card in pair {
            if has(&rest, card) {
                let Some(part) = self.take_part(&mut rest, card, r) else { continue };
                change += self.sum(without(&part, pair), r)? + self.part(part, r)?;
            }
        }
        Ok(change)
    }

    /// The value of rank `r` on any cards: the nim-sum over their parts.
    fn sum(&mut self, mut cards: Cards, r: usize) -> Result<Nimber> {
        let mut sum = Nimber(0);
        for j in 0..cards.len() {
            while let Some(bit) = ones(cards[j]).next() {
                if let Some(part) = self.take_part(&mut cards, 64 * j + bit, r) {
                    sum += self.part(part, r)?;
                }
            }
        }
        Ok(sum)
    }

    /// Removes from `cards` all that are joined to `start`. They are returned if
    /// they include a card of rank `r`, for otherwise their value is 0.
    fn take_part(
        &mut self,
        cards: &mut Cards,
        start: usize,
        r: usize,
    ) -> Option<Cards> {
        self.queue.clear();
        self.queue.push(start);
        flip(cards, start);
        let mut next = 0;
        while let Some(&card) = self.queue.get(next) {
            for &mate in &self.joined[r][card] {
                if has(cards, mate) {
                    flip(cards, mate);
                    self.queue.push(mate);
                }
            }
            next += 1;
        }
        self.budget = self.budget.saturating_sub(next + cards.len());
        let least = if self.rules == Aces::OptionalBurn { 1 } else { 2 };
        (next >= least && self.queue.iter().any(|&card| self.ranks[card] == r)).then(
            || {
                let mut part: Cards = vec![0; cards.len()].into();
                self.queue.iter().for_each(|&card| flip(&mut part, card));
                part
            },
        )
    }

    /// The value of rank `r` on one part.
    fn part(&mut self, part: Cards, r: usize) -> Result<Nimber> {
        if let Some(&value) = self.known[r].get(&part) {
            return Ok(value);
        }
        let value = if let Some(length) = self.as_strip(&part, r) {
            self.strip(length)
        } else if self.budget == 0
            || self.depth == DEEPEST
            || self.known[r].try_reserve(1).is_err()
        {
            return Err(Error::TooLarge(format!(
                "the value of the {}s needs a search beyond the budget; a solid block of 20 cards fits",
                Rank::ALL[r]
            )));
        } else {
            self.depth += 1;
            let value = self.mex_of_moves(&part, r);
            self.depth -= 1;
            value?
        };
        self.known[r].insert(part, value);
        Ok(value)
    }

    /// The definition, less the moves that are known not to count.
    fn mex_of_moves(&mut self, part: &Cards, r: usize) -> Result<Nimber> {
        let mut pairs = Vec::new();
        for card in members(part).filter(|&card| self.ranks[card] == r) {
            // A move that burns a higher card never counts.
            let burns =
                |&mate: &usize| has(part, mate) && (self.ranks[mate], mate) < (r, card);
            pairs.extend(
                self.joined[r][card]
                    .iter()
                    .copied()
                    .filter(burns)
                    .map(|mate| [card, mate]),
            );
            pairs.extend((self.rules == Aces::OptionalBurn).then_some([card, card]));
        }
        let mut values = Vec::new();
        'moves: for pair in pairs {
            for s in (r + 1..Rank::ALL.len()).rev() {
                if self.change(part, pair, s)? != Nimber(0) {
                    continue 'moves;
                }
            }
            values.push(self.sum(without(part, pair), r)?);
        }
        Ok(mex(values))
    }

    /// Its length, if a part is a strip, straight or bent, in which any two
    /// neighbours can be taken by a move of rank `r`, and no card is higher.
    fn as_strip(&self, part: &Cards, r: usize) -> Option<usize> {
        let (mut length, mut joins) = (0, 0);
        for card in members(part) {
            let mates =
                self.joined[r][card].iter().filter(|&&mate| has(part, mate)).count();
            if mates > 2 || self.ranks[card] > r {
                return None;
            }
            (length, joins) = (length + 1, joins + mates);
        }
        (joins < 2 * length).then_some(length)
    }

    fn strip(&mut self, length: usize) -> Nimber {
        let fewest = if self.rules == Aces::OptionalBurn { 1 } else { 2 };
        for cards in self.strips.len()..=length {
            let value = &self.strips;
            let options = (fewest..=cards.min(2)).flat_map(|taken| {
                let rest = cards - taken;
                (0..=rest / 2).map(move |left| value[left] + value[rest - left])
            });
            self.strips.push(mex(options));
        }
        self.strips[length]
    }
}

fn without(cards: &Cards, pair: Pair) -> Cards {
    let mut rest = cards.clone();
    pair.iter().for_each(|card| rest[card / 64] &= !(1 << (card % 64)));
    rest
}
