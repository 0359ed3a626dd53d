//! What the Lab says of a misère quotient.

use nim_solver::{Convention, Outcome, Position, Rules, Ruleset};
use nim_worker::lab::{Example, QuotientReport};

use crate::components::figures::count;
use crate::game::link::opening_address;
use crate::platform::messages::{Args, and_list, args, plain_numbers, sentences, t_html};

/// `is_settled` says that a theorem decides every position, however far the table has got.
pub fn headline_html(report: &QuotientReport, is_settled: bool) -> String {
    if report.is_solved(is_settled) {
        t_html!("lab-solved-html")
    } else {
        t_html!("misere-solved-up-to-html", reach = count("quotient-heap", report.reach()))
    }
}

pub fn findings_html(report: &QuotientReport, is_settled: bool) -> String {
    let (order, losing) = (report.elements.len() as u32, report.losing.len() as u32);
    let size = t_html!(
        "misere-order-html",
        order = order,
        order_figure = count("quotient-order", order),
        losing = losing,
        losing_figure = count("quotient-losing", losing),
    );
    let extent = match report.period {
        Some(period) => t_html!(
            "misere-period-html",
            preperiod = count("misere-preperiod", period.start),
            period = count("misere-period", period.length),
        ),
        None if is_settled => {
            t_html!("misere-by-theorem-html", reach = count("quotient-heap", report.reach()))
        }
        None if report.is_finished => t_html!("misere-at-the-limit-html"),
        None => t_html!("misere-no-period-html"),
    };
    sentences(&[size, extent])
}

pub fn example_html(game: &Ruleset, report: &QuotientReport) -> Option<String> {
    let example = report.example.as_ref()?;
    let element = |&size: &u32| report.of_heap(size).map(str::to_owned);
    let factors: Vec<String> = example.heaps.iter().filter_map(element).collect();
    let (elements, product) = (and_list(&factors), factors.join(" × "));
    let position = example_args(game, example);
    Some(t_html!(
        "misere-example-html",
        elements = elements,
        product = product,
        result = &example.product,
        ..position
    ))
}

pub fn tameness_html(game: &Ruleset, report: &QuotientReport, is_settled: bool) -> String {
    match &report.unlike_nim {
        Some(example) => t_html!("misere-wild-html", ..example_args(game, example)),
        None => t_html!("misere-tame-html", is_proved = report.is_solved(is_settled)),
    }
}

fn example_args(game: &Ruleset, Example { heaps, outcome, .. }: &Example) -> Args {
    args!(
        count = heaps.len(),
        heaps = and_list(&plain_numbers(heaps)),
        sum = plain_numbers(heaps).join(" + "),
        loses = *outcome == Outcome::Loss,
        link = opening_address(&Position::new(
            Rules::new(game.clone(), Convention::Misere),
            heaps.clone()
        )),
    )
}
