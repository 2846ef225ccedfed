//! Keeps the sections that are input, and looks through the rest, so that no case or code in it
//! is lost in silence.

use super::fault::{fault, Parsed};
use super::labels::Section;
use super::notes::Notes;
use super::phrases::Meaning::{self, *};
use super::syntax::Syntax;
use super::token::{first_line, Gap, Kind, Token};
use super::{code, lines};

/// The stretches of the text that are input. None of them is empty.
pub fn inputs<'a>(
    sections: &[Section<'a>],
    syntax: &Syntax,
    notes: &mut Notes,
) -> Parsed<Vec<&'a [Token<'a>]>> {
    let has = |meaning: Meaning| sections.iter().any(|section| section.meaning == meaning);
    // A statement's page and a result panel have such labels.
    let has_input_labels = has(Input) || has(InputLine);
    let has_opening_labels = has_input_labels || has(Heading);
    let has_prints = has(Prints);

    let mut inputs = Vec::new();
    let mut output_is_due = false;
    for (index, section) in sections.iter().enumerate() {
        let body = section.body;
        let first_word = body.iter().take(2).find(|token| token.kind != Kind::Open);
        let is_data = first_word.is_some_and(Token::is_quoted) || lines::starts_case(body, syntax);
        let (input, skipped): (&[Token], &[Token]) = match section.meaning {
            Input => (body, &[]),
            InputLine => body.split_at(first_line(body).len()),
            Start if is_data || !has_opening_labels => (body, &[]),
            Heading if is_data || !has_input_labels => (body, &[]),
            // No label opens a case, so the next case follows the answer directly.
            Answer if !has_opening_labels => {
                let (answer, next_case) = body.split_at(answer_length(body, syntax));
                (next_case, answer)
            }
            _ => (&[], body),
        };
        refuse_unclear_label(&sections[index..], input)?;
        if !input.is_empty() {
            inputs.push(input);
            output_is_due = true;
        }
        // Lines above a second `Output` are a case that lost its label, unless they were printed.
        if let Some(output) = sections.get(index + 1).filter(|next| is_output(next)) {
            if !output_is_due && !has_prints && skipped.iter().any(Token::starts_line) {
                let cause =
                    "this output has no input before it; is an `Input:` missing or misspelt?";
                return fault(output.spelling(), cause);
            }
            output_is_due = false;
        }
        note_lost_case(section.meaning, skipped, syntax, notes);
        // Code may go on after `expected = 2`, `# Test` or `# Note`. But the `grid[i][j]` in the
        // constraints of a statement's page is not code around the data.
        if matches!((section.meaning, has_input_labels), (Answer | Heading, _) | (Prose, false)) {
            if let Some(word) = code::first_call_or_index(skipped) {
                notes.add_skipped_code(word.text);
            }
        }
    }
    if let ([], [_, first, ..]) = (&inputs[..], sections) {
        return fault(first.spelling(), "there is no input before or after this label");
    }
    Ok(inputs)
}

/// A case has at most one plain `Output` label.
fn is_output(section: &Section) -> bool {
    let is_variable = section.label.iter().any(|token| token.kind == Kind::Equals);
    ["output", "输出"].contains(&section.spelling().to_lowercase().as_str()) && !is_variable
}

/// Looks at the labels around `input`, which is what was kept of the first of `sections`.
fn refuse_unclear_label(sections: &[Section], input: &[Token]) -> Parsed<()> {
    let meaning = |index: usize| sections.get(index).map(|section| section.meaning);
    let opens_input = |index: usize| meaning(index).is_some_and(Meaning::opens_input);
    if meaning(0) == Some(Input) && input.is_empty() && !opens_input(1) {
        return fault(sections[0].spelling(), "no input follows this label");
    }
    let Some(last) = input.last() else { return Ok(()) };
    // The answer could belong to this case, or to one that starts under `Stdout`.
    if meaning(1) == Some(Prints) && opens_input(2) && meaning(3) == Some(Answer) {
        let cause = "this could be a print or another case; remove the prints";
        return fault(sections[2].spelling(), cause);
    }
    // A comment `// expected` at the end of a line could mean that line, or the next.
    if let Some(next) = sections.get(1).filter(|next| next.meaning == Answer && !next.has_colon()) {
        let is_trailing =
            next.label[0].commented && !next.label[0].starts_line() && !last.commented;
        if is_trailing && next.body.first().map_or(true, Token::starts_line) {
            let advice = "put `Expected:` before an answer, or remove the comment";
            return fault(next.spelling(), format!("this line could be input or not; {advice}"));
        }
    }
    Ok(())
}

/// An answer runs up to the first later line that starts a case, or gives a variable a list.
fn answer_length(body: &[Token], syntax: &Syntax) -> usize {
    let is_input = |&start: &usize| {
        let line = first_line(&body[start..]);
        let is_list = |pair: &[Token]| pair[0].kind == Kind::Equals && pair[1].kind == Kind::Open;
        // A statement such as `grid[0][1] = 1` is no case.
        let sets_a_cell = line.len() == 3 && line[1].assigns() && code::has_index(&line[0]);
        (lines::starts_case(&body[start..], syntax) && !sets_a_cell) || line.windows(2).any(is_list)
    };
    let mut later_lines = outside_brackets(body).filter(|&i| i > 0 && body[i].starts_line());
    later_lines.find(is_input).unwrap_or(body.len())
}

/// Notes the first line of `skipped` that looks like a case.
fn note_lost_case(meaning: Meaning, skipped: &[Token], syntax: &Syntax, notes: &mut Notes) {
    let Some(first) = skipped.first() else { return };
    let starts_with_rows = first.starts_line() && first.is_bare_word() && !first.is_number();
    let from = match meaning {
        Prints => return,
        // An explanation may well draw a board in bare rows, which is no case.
        Prose if !lines::has_a_list(skipped, syntax) => return,
        // The answer itself is no case. In bare rows, it runs on to the next blank line.
        Answer | Prose if starts_with_rows => {
            1 + skipped[1..].iter().take_while(|token| token.gap != Gap::BlankLine).count()
        }
        Answer | Prose => 1,
        _ => 0,
    };
    let starts_line = |i: usize| i >= from && (i == 0 || skipped[i].gap >= Gap::Semicolon);
    let is_case = |&i: &usize| starts_line(i) && lines::looks_like_a_case(&skipped[i..], syntax);
    if let Some(i) = outside_brackets(skipped).find(is_case) {
        notes.add(skipped[i].text, "this is skipped; if it is a case, put `Input:` before it");
    }
}

/// The indexes of the tokens before which no bracket is open.
fn outside_brackets<'a>(tokens: &'a [Token]) -> impl Iterator<Item = usize> + 'a {
    let mut depth = 0;
    (0..tokens.len()).filter(move |&i| {
        let is_outside = depth <= 0;
        depth += tokens[i].depth_change();
        is_outside
    })
}
