from xml.etree import ElementTree

from leadline.monitor.report.schema.values import MetricValue
from leadline.web.chart import Band, Line, Mark, chart
from leadline.web.score_plots import calibration_chart


def paths(svg):
    found = ElementTree.fromstring(svg).iter("path")
    return {path.get("class"): path.get("d") for path in found}


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter("text")]


def test_values_band_and_limit_are_placed_on_the_axis():
    band = Band("b", [0.1, 0.2], [0.3, 0.45])
    svg = chart("t", [0, 10], [Line("a", [0.2, 0.4])], band=band, limit=0.25, x_name="round")

    assert texts(svg)[:6] == ["0%", "10%", "20%", "30%", "40%", "50%"]
    assert paths(svg) == {
        "line estimate": "M0,60 0,60 100,20",
        "band": "M0,40 100,10 100,60 0,80Z",
        "line limit": "M0,50.0H100",
    }


def test_an_undefined_value_leaves_a_gap():
    svg = chart("t", [0, 1, 2], [Line("a", [1.0, None, 0.0])])

    assert paths(svg)["line estimate"] == "M0,0 0,0M100,100 100,100"


def test_one_point_of_zero_is_drawn_and_no_point_is_not():
    assert paths(chart("t", [5], [Line("a", [0.0])])) == {"line estimate": "M50,100 50,100"}
    assert chart("t", [5], [Line("a", [None])], limit=0.1) == ""


def test_times_are_round_and_in_utc():
    svg = chart("t", [600, 4 * 3600], [Line("a", [0.1, 0.1])])

    assert texts(svg)[-4:] == ["01:00", "02:00", "03:00", "04:00"]


def test_a_label_stays_text():
    svg = chart("<b>", [0], [Line("<script>", [0.1])])

    assert "<script>" in "".join(ElementTree.fromstring(svg).itertext())


def dates(svg):
    return [
        (text.text, text.findtext("tspan")) for text in ElementTree.fromstring(svg).iter("text")
    ]


def test_each_new_day_or_year_is_named_on_the_axis():
    day, line = 86400, [Line("a", [0.1, 0.1])]

    assert dates(chart("t", [day / 2, 2 * day], line))[-4:] == [
        *[("12:00", "01 Jan"), ("00:00", "02 Jan")],
        *[("12:00", None), ("00:00", "03 Jan")],
    ]
    assert dates(chart("t", [100 * day, 465 * day], line))[-4:] == [
        *[("01 Jul", "1970"), ("01 Oct", None)],
        *[("01 Jan", "1971"), ("01 Apr", None)],
    ]


def test_a_wide_interval_sets_the_scale_only_by_what_it_proves():
    def top(lower, value, upper):
        band = Band("b", [lower, 0.03, 0.03, 0.03], [upper, 0.08, 0.08, 0.08])
        svg = chart("t", range(4), [Line("a", [value, 0.05, 0.05, 0.05])], band=band, x_name="x")
        return [text for text in texts(svg) if text.endswith("%")][-1]

    assert top(0.0, 0.05, 0.8) == top(0.02, 1.0, 1.0) == "10%"
    assert top(0.3, 0.5, 0.7) == "60%"


def test_steps_span_their_periods_and_each_tells_its_values_and_events():
    marks = [Mark(3700, "<Version 2>"), Mark(100, "An alarm", 180), Mark(99_999, "Later")]
    svg = chart(
        "t",
        [0, 3600],
        [Line("a", [0.5, None])],
        ends=[3600, 7200],
        notes=["7 labels", "0 labels"],
        marks=marks,
    )

    assert paths(svg)["line estimate"] == "M0,16.67 0,16.67 50,16.67"
    assert paths(svg)["alarm"] == "M1.39,0H2.5V100H1.39Z"
    assert [list(one.itertext()) for one in ElementTree.fromstring(svg).iter("p")] == [
        ["1970-01-01 00:00 to 01:00", "a: 50.0%", "7 labels", "An alarm"],
        ["1970-01-01 01:00 to 02:00", "0 labels", "<Version 2>"],
    ]


def test_the_calibration_curve_leaves_out_a_range_that_has_too_few_labels():
    def score_range(name, mean, value, lower, upper):
        own = {"labels": {"score": name}}
        bounds = {"lower": lower, "upper": upper}
        return [
            MetricValue(name="calibration_score_ratio", value=mean, **own),
            MetricValue(name="calibration_observed_ratio", value=value, **bounds, **own),
        ]

    known = score_range("0.2-0.3", 0.25, 0.35, 0.3, 0.4)
    unknown = score_range("0.5-0.6", 0.55, 1.0, 0.1, 1.0)

    assert "35.0%" in calibration_chart(known)
    assert calibration_chart(known + unknown) == calibration_chart(known)
    assert not calibration_chart(unknown)
