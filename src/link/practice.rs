//! A practice position's address: `#/play?rung=3&seed=7`.

use nim_solver::Rung;
use nim_solver::text::whole_number;

use super::query::{Address, Query};
use super::{Link, LinkError};

/// `None` if the link is not about practice.
pub(super) fn read(query: &Query, fresh_seed: u64) -> Result<Option<Link>, LinkError> {
    let rung = query.read("rung", |text| {
        let number = whole_number(text).ok();
        let numbered = (1..).zip(Rung::ALL).find(|&(own, _)| Some(own) == number);
        numbered.map(|(_, &rung)| rung).ok_or(format!("The rungs are 1 to {}.", Rung::ALL.len()))
    })?;
    let seed = query.read("seed", whole_number)?.unwrap_or(fresh_seed);
    Ok(rung.map(|rung| Link::Practice { rung, seed }))
}

/// Without a seed, the link gives a fresh position each time.
pub fn practice_address(rung: Rung, seed: Option<u64>) -> String {
    let mut address = Address::of_view("play");
    address.add("rung", &(1 + Rung::ALL.iter().take_while(|&&lower| lower != rung).count()));
    if let Some(seed) = seed {
        address.add("seed", &seed);
    }
    address.finish()
}
