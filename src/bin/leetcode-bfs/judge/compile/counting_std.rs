//! A crate that stands in for std. It has all of std, but its `VecDeque` writes a log.
//!
//! The compiler is told that this crate is `std`, so every way to name the queue leads here, and the
//! attempt's text stays as it is.

/// The queue writes this file, in the folder where the program runs.
pub const QUEUE_LOG: &str = "queue_log";

/// In the log, a tree's node is its value and then its address, with this before, between and after.
/// The address tells two nodes of one value apart.
pub const NODE_MARK: &str = "§";

/// How the log names an item.
#[derive(Clone, Copy, PartialEq)]
pub enum Items {
    /// As `Debug` prints it. An attempt compiles with this only if all its items have `Debug`.
    Printed,
    /// `#3` is the item of the third push, and `#?` one that has been moved about since.
    Numbered,
}

pub fn text(items: Items) -> String {
    let queue = include_str!("counting_queue.rs");
    let (bound, write) = match items {
        Items::Printed => ("fmt::Debug", r#"write!(text, "{self:?}")"#),
        Items::Numbered => (
            "Sized",
            r##"if number == 0 { text.write_str("#?") } else { write!(text, "#{number}") }"##,
        ),
    };
    format!(
        "pub use ::std::*;
        pub mod collections {{
            pub use ::std::collections::*;
            pub use crate::counting::VecDeque;
            pub mod vec_deque {{
                pub use ::std::collections::vec_deque::*;
                pub use crate::counting::VecDeque;
            }}
        }}
        pub mod counting {{ {queue}
            impl<T: {bound}> Item for T {{
                fn write(&self, number: usize, text: &mut dyn fmt::Write) -> fmt::Result {{
                    {write}
                }}
            }}
        }}"
    )
}

/// The call, with a log of it.
pub fn watched(call: &str) -> String {
    let attempt_file = r#"::std::concat!(::std::module_path!(), ".rs")"#;
    format!("::std::counting::watch({QUEUE_LOG:?}, {attempt_file}, || {call})")
}

/// The declaration of `TreeNode`, changed so that a node is printed without its subtree.
pub fn with_short_debug(tree_node: &str) -> String {
    let debug = format!(
        r#"impl ::std::fmt::Debug for TreeNode {{
            fn fmt(&self, text: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {{
                write!(text, "{NODE_MARK}{{}}{NODE_MARK}{{self:p}}{NODE_MARK}", self.val)
            }}
        }}"#
    );
    tree_node.replace("derive(Debug, ", "derive(") + &debug
}
