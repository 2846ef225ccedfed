//! Just enough SVG for the pictures of `trace`.
//!
//! A picture is drawn on an opaque card of its own, so it reads the same on light and dark pages.

pub const INK: &str = "#1f2937";
pub const FAINT_INK: &str = "#59626f";
pub const PAPER: &str = "#fafaf7";
pub const MARGIN: usize = 16;
pub const LINE_HEIGHT: usize = 22;

pub struct Svg {
    title: String,
    body: String,
    /// The corner of what has been drawn so far.
    right: usize,
    bottom: usize,
}

impl Svg {
    /// Starts a picture with a line of `title`.
    pub fn new(title: &str) -> Self {
        let mut svg =
            Self { title: escape(title), body: String::new(), right: 0, bottom: MARGIN - 4 };
        svg.caption(None, title);
        svg
    }

    /// Sets aside an area below what has been drawn, and returns its top left corner.
    pub fn reserve(&mut self, width: usize, height: usize) -> (usize, usize) {
        let top = self.bottom + 8;
        self.right = self.right.max(MARGIN + width);
        self.bottom = top + height + 8;
        (MARGIN, top)
    }

    /// A line of text below what has been drawn, after a square of colour if it is a legend.
    pub fn caption(&mut self, swatch: Option<&str>, text: &str) {
        let (x, y) = (MARGIN + swatch.map_or(0, |_| 22), self.bottom + LINE_HEIGHT - 6);
        if let Some(colour) = swatch {
            self.add(&format!(r#"<rect x="{MARGIN}" y="{}" width="14" height="14" fill="{colour}" stroke="{FAINT_INK}"/>"#, y - 12));
        }
        self.add(&format!(r#"<text x="{x}" y="{y}" fill="{INK}">{}</text>"#, escape(text)));
        self.right = self.right.max(x + text_width(text));
        self.bottom += LINE_HEIGHT;
    }

    /// Text with its middle at the point.
    pub fn label(&mut self, (x, y): (usize, usize), colour: &str, text: &str) {
        self.add(&format!(
            r#"<text x="{x}" y="{}" fill="{colour}" text-anchor="middle">{}</text>"#,
            y + 5,
            escape(text)
        ));
    }

    pub fn add(&mut self, element: &str) {
        self.body.extend([element, "\n"]);
    }

    pub fn finish(self) -> String {
        let Self { title, body, right, bottom } = self;
        let (width, height) = (right + MARGIN, bottom + MARGIN - 4);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="monospace" font-size="13">
<title>{title}</title>
<rect x="0.5" y="0.5" width="{}" height="{}" rx="8" fill="{PAPER}" stroke="#c4c8ce"/>
{body}</svg>
"##,
            width - 1,
            height - 1
        )
    }
}

/// Monospace fonts are about 0.6 of their size wide.
pub fn text_width(text: &str) -> usize {
    8 * text.chars().count()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Whether the first element of a document is `svg`.
pub fn is_svg(document: &str) -> bool {
    let mut rest = document.trim_start();
    while let Some((_, end)) = [("<?", "?>"), ("<!--", "-->"), ("<!DOCTYPE", ">")]
        .iter()
        .find(|(start, _)| rest.starts_with(start))
    {
        rest = rest.split_once(end).map_or("", |(_, after)| after.trim_start());
    }
    rest.strip_prefix("<svg")
        .is_some_and(|tag| tag.starts_with(|c: char| c.is_whitespace() || c == '>' || c == '/'))
}
