//! Code that is right under edition 2021 only.

use crate::error::Result;
use crate::judge::compile::rustc::Edition;
use crate::judge::compile::{Compiled, Compiler, Profile};
use crate::output::text::wrap;

const ADVICE: &str = "This file compiles under Rust's edition 2021, but not under 2024. The judge \
    uses 2024 because LeetCode is reported to, so change it as the compiler says below.";

pub fn advice(compiler: &Compiler, compiled: &Compiled) -> Result<Option<String>> {
    if compiler.edition() == Edition::E2021 {
        return Ok(None);
    }
    let older = compiler.compile(compiled.source.clone(), Profile::CheckUnder2021)?;
    Ok(if older.has_errors() { None } else { Some(wrap(ADVICE)) })
}
