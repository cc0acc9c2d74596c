//! Asks for the sources of a row shortly before they are needed.
//!
//! The sources are short, and lie all over the memory, so the processor cannot guess them. Without
//! this, the kernel would spend most of its time waiting for one after another. The processor
//! takes only a few requests at once, so they are spread evenly over the work.

use bytemuck::{bytes_of, cast_slice};

use super::agenda::Pull;
use crate::options::sweep::{LONG_BLOCK_UNITS, MAX_PREFETCH_BYTES, PREFETCH_LEAD};
use crate::simd::Simd;
use crate::sweep::storage::{Format, PackedRow};

const LINE_BYTES: usize = 64;
const PULLS_AHEAD: usize = 2;

/// Keeps ahead of one pull, and on into the next.
#[derive(Clone, Copy)]
pub struct Prefetcher<'a> {
    block_len: usize,
    current: &'a Pull<'a>,
    next: &'a Pull<'a>,
    /// What a later pull needs from its start: its whole source if blocks are short, and otherwise
    /// what it takes to find its blocks. Each arrival asks for one line of it.
    needed_later: &'a [u8],
}

impl<'a> Prefetcher<'a> {
    /// `pulls` are the current one and those that follow it.
    #[inline(always)]
    pub fn new(block_len: usize, pulls: &'a [Pull]) -> Self {
        let ahead = |count: usize| &pulls[count.min(pulls.len() - 1)];
        let (current, next, later) = (ahead(0), ahead(1), ahead(PULLS_AHEAD));
        let units = later.source.units;
        let needed_later = match (later.source.format, later.arrivals) {
            (Format::Packed, _) if block_len < LONG_BLOCK_UNITS => cast_slice(units),
            (Format::Packed, _) => PackedRow::new(units).bytes_of_entries(),
            (Format::Plain, [first, .., last]) if block_len < LONG_BLOCK_UNITS => {
                let (start, end) = (usize::from(first.from), usize::from(last.from) + 1);
                cast_slice(&units[start * block_len..end * block_len])
            }
            (Format::Plain, _) => &[],
        };
        Self {
            block_len,
            current,
            next,
            needed_later,
        }
    }

    /// Is called before each arrival of the current pull, with its index.
    #[inline(always)]
    pub fn advance(self, simd: impl Simd, arrival: usize) {
        if let Some(byte) = self.needed_later.get(arrival * LINE_BYTES) {
            simd.prefetch(byte);
        }
        if self.block_len >= LONG_BLOCK_UNITS {
            let ahead = arrival + PREFETCH_LEAD;
            let (pull, ahead) = match ahead.checked_sub(self.current.arrivals.len()) {
                None => (self.current, ahead),
                Some(beyond) => (self.next, beyond),
            };
            if let Some(arrival) = pull.arrivals.get(ahead) {
                self.request_block(simd, pull, arrival.from.into());
            }
        }
    }

    /// Is called after the last arrival.
    #[inline(always)]
    pub fn finish(self, simd: impl Simd) {
        let requested = self.current.arrivals.len() * LINE_BYTES;
        request(simd, self.needed_later.get(requested..).unwrap_or_default());
    }

    #[inline(always)]
    fn request_block(&self, simd: impl Simd, pull: &Pull, place: usize) {
        let len = self.block_len;
        let units = pull.source.units;
        if pull.source.format == Format::Packed {
            let bytes = PackedRow::new(units).bytes_of_block(place, len);
            return request(simd, &bytes[..bytes.len().min(MAX_PREFETCH_BYTES)]);
        }
        let block = &units[place * len..][..len];
        for &at in pull
            .step
            .source_lines
            .iter()
            .take(MAX_PREFETCH_BYTES / LINE_BYTES)
        {
            simd.prefetch(&bytes_of(&block[usize::from(at) & (len - 1)])[0]);
        }
    }
}

#[inline(always)]
fn request(simd: impl Simd, bytes: &[u8]) {
    let mut at = 0;
    while at < bytes.len() {
        simd.prefetch(&bytes[at]);
        at += LINE_BYTES;
    }
    // The bytes need not begin with a line, and may then end in one more.
    if let Some(last) = bytes.last() {
        simd.prefetch(last);
    }
}
