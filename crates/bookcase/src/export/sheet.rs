//! The build sheet: one PDF page, US Letter for inches and A4 for metric.

use super::drawing;
use super::page::{BLACK, Font, GREY, PAPER, Page, Point, Style};
use crate::books::Fit;
use crate::catalogue::finish_name;
use crate::measure::{PITCH, SHELF_RATING_LB};
use crate::{Balance, Pattern, Row, Shelf, Task, Unit, Units, parts};

const LETTER: Point = [612.0, 792.0];
const A4: Point = [595.28, 841.89];
const MARGIN: f64 = 42.0;
const LABEL_WIDTH: f64 = 150.0;
const NUMBER_WIDTH: f64 = 16.0;
const LINE: f64 = 12.5;
/// The height kept at the foot of the page for the parts and the notes.
const FOOT: f64 = 132.0;
/// A longer row is drawn above its checklist rather than beside it.
const MOST_BESIDE: usize = 2;

const TITLE: Style = Style(Font::Bold, 22.0, BLACK);
const HEADING: Style = Style(Font::Bold, 9.0, BLACK);
const BODY: Style = Style(Font::Regular, 9.0, BLACK);
const QUIET: Style = Style(Font::Regular, 8.5, GREY);

/// Balance is given under the books of `fit`, or else with every shelf at its rating.
pub fn build_sheet(row: &Row, fit: Option<&Fit>, units: Units) -> Vec<u8> {
    let page = Page::new(if units == Units::Metric { A4 } else { LETTER });
    let mut sheet = Sheet { page, row, fit, units };
    let width = sheet.page.width - 2.0 * MARGIN;
    let top = sheet.head() + 16.0;
    let foot = sheet.page.height - MARGIN - FOOT;
    let (count, height) = (row.units().len(), foot - top - 18.0);

    if count <= MOST_BESIDE {
        let table = LABEL_WIDTH + 30.0 + 60.0 * count as f64;
        drawing::draw(&mut sheet.page, row, [MARGIN, top], [width - table - 20.0, height]);
        sheet.checklist([MARGIN + width - table, top], [table, height]);
    } else {
        let picture = height * 0.38;
        let (at, size) = ([MARGIN + LABEL_WIDTH, top], [width - LABEL_WIDTH, picture]);
        drawing::draw_over_columns(&mut sheet.page, row, at, size);
        sheet.checklist([MARGIN, top + picture], [width, height - picture]);
    }
    sheet.parts([MARGIN, foot + LINE]);
    sheet.notes([MARGIN + LABEL_WIDTH + 10.0, foot + LINE]);
    sheet.page.finish("Bookcase build sheet")
}

struct Sheet<'a> {
    page: Page,
    row: &'a Row,
    fit: Option<&'a Fit>,
    units: Units,
}

/// A line of the checklist, with a cell for each bookcase that it applies to.
struct Line {
    label: String,
    cells: Vec<Option<String>>,
    is_step: bool,
}

impl Sheet<'_> {
    /// Returns where it ends.
    fn head(&mut self) -> f64 {
        let mut y = MARGIN + 18.0;
        self.page.text([MARGIN, y], TITLE, "Bookcase build sheet");
        y += 6.0;
        let code = self.row.to_string();
        for line in code.split_inclusive('_').collect::<Vec<_>>().chunks(4) {
            y += LINE;
            self.page.text([MARGIN, y], Style(Font::Code, 9.5, BLACK), &line.concat());
        }
        y
    }

    fn lines(&self) -> Vec<Line> {
        let line = |is_step, label: String, cell: &dyn Fn(usize, &Unit) -> Option<String>| {
            let cells = self.row.units().iter().enumerate().map(|(at, unit)| cell(at, unit));
            Line { label, cells: cells.collect(), is_step }
        };
        let fact = |label: &str, cell: &dyn Fn(usize, &Unit) -> String| {
            line(false, label.into(), &|at, unit| Some(cell(at, unit)))
        };
        let task = |task: Task| line(true, task.title(), &|_, _| Some(String::new()));
        let balance = |at, unit: &Unit| {
            self.fit.map_or_else(|| Balance::full(unit), |fit| fit.balance(self.row, at))
        };

        let mut lines = vec![
            fact("Size", &|_, unit| unit.size().name().into()),
            fact("Finish", &|_, unit| finish_name(unit.colour)),
            fact("Pattern", &|_, unit| unit.pattern().map_or("Custom", Pattern::name).into()),
            task(Task::Base),
            task(Task::Column),
        ];
        let shelves = self.row.units().iter().map(|unit| unit.size().shelves()).max().unwrap_or(0);
        lines.extend((0..shelves).map(Shelf).map(|shelf| {
            let label = format!("Shelf {shelf}, {} up", self.units.length(shelf.height()));
            line(true, label, &|_, unit| Some(unit.directions().get(shelf.0)?.name().into()))
        }));
        lines.extend([
            task(Task::Anchor),
            fact("Tips at a lean of about", &|at, it| {
                format!("{:.1}°", balance(at, it).tip_degrees)
            }),
            fact("Or a push at the top of about", &|at, it| {
                self.units.force(balance(at, it).tip_push_lbf)
            }),
        ]);
        lines
    }

    fn checklist(&mut self, [left, top]: Point, [width, height]: Point) {
        let lines = self.lines();
        let count = self.row.units().len();
        let step = (height / (lines.len() + 1) as f64).min(26.0);
        let column =
            |at: usize| left + LABEL_WIDTH + (width - LABEL_WIDTH) * at as f64 / count as f64;

        let mut y = top + step * 0.7;
        self.page.text([left, y], HEADING, "Checklist");
        for at in (0..count).filter(|_| count > 1) {
            self.page.text([column(at), y], HEADING, &format!("No. {}", at + 1));
        }
        let mut number = 0;
        for Line { label, cells, is_step } in lines {
            self.page.rule([left, y + step / 2.0 - 3.0], width);
            y += step;
            if is_step {
                number += 1;
                self.page.text([left, y], HEADING, &number.to_string());
            }
            self.page.text([left + NUMBER_WIDTH, y], if is_step { BODY } else { QUIET }, &label);
            for (at, cell) in cells.iter().enumerate() {
                let Some(cell) = cell else { continue };
                if is_step {
                    self.page.square([column(at), y], PAPER);
                }
                self.page.text([column(at) + if is_step { 12.0 } else { 0.0 }, y], BODY, cell);
            }
        }
    }

    fn parts(&mut self, [x, mut y]: Point) {
        self.page.text([x, y], HEADING, "Parts");
        for part in parts(self.row) {
            y += LINE;
            self.page.text([x, y], BODY, &format!("{} ×", part.count));
            self.page.text([x + 24.0, y], BODY, &part.name);
        }
    }

    fn notes(&mut self, [x, mut y]: Point) {
        let (space, length) = (self.row.footprint(), |inches| self.units.length(inches));
        let rating = self.units.weight(SHELF_RATING_LB);
        let (wide, deep, high) = (length(space.width), length(space.depth), length(space.height));
        let notes = [
            Some(format!("It needs a space {wide} wide, {deep} deep and {high} high.")),
            Some(if space.wall_gap > 0.0 {
                format!(
                    "Leave {} between base and wall for the Back shelves.",
                    length(space.wall_gap)
                )
            } else {
                "No shelf points Back, so the base can touch the wall.".into()
            }),
            (self.row.units().len() > 1)
                .then(|| format!("Stand the columns {} apart, centre to centre.", length(PITCH))),
            Some("Shelves slide down the column, so take the steps in order.".into()),
            Some("Left and Right are yours as you face the bookcase.".into()),
            Some(format!("Each shelf is rated for {rating}. Put the heaviest books low.")),
            Some(match self.fit {
                Some(_) => {
                    "The tipping figures are estimates, with your books on the shelves.".into()
                }
                None => format!("The tipping figures are estimates, with {rating} on every shelf."),
            }),
            Some("A light push can tip it, loaded or empty. Anchor it to the wall.".into()),
            Some("Sizes are second-hand, from a maker's listing, and the shelf spacing is".into()),
            Some(
                "an estimate. Measure your own, and follow the instructions that came with it."
                    .into(),
            ),
        ];
        self.page.text([x, y], HEADING, "Before you start");
        for note in notes.into_iter().flatten() {
            y += LINE;
            self.page.text([x, y], BODY, &note);
        }
    }
}
