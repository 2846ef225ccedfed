//! A problem's signature, as its statement gives it. The judge's call and the blank attempt follow
//! from it.

pub struct Signature {
    /// The whole line, such as `pub fn solve(board: &mut Vec<Vec<char>>)`.
    pub text: &'static str,
    pub function: &'static str,
    pub parameters: Vec<Parameter>,
    /// A function that works in place returns nothing.
    pub returns: Option<&'static str>,
}

pub struct Parameter {
    pub name: &'static str,
    pub rust_type: &'static str,
}

impl Signature {
    pub fn parse(text: &'static str) -> Option<Self> {
        let (function, rest) = text.strip_prefix("pub fn ")?.split_once('(')?;
        let (list, rest) = rest.split_once(')')?;
        let mut parameters = Vec::new();
        for parameter in list.split(", ") {
            let (name, rust_type) = parameter.split_once(": ")?;
            parameters.push(Parameter { name, rust_type });
        }
        Some(Self { text, function, parameters, returns: rest.strip_prefix(" -> ") })
    }

    pub fn has_tree(&self) -> bool {
        self.text.contains("TreeNode")
    }

    /// The type of a pointer to the function. It needs no imports.
    pub fn pointer_type(&self) -> String {
        let types: Vec<_> = self.parameters.iter().map(|parameter| parameter.rust_type).collect();
        let pointer = format!("fn({}) -> {}", types.join(", "), self.returns.unwrap_or("()"));
        pointer.replace("Rc<RefCell<", "::std::rc::Rc<::std::cell::RefCell<")
    }
}
