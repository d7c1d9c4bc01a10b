//! A board as a 1200×630 picture: the solid from the front and from behind, so every cell shows.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use cohesion::{Board, Face, Move, Replay, Setup, Shape};
use community::api::{BoardInfo, SetupId};
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::Shared;
use super::extract::Named;
use super::problem::{Answer, Problem};
use crate::store::{blocking, standings};

pub(super) const WIDTH: u32 = 1200;
pub(super) const HEIGHT: u32 = 630;
const HEADERS: [(header::HeaderName, &str); 2] =
    [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=3600")];
const RADIUS: f32 = 272.0;

type Rgb = [u8; 3];
type Vector = [f32; 3];

const GROUND: Rgb = [0x0e, 0x11, 0x20];
const EMPTY: Rgb = [0x3f, 0x4a, 0x7d];
const STARTING: Rgb = [0xc3, 0xc9, 0xe2];
const LIGHT: Vector = [-0.42, 0.57, 0.71];

fn colour_of(shape: Shape) -> Rgb {
    match shape {
        Shape::Ribbon => [0xf6, 0xb4, 0x4b],
        Shape::Hook => [0x56, 0xa3, 0xf8],
        Shape::Crown => [0xa9, 0x85, 0xf8],
        Shape::Triamond => [0xf7, 0x97, 0xc5],
        Shape::Diamond => [0x7f, 0xd8, 0xee],
        Shape::Moniamond => [0xf4, 0xea, 0xd0],
    }
}

pub(super) async fn of_setup(
    State(app): Shared,
    Named(id): Named<SetupId>,
) -> Answer<impl IntoResponse> {
    app.gallery.enter().await?;
    let BoardInfo { id, setup, .. } =
        app.store.read(move |db| standings::board(db, &id, None)).await?;
    let drawing = drawn(move || draw(setup.board(), &starting_colours(&setup)));
    Ok((HEADERS, app.gallery.picture(id.0, drawing).await?))
}

pub(super) async fn of_run(
    State(app): Shared,
    Named(id): Named<String>,
) -> Answer<impl IntoResponse> {
    app.gallery.enter().await?;
    let find = move |db: &_| {
        let id = standings::run(db, &id)?.run.id;
        Ok((standings::content(db, &id)?, id))
    };
    let ((content, id), store) = (app.store.read(find).await?, Arc::clone(&app.store));
    let drawing = async move {
        let replay = store.read(move |db| standings::replay(db, &id)).await?;
        drawn(move || draw(replay.setup.board(), &final_colours(&replay))).await
    };
    Ok((HEADERS, app.gallery.picture(content, drawing).await?))
}

async fn drawn(draw: impl FnOnce() -> Option<Vec<u8>> + Send + 'static) -> Answer<Bytes> {
    blocking(draw)
        .await
        .map(Bytes::from)
        .ok_or_else(|| Problem::internal("a picture could not be drawn"))
}

/// By cell id; `None` where a cell is empty.
fn starting_colours(setup: &Setup) -> Vec<Option<Rgb>> {
    let mut colours = vec![None; setup.size().cell_count()];
    setup.occupied().iter().for_each(|cell| colours[cell.index()] = Some(STARTING));
    colours
}

fn final_colours(replay: &Replay) -> Vec<Option<Rgb>> {
    let (mut colours, mut game) = (starting_colours(&replay.setup), replay.start());
    for &step in &replay.moves {
        let colour = colour_of(game.hand().shape);
        if let (Ok(_), Move::Place { cells, .. }) = (game.play(step), step) {
            cells.cells().iter().for_each(|cell| colours[cell.index()] = Some(colour));
        }
    }
    let cells = replay.setup.board().cells();
    cells.map(|cell| colours[cell.index()].filter(|_| game.occupancy().is_filled(cell))).collect()
}

fn draw(board: &Board, colours: &[Option<Rgb>]) -> Option<Vec<u8>> {
    let mut picture = Pixmap::new(WIDTH, HEIGHT)?;
    picture.fill(shade(GROUND, 1.0));
    let filled =
        |&face: &Face| board.cells_of(face).filter(|c| colours[c.index()].is_some()).count();
    let fullest = Face::all().max_by_key(filled)?;
    let cell_line = (6.0 / f32::from(board.size().get())).clamp(0.6, 1.6);

    for (centre, side) in [(0.26, 1.0), (0.74, -1.0)] {
        let view = View::facing(fullest, side, centre * WIDTH as f32);
        let visible = || Face::all().filter(|&face| view.turn(normal(face))[2] > 0.0);
        for face in visible() {
            let light = 0.62 + 0.42 * dot(view.turn(normal(face)), LIGHT).max(-0.2);
            for cell in board.cells_of(face) {
                let path = view.triangle(board.corners(cell))?;
                let paint = paint(shade(colours[cell.index()].unwrap_or(EMPTY), light));
                picture.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
                outline(&mut picture, &path, cell_line);
            }
        }
        for face in visible() {
            outline(&mut picture, &view.triangle(face.corners())?, 4.0);
        }
    }
    picture.encode_png().ok()
}

/// Looks at the solid without perspective.
struct View {
    /// Right, up and toward the eye.
    axes: [Vector; 3],
    centre_x: f32,
}

impl View {
    /// From a little off the middle of `face`, or with `side` −1, from straight opposite.
    fn facing(face: Face, side: f32, centre_x: f32) -> Self {
        let [a, b, c] = face.corners();
        let toward = unit([0, 1, 2].map(|i| side * (0.8 * a[i] + 1.25 * b[i] + c[i])));
        let right = unit(cross(a, toward));
        Self { axes: [right, cross(toward, right), toward], centre_x }
    }

    fn turn(&self, point: Vector) -> Vector {
        self.axes.map(|axis| dot(axis, point))
    }

    fn triangle(&self, corners: [Vector; 3]) -> Option<Path> {
        let [first, second, third] = corners.map(|corner| {
            let [x, y, _] = self.turn(corner);
            (self.centre_x + RADIUS * x, HEIGHT as f32 / 2.0 - RADIUS * y)
        });
        let mut path = PathBuilder::new();
        path.move_to(first.0, first.1);
        path.line_to(second.0, second.1);
        path.line_to(third.0, third.1);
        path.close();
        path.finish()
    }
}

fn outline(picture: &mut Pixmap, path: &Path, width: f32) {
    let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
    picture.stroke_path(path, &paint(shade(GROUND, 1.0)), &stroke, Transform::identity(), None);
}

fn paint(colour: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour);
    paint
}

fn shade(colour: Rgb, light: f32) -> Color {
    let [red, green, blue] = colour.map(|channel| (f32::from(channel) * light) as u8);
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn normal(face: Face) -> Vector {
    let [a, b, c] = face.corners();
    unit([0, 1, 2].map(|i| a[i] + b[i] + c[i]))
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn unit(vector: Vector) -> Vector {
    vector.map(|part| part / dot(vector, vector).sqrt())
}
