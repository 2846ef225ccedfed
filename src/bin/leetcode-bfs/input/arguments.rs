//! Shares the nodes out among the arguments of each case.
//!
//! A named value goes to its parameter, and any other to the first that is free.

use super::fault::{fault, Parsed};
use super::grid;
use super::node::Node;
use super::notes::Notes;
use super::syntax::{Parameter, Syntax};
use crate::output::text::quoted;

/// The nodes that one argument is written as. There is at least one.
pub type Argument<'a> = &'a [Node<'a>];

/// Gives `visit` the arguments of each case in `nodes`, in the order of the parameters.
pub fn for_each_case(
    nodes: &[Node],
    syntax: &Syntax,
    notes: &mut Notes,
    visit: &mut dyn FnMut(&[Argument]) -> Parsed<()>,
) -> Parsed<()> {
    let mut rest = nodes;
    while let Some(first) = rest.first() {
        if rest.len() < nodes.len() && syntax.parameters.len() == 1 {
            refuse_possible_answer(first, &nodes[0])?;
        }
        let Some(inside) = cases_in_brackets(first, syntax) else {
            visit(&take_case(&mut rest, syntax, notes)?)?;
            continue;
        };
        let has_one_more = inside.len() == syntax.parameters.len() + 1;
        if has_one_more && cases_in_brackets(&inside[0], syntax).is_none() {
            let cause = "a value follows the arguments; if it is the expected answer, remove it";
            return fault(inside[inside.len() - 1].start().text, cause);
        }
        for_each_case(inside, syntax, notes, visit)?;
        rest = &rest[1..];
    }
    Ok(())
}

/// Where a case is one value, a later value is a case only if it is written as the `first` is.
fn refuse_possible_answer(later: &Node, first: &Node) -> Parsed<()> {
    let text = later.start().text;
    // With their digits left out, `b1` and `b2` are one name.
    let stems = [text, first.start().text].map(|name| name.trim_end_matches(char::is_numeric));
    match later {
        Node::Word(_) => fault(text, format!("{} stands outside the brackets", quoted(text))),
        Node::Name(_, None) if stems[0] != stems[1] => {
            let advice = "put `Input:` or `Output:` before it";
            fault(text, format!("{} could be another case or an answer; {advice}", quoted(text)))
        }
        _ => Ok(()),
    }
}

/// Brackets may hold a whole case, as in `canFinish(2, [[1,0]])`, or several cases. They do if
/// they hold a list, and cannot be the first argument.
fn cases_in_brackets<'a>(node: &'a Node, syntax: &Syntax) -> Option<&'a [Node<'a>]> {
    let Node::List(list) = node else { return None };
    let holds_a_list = list.items.iter().any(|item| item.depth() > 0);
    let holds_a_word = list.items.iter().any(|item| item.depth() == 0);
    let is_too_deep = node.depth() > syntax.parameters[0].form.depth();
    let holds_cases = match syntax.parameters.len() {
        // One argument needs no brackets around it, so they hold its answer too.
        1 => is_too_deep && list.items.len() == 2,
        _ => holds_a_list && (holds_a_word || is_too_deep),
    };
    holds_cases.then_some(&list.items)
}

/// Takes one case off the front of `rest`.
fn take_case<'a>(
    rest: &mut &'a [Node<'a>],
    syntax: &Syntax,
    notes: &mut Notes,
) -> Parsed<Vec<Argument<'a>>> {
    let mut arguments: Vec<Argument> = vec![&[]; syntax.parameters.len()];
    let mut place = rest[0].start().text;
    while let Some(first_free) = arguments.iter().position(|nodes| nodes.is_empty()) {
        let (index, value) = match rest {
            [Node::Name(_, Some(index)), value @ ..] => (usize::from(*index), value),
            [Node::Name(_, None), value @ ..] => (first_free, value),
            _ => (first_free, *rest),
        };
        if rest.first().is_some_and(Node::is_name) && value.first().map_or(true, Node::is_name) {
            let name = rest[0].start().text;
            return fault(name, format!("{} has no value", quoted(name)));
        }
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
                notes.add(place, format!("{doubt}, so by position it is `{}`", parameter.name));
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
        if nodes[0].as_word().is_none() {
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
    let is_under_size = form.is_grid() && words == 2 && grid::stated_size(nodes).is_some();
    if words > 0 && !is_under_size {
        let text = nodes[0].start().text;
        let cause = format!("{} stands outside the brackets of `{name}`", quoted(text));
        return fault(text, cause);
    }
    // Rows may have been printed one by one, with no brackets around them all.
    let rows = rest.iter().take_while(|node| form.is_grid() && grid::is_plain_row(node)).count();
    Ok(words + rows.max(1))
}
