//! Shapes as SVG.

use kurbo::{BezPath, PathEl, Point, Rect};

use super::escape::escaped;
use super::poster::{Canvas, Poster};
use crate::draw::palette::Colour;
use crate::draw::shape::{Anchor, CODE_FONT, FONT, Picture, Shape, Sprite};
use crate::draw::sprite::{BODY, parts};
use crate::model::choice::Choice;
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
    let Canvas { size, zoom } = poster.canvas;
    let [width, height] = [size.width, size.height].map(number);
    let [across, down] = [size.width, size.height].map(|side| number((side * zoom).round()));
    let attributes = format!(
        "xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {width} {height}\" role=\"img\""
    );
    svg_element(
        &attributes,
        &format!("<title>{}</title>\n", escaped(&poster.description)),
        &poster.picture,
    )
}

pub(crate) fn svg_element(attributes: &str, title: &str, picture: &Picture) -> String {
    let mut svg = format!(
        "<svg {attributes} font-family=\"{FONT}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{title}"
    );
    let mut defined = Vec::new();
    for shape in picture.flattened() {
        if let Shape::Stamp { sprite, .. } = shape
            && !defined.contains(sprite)
        {
            defined.push(*sprite);
            svg += &format!(
                "<defs><g id=\"{}\">{}</g></defs>\n",
                sprite_id(*sprite),
                sprite_parts(*sprite)
            );
        }
        svg += &element(shape);
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Named by its content, so that two frames inlined in one page do not clash.
fn id_of(content: &str) -> String {
    format!(
        "k{}",
        content.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31) ^ u32::from(byte))
    )
}

fn sprite_parts(sprite: Sprite) -> String {
    parts(sprite).iter().map(element).collect()
}

fn sprite_id(sprite: Sprite) -> String {
    id_of(&match sprite {
        Sprite::Puddle { colour, outline } => format!("puddle{}{outline}", colour.to_css()),
        Sprite::Dome(colour) => format!("dome{}", colour.to_css()),
        Sprite::Drop(colour) => format!("drop{}", colour.to_css()),
        Sprite::Piece { kind, colour, halo } => {
            format!("{}{}{}", kind.name(), colour.to_css(), halo.to_css())
        }
    })
}

fn with_gradient(path: &BezPath, [(top, above), (bottom, below)]: [(f64, Colour); 2]) -> String {
    let [top, bottom] = [top, bottom].map(number);
    let [above, below] = [above, below].map(|colour| paint("stop-color", "stop-opacity", colour));
    let gradient = format!(
        "gradientUnits=\"userSpaceOnUse\" x1=\"0\" x2=\"0\" y1=\"{top}\" y2=\"{bottom}\"><stop offset=\"0\" {above}/><stop offset=\"1\" {below}/>"
    );
    let (id, path) = (id_of(&gradient), outline(path));
    format!(
        "<linearGradient id=\"{id}\" {gradient}</linearGradient><path d=\"{path}\" fill=\"url(#{id})\"/>"
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Scenery(shapes) => shapes.iter().map(element).collect(),
        Shape::Stamp { sprite, centre, radii, opacity } => {
            let ([x, y], [wide, tall]) = (
                [centre.x, centre.y].map(number),
                [radii.x, radii.y].map(|radius| trimmed(radius / BODY, 4)),
            );
            let faded = if *opacity < 1.0 {
                format!(" opacity=\"{}\"", number(*opacity))
            } else {
                String::new()
            };
            format!(
                "<use href=\"#{}\" transform=\"matrix({wide} 0 0 {tall} {x} {y})\"{faded}/>",
                sprite_id(*sprite)
            )
        }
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
        Shape::LinearGradient(path, stops) => with_gradient(path, *stops),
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
            let font =
                if style.is_code { format!(" font-family=\"{CODE_FONT}\"") } else { String::new() };
            format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\"{weight}{font} {}>{}</text>",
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
    let (x, y, rows) = (number(rect.x0), number(rect.y0), pixels.len() / (4 * columns));
    let [wide, tall] =
        [rect.width() / columns as f64, rect.height() / rows as f64].map(|zoom| trimmed(zoom, 5));
    let mut group = format!(
        "<g transform=\"matrix({wide} 0 0 {tall} {x} {y})\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\">"
    );
    for (colour, data) in paths.into_iter().filter(|(colour, _)| colour.0[3] > 0) {
        group += &format!("<path d=\"{data}\" {}/>", paint("stroke", "stroke-opacity", colour));
    }
    group + "</g>"
}
