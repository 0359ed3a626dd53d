//! Computes a game's Grundy values: `cargo run --example grundy -- octal:0.56 653570 [--print]`.
//! The time and the period go to standard error. With `--print`, the values go to standard output.

use std::io::{BufWriter, Write, stdout};
use std::time::Instant;

use nim_solver::Sequence;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, last, flags @ ..] = &arguments[..] else {
        return Err("usage: grundy GAME LAST_HEAP [--print]".into());
    };
    let (mut sequence, last): (_, u32) = (Sequence::new(game.parse()?), last.parse()?);
    let started = Instant::now();
    sequence.extend_to(last);
    eprintln!("seconds: {}", started.elapsed().as_secs_f64());
    match sequence.period() {
        Some(period) => eprintln!("period: {} from {}", period.length, period.start),
        None => eprintln!("no period proved up to {}", sequence.range()),
    }
    if flags.iter().any(|flag| flag == "--print") {
        let mut out = BufWriter::new(stdout().lock());
        for value in (0..=last).map_while(|size| sequence.get(size)) {
            writeln!(out, "{value}")?;
        }
        out.flush()?;
    }
    Ok(())
}
