//! Cuts the tokens at their labels, and keeps the parts that are input.
//!
//! A section runs from one [`label`] to the next, and the preamble is what comes before the first.
//! [`find_labels`] finds the labels, and asks [`bare_phrase`] about those with no colon. [`prints`]
//! drops those that a program printed. [`skipped`] looks through what is not kept.

mod bare_phrase;
mod find_labels;
mod label;
mod prints;
mod skipped;

use super::code::has_index;
use super::fault::{fault, Parsed};
use super::notes::Notes;
use super::phrases::Meaning;
use super::prose::has_a_list;
use super::syntax::{Form, Syntax};
use super::token::{first_line, Kind, Token};
use find_labels::find_labels;
use label::Label;

/// How far into a line an argument's name may stand: far enough for its keywords and its type.
const MAX_TOKENS_TO_NAME: usize = 7;

/// The stretches of `tokens` that are input. None of them is empty.
pub fn inputs<'a>(
    tokens: &'a [Token<'a>],
    syntax: &Syntax,
    notes: &mut Notes,
) -> Parsed<Vec<&'a [Token<'a>]>> {
    let labels = prints::without_printed(find_labels(tokens, syntax)?)?;
    let text = LabelledText::new(tokens, &labels, syntax);
    let mut inputs = Vec::new();

    let mut previous = text.preamble();
    skipped::note_lost_case(previous.skipped, 0, syntax, notes);
    if !previous.input.is_empty() {
        inputs.push(previous.input);
    }
    let mut output_is_due = !inputs.is_empty();
    for (index, label) in labels.iter().enumerate() {
        if label.is_output(tokens) {
            if !output_is_due {
                text.refuse_output_without_input(label, &previous)?;
            }
            output_is_due = false;
        }
        if label.could_mean_its_own_line(tokens) && !previous.input.is_empty() {
            let advice = "put `Expected:` before an answer, or remove the comment";
            return fault(label.spelling, format!("this line could be input or not; {advice}"));
        }
        let section = text.section_after(index)?;
        text.note_skipped(label.meaning, section.skipped, notes);
        if !section.input.is_empty() {
            inputs.push(section.input);
            output_is_due = true;
        }
        previous = section;
    }

    if inputs.is_empty() && !labels.is_empty() {
        return fault(labels[0].spelling, "there is no input before or after this label");
    }
    Ok(inputs)
}

/// The two parts of a section. Either may be empty.
struct Section<'a> {
    input: &'a [Token<'a>],
    skipped: &'a [Token<'a>],
}

impl<'a> Section<'a> {
    fn all_input(tokens: &'a [Token<'a>]) -> Self {
        Self { input: tokens, skipped: &[] }
    }

    fn all_skipped(tokens: &'a [Token<'a>]) -> Self {
        Self { input: &[], skipped: tokens }
    }
}

struct LabelledText<'s, 'a> {
    tokens: &'a [Token<'a>],
    labels: &'s [Label<'a>],
    syntax: &'s Syntax,
    /// Whether it has `Input:` or the like, as a statement's page and a result panel do.
    has_input_labels: bool,
    /// Whether it has those, or headings such as `Example 1`.
    has_opening_labels: bool,
    has_prints: bool,
}

impl<'s, 'a> LabelledText<'s, 'a> {
    fn new(tokens: &'a [Token<'a>], labels: &'s [Label<'a>], syntax: &'s Syntax) -> Self {
        let has = |meaning| labels.iter().any(|label| label.meaning == meaning);
        Self {
            tokens,
            labels,
            syntax,
            has_input_labels: has(Meaning::Input) || has(Meaning::InputLine),
            has_opening_labels: labels.iter().any(Label::opens_input),
            has_prints: has(Meaning::Prints),
        }
    }

    fn preamble(&self) -> Section<'a> {
        let end = self.labels.first().map_or(self.tokens.len(), |first| first.span.start);
        let tokens = &self.tokens[..end];
        if !self.has_opening_labels || starts_like_data(tokens, self.syntax) {
            Section::all_input(tokens)
        } else {
            Section::all_skipped(tokens)
        }
    }

    /// The section after the label with this index.
    fn section_after(&self, index: usize) -> Parsed<Section<'a>> {
        let label = &self.labels[index];
        let next_label = self.labels.get(index + 1);
        let end = next_label.map_or(self.tokens.len(), |next| next.span.start);
        let tokens = &self.tokens[label.span.end..end];
        let section = match label.meaning {
            Meaning::Input if tokens.is_empty() && !next_label.is_some_and(Label::opens_input) => {
                return fault(label.spelling, "no input follows this label");
            }
            Meaning::Input => Section::all_input(tokens),
            Meaning::InputLine => {
                let (input, skipped) = tokens.split_at(first_line(tokens).len());
                Section { input, skipped }
            }
            Meaning::Heading if !self.has_input_labels || starts_like_data(tokens, self.syntax) => {
                Section::all_input(tokens)
            }
            // No label opens a case, so the next case follows the answer directly.
            Meaning::Answer if !self.has_opening_labels => {
                let (skipped, input) = tokens.split_at(answer_length(tokens, self.syntax));
                Section { input, skipped }
            }
            _ => Section::all_skipped(tokens),
        };
        Ok(section)
    }

    /// Lines above a second `Output` are a case that lost its label, unless they were printed.
    fn refuse_output_without_input(&self, output: &Label<'a>, above: &Section) -> Parsed<()> {
        if !self.has_prints && above.skipped.iter().any(Token::starts_line) {
            let advice = "is an `Input:` missing or misspelt?";
            return fault(output.spelling, format!("this output has no input before it; {advice}"));
        }
        Ok(())
    }

    /// `tokens` are what is skipped after a label with this meaning.
    fn note_skipped(&self, meaning: Meaning, tokens: &[Token<'a>], notes: &mut Notes) {
        match meaning {
            Meaning::Input | Meaning::Prints => {}
            // An explanation may well draw a board in bare rows, which is no case.
            Meaning::Prose if !has_a_list(tokens, self.syntax) => {}
            Meaning::Answer | Meaning::Prose => {
                let from = skipped::after_opening(tokens);
                skipped::note_lost_case(tokens, from, self.syntax, notes);
            }
            Meaning::InputLine | Meaning::Heading | Meaning::Button => {
                skipped::note_lost_case(tokens, 0, self.syntax, notes);
            }
        }
        // Code may go on after `expected = 2`, `# Test` or `# Note`. But the `grid[i][j]` in the
        // constraints of a statement's page is not code round the data.
        let may_be_code = match meaning {
            Meaning::Answer | Meaning::Heading => true,
            Meaning::Prose => !self.has_input_labels,
            _ => false,
        };
        if may_be_code {
            skipped::note_code(tokens, notes);
        }
    }
}

/// An answer runs up to the first later line, outside its brackets, that could only be input.
fn answer_length(section: &[Token], syntax: &Syntax) -> usize {
    let mut depth = 0;
    for (i, token) in section.iter().enumerate() {
        let starts_later_line = i > 0 && depth == 0 && token.starts_line();
        if starts_later_line
            && (could_only_be_input(first_line(&section[i..]), syntax)
                || starts_first_argument(&section[i..], syntax))
        {
            return i;
        }
        depth += token.depth_change();
    }
    section.len()
}

fn could_only_be_input(line: &[Token], syntax: &Syntax) -> bool {
    let assigns_a_list =
        |pair: &[Token]| pair[0].kind == Kind::Equals && pair[1].kind == Kind::Open;
    match line {
        [word] => word.is_quoted(),
        [first, second, ..] if first.kind == Kind::Open => second.kind == Kind::Open,
        // A statement such as `grid[0][1] = 1`.
        [cell, sign, value] if has_index(cell) && sign.assigns() && value.kind == Kind::Word => {
            false
        }
        _ => declares_an_argument(line, syntax) || line.windows(2).any(assigns_a_list),
    }
}

fn starts_like_data(tokens: &[Token], syntax: &Syntax) -> bool {
    match tokens {
        _ if starts_first_argument(tokens, syntax) => true,
        [first, second, ..] if first.kind == Kind::Open => {
            second.kind == Kind::Open || second.is_quoted()
        }
        [first, ..] => first.is_quoted() || declares_an_argument(tokens, syntax),
        [] => false,
    }
}

/// Whether `tokens` start as the testcase box does, where that has a number or a flat list first.
fn starts_first_argument(tokens: &[Token], syntax: &Syntax) -> bool {
    let [first, second, ..] = tokens else { return false };
    match syntax.parameters[0].form {
        Form::Number => first.is_number() && second.text == "[",
        form if form.depth() == 1 => {
            first.text == "[" && (second.text == "]" || syntax.is_data(second.text))
        }
        _ => false,
    }
}

/// Whether the first line starts as `let mut grid =` does.
fn declares_an_argument(tokens: &[Token], syntax: &Syntax) -> bool {
    let reach = first_line(tokens).len().min(MAX_TOKENS_TO_NAME);
    (0..reach).any(|i| syntax.starts_named(&tokens[i..]))
}
