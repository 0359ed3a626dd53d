//! An opening of the player's own.

use leptos::prelude::*;

use super::table::Table;
use crate::game::{Action, Setup};
use crate::ui::browser;
use crate::ui::kit::{Control, form, group, help, submit_button};

pub fn view(table: Table) -> AnyView {
    let typed = RwSignal::new(String::new());
    let start = move || match typed.get().parse() {
        Ok(opening) => {
            let setup = Setup { terms: table.terms(), opening, seed: browser::fresh_seed() };
            if table.send_from("opening", Action::Start(setup)) {
                table.opening_is_typed.set(true);
                browser::focus(".status");
            }
        }
        Err(error) => table.feedback.refuse("opening", error.to_string()),
    };
    let fields = vec![
        Control::of_signal("Your own opening", typed).field("opening", "text", "3 4 5"),
        submit_button("Set up", ""),
    ];
    let parts = vec![
        group("fields", fields),
        help("opening", || "Up to 100 heap sizes, with spaces or commas between them.".into()),
        table.feedback.place("opening"),
    ];
    form("opening-form", parts, start)
}
