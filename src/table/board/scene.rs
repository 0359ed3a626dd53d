//! The rows and their marks as one value, so that no row is drawn with another position's marks.

use std::sync::Arc;

use leptos::prelude::*;

use super::focus::BoardFocus;
use super::marks::Marks;
use super::position::BoardPosition;
use super::rows::RowPage;
use super::tab_stops::TabStop;
use crate::platform::reactive::SharedMemo;

#[derive(PartialEq)]
pub struct Scene {
    pub position: Arc<BoardPosition>,
    pub rows: RowPage,
    pub marks: Marks,
}

impl Scene {
    /// `chosen_page` gives the first row of the page that the reader turned to, if there is one.
    pub fn watch(
        position: Signal<Arc<BoardPosition>>,
        marks: Memo<Marks>,
        focus: BoardFocus,
        chosen_page: impl Fn() -> Option<usize> + Send + Sync + 'static,
    ) -> SharedMemo<Arc<Self>> {
        // Finding it asks about every piece of a pile, so a preview must not cause that again.
        let tab_stop = Memo::new(move |_| focus.tab_stop());
        let now = Memo::new(move |_| {
            let (position, marks) =
                (position.get(), Marks { tab_stop: tab_stop.get(), ..marks.get() });
            let pile_to_show = (marks.tab_stop.filter(|_| focus.is_held()).map(TabStop::pile))
                .or(marks.scroll_to.map(|(_, pile)| pile))
                .or(position.last_pile);
            Arc::new(Self {
                rows: RowPage::of(&position.picture, chosen_page(), pile_to_show.unwrap_or(0)),
                position,
                marks,
            })
        });
        // A change alerts each memo below it once for every path that leads there, and many paths
        // lead from a move to the marks. An async step in between alerts the pieces only once.
        let later: AsyncDerived<Arc<Self>> =
            AsyncDerived::new(move || std::future::ready(now.get()));
        SharedMemo::new(move |_| later.get().unwrap_or_else(|| now.get_untracked()))
    }
}
