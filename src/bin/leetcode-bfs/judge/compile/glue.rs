//! What the judge adds to a solution's file: LeetCode's declarations, and the call.

use super::{counting_std, Profile, Source};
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
pub fn text(signature: &Signature, source: &Source, profile: Profile) -> String {
    let own = call_name(source);
    let names: Vec<_> = (0..signature.parameters.len()).map(|i| format!("{own}{i}")).collect();
    let arguments = names.join(", ");
    let owner = if source.wrapper.is_some() { "" } else { "Solution::" };
    let mut call = format!("{owner}{}({arguments})", signature.function);
    let mut tree_node = TREE_NODE.to_owned();
    if let Profile::Counting(_) = profile {
        call = counting_std::watched(&call);
        tree_node = counting_std::with_short_debug(TREE_NODE);
    }

    let mut text = format!("pub static {own}: {own}::Call = |{arguments}| {call};\n");
    if signature.has_tree() {
        text += &format!("pub type TreeNode = {own}::TreeNode;\n");
    } else {
        tree_node.clear();
    }
    text + &format!(
        "pub mod {own} {{ {tree_node}\npub type Call = {}; }}",
        signature.pointer_type()
    )
}
