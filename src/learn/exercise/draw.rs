//! Draws an exercise for one round of a step.

use nim_solver::{Nimber, Position};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::model::{Exercise, ExerciseKind, QuizQuestion};
use super::position::LessonPosition;
use super::{questions, strip_questions};
use crate::games::shared::nim_values::bundle_sizes;
use crate::learn::course::{Assignment, Lesson, PositionPool, Step};

/// The exercise has other piles than those of the `earlier` rounds, unless the step has no others.
pub fn draw_exercise(
    lesson: &Lesson,
    step: &Step,
    earlier: &[LessonPosition],
    dice: &mut Pcg32,
) -> Exercise {
    let position_of = |heaps: &[u32]| LessonPosition {
        position: Position::new(lesson.rules(step, heaps.len().max(1)), heaps.to_vec()),
        method: step.method.unwrap_or(lesson.method),
    };
    let position = match &step.task {
        Assignment::Read(piles) | Assignment::Watch { piles, .. } | Assignment::Think(piles, _) => {
            position_of(piles)
        }
        Assignment::FillOutcomes(_, last)
        | Assignment::FillWorths(_, last)
        | Assignment::Pattern(last, _) => position_of(&[*last]),
        Assignment::FillGrid(squares) => position_of(&squares[0]),
        Assignment::Judge(all)
        | Assignment::SmallestBundle(all)
        | Assignment::Bundle(_, all)
        | Assignment::Balanced(all)
        | Assignment::LargestUnpaired(all)
        | Assignment::Holder(all)
        | Assignment::Target(all)
        | Assignment::Remainder(all)
        | Assignment::Together(all)
        | Assignment::Move(all)
        | Assignment::Follow(all)
        | Assignment::Test(all) => pick(&step.task, all, position_of, earlier, dice),
    };
    Exercise { kind: kind_of(&step.task, &position), position, seed: dice.random::<u32>().into() }
}

/// Writes the exercise's questions again, in the language that is now in use.
pub fn reword_questions(exercise: &mut Exercise, step: &Step) {
    if let (ExerciseKind::Quiz(asked), ExerciseKind::Quiz(mut all)) =
        (&mut exercise.kind, kind_of(&step.task, &exercise.position))
    {
        // An exercise that has come back asks only the question that was missed.
        all.retain(|question| asked.iter().any(|asked| asked.heaps == question.heaps));
        *asked = all;
    }
}

fn pick(
    task: &Assignment,
    all: &PositionPool,
    position_of: impl Fn(&[u32]) -> LessonPosition,
    earlier: &[LessonPosition],
    dice: &mut Pcg32,
) -> LessonPosition {
    // Where the answer is yes or no, a coin decides which, and the second round has the other answer.
    let wants_a_win = match earlier {
        [first] if !matches!(task, Assignment::Test(_)) => !first.wins(),
        _ => dice.random(),
    };
    let suits = |position: &LessonPosition| match task {
        Assignment::Judge(_) | Assignment::Balanced(_) | Assignment::Test(_) => {
            position.wins() == wants_a_win
        }
        Assignment::LargestUnpaired(_) => position.wins(),
        Assignment::Holder(_) => position
            .unpaired()
            .first()
            .is_some_and(|bundle| position.heaps.iter().any(|size| size & bundle == 0)),
        Assignment::Target(_) => {
            position.pile_to_change().is_some_and(|(pile, _)| position.heaps[pile] > 2)
        }
        Assignment::Move(_) => {
            position.wins() && position.plays().any(|play| position.after_move(&play).wins())
        }
        Assignment::Follow(_) => !position.wins(),
        _ => true,
    };
    let is_new =
        |position: &LessonPosition| earlier.iter().all(|other| sorted(other) != sorted(position));
    let all = all.shuffled(dice);
    let suitable = || all.iter().map(|heaps| position_of(heaps)).filter(suits);
    suitable().find(is_new).or_else(|| suitable().next()).unwrap_or_else(|| position_of(&all[0]))
}

fn sorted(position: &LessonPosition) -> Vec<u32> {
    let mut heaps = position.heaps.clone();
    heaps.sort_unstable();
    heaps
}

fn kind_of(task: &Assignment, position: &LessonPosition) -> ExerciseKind {
    let one = |question: QuizQuestion| ExerciseKind::Quiz(vec![question]);
    let for_each_size = |first: u32, last: u32, ask: fn(&LessonPosition) -> QuizQuestion| {
        ExerciseKind::Quiz((first..=last).map(|size| ask(&position.with_heaps(&[size]))).collect())
    };
    match *task {
        Assignment::Read(_) => ExerciseKind::Read,
        Assignment::Watch { computer_starts, moves, .. } => {
            let next_move = |here: &mut Position, text: &&str| {
                let play = here.read_move(text).ok()?;
                here.play(&play).ok().map(|()| play)
            };
            let moves = moves.iter().scan(position.position.clone(), next_move).collect();
            ExerciseKind::Watch { computer_starts, moves }
        }
        Assignment::FillGrid(squares) => ExerciseKind::Quiz(
            squares
                .iter()
                .map(|square| strip_questions::square(&position.with_heaps(square)))
                .collect(),
        ),
        Assignment::SmallestBundle(_) => one(questions::smallest_bundle(position)),
        Assignment::FillOutcomes(first, last) => {
            for_each_size(first, last, strip_questions::outcome)
        }
        Assignment::FillWorths(first, last) => for_each_size(first, last, strip_questions::worth),
        Assignment::Pattern(last, guesses) => {
            one(strip_questions::pattern(position, last, guesses))
        }
        Assignment::Judge(_) => one(questions::first_or_second(position)),
        Assignment::Bundle(largest, _) => {
            ExerciseKind::Bundle(bundle_sizes(Nimber(2 * largest - 1)).collect())
        }
        Assignment::Balanced(_) => one(questions::balanced(position)),
        Assignment::LargestUnpaired(_) => one(questions::largest_unpaired(position)),
        Assignment::Holder(_) => one(questions::holder(position)),
        Assignment::Target(_) => one(questions::target(position)),
        Assignment::Remainder(_) => one(questions::remainder(position)),
        Assignment::Together(_) => one(questions::together(position)),
        Assignment::Think(_, replies) => one(questions::think(position, replies)),
        Assignment::Move(_) => ExerciseKind::Move,
        Assignment::Follow(_) => ExerciseKind::Follow,
        Assignment::Test(_) => ExerciseKind::Test,
    }
}
