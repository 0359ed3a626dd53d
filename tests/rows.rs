//! The lines of the table.

mod common;

use common::*;
use nim_lens::table::board::RowPage;

#[test]
fn a_row_that_splits_stays_on_its_line_at_its_size() {
    let split = game("game=kayles&heaps=9,100&moves=0-1-7,0-1-3");
    let rows = RowPage::of(&on_board(&split).picture, None, 0).rows;
    assert_eq!(rows.iter().map(|row| row.pieces.len()).collect::<Vec<_>>(), [9, 0]);
    let places: Vec<_> = rows[0].labels.iter().map(|label| (label.pile, label.place)).collect();
    assert_eq!(places, [(0, 0), (3, 3), (2, 7)]);
    assert_eq!(on_board(&split).scale, on_board(&split.again()).scale);
}

#[test]
fn thousands_of_rows_are_laid_out_a_page_at_a_time() {
    let cuts: Vec<String> =
        (0..9990).map(|cut| format!("0-1-{}", 999_999_940 - 61 * cut)).collect();
    let long = on_board(&game(&format!("game=kayles&heaps=1000000000&moves={}", cuts.join(","))));
    for (chosen, pile, ids) in
        [(None, 0, 0..100), (None, 9990, 9900..9991), (Some(200), 9990, 200..300)]
    {
        let page = RowPage::of(&long.picture, chosen, pile);
        assert_eq!(page.page.total, 9991);
        assert!(page.rows.iter().map(|row| row.id).eq(ids));
    }
}
