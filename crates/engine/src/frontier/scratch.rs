//! A scratch file as a list of entries.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex};

use bytemuck::{cast_slice, cast_slice_mut};

use super::entry::{Entry, Value};
use super::options::TRANSFER_BYTES;
use crate::bitboard::Key;
use crate::external::{ScratchFile, Spill};
use crate::runtime::{Limit, lock};

/// Any thread can add to it, and read from it. Places in it are counted in entries.
pub struct EntryFile<const N: usize, V> {
    file: Arc<dyn ScratchFile>,
    len: Mutex<u64>,
    values: PhantomData<V>,
}

impl<const N: usize, V: Value> EntryFile<N, V> {
    const ENTRY_WORDS: usize = N + V::WORDS;
    const ENTRY_BYTES: usize = Self::ENTRY_WORDS * size_of::<u64>();
    const TRANSFER_LEN: usize = TRANSFER_BYTES.div_ceil(Self::ENTRY_BYTES);

    pub fn create(spill: &dyn Spill) -> Result<Self, Limit> {
        Ok(Self {
            file: spill.create()?,
            len: Mutex::new(0),
            values: PhantomData,
        })
    }

    /// Writes entries side by side at the end, and gives the place of the first.
    #[inline(never)]
    pub fn append(&self, entries: &[Entry<N, V>]) -> Result<u64, Limit> {
        let mut len = lock(&self.len);
        let start = *len;
        let mut words = Vec::new();
        for entries in entries.chunks(Self::TRANSFER_LEN) {
            words.clear();
            words.reserve_exact(entries.len() * Self::ENTRY_WORDS);
            for entry in entries {
                words.extend_from_slice(&entry.key.0);
                entry.value.write_words(&mut words);
            }
            self.file.append(&[cast_slice(&words)])?;
            *len += entries.len() as u64;
        }
        Ok(start)
    }

    /// Reads `len` entries from a place on, in place of those that `entries` holds.
    #[inline(never)]
    pub fn read(
        &self,
        place: u64,
        len: usize,
        entries: &mut Vec<Entry<N, V>>,
    ) -> Result<(), Limit> {
        entries.clear();
        entries.reserve_exact(len);
        let mut words = vec![0u64; len.min(Self::TRANSFER_LEN) * Self::ENTRY_WORDS];
        while entries.len() < len {
            let offset = (place + entries.len() as u64) * Self::ENTRY_BYTES as u64;
            words.truncate((len - entries.len()) * Self::ENTRY_WORDS);
            self.file
                .read(&mut [(offset, cast_slice_mut(&mut words))])?;
            for words in words.chunks_exact(Self::ENTRY_WORDS) {
                let (key, value) = words.split_at(N);
                entries.push(Entry {
                    key: Key::from_words(key),
                    value: V::from_words(value).ok_or(Limit::Disk)?,
                });
            }
        }
        Ok(())
    }
}
