//! Text to tokens, a line at a time. Only markup and comments at the end of a line are dropped.

use super::fault::{fault, refuse_ellipsis, Parsed};
use super::labels::is_answer_label;
use super::margin;
use super::syntax::{Form, Syntax};
use super::token::{Gap, Kind, Token};

/// What fits in 2 GiB, with the lists that are made of it.
const MAX_ITEMS: usize = 34_000_000;
const TOO_MANY_ITEMS: &str =
    "the input has over 34 million cells and words, where a bracket or the first of a row is two";
const LONG_SIGNS: [&str; 12] =
    ["...", "===", "::", ":=", "==", "!=", "<=", "=>", "->", "++", "--", "**"];

pub fn tokens<'a>(text: &'a str, syntax: &Syntax) -> Parsed<Vec<Token<'a>>> {
    let mut lexer = Lexer::default();
    // A table's rule is dropped whole, since a blank line would split its board in two.
    for line in text.split('\n').filter(|line| !margin::is_table_rule(line)) {
        lexer.line(line, syntax)?;
    }
    Ok(lexer.tokens)
}

#[derive(Default)]
struct Lexer<'a> {
    tokens: Vec<Token<'a>>,
    /// The strongest separator since the last token.
    gap: Gap,
    /// How many brackets are open.
    depth: usize,
    /// The count that `MAX_ITEMS` limits.
    items: usize,
    has_value_since_separator: bool,
    /// A separator with no value before it. It is a hole if more follows, and padding if not.
    spare_separator: Option<&'a str>,
    /// How many tabs the line above starts with, if it is a row of a spreadsheet.
    tabs_above: Option<usize>,
    has_bullets: bool,
    in_line_comment: bool,
    in_block_comment: bool,
    in_string: bool,
}

impl<'a> Lexer<'a> {
    fn line(&mut self, line: &'a str, syntax: &Syntax) -> Parsed<()> {
        // In brackets, a `-` or `*` is an operator, unless their first line has one too.
        let (margin, content) = margin::split(line, self.depth == 0 || self.has_bullets, syntax);
        self.in_line_comment = margin.is_comment;
        self.gap = match self.gap {
            Gap::None | Gap::Space | Gap::Comma => Gap::Line,
            Gap::Semicolon | Gap::Break => Gap::ContinuedLine,
            _ => Gap::BlankLine,
        };
        // Outside brackets each line is a row, so separators at its end were only padding.
        if self.depth == 0 {
            self.has_bullets = margin.has_bullet;
            self.has_value_since_separator = false;
            let is_row = content.get(1..2) == Some("\t") || content.len() == 1;
            let tabs = is_row.then(|| line.len() - line.trim_start_matches('\t').len());
            let is_shifted = tabs.zip(self.tabs_above).is_some_and(|(here, above)| here != above);
            let starts_with_cell = content.starts_with(|c| syntax.is_cell(c));
            self.spare_separator = (is_shifted && starts_with_cell).then_some(line);
            self.tabs_above = tabs.filter(|_| starts_with_cell);
        }
        self.part(content, syntax)
    }

    fn part(&mut self, mut rest: &'a str, syntax: &Syntax) -> Parsed<()> {
        while !rest.is_empty() {
            rest = &rest[self.step(rest, syntax)?..];
            if self.items > MAX_ITEMS {
                return fault(rest, TOO_MANY_ITEMS);
            }
        }
        Ok(())
    }

    /// Reads a token, a separator or markup by the first arm that fits, and gives its length.
    fn step(&mut self, rest: &'a str, syntax: &Syntax) -> Parsed<usize> {
        let in_bare_row = self.depth == 0 && self.follows(&[Kind::Word, Kind::Quoted]);
        Ok(match rest.as_bytes() {
            [b'\t', ..] if in_bare_row => self.separator(rest, Gap::Space),
            [b' ' | b'\t' | b'`' | b'\x0B' | b'\x0C', ..] => self.skip(1, Gap::Space),
            [b',', ..] => self.separator(rest, Gap::Comma),
            [b';', ..] => self.separator(rest, Gap::Semicolon),
            [b'|', ..] if self.depth == 0 => self.separator(rest, Gap::Comma),
            [b'\\', b'n', ..] => self.skip(2, Gap::Break),
            [b'\\', b'r' | b't', ..] => self.skip(2, Gap::Space),
            [b'/', b'/', ..] | [b'#', ..] if self.starts_comment(rest, syntax) => {
                self.drop_comment(rest)?
            }
            [b'/', b'*', ..] | [b'*', b'/', ..] if !self.in_string => {
                self.in_block_comment = rest.starts_with('/');
                self.skip(2, Gap::Space)
            }
            [b'/', ..] if self.depth == 0 && self.gap == Gap::Line => {
                self.skip(1, Gap::ContinuedLine)
            }
            [b'/', ..] if in_bare_row && !syntax.has(Form::Tree) => self.skip(1, Gap::Break),
            [_, after @ ..] if self.in_string => {
                let length = after.iter().take_while(|byte| !b" \t,;/\\".contains(byte)).count();
                self.emit(Kind::Quoted, &rest[..1 + length])
            }
            [b'0'..=b'9', ..] => self.emit(Kind::Word, word(rest)),
            [b'[' | b'{' | b'(', ..] => {
                self.depth += 1;
                self.emit(Kind::Open, &rest[..1])
            }
            [b']' | b'}' | b')', ..] => {
                self.depth = self.depth.saturating_sub(1);
                self.emit(Kind::Close, &rest[..1])
            }
            [b'"' | b'\'', ..] => self.string(rest, syntax)?,
            // A string's prefix, and a backslash that escapes Markdown or the end of a line.
            [b'b' | b'f' | b'r' | b'u' | b'@' | b'$', b'"' | b'\'', ..] | [b'\\'] => 1,
            [b'\\', next, ..] if next.is_ascii_punctuation() => 1,
            // The marks of a variable in PHP, and of a private one elsewhere.
            [b'$' | b'_', b'a'..=b'z', ..] if margin::emphasis(rest).is_none() => 1,
            [b'-' | b'+', b'0'..=b'9', ..] if !self.is_stuck_to_value() => {
                self.emit(Kind::Word, word(rest))
            }
            [b'a'..=b'z' | b'A'..=b'Z' | b'#' | 0x80.., ..] => self.emit(Kind::Word, word(rest)),
            _ => match margin::emphasis(rest).filter(|_| !self.is_stuck_to_value()) {
                Some((marker, inside)) => {
                    self.part(inside, syntax)?;
                    inside.len() + 2 * marker.len()
                }
                None => {
                    let sign = LONG_SIGNS.iter().find(|&sign| rest.starts_with(sign));
                    self.emit(Kind::Sign, &rest[..sign.map_or(1, |sign| sign.len())])
                }
            },
        })
    }

    /// Whether the last token is on this line, and is of one of these `kinds`.
    fn follows(&self, kinds: &[Kind]) -> bool {
        self.gap < Gap::Line && self.tokens.last().is_some_and(|last| kinds.contains(&last.kind))
    }

    fn is_stuck_to_value(&self) -> bool {
        self.gap == Gap::None && self.follows(&[Kind::Word, Kind::Quoted, Kind::Close])
    }

    /// After a bare word they may be data or an operator: `X # X`, `1 # 2`, `XO//OX` or `6 // 2`.
    fn starts_comment(&self, rest: &str, syntax: &Syntax) -> bool {
        let is_hash = rest.starts_with('#');
        let may_be_null = is_hash && syntax.has(Form::Tree) && !self.follows(&[Kind::Close]);
        let follows_word = self.follows(&[Kind::Word]) && (is_hash || self.gap < Gap::Comma);
        // A spreadsheet's `#N/A` and `#REF!` are wrong cells.
        let is_error = matches!(rest.as_bytes(), [b'#', b'A'..=b'Z', ..])
            && rest.bytes().take(8).any(|byte| b"/!?".contains(&byte));
        if self.in_string || is_error || rest.starts_with("#,") {
            return false;
        }
        if !may_be_null && !follows_word {
            return true;
        }
        let after = rest[1..].trim_start_matches([' ', '/']);
        let words = after.split([' ', ',', '#', ']', '}', ')']);
        let mut words = words.take(if may_be_null { 1 } else { 8 });
        self.gap > Gap::None && words.any(|word| !syntax.is_number_or_cells(word))
    }

    /// A comment is refused if it says that items are left out, or that a list is an answer.
    fn drop_comment(&self, comment: &str) -> Parsed<usize> {
        if self.depth > 0 && self.gap < Gap::Semicolon {
            refuse_ellipsis(comment)?;
        }
        let mut line_starts = self.tokens.iter().rev().filter(|token| token.starts_line());
        let is_doubtful = self.follows(&[Kind::Close]) && is_answer_label(comment);
        if is_doubtful && line_starts.next().is_some_and(|first| first.kind == Kind::Open) {
            let advice = "put `Expected:` before an answer, or remove the comment";
            return fault(comment, format!("this line could be input or not; {advice}"));
        }
        Ok(comment.len())
    }

    /// A run of quotes counts as one, since JSON and spreadsheets quote what is quoted already.
    fn string(&mut self, rest: &'a str, syntax: &Syntax) -> Parsed<usize> {
        let open = quotes(rest);
        let after = &rest[open.len()..];
        let is_before_word = after.starts_with(char::is_alphanumeric);
        if self.is_stuck_to_value() {
            return Ok(open.len());
        }
        if !is_before_word && matches!(open, "\"\"" | "''" | "\"\\\"") {
            return Ok(self.emit(Kind::Hole, open));
        }
        let Some(end) = after.find(&open[open.len() - 1..]) else {
            let is_cut_short = is_before_word && after.trim().chars().all(char::is_alphanumeric);
            return Ok(if is_cut_short && open.len() == 1 {
                self.emit(Kind::Sign, open)
            } else {
                open.len()
            });
        };
        let inside = after[..end].trim_end_matches('\\').trim();
        // These quotes are around a whole list, or around code that is put into a string.
        let has_braces = inside.contains('{') && inside.contains(['(', ',']);
        if inside.contains('[') || (has_braces && !inside.contains("{}")) {
            return Ok(open.len());
        }
        let close = quotes(&after[end..]);
        if inside.is_empty() {
            self.emit(Kind::Hole, open);
        } else if inside.contains([' ', '\t', ',', ';', '/', '\\']) {
            self.emit(Kind::Open, &open[..1]);
            self.in_string = true;
            self.part(inside, syntax)?;
            self.in_string = false;
            self.emit(Kind::Close, &open[..1]);
        } else {
            self.emit(Kind::Quoted, inside);
        }
        Ok(open.len() + end + close.len())
    }

    fn skip(&mut self, length: usize, gap: Gap) -> usize {
        self.gap = self.gap.max(gap);
        length
    }

    fn separator(&mut self, rest: &'a str, gap: Gap) -> usize {
        if !self.has_value_since_separator && self.spare_separator.is_none() {
            self.spare_separator = Some(rest);
        }
        self.has_value_since_separator = false;
        self.skip(1, gap)
    }

    fn emit(&mut self, kind: Kind, text: &'a str) -> usize {
        let commented = self.in_line_comment || self.in_block_comment;
        let token = Token { text, kind, gap: self.gap, commented };
        if let Some(text) = self.spare_separator.take().filter(|_| kind != Kind::Sign) {
            self.tokens.push(Token { text, kind: Kind::Hole, ..token });
        }
        self.tokens.push(token);
        // A list or a row takes memory of its own, so its token counts twice.
        self.items += if token.gap >= Gap::Semicolon || token.depth_change() != 0 { 2 } else { 1 };
        self.gap = Gap::None;
        self.has_value_since_separator = kind != Kind::Open && !token.assigns();
        text.len()
    }
}

/// The run of quotes that `text` starts with, and the backslashes between them.
fn quotes(text: &str) -> &str {
    let length = text.bytes().take_while(|byte| b"\"'\\".contains(byte)).count();
    text[..length].trim_end_matches('\\')
}

/// The word that `text` starts with. These are one each: `-7`, `1.5`, `won't` and `begin\_word`.
fn word(text: &str) -> &str {
    let mut end = 1;
    loop {
        end += match text.as_bytes()[end - 1..] {
            [_, b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'#' | 0x80.., ..] => 1,
            [b'0'..=b'9', b'.', b'0'..=b'9', ..] | [_, b'\'', b'a'..=b'z', ..] => 2,
            [_, b'\\', b'_', ..] => 2,
            _ => return &text[..end],
        };
    }
}
