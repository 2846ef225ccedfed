//! Reads a problem's cases from a user's text.

use super::problem::Problem;
use crate::input::{self, Parameter, Refusal, Syntax};
use crate::output::text::commas;
use crate::value::{written, Case};

/// A first argument that is a number counts things, so a few characters can ask for a lot of work.
const MAX_COUNTED: usize = 10_000_000;

/// So can a budget. No text holds this many cells or words, but a few cases make this many states.
const MAX_SIZE: usize = 100_000_000;

impl Problem {
    /// At least one case and any notes on how it was read, or the cause and the place of a fault.
    pub fn read(&self, bytes: Vec<u8>) -> Result<(Vec<Case>, Vec<String>), String> {
        let mut parameters = Vec::new();
        for (name, (form, other_names)) in self.names().into_iter().zip(self.domain.arguments()) {
            parameters.push(Parameter { name, other_names, form });
        }
        let sample = written(&self.simplest_case()).trim_end().replace('\n', ", ");
        let function = self.statement.signature.function;
        let syntax = Syntax { function, parameters, cells: self.domain.cells(), sample };
        let (mut counted, mut size) = (0, 0);
        input::read(bytes, &syntax, &mut |case| {
            self.domain.check(case)?;
            counted += case[0].as_number().unwrap_or(0) as usize;
            if counted > MAX_COUNTED {
                let (name, limit) = (syntax.parameters[0].name, commas(MAX_COUNTED));
                let cause = format!("`{name}` adds up to over {limit} in this text");
                return Err(Refusal { path: vec![0], cause });
            }
            size += self.domain.size(case);
            if size > MAX_SIZE {
                let cause =
                    format!("the text has over {} {}", commas(MAX_SIZE), self.domain.unit());
                return Err(Refusal { path: vec![0], cause });
            }
            Ok(())
        })
    }
}
