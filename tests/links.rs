//! Links.

mod common;

use common::*;
use nim_lens::game::Game;
use nim_lens::link::{Link, parse, play_address};
use proptest::prelude::*;

#[test]
fn what_a_link_leaves_out() {
    assert_eq!(parse("#/play", 0), Ok(Link::Play { game: Game::default(), lens: None }));
    assert_eq!(
        play_address(&Game::default(), true),
        "#/play?game=nim&heaps=1,2,3&rule=misere&vs=human&lens=on"
    );
    for bare in ["", "#", "#/"] {
        assert_eq!(parse(bare, 0), Ok(Link::Bare));
    }
}

#[test]
fn a_refusal_names_the_bad_part() {
    let table = [
        ("#/nowhere", "“nowhere”"),
        ("#/play?heaps=0,0", "“heaps”"),
        ("#/play?heaps=1&heaps=2", "twice"),
        ("#/play?game=sub:5,7", "Left out, it means 1, 2, 3"),
        ("#/play?vs=me", "use human"),
        ("#/play?first=me", "“first”"),
        ("#/play?lens=maybe", "“lens”"),
        ("#/play?seed=-1", "“seed”"),
        ("#/play?id=4294967296", "“id”"),
        ("#/play?moves=0-1,0-1", "Move 2, “0-1”: That pile is empty"),
        ("#/play?moves=7-1", "no such pile"),
        ("#/play?heaps=1&moves=0-1,0-1", "game is over"),
        ("#/play?game=kayles&moves=2-1", "pile-quantity-start"),
        ("#/play?moves=0-1&at=2", "“at”"),
    ];
    for (address, cause) in table {
        let message = parse(address, 0).unwrap_err().to_string();
        assert!(message.contains(cause), "{address}: {message}");
    }
}

#[test]
fn the_longest_game_fits_in_a_link() {
    let mut moves: Vec<String> =
        (0..5000).map(|n| format!("0-32-{}", 999_999_000 - 33 * n)).collect();
    moves.extend(
        (0..5000)
            .map(|n| format!("{}-32-{}", 5099 + n, 1000))
            .map(|m| m.replacen("5099-", "99-", 1)),
    );
    let heaps = ["1000000000"; 100].join(",");
    let long =
        game(&format!("game=octal:0.{}&heaps={heaps}&moves={}", "7".repeat(32), moves.join(",")));
    assert_eq!(open(&play_address(&long, true)).played(), 10_000);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_game_survives_its_link(mut game in any_game(), actions in prop::collection::vec(any_action(), 0..100)) {
        for action in actions {
            game = game.apply(by_the_mover(&game, action)).unwrap_or(game);
        }
        let again = open(&play_address(&game, true));
        prop_assert_eq!(again.setup(), game.setup());
        prop_assert!(again.log().eq(game.log()));
        prop_assert_eq!((again.piles(), again.phase()), (game.piles(), game.phase()));
        prop_assert_eq!((again.is_assisted(), again.id()), (game.is_assisted(), game.id()));
        prop_assert_eq!(again.is_tallied(), game.is_tallied() || game.winner().is_some());
    }

    #[test]
    fn a_claim_survives_its_link(claim in "[ +%&=#0-9a-f]{0,12}|\\PC{0,20}") {
        let Ok(Link::Numbers(mut inquiry)) = parse("#/numbers?spaces=2x3&game=kayles", 0) else { panic!() };
        inquiry.claim = Some(claim);
        prop_assert_eq!(parse(&inquiry.address(), 0), Ok(Link::Numbers(inquiry)));
    }

    #[test]
    fn any_link_opens_or_gets_a_short_refusal(
        address in "#/(play|lab|numbers|\\PC{0,5})\\?((game|heaps|moves|at|seed|vs|rung|spaces|claim)=([-0-9,x%]{0,22}|\\PC{0,40})&){0,3}"
    ) {
        match parse(&address, 0) {
            Ok(Link::Play { game, .. }) => prop_assert!(open(&play_address(&game, true)).log().eq(game.log())),
            Ok(_) => {}
            Err(error) => prop_assert!(error.to_string().chars().count() < 300),
        }
    }
}
