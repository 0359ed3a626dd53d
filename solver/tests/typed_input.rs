//! What people type and paste.

mod common;

use nim_solver::text::{TextError, whole_number};
use nim_solver::{Convention, HeapRuleset, Level, OctalCode, Opening, Ruleset, SubtractionSet};
use proptest::prelude::*;

fn refusal<T: std::str::FromStr<Err = TextError> + std::fmt::Debug>(text: &str) -> String {
    text.parse::<T>().expect_err(text).to_string()
}

#[test]
fn whole_numbers() {
    for text in ["2", " 2 ", "02", "２", "\u{a0}2\n", "\u{200e}2", "٢"] {
        assert_eq!(whole_number(text), Ok(2), "{text}");
    }
    let thirty = "9".repeat(30);
    let refused = [
        (" ", "Type a number"),
        ("-1", "negative"),
        ("−1", "negative"),
        ("1.5", "fraction"),
        ("1,5", "fraction"),
        ("1/2", "fraction"),
        ("1,000", "thousands"),
        ("1 000 000", "thousands"),
        ("1e0", "plain digits"),
        ("two", "plain digits"),
        ("1 2", "plain digits"),
        (&thirty, "too large"),
    ];
    for (text, cause) in refused {
        assert!(whole_number(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn heaps() {
    let accepted = [
        "3 4 5",
        "3,4,5",
        "3, 4, 5,",
        "3;4;5",
        "3+4+5",
        "[3, 4, 5]",
        "{3,4,5}",
        r#""3","4","5""#,
        "(3 4 5)",
        "3\t4\t5",
        "3\r\n4\r\n5\r\n",
        "3\u{a0}4\u{a0}5",
        "\u{feff}３，４、５",
    ];
    for text in accepted {
        assert_eq!(text.parse::<Opening>().unwrap().heaps(), [3, 4, 5], "{text}");
    }
    assert_eq!("0 3 0".parse::<Opening>().unwrap().heaps(), [0, 3, 0]);
    assert_eq!("1000000000 ".repeat(100).parse::<Opening>().unwrap().heaps().len(), 100);
    let many = "1 ".repeat(101);
    let refused = [
        ("", "at least one"),
        ("[]", "at least one"),
        ("-3", "negative"),
        ("2.5", "fraction"),
        ("1,000", "leading zeros"),
        ("1 000", "leading zeros"),
        ("4294967296", "1,000,000,000"),
        ("1000000001", "1,000,000,000"),
        ("[3, 4", "plain digits"),
        (&many, "limit is 100"),
    ];
    for (text, cause) in refused {
        assert!(refusal::<Opening>(text).contains(cause), "{text}");
    }
}

#[test]
fn subtraction_sets() {
    for text in ["1 2 3", "{3, 1, 2}", "1;2;2;3", "1-3", "1..3", "1–3", "1 - 3", "1...3", "2-3, 1"]
    {
        assert_eq!(text.parse::<SubtractionSet>().unwrap().members(), [1, 2, 3], "{text}");
    }
    assert_eq!("999001-1000000".parse::<SubtractionSet>().unwrap().members().len(), 1000);
    let refused = [
        ("", "empty"),
        ("{}", "empty"),
        ("0,1", "cannot hold 0"),
        ("0-2", "cannot hold 0"),
        ("1-1001", "limit is 1,000."),
        ("1000001", "limit is 1,000,000"),
        ("3-1", "backwards"),
        ("1 -3", "negative"),
    ];
    for (text, cause) in refused {
        assert!(refusal::<SubtractionSet>(text).contains(cause), "{text}");
    }
}

#[test]
fn octal_codes() {
    for text in ["0.137", ".137", "·137", "0,137", "0.1370", " 0·137 ", "０．１３７"] {
        assert_eq!(text.parse::<OctalCode>().unwrap().digits(), [1, 3, 7], "{text}");
    }
    let long = format!("0.{}", "7".repeat(33));
    let refused = [
        ("0.18", "digit 8"),
        ("0.9", "digit 9"),
        ("0.000", "all zeros"),
        ("5.07", "before the point"),
        ("0.137...", "Nothing repeats"),
        ("0.(0)", "all zeros"),
        ("137", "not an octal code"),
        ("0.1.3", "not an octal code"),
        (&long, "limit is 32"),
    ];
    for (text, cause) in refused {
        assert!(refusal::<OctalCode>(text).contains(cause), "{text}");
    }
}

#[test]
fn one_game_has_one_spelling() {
    let spellings = [
        ("nim", &["octal:0.(3)", "octal:0.[3]", "octal:0.333...", "octal:0.3(33)"][..]),
        ("octal:0.0(7)", &["octal:0.0777…", "octal:.07(7)"]),
        ("kayles", &["octal:0.77(0)"]),
        ("grundy", &["split: K == 0 && a ≠ b"]),
        ("lasker", &["octal:4.(3)", "split:k=0; take:k ≥ 1"]),
        ("squares", &["TAKE: square( k )"]),
        ("take:n%k=0 and not k=n", &["take:n mod k = 0 and !k=n"]),
    ];
    for (usual, others) in spellings {
        for text in others {
            assert_eq!(text.parse::<Ruleset>().unwrap().to_string(), usual);
        }
    }
}

#[test]
fn a_fault_in_a_formula_is_pointed_at() {
    let refused = [
        ("take:sqare(k)", 5..10, "not part of the language"),
        ("take:k<a", 7..8, "n for the heap"),
        ("take:k=1;split:total=2", 15..20, "a and b for the parts"),
        ("take:k*k*k*k*k=n", 12..13, "overflow"),
        ("take:k+1", 5..8, "true or false is needed"),
        ("take:power(k)", 12..13, "second number"),
        ("take:k=1;take:k=2", 9..17, "stands twice"),
    ];
    for (text, at, cause) in refused {
        let Err(TextError::Formula { place, cause: found }) = text.parse::<Ruleset>() else {
            panic!("{text}");
        };
        assert_eq!((place, found.to_string().contains(cause)), (at, true), "{text}: {found}");
    }
}

#[test]
fn words() {
    assert_eq!("KAYLES".parse(), Ok(Ruleset::kayles()));
    assert_eq!("Octal:.770".parse(), Ok(Ruleset::kayles()));
    assert_eq!("SUB:3,2,1".parse(), Ok(HeapRuleset::one_two_three()));
    for text in ["misere", "Misère", "MISÈRE"] {
        assert_eq!(text.parse(), Ok(Convention::Misere));
    }
    assert_eq!("PeRfEcT".parse(), Ok(Level::Perfect));
    assert!(refusal::<Ruleset>("chess").contains("“chess” is not a game"));
    assert!(refusal::<Convention>("odd").contains("“odd” is not a rule"));
    assert!(refusal::<Level>("god").contains("“god” is not a level"));
}

fn round_trips<T>(text: &str) -> bool
where
    T: std::str::FromStr<Err = TextError> + ToString + PartialEq,
{
    match text.parse::<T>() {
        Ok(value) => value.to_string().parse::<T>().is_ok_and(|again| again == value),
        Err(error) => error.to_string().chars().count() < 200,
    }
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn any_text_round_trips_or_gets_a_short_refusal(
        text in "\\PC{0,60}|(sub:|octal:)?[-0-9.,; ·２\\[\\]]{0,12}"
    ) {
        prop_assert!(round_trips::<Opening>(&text));
        prop_assert!(round_trips::<SubtractionSet>(&text));
        prop_assert!(round_trips::<OctalCode>(&text));
        prop_assert!(round_trips::<Ruleset>(&text));
        prop_assert!(round_trips::<Convention>(&text));
        prop_assert!(round_trips::<Level>(&text));
        if let Ok(number) = whole_number(&text) {
            prop_assert_eq!(whole_number(&number.to_string()), Ok(number));
        }
    }

    #[test]
    fn heaps_survive_any_separator(
        heaps in prop::collection::vec(0..=1_000_000_000u32, 1..100),
        separator in "[,;+]?[ \t\n\u{a0}]{1,2}|[,;+]",
    ) {
        let text = heaps.iter().map(u32::to_string).collect::<Vec<_>>().join(&separator);
        let opening: Opening = text.parse().unwrap();
        prop_assert_eq!(opening.heaps(), heaps);
    }
}

#[test]
fn decimal_digits_of_any_script_are_read() {
    for text in ["३ ४ ५", "৩ ৪ ৫", "๓ ๔ ๕", "٣ ۴ ５", "𝟑 𝟜 𝟻"] {
        assert_eq!(text.parse::<Opening>().unwrap().heaps(), [3, 4, 5], "{text}");
    }
    assert_eq!("take:k<=९०".parse::<Ruleset>().unwrap().to_string(), "take:k<=90");
    for not_decimal in ["²", "½", "Ⅳ", "\u{970}"] {
        assert!(not_decimal.parse::<Opening>().is_err(), "{not_decimal}");
    }
}

#[test]
fn a_number_before_a_letter_or_a_bracket_multiplies_it() {
    let tidied = |text: &str| text.parse::<Ruleset>().map(|ruleset| ruleset.to_string());
    assert_eq!(tidied("take:2k <= n").unwrap(), "take:2*k<=n");
    assert_eq!(
        tidied("split:a=3(b+1)and k=2or 2k/3=n").unwrap(),
        "split:a=3*(b+1) and k=2 or 2*k/3=n"
    );
    for (text, place) in [("take:n/2k=1", 7..9), ("take:n mod -2k=0", 12..14)] {
        let cause = nim_solver::SyntaxError::AmbiguousDivisor;
        assert_eq!(tidied(text), Err(nim_solver::text::TextError::Formula { place, cause }));
    }
}

#[test]
fn the_short_text_writes_long_runs_as_ranges_and_parses_back() {
    for text in ["sub:1-1000", "sub:1,2,3,4", "sub:1-5,7,8,10-14,1000000", "kayles", "take:k<9"] {
        assert_eq!(text.parse::<Ruleset>().unwrap().short_text(), text);
    }
    assert_eq!("sub:1-5".parse::<Ruleset>().unwrap().to_string(), "sub:1,2,3,4,5");
}
