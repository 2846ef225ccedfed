//! Shares the nodes out among the arguments of each case.
//!
//! A named value goes to its parameter, and any other to the first that is free.

use super::fault::{fault, note, possible_answer, Fault, Parsed};
use super::grid;
use super::node::Node;
use super::syntax::{Parameter, Syntax};
use super::token::Kind;
use crate::output::text::quoted;

/// The nodes that one argument is written as. There is at least one.
pub type Argument<'a> = &'a [Node<'a>];

/// Gives `visit` the arguments of each case in `nodes`, in the order of the parameters.
pub fn for_each_case(
    nodes: &[Node],
    syntax: &Syntax,
    notes: &mut Vec<Fault>,
    visit: &mut dyn FnMut(&[Argument]) -> Parsed<()>,
) -> Parsed<()> {
    let mut rest = nodes;
    while let Some(first) = rest.first() {
        if !starts_alike(&nodes[0], first, syntax) {
            return possible_answer(first.start());
        }
        let is_bare_row = matches!(first.items(), [Node::Word(row)] if row.kind == Kind::Word);
        if is_bare_row && syntax.has_grid() && rest.len() < nodes.len() {
            let doubt = "this could be another grid or another row; put each grid in `[[…]]`";
            return fault(first.start().text, doubt);
        }
        if !holds_cases(first, syntax) {
            visit(&take_case(&mut rest, syntax, notes)?)?;
            continue;
        }
        let inside = first.items();
        if inside.len() == syntax.parameters.len() + 1 && !holds_cases(&inside[0], syntax) {
            let cause = "a value follows the arguments; if it is the expected answer, remove it";
            return fault(inside[inside.len() - 1].start().text, cause);
        }
        for_each_case(inside, syntax, notes, visit)?;
        rest = &rest[1..];
    }
    Ok(())
}

/// A later value starts a case only if it is written as the `first` is.
fn starts_alike(first: &Node, later: &Node, syntax: &Syntax) -> bool {
    // With their digits left out, `b1` and `b2` are one name.
    let stems = [first, later].map(|node| node.start().text.trim_end_matches(char::is_numeric));
    match (first, later) {
        (Node::Name(_, Some(_)), Node::Name(_, Some(_))) => true,
        (Node::Word(first), Node::Word(later)) => first.kind == later.kind,
        _ if syntax.parameters.len() > 1 && first.is_name() => later.is_name(),
        _ => stems[0] == stems[1],
    }
}

/// Brackets may hold a whole case, as in `(2, [[1,0]])`, or several cases. They do if they hold a
/// list, and cannot be the first argument.
fn holds_cases(node: &Node, syntax: &Syntax) -> bool {
    let holds_a_list = node.items().iter().any(Node::is_list);
    let holds_a_word = !node.items().iter().all(Node::is_list);
    let is_too_deep = node.depth() > syntax.parameters[0].form.depth();
    match syntax.parameters.len() {
        // One argument needs no brackets around it, so they hold its answer too.
        1 => is_too_deep && node.items().len() == 2,
        _ => holds_a_list && (holds_a_word || is_too_deep),
    }
}

/// Takes one case off the front of `rest`.
fn take_case<'a>(
    rest: &mut &'a [Node<'a>],
    syntax: &Syntax,
    notes: &mut Vec<Fault>,
) -> Parsed<Vec<Argument<'a>>> {
    let mut arguments: Vec<Argument> = vec![&[]; syntax.parameters.len()];
    let mut place = rest[0].start().text;
    while let Some(first_free) = arguments.iter().position(|nodes| nodes.is_empty()) {
        let (index, value) = match rest {
            [Node::Name(_, Some(index)), value @ ..] => (usize::from(*index), value),
            [Node::Name(_, None), value @ ..] => (first_free, value),
            _ => (first_free, *rest),
        };
        // An argument that comes again starts the next case, before this one is complete.
        if value.is_empty() || !arguments[index].is_empty() {
            return fault(place, missing(first_free, syntax));
        }
        place = rest[0].start().text;
        let parameter = &syntax.parameters[index];
        let length = argument_length(value, parameter)?;
        match rest[0] {
            Node::Word(_) if parameter.form.depth() > 0 && !syntax.allows_bare_text() => {
                let name = parameter.name;
                return fault(place, format!("`{name}` needs brackets, or `{name} =` before it"));
            }
            Node::Name(_, None) if parameter.form.depth() == 0 => {
                let doubt = format!("{} is no name that we know", quoted(place));
                note(notes, place, format!("{doubt}, so by position it is `{}`", parameter.name));
            }
            _ => {}
        }
        (arguments[index], *rest) = value.split_at(length);
    }
    Ok(arguments)
}

fn missing(index: usize, syntax: &Syntax) -> String {
    let names: Vec<_> = syntax.parameters.iter().map(|it| format!("`{}`", it.name)).collect();
    format!("{} is missing: a case is {}", names[index], names.join(", then "))
}

/// How many of `nodes`, from the first, make the argument for `parameter`.
fn argument_length(nodes: &[Node], parameter: &Parameter) -> Parsed<usize> {
    let Parameter { name, form, .. } = *parameter;
    if form.depth() == 0 {
        if nodes[0].is_list() {
            return fault(nodes[0].start().text, format!("a list stands where `{name}` should be"));
        }
        return Ok(1);
    }
    // A list with no brackets runs up to the next name, or to the end.
    let words = nodes.iter().take_while(|node| matches!(node, Node::Word(_))).count();
    let rest = &nodes[words..];
    if !rest.first().is_some_and(Node::is_list) {
        return Ok(words.max(1));
    }
    let is_under_size =
        form.is_grid() && grid::stated_size(nodes).is_some_and(|it| it.len() == words);
    if words > 0 && !is_under_size {
        let text = nodes[0].start().text;
        let cause = format!("{} stands outside the brackets of `{name}`", quoted(text));
        return fault(text, cause);
    }
    // Rows may have been printed one by one, with no brackets around them all.
    let rows = rest.iter().take_while(|node| form.is_grid() && grid::is_plain_row(node)).count();
    Ok(words + rows.max(1))
}
