//! The questions behind "What the numbers say".

use nim_solver::Rules;
use nim_solver::study::{self, ClaimError, ClaimScore, ClaimTest, Finding, Spaces};
use serde::{Deserialize, Serialize};

use crate::{Engine, Progress, Question, SliceResult, WorkKind};

/// Every figure of the article, as its five parts in order. The answer so far has the finished ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkOutStudy {
    #[serde(with = "spaces_as_text")]
    pub spaces: Spaces,
}

struct StudyRun {
    study: study::Study,
    parts: Vec<Finding>,
    hundredths: u32,
}

impl StudyRun {
    /// Does one step, and returns false once the study is complete.
    fn step(&mut self) -> bool {
        self.study.step(&mut |finding| match finding {
            Finding::Progress(hundredths) => self.hundredths = hundredths,
            part => self.parts.push(part),
        })
    }
}

impl Question for WorkOutStudy {
    type Answer = Vec<Finding>;

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let slice = engine.start_slice();
        let mut run = engine.saved_work.take(self).unwrap_or_else(|| StudyRun {
            study: study::Study::new(&self.spaces),
            parts: Vec::new(),
            hundredths: 0,
        });
        while run.step() {
            if slice.is_over() {
                let progress = Progress { kind: WorkKind::Share, done: run.hundredths, total: 100 };
                let so_far = Some(run.parts.clone());
                engine.saved_work.keep(self, run);
                return SliceResult::Unfinished { progress, so_far };
            }
        }
        SliceResult::Done(run.parts)
    }
}

/// The score of "the player to move loses when `claim`".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub claim: String,
    pub rules: Rules,
    #[serde(with = "spaces_as_text")]
    pub spaces: Spaces,
}

impl Question for Claim {
    type Answer = Result<ClaimScore, ClaimError>;

    fn work(&self, engine: &mut Engine) -> SliceResult<Self::Answer> {
        let slice = engine.start_slice();
        let begun = engine
            .saved_work
            .take(self)
            .map_or_else(|| ClaimTest::new(&self.claim, &self.spaces), Ok);
        let mut test = match begun {
            Ok(test) => test,
            Err(refusal) => return SliceResult::Done(Err(refusal)),
        };
        let unfinished = |test: &ClaimTest| {
            SliceResult::unfinished(WorkKind::Claim, test.done(), self.spaces.positions())
        };
        let step = engine.with_solver(self, &self.rules, |solver| {
            loop {
                let scored = solver.until(move || slice.is_over(), |solver| Ok(test.step(solver)));
                if let Some(answer) = scored.ok().and_then(Result::transpose) {
                    return SliceResult::Done(answer);
                } else if slice.is_over() {
                    return unfinished(&test);
                }
            }
        });
        let step = step.unwrap_or_else(|| unfinished(&test));
        if matches!(step, SliceResult::Unfinished { .. }) {
            engine.saved_work.keep(self, test);
        }
        step
    }
}

/// The spaces travel as text, so that deserialising validates them.
mod spaces_as_text {
    use nim_solver::study::Spaces;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(spaces: &Spaces, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&spaces.to_string())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Spaces, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
