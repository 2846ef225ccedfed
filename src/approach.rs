//! An entry in a problem's list of approaches.

/// One way to solve a problem whose signature is `F`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Approach<F> {
    /// The name of its module, which is also what `--approach` takes.
    pub name: &'static str,
    /// What it is kept for.
    pub role: Role,
    /// The function of its `Solution`.
    pub solve: F,
    /// The text of its file.
    pub source: &'static str,
}

/// What an approach is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The answer to learn, and the problem's own `Solution`.
    Interview,
    /// Tuned for speed.
    Fastest,
    /// Right, and quick enough.
    Accepted,
    /// Right, and quick enough, but its recursion can go as deep as the input is big.
    DeepStack,
    /// A first idea that is right on small inputs and runs out of time or memory on others.
    TooSlow,
}

/// Makes the entry for the file `$module.rs` beside the caller.
macro_rules! approach {
    ($module:ident :: $function:ident, $role:ident) => {
        $crate::Approach {
            name: stringify!($module),
            role: $crate::Role::$role,
            solve: $module::Solution::$function,
            source: include_str!(concat!(stringify!($module), ".rs")),
        }
    };
}
pub(crate) use approach;
