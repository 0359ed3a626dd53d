//! Turns pointing, pressing and focusing on the board into previews and actions.

use leptos::prelude::*;
use nim_solver::Move;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

use super::model::Stop;
use super::{focus, lane};
use crate::game::{Action, Gesture, Spot};
use crate::ui::browser;
use crate::ui::play::move_form;
use crate::ui::play::table::{Aim, Table};

#[derive(Clone, Copy, Default)]
struct Hand {
    /// Whether the press in progress is a finger's, which has no hover to preview with.
    touching: bool,
    /// Whether the last click made a move, so that the rest of a double click is ignored.
    just_moved: bool,
}

#[derive(Clone, Copy)]
pub struct Input {
    table: Table,
    hand: StoredValue<Hand>,
    has_focus: StoredValue<bool>,
    pub last_focused: RwSignal<Stop>,
}

fn spot_under(event: &Event) -> Option<Spot> {
    lane::spot_of(&browser::target(event, "[data-spot]")?)
}

fn pile_under(event: &Event) -> Option<usize> {
    browser::target(event, "[data-pile]:enabled")?.get_attribute("data-pile")?.parse().ok()
}

/// A clicked token is about to go, and removing an element that has the focus is slow.
pub fn keep_focus(event: &MouseEvent) {
    if spot_under(event).is_some() {
        event.prevent_default();
    }
}

impl Input {
    pub fn new(table: Table) -> Self {
        let has_focus = StoredValue::new(false);
        focus::keep_on_board(table, has_focus);
        Self {
            table,
            hand: StoredValue::default(),
            has_focus,
            last_focused: RwSignal::new(Stop::Pile(0)),
        }
    }

    pub fn pointer_down(self, event: &PointerEvent) {
        self.hand.write_value().touching = event.pointer_type() == "touch";
    }

    pub fn pointer_over(self, event: &PointerEvent) {
        if event.pointer_type() != "touch" {
            self.point_at(spot_under(event));
        }
    }

    pub fn focus_in(self, event: &Event) {
        self.has_focus.set_value(true);
        if let Some(stop) = pile_under(event).map(Stop::Pile).or(spot_under(event).map(Stop::Spot))
        {
            self.last_focused.set(stop);
        }
        if browser::target(event, ":focus-visible").is_some() {
            self.point_at(spot_under(event));
        }
    }

    pub fn focus_out(self, event: &FocusEvent) {
        if event.related_target().is_some() {
            self.has_focus.try_set_value(false);
        }
        // This also fires while the board is being taken down.
        if self.hand.try_get_value().is_some_and(|hand| !hand.touching) {
            self.point_at(None);
        }
    }

    pub fn key_down(self, event: &KeyboardEvent) {
        self.hand.set_value(Hand::default());
        if event.key() == "Escape" {
            self.table.aim.set(Aim::default());
        } else {
            focus::follow_key(event);
        }
    }

    pub fn click(self, event: &MouseEvent) {
        let Hand { touching, just_moved } = self.hand.get_value();
        if just_moved && event.detail() > 1 && !touching {
            return;
        }
        let mut moved = false;
        if let Some(pile) = pile_under(event) {
            move_form::choose_pile(self.table, pile);
        } else if let Some(spot) = spot_under(event) {
            moved = self.press(spot, touching);
        } else {
            self.table.aim.set(Aim::default());
        }
        self.hand.write_value().just_moved = moved;
    }

    /// Whether a move was made.
    fn press(self, spot: Spot, touching: bool) -> bool {
        let table = self.table;
        let anchor = table.aim.get_untracked().anchor;
        let is_span = Gesture::of(&table.ruleset()) == Gesture::Span;
        let first_tap = touching && !is_span && anchor != Some(spot);
        match (self.aimed(spot), self.legal(spot)) {
            (Some(_), Some(play)) if first_tap => {
                table.aim.set(Aim { play: Some(play), anchor: Some(spot) });
            }
            (Some(play), _) => {
                table.aim.set(Aim::default());
                if browser::find(".board :focus").is_some() {
                    browser::focus(&format!("[data-pile='{}']", spot.pile));
                }
                return table.send(Action::Play(play));
            }
            (None, _) if table.send(Action::Select(spot.pile)) => {
                table.aim.set(Aim { play: None, anchor: Some(spot) });
                table.announcer.say("Now pick the last token to take.".into());
            }
            (None, _) => {}
        }
        false
    }

    fn point_at(self, spot: Option<Spot>) {
        let Some(aim) = self.table.aim.try_get_untracked() else { return };
        let play = spot.and_then(|spot| self.legal(spot));
        if play != aim.play {
            self.table.aim.set(Aim { play, ..aim });
        }
    }

    fn aimed(self, spot: Spot) -> Option<Move> {
        let game = self.table.game.read_untracked();
        Gesture::of(game.ruleset()).aim(
            game.piles().count(spot.pile),
            spot,
            self.table.aim.get_untracked().anchor,
        )
    }

    fn legal(self, spot: Spot) -> Option<Move> {
        let game = self.table.game.read_untracked();
        game.person_to_move().ok()?;
        self.aimed(spot)
            .filter(|&play| game.ruleset().check(game.piles().count(spot.pile), play).is_ok())
    }
}
