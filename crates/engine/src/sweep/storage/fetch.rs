//! Fetches rows: from disk where this rank can read them, and otherwise from the rank that has them.

use std::ptr;
use std::sync::Mutex;

use bytemuck::{cast_slice, cast_slice_mut};

use super::arena::Arena;
use super::fetched::FetchedRows;
use super::level::Level;
use super::slab::Buffer;
use super::stretch::{RowRef, Stretch};
use crate::bitboard::Unit;
use crate::context::Context;
use crate::external::Communicator;
use crate::runtime::{Budget, Limit, Reservation, lock};

/// Fetches rows that have a position and are not in memory.
///
/// All ranks call it together, with the same levels, and each with the rows that it needs.
pub fn fetch(
    levels: &[&Level],
    rows: Vec<RowRef>,
    arena: &Arena,
    context: &Context,
) -> Result<FetchedRows, Limit> {
    let stretches = Stretch::covering(levels, rows);
    let (on_disk, remote): (Vec<Stretch>, Vec<Stretch>) = stretches
        .iter()
        .partition(|stretch| stretch.on_disk(levels).is_some());
    let budget = &context.budget;
    let prepared = read(levels, &on_disk, arena, budget).and_then(|mut fetched| {
        fetched.memory.push(reserve_for(&remote, budget)?);
        Ok(fetched)
    });
    let mut fetched = context.ranks().agree(prepared)?;
    if let Some(communicator) = context.ranks().communicator() {
        receive(levels, &remote, &mut fetched, arena, communicator, context)?;
    }
    Ok(fetched)
}

fn reserve_for(stretches: &[Stretch], budget: &Budget) -> Result<Reservation, Limit> {
    let bytes = |stretch: &Stretch| FetchedRows::bytes_for(stretch.len());
    budget.reserve(stretches.iter().map(bytes).sum())
}

/// Cuts stretches into runs that each fill a slab, and gives each run with its slab.
fn share_slabs<'a>(stretches: &'a [Stretch], arena: &Arena) -> Vec<(&'a [Stretch], Buffer)> {
    let mut filled = 0;
    let shares_slab = |previous: &Stretch, next: &Stretch| {
        filled += previous.len();
        let fits = filled + next.len() <= arena.slab_len();
        if !fits {
            filled = 0;
        }
        fits
    };
    let with_slab = |run| (run, arena.take(Stretch::total_len(run)));
    stretches.chunk_by(shares_slab).map(with_slab).collect()
}

/// Reads stretches from disk, on all threads.
fn read(
    levels: &[&Level],
    stretches: &[Stretch],
    arena: &Arena,
    budget: &Budget,
) -> Result<FetchedRows, Limit> {
    let mut fetched = FetchedRows::default();
    fetched.memory.push(reserve_for(stretches, budget)?);
    let mut runs = share_slabs(stretches, arena);
    let tasks: Vec<_> = runs.iter_mut().map(Mutex::new).collect();
    budget.threads().map(tasks.len(), &|index| {
        budget.check()?;
        let (stretches, buffer) = &mut **lock(&tasks[index]);
        read_into(levels, stretches, buffer)
    })?;
    for (stretches, buffer) in runs {
        fetched.add(stretches, buffer);
    }
    Ok(fetched)
}

/// Reads stretches, and lays them end to end.
fn read_into(levels: &[&Level], stretches: &[Stretch], mut room: &mut [Unit]) -> Result<(), Limit> {
    let place = |stretch: &Stretch| stretch.on_disk(levels).expect("the stretch is on disk");
    let shares_file =
        |previous: &Stretch, next: &Stretch| ptr::eq(place(previous).0, place(next).0);
    // All that lies end to end in a file takes one read.
    let is_adjacent = |previous: &Stretch, next: &Stretch| {
        place(previous).1 + (previous.len() * Unit::BYTES) as u64 == place(next).1
    };
    for in_file in stretches.chunk_by(shares_file) {
        let mut pieces = Vec::new();
        for run in in_file.chunk_by(is_adjacent) {
            let piece = take_front(&mut room, Stretch::total_len(run));
            pieces.push((place(&run[0]).1, piece));
        }
        place(&in_file[0]).0.reader.read(&mut pieces)?;
    }
    Ok(())
}

/// Gets stretches from the other ranks, and sends those ranks what they ask for.
///
/// The ranks stand in a ring. In round `n`, each asks the one that is `n` places after it, and
/// serves the one that is `n` places before it. So no rank is ever asked by two at once.
fn receive(
    levels: &[&Level],
    stretches: &[Stretch],
    fetched: &mut FetchedRows,
    arena: &Arena,
    communicator: &dyn Communicator,
    context: &Context,
) -> Result<(), Limit> {
    let size = communicator.size();
    for round in 1..size {
        let supplier = (communicator.rank() + round) % size;
        let customer = (communicator.rank() + size - round) % size;
        let mut wanted = stretches.to_vec();
        wanted.retain(|stretch| stretch.belongs_to(supplier, levels));
        let asked_for = exchange_requests(&wanted, supplier, customer, communicator);

        let mut spilled = asked_for.clone();
        spilled.retain(|stretch| stretch.in_memory(levels).is_none());
        let from_disk = context
            .ranks()
            .agree(read(levels, &spilled, arena, &context.budget))?;
        let mut sent: Vec<&[u8]> = Vec::new();
        for &stretch in &asked_for {
            let units = stretch
                .in_memory(levels)
                .unwrap_or_else(|| from_disk.get(stretch));
            sent.push(cast_slice(units));
        }

        let mut runs = share_slabs(&wanted, arena);
        let mut received = Vec::new();
        for (stretches, buffer) in &mut runs {
            let mut room = &mut buffer[..];
            for stretch in *stretches {
                received.push(take_front(&mut room, stretch.len()));
            }
        }
        communicator.send_receive(customer, &sent, supplier, &mut received);
        for (stretches, buffer) in runs {
            fetched.add(stretches, buffer);
        }
    }
    fetched
        .placements
        .sort_unstable_by_key(|placement| placement.stretch);
    Ok(())
}

/// Tells `supplier` what this rank wants, and gives what `customer` wants of this rank.
fn exchange_requests(
    wanted: &[Stretch],
    supplier: usize,
    customer: usize,
    communicator: &dyn Communicator,
) -> Vec<Stretch> {
    let own_count = (wanted.len() as u64).to_le_bytes();
    let mut count = [0; 8];
    communicator.send_receive(supplier, &[&own_count], customer, &mut [&mut count]);
    let mut asked_for = vec![Stretch::default(); u64::from_le_bytes(count) as usize];
    communicator.send_receive(
        supplier,
        &[cast_slice(wanted)],
        customer,
        &mut [cast_slice_mut(&mut asked_for)],
    );
    asked_for
}

/// Takes so many units off the front of a buffer, as bytes.
fn take_front<'a>(buffer: &mut &'a mut [Unit], len: usize) -> &'a mut [u8] {
    let front = buffer.split_off_mut(..len);
    cast_slice_mut(front.expect("the buffer was made for these stretches"))
}
