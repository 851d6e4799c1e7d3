"""The Optimizers tab: all five race on the board's problem, and gradient descent tries three values of α."""

from core import Status
from core.analysis.learning_rates import Descent, LearningRates, learning_rates
from core.analysis.race import Lane, Race, race
from core.optimize.driver import OPTIMIZERS
from playground.chart import Dict, figure
from playground.panels.jobs import computed
from playground.panels.naming import sampled, sentences
from playground.panels.tables import table
from playground.text import number
from playground.visit import Visit

HEIGHT = 290
_LINES = {
    "gd": {"color": "$faint"},
    "cg": {"color": "$class2", "dash": "dash"},
    "bfgs": {"color": "$class4"},
    "lbfgs": {"color": "$class3", "dash": "dot"},
    "newton": {"color": "$accent"},
}


def shows(visit: Visit) -> object:
    return visit.training


def draw(visit: Visit) -> None:
    training, model, limit = visit.training, visit.training.model, visit.scene.settings.max_iter
    assert model is not None
    computed(
        "race",
        training,
        lambda: [race(model, training.training_points, limit), learning_rates(model, training.training_points)],
        lambda run, rates: [_by_iteration(run), _by_time(run), _results(run, model.is_binary), _rates(rates)],
    )


def _by_iteration(run: Race) -> Dict:
    """One slow lane would squeeze the rest against the axis, so the chart ends soon after the last but one."""
    *_, second, longest = sorted(lane.iterations for lane in run.lanes)
    last = max(min(longest, max(2 * second, 20)), 1)
    note = run.why_no_minimum or "On this scale a straight line gains the same number of digits with every iteration."
    note = sentences(note, last < longest and f"The longest run goes on to iteration {longest:,}.")
    traces = [_line(lane) for lane in run.lanes]
    return _chart(run, traces, {"title": "iteration", "range": [0, last]}, "iteration", note)


def _by_time(run: Race) -> Dict:
    traces = [_line(lane) | {"x": lane.seconds * 1000} for lane in run.lanes]
    note = "Some iterations cost more than others. Times are measured on the server, and vary with its load."
    return _chart(
        run, traces, {"title": "milliseconds", "type": "log", "dtick": 1, "exponentformat": "none"}, "time", note
    )


def _line(lane: Lane) -> Dict:
    return {
        "y": lane.costs if lane.distances is None else lane.distances,
        "name": OPTIMIZERS[lane.optimizer],
        "mode": "lines" if lane.iterations > 15 else "lines+markers",
        "line": {"width": 2.4, **_LINES[lane.optimizer]},
        "hovertemplate": "%{y:.3g}",
    }


def _chart(run: Race, traces: list[Dict], across: Dict, by: str, note: str) -> Dict:
    what, up = ("Cost J", "cost J") if run.minimum is None else ("Distance from the minimum", "J − minimum")
    layout = {
        "showlegend": True,
        "xaxis": across,
        "yaxis": {"title": up, "type": "log", "nticks": 8, "minorloglabels": "complete"},
    }
    return figure(traces, layout, height=HEIGHT, label=f"{what} by {by}", title=f"{what}, by {by}", note=note)


def _results(run: Race, is_binary: bool) -> Dict:
    rows = [
        [
            OPTIMIZERS[lane.optimizer],
            f"{lane.iterations:,}",
            f"{lane.evaluations:,}",
            f"{lane.time * 1000:,.1f}",
            f"{lane.cost:#.6g}",
            {Status.MAX_ITER: "iteration limit", Status.TIMEOUT: "time limit"}.get(lane.status, lane.status.value),
        ]
        for lane in run.lanes
    ]
    alpha = run.lanes[0].alpha
    note = sentences(
        "All start at θ = 0. An evaluation computes J and its gradient.",
        alpha and f"Gradient descent has α = {alpha:.3g}.",
        run.minimum is not None and f"The minimum is {run.minimum:#.6g}.",
        not is_binary and "J is the mean over the classes; evaluations and times are totals.",
        sampled(run.sample_size),
    )
    head = ["Optimizer", "Iterations", "Evaluations", "Time, ms", "Final J", "Status"]
    return {"title": "The race", "html": table(head, rows), "note": note}


def _rates(rates: LearningRates) -> Dict:
    runs: dict[str, tuple[Descent | None, Dict]] = {
        "too small": (rates.too_small, {"color": "$faint", "dash": "dash"}),
        "right": (rates.right, {"color": "$accent"}),
        "too large": (rates.too_large, {"color": "$class9", "width": 1.2}),
    }
    traces = [
        {"y": run.costs, "name": f"{name}: α = {run.alpha:g}", "mode": "lines", "line": {"width": 2.4, **line}}
        for name, (run, line) in runs.items()
        if run
    ]
    up: Dict = {"title": "cost J", "rangemode": "tozero"}
    note = "Too small a step crawls. Too large a step overshoots the valley, and J jumps about or grows."
    if rates.right and rates.too_large and (peak := rates.too_large.costs.max()) > (top := 3 * rates.right.costs[0]):
        up["range"] = [0, top]
        note += f" Here it leaves the chart, and reaches {number(peak)}."
    if rates.timed_out:
        note += " The time limit came before all three were found."
    elif rates.right is None:
        note = "No α lowers J steadily here: θ = 0 is the minimum already, or the inputs need scaling."
    elif rates.too_large is None:
        note += " On these points, no α that was tried did that."
    layout = {"showlegend": True, "xaxis": {"title": "iteration"}, "yaxis": up}
    title = "Gradient descent at three learning rates"
    return figure(
        traces, layout, height=HEIGHT, label=title, title=title, note=sentences(note, sampled(rates.sample_size))
    )
