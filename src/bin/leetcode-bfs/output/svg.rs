//! Just enough SVG for the pictures of `trace`.
//!
//! A picture is drawn on an opaque card of its own, so it reads the same on light and dark pages.
//! It moves by CSS alone: layers that are otherwise invisible cover the finished picture in turn.

use std::ops::Range;

pub const INK: &str = "#1f2937";
pub const FAINT_INK: &str = "#59626f";
pub const PAPER: &str = "#fafaf7";
/// In a moving picture: in the queue, joining it, and not yet marked.
pub const QUEUED: &str = "#ffc933";
pub const ADDED: &str = "#fff3c4";
pub const UNMARKED: &str = "#cfcabd";
const FONT: &str = r#"font-family="monospace" font-size="13""#;
/// These are in pixels. A line of text has room of its own above and below, so that margin is less.
const MARGIN: usize = 16;
const VERTICAL_MARGIN: usize = 12;
const GAP: usize = 8;
const LINE_HEIGHT: usize = 22;
/// Text stands on a baseline, which is this far under the top of its line, or under its middle.
const BASELINE: usize = 16;
const BASELINE_UNDER_MIDDLE: usize = 5;
const SWATCH: usize = 14;
const SWATCH_ABOVE_BASELINE: usize = 12;
/// Monospace fonts are about 0.6 of their size wide.
const CHARACTER_WIDTH: usize = 8;

const FRAME_MILLIS: usize = 900;
/// The finished picture stays for this many frames.
const HOLD: usize = 4;

pub struct Svg {
    title: String,
    body: String,
    /// The corner of what has been drawn so far.
    right: usize,
    bottom: usize,
    /// The first frame of each passing layer, and the one after its last.
    spans: Vec<(usize, usize)>,
}

impl Svg {
    /// Starts a picture with a line of `title`.
    pub fn new(title: &str) -> Self {
        let mut svg = Self {
            title: escape(title),
            body: String::new(),
            right: 0,
            bottom: VERTICAL_MARGIN,
            spans: Vec::new(),
        };
        svg.caption(None, title);
        svg
    }

    /// Sets aside an area below what has been drawn, and returns its top left corner.
    pub fn reserve(&mut self, width: usize, height: usize) -> (usize, usize) {
        let top = self.bottom + GAP;
        self.right = self.right.max(MARGIN + width);
        self.bottom = top + height + GAP;
        (MARGIN, top)
    }

    /// A line of text below what has been drawn, after a square of colour if it is a legend.
    pub fn caption(&mut self, swatch: Option<&str>, text: &str) {
        let mut x = MARGIN;
        let y = self.bottom + BASELINE;
        if let Some(colour) = swatch {
            let style = format!(r#"fill="{colour}" stroke="{FAINT_INK}""#);
            self.rect((x, y - SWATCH_ABOVE_BASELINE), (SWATCH, SWATCH), &style);
            x += SWATCH + GAP;
        }
        self.add(&format!(r#"<text x="{x}" y="{y}" fill="{INK}">{}</text>"#, escape(text)));
        self.right = self.right.max(x + text_width(text));
        self.bottom += LINE_HEIGHT;
    }

    pub fn captions(&mut self, lines: &[String]) {
        for line in lines {
            self.caption(None, line);
        }
    }

    /// Text with its middle at the point.
    pub fn label(&mut self, (x, y): (usize, usize), colour: &str, text: &str) {
        self.add(&format!(
            r#"<text x="{x}" y="{}" fill="{colour}" text-anchor="middle">{}</text>"#,
            y + BASELINE_UNDER_MIDDLE,
            escape(text)
        ));
    }

    pub fn rect(&mut self, (x, y): (usize, usize), (width, height): (usize, usize), style: &str) {
        self.add(&format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {style}/>"#));
    }

    pub fn add(&mut self, element: &str) {
        self.body.extend([element, "\n"]);
    }

    /// A layer that shows only in these frames.
    pub fn during(&mut self, frames: Range<usize>, draw: impl FnOnce(&mut Self)) {
        if !frames.is_empty() {
            self.spans.push((frames.start, frames.end));
            self.add(&format!(r#"<g class="f{}-{}" opacity="0">"#, frames.start, frames.end));
            draw(self);
            self.add("</g>");
        }
    }

    /// Two lines of text for each frame, and `last` for the finished picture, all in one place.
    pub fn subtitles(&mut self, frames: &[[String; 2]], last: &[String; 2]) {
        let top = self.bottom;
        self.captions(last);
        let size = (last.iter().map(|line| text_width(line)).max().unwrap_or(0), 2 * LINE_HEIGHT);
        let paper = format!(r#"fill="{PAPER}""#);
        self.during(0..frames.len(), |svg| svg.rect((MARGIN, top), size, &paper));
        for (frame, lines) in frames.iter().enumerate() {
            self.bottom = top;
            self.during(frame..frame + 1, |svg| svg.captions(lines));
        }
    }

    pub fn finish(mut self) -> String {
        self.spans.sort_unstable();
        self.spans.dedup();
        let width = self.right + MARGIN;
        let height = self.bottom + VERTICAL_MARGIN;
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let card = format!(r#"x="0.5" y="0.5" width="{}" height="{}""#, width - 1, height - 1);
        let title = &self.title;
        let style = self.style();
        let body = &self.body;
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" {size} {FONT}>
<title>{title}</title>
{style}<rect {card} rx="8" fill="{PAPER}" stroke="#c4c8ce"/>
{body}</svg>
"##
        )
    }

    fn style(&self) -> String {
        let Some(frames) = self.spans.iter().map(|&(_, end)| end + HOLD).max() else {
            return String::new();
        };
        let millis = frames * FRAME_MILLIS;
        let mut css = "<style>@media (prefers-reduced-motion: no-preference) {\n".to_owned();
        for &(start, end) in &self.spans {
            let name = format!("f{start}-{end}");
            let [on, off] = [start, end].map(|frame| 100.0 * frame as f64 / frames as f64);
            css += &format!(".{name}{{animation:{name} {millis}ms step-end infinite}}");
            css += &format!("@keyframes {name}{{{on:.2}%{{opacity:1}}{off:.2}%{{opacity:0}}}}\n");
        }
        css + "}</style>\n"
    }
}

pub fn text_width(text: &str) -> usize {
    CHARACTER_WIDTH * text.chars().count()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
