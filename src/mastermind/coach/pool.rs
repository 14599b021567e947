//! The SIMD kernel: a whole list of guesses rated against a set of codes, 64 guesses at a time.
//!
//! A [`Score`] is a sum over the stones of the secret, and what a stone adds depends only on its
//! place, its colour and how many of that colour came before it. For each block of guesses the kernel
//! works out what each such kind of stone adds, in a table that stays in the first-level cache.
//! Scoring is then one load and one addition a stone. The instruction set is chosen at run time and
//! never changes a result.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::packed::{COLOURS, Packed, Score, score_of, winning_score};
use crate::mastermind::{Board, Code, Repeats, Reply};

/// The guesses in a block.
pub(super) const LANES: usize = 64;

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u8; LANES]);

/// For one reply, how many codes give it to each guess of a block.
pub(super) type Sizes = [u32; LANES];

/// Turns up to eight neighbouring scores into one bit each, by a 16-byte shuffle.
#[derive(Clone, Copy, Default)]
struct Window {
    first: Score,
    bits: [u8; 16],
}

/// The guesses that are rated together.
#[derive(Clone, Copy)]
struct Block {
    /// The colour at each place.
    places: [Lanes; Code::MAX_STONES],
    /// How many stones there are of each colour.
    tallies: [Lanes; COLOURS],
}

/// A stone of a secret, as far as scoring cares.
#[derive(Clone, Copy)]
struct Kind {
    place: u8,
    colour: u8,
    /// How many stones of its colour come before it.
    copy: u8,
}

/// What each kind of stone adds to the scores of a block. Any byte is an index, with no check.
type Addends = [Lanes; 256];

/// A list of guesses, laid out for the kernel.
pub(super) struct Pool {
    board: Board,
    guesses: Vec<Packed>,
    blocks: Vec<Block>,
    /// For each block, a bit for each colour that all its guesses have.
    shared: Vec<u16>,
    scores: Vec<Score>,
    windows: [Window; 4],
    level: Level,
}

/// For each guess of a pool, twice the number of parts that it makes, plus one if it can win.
pub(super) struct Merits {
    blocks: Vec<Lanes>,
    level: Level,
    /// The highest of them.
    pub(super) best: u8,
    /// The time that they took, in the units of [`Budget`](super::search::Budget).
    pub(super) work: u64,
}

/// Calls a kernel that is generic over the number of stones.
macro_rules! with_stones {
    ($pool:ident . $kernel:ident($($argument:expr),*)) => {
        match $pool.board.stones() {
            2 => dispatch!($pool.level, simd => $pool.$kernel::<_, 2>(simd, $($argument),*)),
            3 => dispatch!($pool.level, simd => $pool.$kernel::<_, 3>(simd, $($argument),*)),
            4 => dispatch!($pool.level, simd => $pool.$kernel::<_, 4>(simd, $($argument),*)),
            5 => dispatch!($pool.level, simd => $pool.$kernel::<_, 5>(simd, $($argument),*)),
            _ => dispatch!($pool.level, simd => $pool.$kernel::<_, 6>(simd, $($argument),*)),
        }
    };
}

impl Pool {
    pub(super) fn new(board: Board, guesses: Vec<Packed>) -> Self {
        Self::at_level(board, guesses, Level::new())
    }

    pub(super) fn at_level(board: Board, guesses: Vec<Packed>, level: Level) -> Self {
        let stones = board.stones();
        let blocks = guesses.chunks(LANES).map(Block::new).collect();
        let shared_by = |guesses: &[Packed]| guesses.iter().fold(!0, |all, guess| all & guess.colours());
        let shared = guesses.chunks(LANES).map(shared_by).collect();
        let scores: Vec<Score> = Reply::all(stones).map(|reply| score_of(reply, stones)).collect();
        Self { board, guesses, blocks, shared, windows: windows(&scores, stones), scores, level }
    }

    pub(super) fn board(&self) -> Board {
        self.board
    }

    pub(super) fn guesses(&self) -> &[Packed] {
        &self.guesses
    }

    pub(super) fn blocks(&self) -> usize {
        self.blocks.len()
    }

    /// The merits of the guesses, up to the block in which one reaches `enough`. A guess may be
    /// given 0 if a lower one is bound to divide the codes alike.
    pub(super) fn merits(&self, codes: &[Packed], enough: u8) -> Merits {
        with_stones!(self.count_parts(codes, enough))
    }

    /// Hands `rate` each block's guesses and their part sizes, by reply, the winning reply last. It
    /// may skip a guess if a lower one is bound to divide the codes alike. Returns the work done.
    pub(super) fn sizes(&self, codes: &[Packed], rate: &mut dyn FnMut(&[Packed], &[Sizes])) -> u64 {
        with_stones!(self.count_sizes(codes, rate))
    }

    /// About how many codes [`sizes`](Self::sizes) gets through with so much work.
    pub(super) fn codes_sized_within(&self, work: u64) -> usize {
        2 * work as usize / (self.blocks() * self.scores.len())
    }

    /// The colours that no code has, but for the first: a guess could as well use that one.
    fn needless_colours(&self, codes: &[Packed]) -> u16 {
        let dead = !codes.iter().fold(0, |living, code| living | code.colours());
        if self.board.repeats() == Repeats::Allowed { dead & (dead - 1) } else { 0 }
    }

    #[inline(always)]
    fn count_parts<S: Simd, const STONES: usize>(&self, simd: S, codes: &[Packed], enough: u8) -> Merits {
        let (needless, zero) = (self.needless_colours(codes), u8x64::splat(simd, 0));
        let ((kinds, codes), mut addends) = (by_kind::<STONES>(codes), [Lanes::ZERO; 256]);
        let (mut firsts, mut bits, used) = ([zero; 4], [zero; 4], windows_used(STONES));
        for at in 0..used {
            firsts[at] = u8x64::splat(simd, self.windows[at].first);
            bits[at] = u8x64::block_splat(u8x16::load_array(simd, self.windows[at].bits));
        }
        let (mut blocks, mut best, mut rated) = (Vec::with_capacity(self.blocks()), zero, 0);
        for (block, shared) in self.blocks.iter().zip(&self.shared) {
            if shared & needless != 0 {
                blocks.push(Lanes::ZERO);
                continue;
            }
            rated += 1;
            block.fill::<S, STONES>(simd, &kinds, &mut addends);
            let mut seen = [zero; 4];
            for code in &codes {
                let score = score(simd, &addends, code);
                seen[0] |= bits[0].swizzle_dyn_within_blocks(score.min(15));
                for at in 1..used {
                    seen[at] |= bits[at].swizzle_dyn_within_blocks((score - firsts[at]).min(15));
                }
            }
            let mut parts = zero;
            for seen in &seen[..used] {
                parts += seen.count_ones();
            }
            let merit = parts + parts + (seen[used - 1] & WINNING_BIT);
            blocks.push(Lanes(merit.to_array()));
            best = best.max(merit);
            if merit.simd_ge(enough).any_true() {
                break;
            }
        }
        let work = (rated * (4 * codes.len() + 2 * kinds.len() + 10) + 300) as u64;
        Merits { blocks, level: self.level, best: best.reduce_max(), work }
    }

    #[inline(always)]
    fn count_sizes<S: Simd, const STONES: usize>(
        &self,
        simd: S,
        codes: &[Packed],
        rate: &mut dyn FnMut(&[Packed], &[Sizes]),
    ) -> u64 {
        let (needless, zero, mut rated) = (self.needless_colours(codes), u8x64::splat(simd, 0), 0);
        let ((kinds, codes), mut addends) = (by_kind::<STONES>(codes), [Lanes::ZERO; 256]);
        // A byte counts to 255, so the codes go through in batches of that many.
        let mut scored = vec![zero; codes.len().min(255)];
        let mut sizes = vec![[0; LANES]; self.scores.len()];
        for ((block, shared), guesses) in self.blocks.iter().zip(&self.shared).zip(self.guesses.chunks(LANES))
        {
            if shared & needless != 0 {
                continue;
            }
            rated += 1;
            block.fill::<S, STONES>(simd, &kinds, &mut addends);
            sizes.fill([0; LANES]);
            for batch in codes.chunks(255) {
                for (scored, code) in scored.iter_mut().zip(batch) {
                    *scored = score(simd, &addends, code);
                }
                for (replies, sizes) in self.scores.chunks(3).zip(sizes.chunks_mut(3)) {
                    let counts = count_matches(simd, &scored[..batch.len()], replies);
                    for (sizes, counts) in sizes.iter_mut().zip(&counts) {
                        for (size, &count) in sizes.iter_mut().zip(counts.as_array()) {
                            *size += u32::from(count);
                        }
                    }
                }
            }
            rate(guesses, &sizes);
        }
        (rated * self.scores.len() * (codes.len() + 90) / 2) as u64
    }
}

impl Lanes {
    const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

impl Block {
    fn new(guesses: &[Packed]) -> Self {
        let mut block = Self { places: [Lanes::ZERO; Code::MAX_STONES], tallies: [Lanes::ZERO; COLOURS] };
        // Spare lanes repeat the first guesses, so that they never beat them.
        for (lane, guess) in (0..LANES).zip(guesses.iter().cycle()) {
            for (place, colour) in guess.stones().iter().enumerate() {
                block.places[place].0[lane] = colour.index() as u8;
                block.tallies[colour.index()].0[lane] += 1;
            }
        }
        block
    }

    #[inline(always)]
    fn fill<S: Simd, const STONES: usize>(&self, simd: S, kinds: &[Kind], addends: &mut Addends) {
        for (kind, addend) in kinds.iter().zip(addends) {
            let exact = self.places[usize::from(kind.place)].load(simd).simd_eq(kind.colour);
            let hinted =
                self.tallies[usize::from(kind.colour)].load(simd).cast_signed().simd_gt(kind.copy as i8);
            // A true lane is -1.
            addend.0 = ((exact.to_vector() & STONES as i8) - hinted.to_vector()).cast_unsigned().to_array();
        }
    }
}

/// The kinds of stone in `codes`, of which there are at most 210, and each code as indexes of kinds.
fn by_kind<const STONES: usize>(codes: &[Packed]) -> (Vec<Kind>, Vec<[u8; STONES]>) {
    let (mut kinds, mut indexes) = (Vec::with_capacity(64), [[[None; COLOURS]; STONES]; STONES]);
    let indexed = |code: &Packed| {
        let (stones, mut seen) = (code.stones(), [0_u8; COLOURS]);
        std::array::from_fn(|place| {
            let colour = stones[place].index();
            let copy = seen[colour];
            seen[colour] += 1;
            *indexes[place][usize::from(copy)][colour].get_or_insert_with(|| {
                kinds.push(Kind { place: place as u8, colour: colour as u8, copy });
                kinds.len() as u8 - 1
            })
        })
    };
    let codes = codes.iter().map(indexed).collect();
    (kinds, codes)
}

#[inline(always)]
fn score<S: Simd, const STONES: usize>(simd: S, addends: &Addends, code: &[u8; STONES]) -> u8x64<S> {
    let mut score = addends[usize::from(code[0])].load(simd);
    for &kind in &code[1..] {
        score += addends[usize::from(kind)].load(simd);
    }
    score
}

/// How often each of up to three scores comes up: as many as fit the registers at once.
#[inline(always)]
fn count_matches<S: Simd>(simd: S, scored: &[u8x64<S>], replies: &[Score]) -> [u8x64<S>; 3] {
    let mut counts = [u8x64::splat(simd, 0); 3];
    let mut wanted = counts;
    for (wanted, &reply) in wanted.iter_mut().zip(replies) {
        *wanted = u8x64::splat(simd, reply);
    }
    for score in scored {
        for at in 0..3 {
            counts[at] -= score.simd_eq(wanted[at]).to_vector().cast_unsigned();
        }
    }
    counts
}

/// The bit of the last window that stands for the winning reply.
const WINNING_BIT: u8 = 1;

const fn windows_used(stones: usize) -> usize {
    [1, 1, 1, 2, 2, 3, 4][stones]
}

/// The last byte of each window stays empty, for the scores outside it.
fn windows(scores: &[Score], stones: usize) -> [Window; 4] {
    let mut windows = [Window::default(); 4];
    for (window, scores) in windows.iter_mut().zip(scores.chunks(8)) {
        window.first = scores[0];
        for (bit, &score) in scores.iter().enumerate() {
            let wins = score == winning_score(stones);
            window.bits[usize::from(score - window.first)] = if wins { WINNING_BIT } else { 0x80 >> bit };
        }
    }
    windows
}

impl Merits {
    /// The indexes of the guesses with this merit, in order. The last may be past the pool's end.
    pub(super) fn with(&self, merit: u8) -> impl Iterator<Item = usize> {
        let mut found = Vec::new();
        dispatch!(self.level, simd => {
            for (block, lanes) in self.blocks.iter().enumerate() {
                let matches = lanes.load(simd).simd_eq(merit).to_bitmask();
                if matches != 0 {
                    found.push((block, matches));
                }
            }
        });
        found.into_iter().flat_map(|(block, matches)| {
            let rest = std::iter::successors(Some(matches), |&bits| {
                Some(bits & (bits - 1)).filter(|&bits| bits != 0)
            });
            rest.map(move |bits| block * LANES + bits.trailing_zeros() as usize)
        })
    }
}
