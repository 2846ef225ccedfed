//! Text to words and brackets.
//!
//! A word is whatever stands between delimiters, odd characters included, so that a later step can
//! name them. Separators and quotes are flags on the words, and markup is dropped.

use super::fault::{fault, Parsed};
use super::notes::Notes;
use super::phrases::announces_answer;
use super::token::{has_ellipsis, Gap, Kind, Token};

/// Real cases nest four deep at most. The rest is slack for unclosed brackets in prose.
const MAX_DEPTH: usize = 64;
/// What fits in 2 GiB, with the lists that are made of it.
const MAX_ITEMS: usize = 34_000_000;

pub fn tokens<'a>(text: &'a str, notes: &mut Notes<'a>) -> Parsed<'a, Vec<Token<'a>>> {
    let mut lexer = Lexer::default();
    for line in text.split('\n') {
        lexer.line(line, notes)?;
    }
    lexer.tokens.shrink_to_fit();
    Ok(lexer.tokens)
}

#[derive(Default)]
struct Lexer<'a> {
    tokens: Vec<Token<'a>>,
    /// What is left of the current line.
    rest: &'a str,
    gap: Gap,
    depth: usize,
    /// Towards `MAX_ITEMS`.
    items: usize,
    /// How many `<` are open on this line. They pair within a line only, as `>` also quotes one.
    angles: usize,
    /// Whether a value has come since the last separator.
    filled: bool,
    /// A separator with no value before it. It is a hole if more follows, and padding if not.
    spare_separator: Option<&'a str>,
    quote: Quote,
    emphasis: bool,
    line_comment: bool,
    block_comment: bool,
}

#[derive(Default, PartialEq)]
enum Quote {
    #[default]
    Outside,
    Opening,
    Inside,
}

impl<'a> Lexer<'a> {
    fn line(&mut self, line: &'a str, notes: &mut Notes<'a>) -> Parsed<'a, ()> {
        let is_rule = line.len() >= 3 && line.bytes().all(|byte| b"-=*_+|: ".contains(&byte));
        if is_rule && line.contains('|') && line.contains('-') {
            return Ok(()); // The line under a Markdown table's first row.
        }
        self.gap = if self.gap >= Gap::Line { Gap::BlankLine } else { Gap::Line };
        (self.rest, self.line_comment) =
            strip_margin(if is_rule && line.trim() != "=" { "" } else { line });
        (self.quote, self.emphasis) = (Quote::Outside, false);
        self.depth = self.depth.saturating_sub(std::mem::take(&mut self.angles));
        if self.depth == 0 {
            (self.filled, self.spare_separator) = (false, None);
        }
        while !self.rest.is_empty() {
            self.step(notes)?;
            if self.items > MAX_ITEMS {
                let cause = "the input has over 34 million cells and words, where a bracket or \
                    the first of a row is two";
                return fault(self.rest, cause);
            }
        }
        Ok(())
    }

    fn step(&mut self, notes: &mut Notes<'a>) -> Parsed<'a, ()> {
        let outside = self.quote == Quote::Outside;
        let after_literal = self.gap < Gap::Line
            && self.tokens.last().is_some_and(|last| {
                last.closes_quote || matches!(last.kind, Kind::Open | Kind::Close)
            });
        match self.rest.as_bytes() {
            [b'/', b'/', ..] if after_literal || matches!(self.gap, Gap::Space | Gap::Comma) => {
                self.trailing_comment()
            }
            // What a result is compared with is no input.
            [b'=', b'=', ..] if self.depth == 0 => {
                let (_, later_code) = self.rest.split_once(['(', ';']).unwrap_or_default();
                if later_code.contains(['[', '{']) {
                    notes.add(self.rest, "the rest of this line is skipped, as an expected answer");
                }
                if has_a_call(self.rest) {
                    notes.add_skipped_code(self.rest);
                }
                self.rest = "";
            }
            [b'#', b' ', ..] if after_literal && outside => self.trailing_comment(),
            [first @ b'/', b'*', ..] | [first @ b'*', b'/', ..] if outside => {
                self.block_comment = *first == b'/';
                self.skip(2, Gap::Space);
            }
            [b'\t', b'\t', ..] if self.depth == 0 && self.filled && self.last_is(Kind::Word) => {
                self.spare_separator = Some(self.rest);
                self.skip(2, Gap::Space);
            }
            [b' ' | b'\t' | b'`' | 0x0B | 0x0C, ..] => self.skip(1, Gap::Space),
            [b',' | b'|', ..] => self.separator(Gap::Comma),
            [b';', ..] => self.separator(Gap::Semicolon),
            [b'/', ..] => self.skip(1, Gap::Break),
            [b'\\', b'n', ..] => self.skip(2, Gap::Break),
            [b'\\', b'r' | b't', ..] => self.skip(2, Gap::Space),
            [b'\\', ..] => self.skip(1, Gap::None),
            [b'"' | b'\'', ..] => self.quotes(),
            // A string's prefix, as in b"XOX".
            [b'b' | b'r' | b'u' | b'@', b'"' | b'\'', next, ..]
                if outside && next.is_ascii_alphanumeric() =>
            {
                self.skip(1, Gap::None)
            }
            [b'*', b'*', ..] | [b'_', b'_', ..] if outside => self.skip(2, Gap::None),
            [b'*' | b'_', after @ ..]
                if outside
                    && (self.emphasis
                        || after.first().is_some_and(|&b| !b" \t,;|]".contains(&b))) =>
            {
                self.emphasis = !self.emphasis;
                self.skip(1, Gap::None);
            }
            [b'<', b'=', ..] => self.emit(Kind::Word, 2),
            [open @ (b'[' | b'{' | b'(' | b'<'), ..] => {
                self.angles += usize::from(*open == b'<');
                self.depth += 1;
                if self.depth > MAX_DEPTH {
                    let cause = format!("brackets are nested more than {MAX_DEPTH} deep");
                    return fault(self.rest, cause);
                }
                self.emit(Kind::Open, 1);
            }
            [close @ (b']' | b'}' | b')' | b'>'), ..] if *close != b'>' || self.angles > 0 => {
                self.angles -= usize::from(*close == b'>');
                self.depth = self.depth.saturating_sub(1);
                self.emit(Kind::Close, 1);
            }
            [b':', b'=', ..] => self.emit(Kind::Equals, 2),
            [b'=', ..] => self.emit(Kind::Equals, 1),
            [b':', ..] => self.emit(Kind::Colon, 1),
            _ => self.emit(Kind::Word, self.word_length()),
        }
        Ok(())
    }

    /// Dropped, unless it says that part of a list is left out, or that a literal is an answer.
    fn trailing_comment(&mut self) {
        let comment = self.rest.trim_start_matches(['/', '#']);
        if self.depth == 0 && self.last_is(Kind::Close) && announces_answer(comment) {
            (self.rest, self.line_comment) = (comment, true);
            return;
        }
        if self.depth > 0 && has_ellipsis(self.rest) {
            self.emit(Kind::Word, self.rest.len());
        }
        self.rest = "";
    }

    fn last_is(&self, kind: Kind) -> bool {
        self.tokens.last().is_some_and(|last| last.kind == kind)
    }

    fn skip(&mut self, length: usize, gap: Gap) {
        self.rest = &self.rest[length..];
        if gap > self.gap {
            self.gap = gap;
        }
    }

    fn separator(&mut self, gap: Gap) {
        if !self.filled {
            self.spare_separator.get_or_insert(self.rest);
        }
        self.filled = false;
        self.skip(1, gap);
    }

    fn emit(&mut self, kind: Kind, length: usize) {
        let opens_quote = kind == Kind::Word && self.quote == Quote::Opening;
        let commented = self.line_comment || self.block_comment;
        let (text, gap) = (&self.rest[..length], std::mem::take(&mut self.gap));
        let token = Token { text, kind, gap, opens_quote, closes_quote: false, commented };
        if let Some(separator) = self.spare_separator.take() {
            let hole = Token { text: separator, kind: Kind::Hole, opens_quote: false, ..token };
            self.tokens.push(hole);
        }
        self.tokens.push(token);
        let starts_row = kind == Kind::Word && gap >= Gap::Semicolon;
        self.items += 1 + usize::from(starts_row || token.depth_change() != 0);
        self.rest = &self.rest[length..];
        self.filled = !matches!(kind, Kind::Open | Kind::Equals);
        let is_inside = kind == Kind::Word && self.quote != Quote::Outside;
        self.quote = if is_inside { Quote::Inside } else { Quote::Outside };
    }

    /// Any quote closes any other, and a run of them counts as one: only its neighbours matter.
    fn quotes(&mut self) {
        let run = self.rest.bytes().take_while(|byte| b"\"'\\".contains(byte)).count();
        let run = self.rest[..run].trim_end_matches('\\');
        let next = self.rest.as_bytes().get(run.len());
        let before_word = next.is_some_and(|&next| !is_delimiter(next) && !b"<>".contains(&next));
        let after_word = self.gap == Gap::None && self.last_is(Kind::Word);
        if after_word || (self.quote == Quote::Inside && !before_word) {
            self.quote = Quote::Outside;
            if let Some(word) = self.tokens.last_mut() {
                word.closes_quote = true;
            }
        } else if before_word {
            self.quote = Quote::Opening;
        } else if run.bytes().filter(|&byte| byte != b'\\').count() == 2
            || matches!(self.rest.as_bytes(), [_, b' ', b'"' | b'\'', b',' | b']' | b'}', ..])
        {
            return self.emit(Kind::Hole, run.len());
        }
        self.skip(run.len(), Gap::None);
    }

    fn word_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let outside = self.quote == Quote::Outside;
        let mut end = 1;
        loop {
            end += match &bytes[end..] {
                [b':', b':', ..] | [b'\\', b'_', ..] => 2,
                [b'\'', next, ..] if next.is_ascii_alphabetic() => 1,
                // An array's size, as in `char[2][]`.
                [b'[', size @ ..]
                    if outside && bytes[0].is_ascii_alphabetic() && bytes[end - 1] != b'!' =>
                {
                    let is_size = |byte: &u8| byte.is_ascii_digit() || b", ".contains(byte);
                    match size.iter().position(|byte| !is_size(byte)) {
                        Some(length) if size[length] == b']' => length + 2,
                        _ => return end,
                    }
                }
                [b'>', ..] if self.angles > 0 => return end,
                generic @ [b'<', ..] => generic_length(generic).unwrap_or(1),
                [b'*', b'*' | b'/', ..] | [b'_', b'_', ..] if outside => return end,
                [b'*' | b'_', after @ ..]
                    if self.emphasis && after.first().map_or(true, |&b| is_delimiter(b)) =>
                {
                    return end
                }
                [next, ..] if !is_delimiter(*next) => 1,
                _ => return end,
            };
        }
    }
}

fn has_a_call(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'(')
}

fn is_delimiter(byte: u8) -> bool {
    b" \t\x0B\x0C,;|/\\\"'`[]{}():=".contains(&byte)
}

/// The length of a type's `<…>`, if it closes soon.
fn generic_length(bytes: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let close = bytes.iter().take(60).position(|&byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        depth == 0
    });
    close.map(|close| close + 1)
}

/// Drops comment markers, bullets, quoting and fences from the start of a line.
/// Also tells whether the line is a comment.
fn strip_margin(mut line: &str) -> (&str, bool) {
    let mut commented = false;
    loop {
        line = line.trim_start();
        let marker = line.bytes().take_while(|&byte| Some(byte) == line.bytes().next()).count();
        let after = line.get(marker..).unwrap_or_default();
        let apart = after.bytes().next().map_or(true, |next| b" \t\"'[{".contains(&next));
        line = match (line.bytes().next(), marker) {
            (Some(b'/'), 2..) => {
                commented = true;
                after.trim_start_matches('!')
            }
            (Some(b'#' | b'%'), _) | (Some(b'-'), 2) if apart => {
                commented = true;
                after
            }
            (Some(b'*' | b'-' | b'+'), 1) if apart => after,
            (Some(b'>'), _) | (Some(b'|'), 1) => after,
            // An editor plugin's directive, as in `@lcpr case=start`.
            _ if line.starts_with("@lc") => "",
            (Some(b'`' | b'~'), 3..) if is_language(after.trim()) => "",
            _ => return (line, commented),
        };
    }
}

/// Whether what follows a fence names a language, and is not the first row of a board.
fn is_language(info: &str) -> bool {
    let is_row = !info.is_empty() && info.bytes().all(|byte| b"xoXO01".contains(&byte));
    !is_row && info.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+#-".contains(&byte))
}
