//! Numbers and lists, as people type and paste them.

use nim_lens::games::input::{parse_game, parse_opening};
use nim_lens::games::openings::read_typed_opening;
use nim_lens::platform::input::parse_number;
use nim_lens::platform::messages::ToMessage;
use nim_solver::{Convention, Rules};

fn heaps(text: &str) -> Vec<Vec<u32>> {
    let all = parse_opening(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}"));
    all.usable.iter().map(|opening| opening.heaps().to_vec()).collect()
}

#[test]
fn one_number_may_have_its_thousands_apart() {
    assert_eq!(parse_number("999,999,956"), Ok(999_999_956));
    for text in
        ["1 500", "1\u{2009}500", "1\u{a0}500", "1\u{202f}500", " 1,500 ", "\u{2066}１，５００"]
    {
        assert_eq!(parse_number(text), Ok(1500), "{text:?}");
    }
    for text in ["1,5", "1.500", "0,500", "1,50", "1500,000", "1,500 000", "-1,500"] {
        assert!(parse_number(text).is_err(), "{text:?}");
    }
}

#[test]
fn a_comma_before_three_digits_has_two_readings() {
    assert_eq!(heaps("1,500"), [vec![1, 500], vec![1500]]);
    assert_eq!(heaps("123,456,789"), [vec![123, 456, 789], vec![123_456_789]]);
    assert_eq!(heaps("1,500 7"), [vec![1, 500, 7], vec![1500, 7]]);
    assert_eq!(heaps("1,500, 2,500"), [vec![1, 500, 2, 500], vec![1500, 2500]]);
    assert_eq!(heaps("1-4"), [vec![1, 4], vec![1, 2, 3, 4]]);
}

#[test]
fn ranges_spaced_thousands_and_a_count_have_two_readings() {
    assert_eq!(heaps("1-3, 7-9"), [vec![1, 3, 7, 9], vec![1, 2, 3, 7, 8, 9]]);
    assert_eq!(heaps("1 500, 2 500"), [vec![1, 500, 2, 500], vec![1500, 2500]]);
    assert_eq!(heaps("3\r\n4 5 6\n"), [vec![3, 4, 5, 6], vec![4, 5, 6]]);
}

#[test]
fn a_reading_that_passes_a_limit_still_makes_a_question() {
    for (text, limit) in
        [("2,147,483,647", "1,000,000,000"), ("100,200,300,400", "1,000,000,000"), ("1-101", "100")]
    {
        let readings = parse_opening(text).unwrap();
        assert_eq!((readings.only(), readings.usable.len()), (None, 1), "{text}");
        assert!(readings.question().contains(&format!("The limit is {limit}.")), "{text}");
    }
    for text in ["1 to 2,500", "1..1,200", "1, 3, ..., 9,999"] {
        let readings = parse_game(text).unwrap();
        assert_eq!((readings.only(), readings.usable.len()), (None, 1), "{text}");
        assert!(readings.question().contains("The limit is 1,000."), "{text}");
    }
}

#[test]
fn text_with_one_reading() {
    let table: [(&str, &[u32]); 17] = [
        ("३ ४ ५", &[3, 4, 5]),
        ("1,000", &[1000]),
        ("1 000", &[1000]),
        ("1,000,000,000 and 37", &[1_000_000_000, 37]),
        ("12\u{2009}345", &[12_345]),
        ("12\u{a0}345 6", &[12_345, 6]),
        ("12 345", &[12, 345]),
        ("1, 500", &[1, 500]),
        ("3,4,500", &[3, 4, 500]),
        ("3\n4 5", &[3, 4, 5]),
        ("3-5-7", &[3, 5, 7]),
        ("3 – 5 – 7", &[3, 5, 7]),
        ("*3 + *5", &[3, 5]),
        ("\"3,4,5\"", &[3, 4, 5]),
        ("\"3\",\"4\"", &[3, 4]),
        ("“3 4 5”", &[3, 4, 5]),
        ("\u{2066}3\u{200e} 4\u{61c} 5\u{2069}", &[3, 4, 5]),
    ];
    for (text, expected) in table {
        assert_eq!(parse_opening(text).unwrap().only().unwrap().heaps(), expected, "{text:?}");
    }
}

#[test]
fn refusals_name_the_cause() {
    for (text, cause) in
        [("3 -5", "negative"), ("3*5", "plain digits"), ("2,000,000,000", "too large")]
    {
        let message = parse_opening(text).unwrap_err().to_message();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

fn spelled(text: &str) -> Vec<String> {
    parse_game(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
        .usable
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn games_as_books_write_them() {
    let table = [
        ("S(1,3,4)", "sub:1,3,4"),
        ("S = {2, 5}", "sub:2,5"),
        ("Sub{1,3,4}", "sub:1,3,4"),
        ("sub:1,3,4", "sub:1,3,4"),
        ("Subtraction {1 to 4, 9}", "sub:1,2,3,4,9"),
        ("1 to 4", "sub:1,2,3,4"),
        ("1,2,...,6", "sub:1,2,3,4,5,6"),
        ("1,…,3", "sub:1,2,3"),
        ("2...4", "sub:2,3,4"),
        ("4..6", "sub:4,5,6"),
        ("4 .. 6", "sub:4,5,6"),
        ("1, 3, .., 9", "sub:1,3,5,7,9"),
        ("1, 3, ...., 9", "sub:1,3,5,7,9"),
        ("1, 2 or 3", "sub:1,2,3"),
        ("2 and 5", "sub:2,5"),
        ("2k <= n", "take:2*k<=n"),
        ("Dawson’s Kayles", "octal:0.07"),
        ("1,3…9", "sub:1,3,5,7,9"),
        ("1,2,4...16", "sub:1,2,4,8,16"),
        ("{2, 4, …, 8, 11}", "sub:2,4,6,8,11"),
        ("1,000", "sub:1000"),
        ("1,3,5,...", "take:k%2=1"),
        ("7,10,…", "take:k>=7 and k%3=1"),
        ("1,2,4,8,...", "take:power(2,k)"),
        ("3,6,12,...", "take:k%3=0 and power(2,k/3)"),
        ("1,4,9,16,...", "squares"),
        ("2,3,5,7,...", "take:prime(k)"),
        ("1,2,3,5,8,...", "take:fibonacci(k)"),
        ("1,4,9,...,25", "sub:1,4,9,16,25"),
        ("1,2,3,...", "nim"),
        ("4.7", "octal:4.7"),
        ("0.(3)", "nim"),
        ("0.[3]", "nim"),
        ("0.333...", "nim"),
        ("**0.137**", "octal:0.137"),
        ("Grundy", "grundy"),
        ("prime(k)", "take:prime(k)"),
        ("2*k<=n", "take:2*k<=n"),
        ("(n-k)%3=0", "take:(n-k)%3=0"),
        ("0,137", "octal:0.137"),
        ("4,7", "sub:4,7"),
    ];
    for (text, game) in table {
        assert_eq!(spelled(text), [game], "{text:?}");
    }
    assert_eq!(spelled("1,500"), ["sub:1,500", "sub:1500"]);
}

#[test]
fn dots_without_a_pattern_are_refused() {
    let table = [
        ("1,4,10,...", "no even step"),
        ("2,...,10", "no even step"),
        ("...", "no even step"),
        ("5,3,...,1", "no even step"),
        ("1,3,...,10", "never reach 10"),
        ("1,2,3,4,...,3", "never reach 3"),
        ("1,2,...,5000", "1,000"),
        ("0,2,4,...", "cannot hold 0"),
        ("1,2,4,...,18446744073709551615", "never reach"),
    ];
    for (text, cause) in table {
        let message = parse_game(text).unwrap_err().to_message();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_bar_of_chocolate_is_typed_as_rows_times_their_length() {
    let rules = Rules::new("chomp".parse().unwrap(), Convention::Misere);
    for text in ["4x7", "4 × 7", " 4X7 ", "7 7 7 7"] {
        let readings = read_typed_opening(&rules, text).unwrap();
        assert_eq!(readings.only().unwrap().heaps, [7; 4], "{text}");
    }
    for text in ["0x7", "4x0", "4x", "99999999999x7", "4x99999999999", "3 4 5"] {
        let opening = read_typed_opening(&rules, text).ok().and_then(|read| read.only().cloned());
        assert!(opening.is_none_or(|opening| opening.plays().next().is_none()), "{text}");
    }
}
