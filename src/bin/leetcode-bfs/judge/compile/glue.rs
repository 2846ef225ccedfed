//! What the judge adds to a solution's file: LeetCode's declarations, and the call.

use super::Source;
use crate::problems::Signature;

/// In a module of its own, it neither needs the file's imports nor adds to them.
const TREE_NODE: &str = concat!(
    include_str!("../../../../tree_node.rs"),
    "type Link = Option<Rc<RefCell<TreeNode>>>;
    impl From<(i32, Link, Link)> for TreeNode {
        fn from((val, left, right): (i32, Link, Link)) -> Self { Self { val, left, right } }
    }"
);

/// The name of the static that the driver calls. The glue's other names start with it.
pub fn call_name(source: &Source) -> String {
    // A constant in the user's file would capture a binding of the same name.
    let mut name = "judges_".to_owned();
    while source.text.contains(&name) {
        name.push('_');
    }
    name
}

/// Types are named inside a module, where the file's own `Vec` or `std` cannot hide them. The call
/// is outside it, since the function may come from one of the file's traits.
pub fn text(signature: &Signature, source: &Source) -> String {
    let own = call_name(source);
    let names: Vec<_> = (0..signature.parameters.len()).map(|i| format!("{own}{i}")).collect();
    let arguments = names.join(", ");
    let owner = if source.wrapper.is_some() { "" } else { "Solution::" };
    let closure = format!("|{arguments}| {owner}{}({arguments})", signature.function);

    let mut text = format!("pub static {own}: {own}::Call = {closure};\n");
    let mut tree_node = "";
    if signature.has_tree() {
        text += &format!("pub type TreeNode = {own}::TreeNode;\n");
        tree_node = TREE_NODE;
    }
    text + &format!(
        "pub mod {own} {{ {tree_node}\npub type Call = {}; }}",
        signature.pointer_type()
    )
}
