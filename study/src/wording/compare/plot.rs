//! The comparison as an SVG: a panel for each shape of input.

use anyhow::Result;
use plotters::{coord::Shift, prelude::*};
use problem_spec::say;

use crate::{
    compare::{Ranking, shapes},
    values::real,
    wording::numbers::duration,
};

type Panel<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const FONT: (&str, u32) = ("sans-serif", 16);
const TITLE_FONT: (&str, u32) = ("sans-serif", 20);
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(213, 94, 0),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(240, 228, 66),
];

pub fn plot(problem: &str, rankings: &[Ranking]) -> Result<String> {
    let count = shapes(rankings).count().max(1);
    let mut svg = String::new();
    {
        let size = (u32::try_from(count)?.max(2) * 380, 420);
        let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        root.fill(&WHITE)?;
        let root = root.titled(
            &say!("{problem}: time per call", "{problem}: 호출 한 번의 시간"),
            TITLE_FONT,
        )?;
        for (panel, shape) in root.split_evenly((1, count)).iter().zip(shapes(rankings)) {
            match shape {
                [ranking] => bars(panel, ranking)?,
                _ => curves(panel, shape, rankings)?,
            }
        }
        root.present()?;
    }
    Ok(svg)
}

fn bars(panel: &Panel, ranking: &Ranking) -> Result<()> {
    let slowest_first: Vec<_> = ranking.results.iter().rev().collect();
    let times = 0.0..slowest_first[0].ns_per_call * 1.2;
    let mut chart = ChartBuilder::on(panel)
        .caption(&ranking.name, FONT)
        .margin(16)
        .y_label_area_size(180)
        .build_cartesian_2d(times, (0..slowest_first.len().max(2) - 1).into_segmented())?;
    let name = |row: &SegmentValue<usize>| match row {
        SegmentValue::CenterOf(row) if let Some(result) = slowest_first.get(*row) => {
            result.label.clone()
        }
        _ => String::new(),
    };
    chart
        .configure_mesh()
        .disable_mesh()
        .y_label_formatter(&name)
        .label_style(FONT)
        .draw()?;
    for (row, result) in slowest_first.iter().enumerate() {
        let time = result.ns_per_call;
        let corners = [
            (0.0, SegmentValue::Exact(row)),
            (time, SegmentValue::Exact(row + 1)),
        ];
        let mut bar = Rectangle::new(corners, COLOURS[0].filled());
        bar.set_margin(10, 10, 0, 0);
        chart.draw_series([bar])?;
        let end = EmptyElement::at((time, SegmentValue::CenterOf(row)));
        chart.draw_series([end + Text::new(duration(time), (8, -6), FONT)])?;
    }
    Ok(())
}

/// Both axes are logarithmic, so a curve's slope is its growth exponent.
fn curves(panel: &Panel, shape: &[Ranking], rankings: &[Ranking]) -> Result<()> {
    // All panels share one time axis, which ends on powers of ten.
    let results = rankings.iter().flat_map(|ranking| &ranking.results);
    let exponents = results.map(|result| result.ns_per_call.log10());
    let low = 10_f64.powf(exponents.clone().fold(f64::MAX, f64::min).floor());
    let high = 10_f64.powf(exponents.fold(f64::MIN, f64::max).ceil());
    let sizes: Vec<_> = shape.iter().map(|ranking| real(ranking.size)).collect();
    let size_axis = (sizes[0] / 1.2..sizes[sizes.len() - 1] * 1.2).log_scale();

    let name = &shape[0].name;
    let mut chart = ChartBuilder::on(panel)
        .caption(say!("{name} (log-log)", "{name} (로그 눈금)"), FONT)
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(
            size_axis.with_key_points(sizes.clone()),
            (low..high).log_scale(),
        )?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_desc("n")
        .x_label_formatter(&|size| format!("{size:.0}"))
        .y_label_formatter(&|&time| duration(time))
        .label_style(FONT)
        .draw()?;

    // One order for all panels, so that an approach keeps its colour.
    let approaches = rankings[0].results.iter().rev();
    for (result, &colour) in approaches.zip(COLOURS.iter().cycle()) {
        let point = |ranking: &Ranking| {
            let timed = ranking.find(result.who)?;
            Some((real(ranking.size), timed.ns_per_call))
        };
        let line = LineSeries::new(
            shape.iter().filter_map(point),
            colour.filled().stroke_width(2),
        );
        chart
            .draw_series(line.point_size(3))?
            .label(&result.label)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(3)));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .background_style(WHITE.mix(0.8))
        .label_font(FONT)
        .draw()?;
    Ok(())
}
