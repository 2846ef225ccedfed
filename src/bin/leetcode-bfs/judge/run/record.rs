//! One of the driver's records.

use std::time::Duration;

use super::{wire, Failure};
use crate::judge::suite::Test;
use crate::value::Value;

const NUMBER: &str = "the driver writes a number here";

pub enum Record {
    /// With the time that it took.
    RightAnswer(Duration),
    Failure(Failure),
    DeepStack,
    Sample(String),
}

impl Record {
    /// `test` is the one that is running.
    pub fn parse(bytes: &[u8], test: &Test) -> Self {
        let tag = bytes[0];
        let body = &bytes[1..bytes.len() - 1];
        let mut fields = body
            .split_inclusive(|&byte| byte == wire::END_OF_FIELD)
            .map(|field| String::from_utf8_lossy(&field[..field.len() - 1]).into_owned());
        let mut field = || fields.next().unwrap_or_default();
        match tag {
            wire::ANSWER => {
                let time = Duration::from_nanos(field().parse().expect(NUMBER));
                let actual = Value::take(&mut field().as_bytes());
                let actual = actual.in_order(test.is_in_any_order);
                if actual == test.expected {
                    Self::RightAnswer(time)
                } else {
                    Self::Failure(Failure::Wrong(actual))
                }
            }
            wire::PANIC => Self::Failure(Failure::Panic {
                message: field(),
                place: Some(field()).filter(|place| !place.is_empty()),
                backtrace: field(),
            }),
            wire::OUT_OF_TIME => Self::Failure(Failure::OutOfTime),
            wire::OUT_OF_MEMORY => Self::Failure(Failure::OutOfMemory),
            wire::DEEP_STACK => Self::DeepStack,
            wire::SAMPLE => Self::Sample(field()),
            _ => unreachable!("the driver has no tag {tag}"),
        }
    }
}
