//! The state machine.

mod common;

use std::collections::BTreeSet;

use common::*;
use nim_lens::game::{Action, ActionError, Game, Phase, Player};
use nim_lens::games::heaps::heap_move;
use nim_lens::platform::messages::ToMessage;
use nim_lens::table::input::Draft;
use nim_solver::{Convention, IllegalMove, Move};
use proptest::prelude::*;

#[test]
fn each_fault_has_its_own_refusal() {
    let opening = shown(&game("heaps=0,2,1"));
    let submit = |draft: Draft| draft.to_move(&opening).unwrap_err();
    let on_pile = |pile| Draft::default().choosing(&opening, pile);
    let typed = |text: &str| submit(with_quantity(on_pile(1).unwrap(), text));
    let mut refusals = vec![submit(Draft::default()), on_pile(0).unwrap_err()];
    refusals.extend(["", "0", "-1", "1.5", "3"].map(typed));
    let messages: BTreeSet<_> = refusals.iter().map(ToMessage::to_message).collect();
    assert_eq!(messages.len(), 7);
    assert_eq!(typed("4294967297"), IllegalMove::TooMany(2).into());
}

#[test]
fn a_split_gives_the_right_part_the_next_unused_id() {
    let split = game("game=kayles&heaps=9,1&moves=1-1-1,0-2-3,2-1-1,2-1-2");
    assert_eq!(heaps(&split), [2, 0, 1, 2]);
    let picture = shown(&split).picture();
    let mut labels: Vec<_> = picture.rows.iter().flat_map(|row| &row.labels).collect();
    labels.sort_by_key(|label| label.pile);
    assert_eq!(labels.iter().map(|label| label.place).collect::<Vec<_>>(), [0, 0, 5, 7]);
}

#[test]
fn a_game_can_end_with_objects_left() {
    assert_eq!(
        take(&game("game=sub:2,3&heaps=4&rule=normal"), 0, 3).phase(),
        Phase::Won(Player::A)
    );
}

#[test]
fn a_game_whose_moves_are_costly_to_find_ends_when_the_worker_says_so() {
    let rule = "game=take:n mod k=0 and k>1 and k<n&rule=normal";
    let undecided = game(&format!("{rule}&heaps=999983,4&moves=1-2"));
    assert_eq!((undecided.has_move(), undecided.phase()), (None, Phase::Turn(Player::B)));
    let ended = after(&undecided, &[Action::NoMoveLeft]);
    assert_eq!(ended.winner(), Some(Player::A));

    // The same move again finds its finished line, and a reload keeps the way back to that line.
    let undone = after(&ended, &[Action::Undo]);
    assert_eq!(take(&undone, 1, 2).lines(), ended.lines());
    assert_eq!(reloaded(&undone).cursor().home, Some(0));

    assert_eq!(undone.apply(Action::NoMoveLeft), Err(ActionError::NoSuchMove));
    let dead = after(&game(&format!("{rule}&heaps=999983")), &[Action::NoMoveLeft]);
    assert_eq!(dead.person_to_move(), Err(ActionError::OpeningHasNoMove));
}

#[test]
fn a_reply_for_another_position_is_refused() {
    let opening = game("heaps=5,5&vs=perfect");
    let dice = take(&opening, 0, 1).computers_dice().unwrap();
    let reply = Action::Reply { play: spelled("1-1"), dice };
    assert_eq!(opening.apply(reply.clone()), Err(ActionError::StaleReply));
    assert_eq!(take(&opening, 0, 2).apply(reply), Err(ActionError::StaleReply));
}

#[test]
fn snapshots_stay_whole_across_many_splits() {
    let moves: Vec<String> = (0..200).map(|pile| format!("{pile}-1-2")).collect();
    let long = game(&format!("game=kayles&heaps=1000&moves={}", moves.join(",")));
    for done in 0..200u32 {
        assert_eq!(
            long.position_after(done as usize).heaps,
            [vec![1; done as usize], vec![1000 - 2 * done]].concat()
        );
    }
    let branch = after(&long, &[Action::Visit(64), play("0-1-1")]);
    assert_eq!((branch.played(), branch.log().count(), long.played()), (65, 65, 200));
}

fn check_log(game: &Game) {
    let mut heaps = game.setup().opening.heaps.clone();
    let mut mover = game.first();
    let rules = &game.setup().options.rules;
    for (index, entry) in game.log().enumerate() {
        let before = game.position_after(index);
        assert_eq!((&before.heaps, Some(entry.actor)), (&heaps, mover));
        let Move { pile, take, left } = heap_move(&before, &entry.play).unwrap();
        let mut parts = vec![left, heaps[pile] - left - take];
        parts.retain(|&part| part > 0);
        heaps[pile] = parts.first().copied().unwrap_or(0);
        heaps.extend(parts.get(1));
        assert_eq!(game.position_after(index + 1).heaps, heaps);
        let (expected, next) = match rules.convention {
            _ if heaps.iter().any(|&size| rules.ruleset.on_one_heap().unwrap().has_move(size)) => {
                (Phase::Turn(entry.actor.other()), Some(entry.actor.other()))
            }
            Convention::Normal => (Phase::Won(entry.actor), None),
            Convention::Misere => (Phase::Won(entry.actor.other()), None),
        };
        assert_eq!(entry.result, expected);
        mover = next;
    }
    assert!(game.is_visiting() || game.position().heaps == heaps);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actions_keep_the_log_true(mut game in any_game(), whims in prop::collection::vec(any_whim(), 0..200)) {
        for whim in whims {
            let Some(next) = whim.applied_to(&game) else { continue };
            check_log(&next);
            if matches!(whim, Whim::Move(_)) {
                prop_assert_eq!(next.played(), game.shown() + 1);
            }
            prop_assert_eq!(next.again(), Game::new((**game.setup()).clone()).unwrap());
            prop_assert!(next.is_assisted() >= game.is_assisted());
            prop_assert!(game.tallied().is_none() || next.tallied() == game.tallied());
            game = next;
        }
    }

    #[test]
    fn the_form_gives_a_legal_move_or_a_refusal(
        game in any_game(),
        pile in 0..5usize,
        quantity in "[0-3]|\\PC{0,3}",
        start in "[0-3]|[0-9]{0,25}",
    ) {
        let shown = shown(&game);
        let draft = Draft::default().choosing(&shown, pile).unwrap_or_default();
        let draft = draft.typing(|fields| (fields.quantity, fields.start) = (quantity, start));
        if let (Ok(play), Ok(_)) = (draft.to_move(&shown), game.person_to_move()) {
            check_log(&game.apply(Action::Play(play)).unwrap());
        }
    }
}
