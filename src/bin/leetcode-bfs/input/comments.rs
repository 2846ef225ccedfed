//! A case stands either in the comments or outside them. The other side is dropped, in place.

use super::fault::{fault, refuse_ellipsis, Parsed};
use super::labels::{self, Meaning};
use super::parser::looks_like_a_case;
use super::syntax::Syntax;
use super::token::{Gap, Kind, Token};

pub fn keep_one_side(tokens: &mut Vec<Token>, syntax: &Syntax) -> Parsed<()> {
    if !tokens.iter().any(|token| token.commented) {
        return Ok(());
    }
    if comments_hold_the_case(tokens, syntax) {
        tokens.retain_mut(|token| std::mem::take(&mut token.commented));
        return Ok(());
    }
    let is_bare =
        tokens.iter().all(|it| it.commented || !matches!(it.kind, Kind::Open | Kind::Quoted));
    let (mut at, mut kept) = (0, 0);
    while let Some(&first) = tokens.get(at) {
        let others = tokens[at + 1..].iter();
        let others = others.take_while(|it| it.commented == first.commented && !it.starts_line());
        let end = at + 1 + others.count();
        let line = &tokens[at..end];
        // A comment that is only a label, such as Markdown's `## Output`, is about the lines below.
        let label = labels::at(line, 0).filter(|label| label.tokens.len() == line.len());
        let is_above_text = tokens.get(end).is_some_and(|next| !next.commented);
        let marks_answer = label.is_some_and(|it| it.meaning == Meaning::Answer);
        if !first.commented || (label.is_some() && is_above_text) {
            tokens.copy_within(at..end, kept);
            kept += end - at;
        } else if (is_bare && syntax.is_bare_data(line)) || (marks_answer && !first.starts_line()) {
            return fault(first.text, "this could be a comment or a part of the case; remove it");
        } else {
            // Below some data, a remark such as `# ... 98 more rows` shows that data is missing.
            if kept > 0 && first.gap == Gap::Line {
                line.iter().try_for_each(|token| refuse_ellipsis(token.text))?;
            }
            if let Some(next) = tokens.get_mut(end) {
                next.gap =
                    if first.starts_line() { Gap::BlankLine } else { next.gap.max(first.gap) };
            }
        }
        at = end;
    }
    tokens.truncate(kept);
    Ok(())
}

/// They do if there is nothing else, or if they label an input and the rest has no case.
fn comments_hold_the_case(tokens: &[Token], syntax: &Syntax) -> bool {
    let comments = (0..tokens.len()).filter(|&at| tokens[at].commented);
    let mut labels = comments.clone().filter_map(|at| labels::at(tokens, at));
    let mut lines =
        (0..tokens.len()).filter(|&at| !tokens[at].commented && tokens[at].starts_line());
    comments.clone().count() == tokens.len()
        || labels.clone().any(|label| label.meaning == Meaning::InputLine)
        || (labels.any(|label| label.is_input())
            && comments.clone().any(|at| tokens[at].kind == Kind::Open)
            && !lines.any(|at| looks_like_a_case(&tokens[at..], syntax)))
}
