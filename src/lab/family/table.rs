//! A family's rows: their order, and their file.

use std::fmt::Write;

use nim_solver::HeapRuleset;
use nim_worker::lab::FamilyRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Game,
    Period,
    Preperiod,
    Largest,
    Misere,
}

/// Each column, with its word in links and for messages to select on.
pub const COLUMNS: [(&str, Column); 5] = [
    ("game", Column::Game),
    ("period", Column::Period),
    ("preperiod", Column::Preperiod),
    ("largest", Column::Largest),
    ("misere", Column::Misere),
];

/// Gives the indices of the rows that are computed. Those with nothing in the column come last either way.
pub fn sorted(rows: &[Option<FamilyRow>], column: Column, is_descending: bool) -> Vec<usize> {
    let key = |index: usize, row: FamilyRow| match column {
        Column::Game => Some(index as u32),
        Column::Period => row.period.map(|(length, _)| length),
        Column::Preperiod => row.period.map(|(_, start)| start),
        Column::Largest => Some(row.largest),
        Column::Misere => {
            row.misere.filter(|quotient| quotient.is_solved).map(|quotient| quotient.order)
        }
    };
    let mut keyed: Vec<(usize, Option<u32>)> = rows
        .iter()
        .enumerate()
        .filter_map(|(index, row)| Some((index, key(index, (*row)?))))
        .collect();
    keyed.sort_by_key(|&(_, key)| {
        key.map_or(i64::MAX, |key| if is_descending { -i64::from(key) } else { key.into() })
    });
    keyed.into_iter().map(|(index, _)| index).collect()
}

/// The rows stand in the family's own order, however the table is sorted.
pub fn csv(games: &[HeapRuleset], rows: &[FamilyRow]) -> String {
    let has_misere = rows.iter().any(|row| row.misere.is_some());
    let mut text = format!(
        "game,period,preperiod,largest,last_heap{}\n",
        if has_misere { ",misere_solved,misere_order,misere_reach" } else { "" }
    );
    for (game, FamilyRow { period, largest, last_heap, misere }) in games.iter().zip(rows) {
        let period = period.map_or(",".to_owned(), |(length, start)| format!("{length},{start}"));
        let misere = misere
            .map(|quotient| {
                format!(",{},{},{}", quotient.is_solved, quotient.order, quotient.reach)
            })
            .unwrap_or_default();
        let _ = writeln!(text, "\"{game}\",{period},{largest},{last_heap}{misere}");
    }
    text
}
