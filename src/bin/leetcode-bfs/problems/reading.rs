//! Reads a problem's cases from a user's text.

use super::problem::Problem;
use crate::input::{self, Parameter, Syntax};
use crate::value::{written, Case};

impl Problem {
    /// At least one case and any notes on how it was read, or the cause and the place of a fault.
    pub fn read(&self, bytes: Vec<u8>) -> Result<(Vec<Case>, Vec<String>), String> {
        let mut parameters = Vec::new();
        for (name, (form, other_names)) in self.names().into_iter().zip(self.domain.arguments()) {
            parameters.push(Parameter { name, other_names, form });
        }
        let sample = written(&self.simplest_case()).trim_end().replace('\n', ", ");
        let syntax = Syntax { parameters, cells: self.domain.cells(), sample };
        input::read(bytes, &syntax, &|case| self.domain.check(case))
    }
}
