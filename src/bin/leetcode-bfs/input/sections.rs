//! Cuts the tokens at their labels, and keeps the stretches that are input.

use std::borrow::Cow;

use super::code;
use super::fault::{fault, Parsed};
use super::labels::{self, Label};
use super::notes::Notes;
use super::phrases::Meaning;
use super::prose::{has_a_list, line_start, looks_like_a_case};
use super::syntax::Syntax;
use super::token::{first_line, Gap, Kind, Token};

pub fn inputs<'t, 'a>(
    tokens: &'t [Token<'a>],
    syntax: &Syntax,
    notes: &mut Notes<'a>,
) -> Parsed<'a, Vec<&'t [Token<'a>]>> {
    let labels = outside_prints(labels::find(tokens, syntax)?)?;
    let has_openers = labels.iter().any(Label::opens_input);
    let has_input_labels =
        labels.iter().any(|label| matches!(label.meaning, Meaning::Input | Meaning::InputLine));
    let start_of = |i: usize| labels.get(i).map_or(tokens.len(), |label| label.tokens.start);

    let preamble = &tokens[..start_of(0)];
    let mut sections = Vec::new();
    if !has_openers || starts_like_data(preamble, syntax) {
        sections.push(preamble);
    } else {
        note_lost_case(preamble, 0, syntax, notes);
    }
    // Skipped lines and then a second `Output` are a lost case, unless a program printed them.
    let mut output_is_due = sections.iter().any(|section| !section.is_empty());
    let has_prints = labels.iter().any(|label| label.meaning == Meaning::Prints);
    let mut previous = preamble;
    for (i, label) in labels.iter().enumerate() {
        let section = &tokens[label.tokens.end..start_of(i + 1)];
        let is_unpaired = label.is_output(tokens) && !std::mem::take(&mut output_is_due);
        if is_unpaired && !has_prints && previous.iter().any(Token::starts_line) {
            let advice = "is an `Input:` missing or misspelt?";
            return fault(label.spelling, format!("this output has no input before it; {advice}"));
        }
        if label.dangles(tokens) && sections.last().is_some_and(|last| !last.is_empty()) {
            let advice = "put `Expected:` before an answer, or remove the comment";
            return fault(label.spelling, format!("this line could be input or not; {advice}"));
        }
        let input = match label.meaning {
            Meaning::Input
                if section.is_empty() && !labels.get(i + 1).is_some_and(Label::opens_input) =>
            {
                return fault(label.spelling, "no input follows this label");
            }
            Meaning::Input => section,
            Meaning::InputLine => first_line(section),
            Meaning::Heading if !has_input_labels || starts_like_data(section, syntax) => section,
            Meaning::Answer if !has_openers => case_after_answer(section, syntax),
            _ => &[],
        };
        match label.meaning {
            Meaning::Input | Meaning::Prints => {}
            // The first line is the answer itself.
            Meaning::Answer => {
                note_lost_case(&section[..section.len() - input.len()], 1, syntax, notes)
            }
            // An explanation may well draw a board, in bare rows.
            Meaning::Prose if !has_a_list(section, syntax) => {}
            Meaning::Prose => note_lost_case(section, 1, syntax, notes),
            _ => note_lost_case(&section[input.len()..], 0, syntax, notes),
        }
        // Code may go on after `expected = 2` or `# Test`. But what a statement's page explains, and
        // what a program printed, are not code round the data.
        let may_be_code = match label.meaning {
            Meaning::Answer | Meaning::Heading => true,
            Meaning::Prose => !has_input_labels,
            _ => false,
        };
        if may_be_code {
            if let Some(call) = code::first_call_or_index(&section[..section.len() - input.len()]) {
                notes.add_skipped_code(call.text);
            }
        }
        output_is_due |= !input.is_empty();
        sections.push(input);
        previous = section;
    }
    sections.retain(|section| !section.is_empty());
    match labels.first() {
        Some(label) if sections.is_empty() => {
            fault(label.spelling, "there is no input before or after this label")
        }
        _ => Ok(sections),
    }
}

/// Looks at the lines that start outside brackets, from token `from` on.
fn note_lost_case<'a>(skipped: &[Token<'a>], from: usize, syntax: &Syntax, notes: &mut Notes<'a>) {
    // An answer that starts on a line of its own, in bare rows, runs on to the next blank line.
    let mut is_in_rows = from > 0
        && skipped
            .first()
            .is_some_and(|it| it.starts_line() && it.is_bare_word() && !it.is_number());
    let mut depth = 0;
    for (i, token) in skipped.iter().enumerate() {
        is_in_rows &= i == 0 || token.gap != Gap::BlankLine;
        let starts_line = i >= from && depth <= 0 && (i == 0 || token.gap >= Gap::Semicolon);
        if starts_line && !is_in_rows && looks_like_a_case(line_start(&skipped[i..]), syntax) {
            return notes
                .add(token.text, "this is skipped; if it is a case, put `Input:` before it");
        }
        depth += token.depth_change();
    }
}

/// Drops the labels that a program printed. Among prints, an input label counts only if it is
/// written like an earlier one.
fn outside_prints(labels: Vec<Label<'_>>) -> Parsed<'_, Vec<Label<'_>>> {
    let mut kept: Vec<Label> = Vec::new();
    let mut styles = std::collections::HashSet::new();
    let mut answered = false;
    let mut labels = labels.into_iter().peekable();
    while let Some(label) = labels.next() {
        let style = (label.spelling, label.has_colon);
        if let Some(prints) = kept.last().filter(|last| last.meaning == Meaning::Prints) {
            let unfamiliar = label.opens_input() && !styles.is_empty() && !styles.contains(&style);
            if unfamiliar || (label.has_colon && !prints.has_colon && !styles.contains(&style)) {
                continue;
            }
            let is_answered = labels.peek().is_some_and(|next| next.meaning == Meaning::Answer);
            if label.opens_input() && !answered && is_answered {
                let cause = "this could be a print or another case; remove the prints";
                return fault(label.spelling, cause);
            }
        }
        if label.opens_input() {
            styles.insert(style);
        }
        answered = label.meaning == Meaning::Answer || (answered && !label.opens_input());
        kept.push(label);
    }
    Ok(kept)
}

/// Where no label opens a case, the next starts at a line after the answer that could only be
/// input.
fn case_after_answer<'t, 'a>(section: &'t [Token<'a>], syntax: &Syntax) -> &'t [Token<'a>] {
    let mut depth = 0;
    let is_input = |line: &[Token]| match line {
        [word] => word.is_quoted(),
        [first, second, ..] if first.kind == Kind::Open => second.kind == Kind::Open,
        _ => {
            let mut pairs = line.windows(2).map(|pair| (pair[0].kind, pair[1].kind));
            declares(line, syntax) || pairs.any(|pair| pair == (Kind::Equals, Kind::Open))
        }
    };
    let start = (0..section.len()).find(|&i| {
        let is_outside = i > 0 && depth == 0 && section[i].starts_line();
        depth += section[i].depth_change();
        is_outside && is_input(first_line(&section[i..]))
    });
    &section[start.unwrap_or(section.len())..]
}

fn starts_like_data(tokens: &[Token], syntax: &Syntax) -> bool {
    match tokens {
        [first, second, ..] if first.kind == Kind::Open => {
            second.kind == Kind::Open || second.is_quoted()
        }
        [first, ..] => first.is_quoted() || declares(tokens, syntax),
        [] => false,
    }
}

/// Whether an argument is named within the first few tokens of a line, as in `let mut grid =`.
fn declares(tokens: &[Token], syntax: &Syntax) -> bool {
    (0..first_line(tokens).len().min(7)).any(|i| syntax.starts_named(&tokens[i..]))
}

/// A case may be commented out whole. If only some lines are, they must be remarks on a literal.
pub fn without_comments<'t, 'a>(section: &'t [Token<'a>]) -> Parsed<'a, Cow<'t, [Token<'a>]>> {
    if section.iter().all(|token| token.commented == section[0].commented) {
        return Ok(Cow::Borrowed(section));
    }
    let is_literal = |token: &Token| token.is_quoted() || matches!(token.text, "[" | "{");
    let code_has_literal = section.iter().any(|token| !token.commented && is_literal(token));
    if let Some(token) =
        section.iter().find(|token| token.commented && (is_literal(token) || !code_has_literal))
    {
        let cause = "only part of the input is commented out, so it could be read with or \
            without this line";
        return fault(token.text, cause);
    }
    section.iter().skip_while(|token| token.commented).try_for_each(Token::refuse_ellipsis)?;
    Ok(section.iter().filter(|token| !token.commented).copied().collect())
}
