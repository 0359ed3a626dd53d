//! Text as it is typed or pasted from a page of prose, in every field and language.

mod common;

use common::locales::{language_codes, message_files, speak};
use nim_lens::games::input::{parse_game, parse_opening};
use nim_lens::lab::chooser::{Field, GameFields, place_of_mistake};
use nim_lens::platform::input::parse_number;
use nim_lens::platform::messages::{ToMessage, number};
use nim_solver::study::{ClaimTest, Spaces};
use nim_solver::{Conjecture, Convention, Family, Rules, Ruleset};

fn in_field(field: Field, text: &str) -> Result<String, String> {
    let game = GameFields::default().with(field, text).read();
    game.map(|game| game.to_string()).map_err(|problem| problem.to_message())
}

fn in_any_game_field(text: &str) -> String {
    let readings = parse_game(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    readings.only().expect(text).to_string()
}

fn as_pasted(text: &str) -> Vec<String> {
    let wide =
        |c: char| if c == ' ' { '\u{3000}' } else { char::from_u32(c as u32 + 0xfee0).unwrap() };
    let forms = [
        "_.",
        "_。",
        "“_”",
        "“_.”",
        "“_”.",
        "‘_’",
        "„_“",
        "«\u{a0}_\u{a0}».",
        "\u{feff}\"_\" ",
        "`_`",
    ];
    let mut all: Vec<String> = forms.iter().map(|form| form.replace('_', text)).collect();
    all.extend([text.replace(':', "：").replace('?', "？"), text.chars().map(wide).collect()]);
    all
}

#[test]
fn quotes_a_full_stop_and_wide_signs_change_nothing() {
    for language in language_codes() {
        speak(&language);
        for (field, game) in [
            (Field::Formula, "take:k<3"),
            (Field::Formula, "take:k=1;split:k=0 and a=b"),
            (Field::Formula, "move:x-a=y-b"),
            (Field::Formula, "moore:2"),
            (Field::Code, "octal:0.137"),
            (Field::Set, "sub:1,3,4"),
        ] {
            for text in as_pasted(game) {
                assert_eq!(in_field(field, &text).as_deref(), Ok(game), "{language}: {text}");
                assert_eq!(in_any_game_field(&text), game, "{language}: {text}");
            }
        }
        for text in as_pasted("21") {
            assert_eq!(parse_number(&text), Ok(21), "{language}: {text}");
        }
        for text in as_pasted("3 4 5") {
            assert_eq!(parse_opening(&text).unwrap().only().unwrap().heaps(), [3, 4, 5], "{text}");
        }
    }
    for family in ["octal:0.1??", "0.1??", "sub:a,b,a+b"] {
        for text in as_pasted(family) {
            assert_eq!(Family::new(&text, 5), Ok(Family::new(family, 5).unwrap()), "{text}");
        }
    }
    for text in as_pasted("loses iff n mod 3 = 0") {
        let rules = Rules::new(Ruleset::Nim, Convention::Normal);
        assert_eq!(Conjecture::new(&text, rules, None).err(), None, "{text}");
    }
    for text in as_pasted("total = 2") {
        assert_eq!(ClaimTest::new(&text, &Spaces::default()).err(), None, "{text}");
    }
}

#[test]
fn a_point_that_means_something_stays() {
    assert_eq!(in_field(Field::Code, "4.").as_deref(), Ok("octal:4.0"));
    for (text, game) in [("0.333...", "nim"), ("1, 2, 3, . . .", "nim")] {
        assert_eq!(in_any_game_field(text), game);
    }
}

#[test]
fn a_refusal_is_about_what_was_typed() {
    let problem = GameFields::default().with(Field::Formula, "“take：k<q”.").read().unwrap_err();
    assert_eq!(place_of_mistake(problem), Some(8..9));
    for pattern in ["0.1??x", "0.12?..."] {
        let message = Family::new(pattern, 1).unwrap_err().to_message();
        assert!(message.contains(&format!("“{pattern}”")), "{message}");
    }
}

#[test]
fn the_words_of_a_list_are_read_in_any_case() {
    for (language, text) in [
        ("en", "1 TO 3 Or 7"),
        ("fr", "1\u{a0}À 3 OU 7"),
        ("es", "1 Hasta 3 Y 7"),
        ("de", "1 BIS 3 AND 7"),
    ] {
        speak(language);
        assert_eq!(in_field(Field::Set, text).as_deref(), Ok("sub:1,2,3,7"));
    }
}

#[test]
fn a_formula_is_read_as_books_write_it() {
    for (text, game) in [
        ("move:|x-a| = |y-b|", "move:abs(x-a)=abs(y-b)"),
        ("take:||n-k|-1| < 2|k-3| || k=1||k=2", "take:abs(abs(n-k)-1)<2*abs(k-3) or k=1 or k=2"),
        ("take:k=|1-|n-9||", "take:k=abs(1-abs(n-9))"),
        ("take:2·k ≤ n⋅3", "take:2*k<=n*3"),
        ("take:k < 1,000", "take:k<1000"),
        ("take:k < 1.000 or (n > 1,234,567) or n = 1 500", "take:k<1000 or (n>1234567) or n=1500"),
        ("take:k in {1,100} or k = max(2,500)", "take:k in {1,100} or k=max(2,500)"),
        ("take:k in {5, 1,000}", "take:k in {5,1000}"),
        ("move:a=2y y b=y y y>1", "move:a=2*y and b=y and y>1"),
    ] {
        assert_eq!(in_field(Field::Formula, text).as_deref(), Ok(game), "{text}");
        assert_eq!(game.parse::<Ruleset>().unwrap().to_string(), game);
    }
    for (text, cause) in [
        ("move:b < 1.618a", "could be a fraction"),
        ("move:b < 1,618a", "could be a fraction"),
        ("take:k < 0.500", "only whole numbers"),
        ("take:k|n", "“|” is not part"),
        ("take:|n-k = 1", "closing |"),
    ] {
        let message = in_field(Field::Formula, text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_formula_reads_each_languages_words_and_thousands() {
    for language in language_codes() {
        speak(&language);
        let files = message_files(&language);
        for (key, english) in [("input-and = ", "and"), ("input-or = ", "or")] {
            let mut lines = files.iter().flat_map(|(_, text)| text.lines());
            for word in lines.find_map(|line| line.strip_prefix(key)).unwrap().split(' ') {
                for word in [word.to_owned(), word.to_uppercase()] {
                    let text = format!("take:k>1 {word} n<{}", number(20_000));
                    assert_eq!(
                        in_field(Field::Formula, &text),
                        Ok(format!("take:k>1 {english} n<20000"))
                    );
                }
            }
        }
    }
}

#[test]
fn a_condition_alone_gets_the_prefix_of_its_letters() {
    for (text, game) in [
        ("x-a = y-b", "move:x-a=y-b"),
        ("|x-a| = 1", "move:abs(x-a)=1"),
        ("k=1 and a>b", "split:k=1 and a>b"),
        ("k>1 y k<4", "take:k>1 and k<4"),
    ] {
        assert_eq!(in_field(Field::Formula, text).as_deref(), Ok(game));
        assert_eq!(in_any_game_field(text), game);
    }
    for (text, advice) in [
        ("a = b", "start with take:, split: or move:"),
        ("x-a = q", "character 7: “q” is not part of the language. Use x, y and z"),
        ("x-a =", "character 6: something is missing here, such as x"),
        ("k < q", "Use n for the heap and k for what is taken."),
    ] {
        let message = in_field(Field::Formula, text).unwrap_err();
        assert!(message.contains(advice), "{text}: {message}");
    }
}
