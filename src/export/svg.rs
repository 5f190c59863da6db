//! Shapes as SVG.

use kurbo::{BezPath, PathEl, Point, Rect};

use super::escape::escaped;
use super::poster::{Poster, SIZE};
use crate::draw::palette::Colour;
use crate::draw::shape::{Anchor, FONT, Shape};
use crate::text::numbers::trimmed;

fn number(value: f64) -> String {
    trimmed(value, 2)
}

/// Editors and converters do not all read colours with an alpha.
fn paint(property: &str, opacity: &str, colour: Colour) -> String {
    let solid = format!("{property}=\"{}\"", &colour.to_css()[..7]);
    match colour.0[3] {
        255 => solid,
        alpha => format!("{solid} {opacity}=\"{}\"", number(f64::from(alpha) / 255.0)),
    }
}

fn fill(colour: Colour) -> String {
    paint("fill", "fill-opacity", colour)
}

fn outline(path: &BezPath) -> String {
    let mut data = String::new();
    for element in path.elements() {
        let (command, points): (char, &[Point]) = match *element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(a, to) => ('Q', &[a, to]),
            PathEl::CurveTo(a, b, to) => ('C', &[a, b, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        for point in points {
            data += &format!("{} {} ", number(point.x), number(point.y));
        }
    }
    data
}

pub(crate) fn to_svg(poster: &Poster) -> String {
    let (width, height) = (number(SIZE.width), number(SIZE.height));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>\n",
        escaped(&poster.description)
    );
    for (index, shape) in poster.picture.shapes.iter().enumerate() {
        svg += &element(shape, index);
        svg.push('\n');
    }
    svg + "</svg>\n"
}

fn element(shape: &Shape, index: usize) -> String {
    match shape {
        Shape::Rect(rect, colour) => {
            let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(number);
            format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {}/>",
                fill(*colour)
            )
        }
        Shape::Circle(centre, radius, colour) => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(number);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}/>", fill(*colour))
        }
        Shape::Fill(path, colour) => format!("<path d=\"{}\" {}/>", outline(path), fill(*colour)),
        Shape::Shade(path, [(top, above), (bottom, below)]) => {
            let [above, below] =
                [above, below].map(|colour| paint("stop-color", "stop-opacity", *colour));
            let [top, bottom] = [*top, *bottom].map(number);
            // Named by its content too, so that two frames inlined in one page do not clash.
            let hash = [&top, &bottom, &above, &below]
                .iter()
                .flat_map(|text| text.bytes())
                .fold(index as u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte));
            format!(
                "<linearGradient id=\"g{hash}\" gradientUnits=\"userSpaceOnUse\" x1=\"0\" x2=\"0\" y1=\"{top}\" y2=\"{bottom}\"><stop offset=\"0\" {above}/><stop offset=\"1\" {below}/></linearGradient><path d=\"{}\" fill=\"url(#g{hash})\"/>",
                outline(path)
            )
        }
        Shape::Stroke { path, colour, width, dashed } => format!(
            "<path d=\"{}\" fill=\"none\" {} stroke-width=\"{}\"{}/>",
            outline(path),
            paint("stroke", "stroke-opacity", *colour),
            number(*width),
            if *dashed { " stroke-dasharray=\"4\"" } else { "" }
        ),
        Shape::Text(text, at, style) => {
            let anchor = match style.anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            // Placed by its baseline, which every renderer agrees on.
            let [x, y, size] = [at.x, at.y + style.size * 0.35, style.size].map(number);
            let weight = if style.bold { " font-weight=\"600\"" } else { "" };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\"{weight} {}>{}</text>",
                fill(style.colour),
                escaped(text)
            )
        }
        Shape::Bitmap { rect, columns, pixels } => bitmap(*rect, *columns, pixels),
    }
}

/// One path for each colour, with a stroke for each run of it along a row.
fn bitmap(rect: Rect, columns: usize, pixels: &[u8]) -> String {
    let mut paths: Vec<(Colour, String)> = Vec::new();
    for (row, line) in pixels.as_chunks::<4>().0.chunks(columns).enumerate() {
        let mut column = 0;
        for run in line.chunk_by(|a, b| a == b) {
            let colour = Colour(run[0]);
            let place = paths.iter().position(|path| path.0 == colour).unwrap_or_else(|| {
                paths.push((colour, String::new()));
                paths.len() - 1
            });
            paths[place].1 += &format!("M{column} {row}.5h{}", run.len());
            column += run.len();
        }
    }
    let (x, y, scale) =
        (number(rect.x0), number(rect.y0), trimmed(rect.width() / columns as f64, 5));
    let mut group = format!(
        "<g transform=\"translate({x} {y}) scale({scale})\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\">"
    );
    for (colour, data) in paths {
        group += &format!("<path d=\"{data}\" {}/>", paint("stroke", "stroke-opacity", colour));
    }
    group + "</g>"
}
