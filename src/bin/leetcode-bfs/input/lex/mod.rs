//! Text to words and brackets, a line at a time.
//!
//! Separators and quotes become flags on the words. Markup is dropped, here and in [`margin`].

mod margin;
mod word;

use super::fault::{fault, Parsed};
use super::notes::Notes;
use super::phrases::announces_answer;
use super::syntax::Syntax;
use super::token::{has_ellipsis, Gap, Kind, Token};
use word::{is_delimiter, Inside};

/// Real cases nest four deep at most. The rest is slack for unclosed brackets in prose.
const MAX_DEPTH: usize = 64;
/// What fits in 2 GiB, with the lists that are made of it.
const MAX_ITEMS: usize = 34_000_000;
/// A remark has a word that is no cell among its first few. A limit keeps the reader linear.
const MAX_CELLS_IN_REMARK: usize = 8;

pub fn tokens<'a>(text: &'a str, syntax: &Syntax, notes: &mut Notes) -> Parsed<Vec<Token<'a>>> {
    let mut lexer = Lexer::default();
    for line in text.split('\n') {
        // A table's rule is dropped whole, since a blank line would split its board in two.
        if !margin::is_table_rule(line) {
            lexer.line(line, syntax, notes)?;
        }
    }
    lexer.tokens.shrink_to_fit();
    Ok(lexer.tokens)
}

#[derive(Default)]
struct Lexer<'a> {
    tokens: Vec<Token<'a>>,
    /// What is left of the current line.
    rest: &'a str,
    /// The strongest separator since the last token.
    gap: Gap,
    /// How many brackets are open.
    depth: usize,
    /// How many of those are `<`. They pair within a line only, as `>` also marks a quoted line.
    open_angles: usize,
    /// The count that `MAX_ITEMS` limits.
    items: usize,
    has_value_since_separator: bool,
    /// A separator with no value before it. It is a hole if more follows, and padding if not.
    spare_separator: Option<&'a str>,
    quote: Quote,
    in_italics: bool,
    in_line_comment: bool,
    in_block_comment: bool,
}

#[derive(Default, PartialEq)]
enum Quote {
    #[default]
    Outside,
    /// After an opening quote, and before its first word.
    Opening,
    Inside,
}

impl<'a> Lexer<'a> {
    fn line(&mut self, line: &'a str, syntax: &Syntax, notes: &mut Notes) -> Parsed<()> {
        self.start_line(margin::strip(line, syntax));
        while !self.rest.is_empty() {
            self.step(syntax, notes)?;
            if self.items > MAX_ITEMS {
                let millions = MAX_ITEMS / 1_000_000;
                let cause = format!(
                    "the input has over {millions} million cells and words, where a bracket or \
                    the first of a row is two"
                );
                return fault(self.rest, cause);
            }
        }
        Ok(())
    }

    fn start_line(&mut self, content: margin::Content<'a>) {
        self.rest = content.text;
        self.in_line_comment = content.is_comment;
        self.gap = match self.gap {
            Gap::None | Gap::Space | Gap::Comma => Gap::Line,
            Gap::Semicolon | Gap::Break => Gap::ContinuedLine,
            _ => Gap::BlankLine,
        };
        self.quote = Quote::Outside;
        self.in_italics = false;
        self.depth = self.depth.saturating_sub(self.open_angles);
        self.open_angles = 0;
        // Outside brackets each line is a row, so separators at its end were only padding.
        if self.depth == 0 {
            self.has_value_since_separator = false;
            self.spare_separator = None;
        }
    }

    /// Reads one token, separator or piece of markup. The first arm that fits is taken.
    fn step(&mut self, syntax: &Syntax, notes: &mut Notes) -> Parsed<()> {
        let outside_quotes = self.quote == Quote::Outside;
        match self.rest.as_bytes() {
            // Comments.
            [b'/', b'/', ..] if self.slashes_start_comment() => self.trailing_comment(),
            [b'#', b' ', ..] if outside_quotes && self.hash_starts_comment(syntax) => {
                self.trailing_comment()
            }
            [b'/', b'*', ..] if outside_quotes => {
                self.in_block_comment = true;
                self.skip(2, Gap::Space);
            }
            [b'*', b'/', ..] if outside_quotes => {
                self.in_block_comment = false;
                self.skip(2, Gap::Space);
            }

            // Separators. Two tabs are an empty cell of a spreadsheet.
            [b'\t', b'\t', ..] if self.follows_word_of_bare_row() => {
                self.spare_separator = Some(self.rest);
                self.skip(2, Gap::Space);
            }
            [b' ' | b'\t' | b'`' | b'\x0B' | b'\x0C', ..] => self.skip(1, Gap::Space),
            [b',' | b'|', ..] => self.separator(Gap::Comma),
            [b';', ..] => self.separator(Gap::Semicolon),
            [b'/', ..] if self.gap == Gap::Line => self.skip(1, Gap::ContinuedLine),
            [b'/', ..] => self.skip(1, Gap::Break),
            [b'\\', b'n', ..] => self.skip(2, Gap::Break),
            [b'\\', b'r' | b't', ..] => self.skip(2, Gap::Space),
            [b'\\', ..] => self.skip(1, Gap::None),

            // Quotes, and a string's prefix, as in b"XOX".
            [b'"' | b'\'', ..] => self.quotes(),
            [b'b' | b'r' | b'u' | b'@', b'"' | b'\'', next, ..]
                if outside_quotes && next.is_ascii_alphanumeric() =>
            {
                self.skip(1, Gap::None);
            }

            // Markdown's bold and italics. A `*` that stands alone is a word.
            [b'*', b'*', ..] | [b'_', b'_', ..] if outside_quotes => self.skip(2, Gap::None),
            [b'*' | b'_', after @ ..]
                if outside_quotes && (self.in_italics || could_be_in_italics(after)) =>
            {
                self.in_italics = !self.in_italics;
                self.skip(1, Gap::None);
            }

            // Brackets and signs.
            [b'<', b'=', ..] => self.emit(Kind::Word, 2),
            [b'<', ..] => {
                self.open_angles += 1;
                self.open_bracket()?;
            }
            [b'>', ..] if self.open_angles > 0 => {
                self.open_angles -= 1;
                self.close_bracket();
            }
            [b'[' | b'{' | b'(', ..] => self.open_bracket()?,
            [b']' | b'}' | b')', ..] => self.close_bracket(),
            [b'=', b'=', ..] if self.depth == 0 => self.skip_comparison(notes),
            [b':', b'=', ..] => self.emit(Kind::Equals, 2),
            [b'=', ..] => self.emit(Kind::Equals, 1),
            [b':', ..] => self.emit(Kind::Colon, 1),

            bytes => {
                let angles = self.open_angles > 0;
                let inside = Inside { quotes: !outside_quotes, angles, italics: self.in_italics };
                self.emit(Kind::Word, word::length(bytes, inside));
            }
        }
        Ok(())
    }

    fn last_is(&self, kind: Kind) -> bool {
        self.tokens.last().is_some_and(|last| last.kind == kind)
    }

    /// Whether the last token is on this line, and is a bracket or the end of a string.
    fn follows_literal(&self) -> bool {
        let Some(last) = self.tokens.last() else { return false };
        self.gap < Gap::Line && (last.ends_literal() || last.kind == Kind::Open)
    }

    fn follows_word_of_bare_row(&self) -> bool {
        self.depth == 0 && self.has_value_since_separator && self.last_is(Kind::Word)
    }

    /// Stuck to a bare word, as in `XO//OX`, they separate rows.
    fn slashes_start_comment(&self) -> bool {
        self.follows_literal() || matches!(self.gap, Gap::Space | Gap::Comma)
    }

    /// Where cells follow it, as in `X # X`, it is a wrong cell.
    fn hash_starts_comment(&self, syntax: &Syntax) -> bool {
        let is_remark = |word: &str| word != "#" && !word.chars().all(|c| syntax.is_cell(c));
        let mut next_words = self.rest.split([' ', ',']).take(MAX_CELLS_IN_REMARK);
        self.follows_literal() || (self.gap > Gap::None && next_words.any(is_remark))
    }

    /// Drops the comment, unless it says that a literal is an answer or that items are left out.
    fn trailing_comment(&mut self) {
        let comment = self.rest.trim_start_matches(['/', '#']);
        if self.depth == 0 && self.last_is(Kind::Close) && announces_answer(comment) {
            self.rest = comment;
            self.in_line_comment = true;
            return;
        }
        if self.depth > 0 && has_ellipsis(self.rest) {
            self.emit(Kind::Word, self.rest.len());
        }
        self.rest = "";
    }

    /// Drops the line from `==` on, because what a result is compared with is no input.
    fn skip_comparison(&mut self, notes: &mut Notes) {
        // A list in a later call or statement could be another case.
        if let Some((_, later_code)) = self.rest.split_once(['(', ';']) {
            if later_code.contains(['[', '{']) {
                notes.add(self.rest, "the rest of this line is skipped, as an expected answer");
            }
        }
        if has_a_call(self.rest) {
            notes.add_skipped_code(self.rest);
        }
        self.rest = "";
    }

    /// Moves past `length` bytes, which count as `gap` between the tokens around them.
    fn skip(&mut self, length: usize, gap: Gap) {
        self.rest = &self.rest[length..];
        if gap > self.gap {
            self.gap = gap;
        }
    }

    fn separator(&mut self, gap: Gap) {
        if !self.has_value_since_separator && self.spare_separator.is_none() {
            self.spare_separator = Some(self.rest);
        }
        self.has_value_since_separator = false;
        self.skip(1, gap);
    }

    fn open_bracket(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return fault(self.rest, format!("brackets are nested more than {MAX_DEPTH} deep"));
        }
        self.emit(Kind::Open, 1);
        Ok(())
    }

    fn close_bracket(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.emit(Kind::Close, 1);
    }

    /// Makes a token of the next `length` bytes.
    fn emit(&mut self, kind: Kind, length: usize) {
        let (text, rest) = self.rest.split_at(length);
        let is_word = kind == Kind::Word;
        let token = Token {
            text,
            kind,
            gap: self.gap,
            opens_quote: is_word && self.quote == Quote::Opening,
            closes_quote: false,
            commented: self.in_line_comment || self.in_block_comment,
        };
        if let Some(separator) = self.spare_separator.take() {
            let hole = Token { text: separator, kind: Kind::Hole, opens_quote: false, ..token };
            self.tokens.push(hole);
        }
        self.tokens.push(token);

        // A list or a row takes memory of its own, so its token counts twice.
        let starts_row = is_word && token.gap >= Gap::Semicolon;
        self.items += if starts_row || token.depth_change() != 0 { 2 } else { 1 };

        self.rest = rest;
        self.gap = Gap::None;
        self.has_value_since_separator = !matches!(kind, Kind::Open | Kind::Equals);
        let stays_in_quotes = is_word && self.quote != Quote::Outside;
        self.quote = if stays_in_quotes { Quote::Inside } else { Quote::Outside };
    }

    /// Any quote closes any other, and a run of them counts as one: only its neighbours matter.
    fn quotes(&mut self) {
        let length = self.rest.bytes().take_while(|byte| b"\"'\\".contains(byte)).count();
        // A backslash at the end escapes something else.
        let run = self.rest[..length].trim_end_matches('\\');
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
        } else if self.is_empty_string(run) {
            self.emit(Kind::Hole, run.len());
            return;
        }
        self.skip(run.len(), Gap::None);
    }

    /// Whether this `run` of quotes is `""`, or starts an item that is `" "`.
    fn is_empty_string(&self, run: &str) -> bool {
        let is_pair = run.matches(['"', '\'']).count() == 2;
        let holds_a_space =
            matches!(self.rest.as_bytes(), [_, b' ', b'"' | b'\'', b',' | b']' | b'}', ..]);
        is_pair || holds_a_space
    }
}

/// Whether the text `after` a `*` or `_` starts at once, with no space or separator.
fn could_be_in_italics(after: &[u8]) -> bool {
    after.first().is_some_and(|next| !b" \t,;|]".contains(next))
}

fn has_a_call(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'(')
}
