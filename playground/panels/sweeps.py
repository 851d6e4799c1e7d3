"""The lower half of the Evaluate tab: cost against λ and against degree, with the best value one click away."""

from functools import partial

import streamlit as st

from core import Status
from core.analysis.sweeps import Sweep, sweep_degree, sweep_lam
from core.reading.wording import listed
from playground.chart import Dict, figure
from playground.panels.jobs import computed
from playground.panels.naming import sampled, sentences
from playground.training import Training
from playground.visit import Visit
from playground.widgets import pressing

COLOURS = {"Training": "$accent", "Held-out": "$class2"}
USUAL_SHARE = 0.3


def sweeps(training: Training) -> None:
    model = training.model
    assert model is not None
    lam, degree = model.lam, model.features.degree
    computed(
        "sweeps",
        training,
        lambda: [sweep(model, training.training_points, training.held_points) for sweep in (sweep_lam, sweep_degree)],
        lambda by_lam, by_degree: [
            _chart(by_lam, "λ", lam, f"at degree {degree}", {"type": "log", "dtick": 1}),
            _chart(by_degree, "degree", degree, f"at λ = {lam:g}", {"dtick": 1}),
        ],
        controls=partial(_best, training),
    )


def _chart(sweep: Sweep, name: str, now: float, fixed: str, axis: Dict) -> Dict:
    values = [trial.value for trial in sweep.trials]
    costs: dict[str, list[float | None]] = {
        "Training": [each.training for each in sweep.trials],
        "Held-out": [each.held_out for each in sweep.trials],
    }
    hover = f"{name} %{{x}}: %{{y:.4g}}"
    traces: list[Dict] = [
        {
            "x": values,
            "y": y,
            "name": each,
            "mode": "lines+markers",
            "line": {"color": COLOURS[each]},
            "hovertemplate": hover,
        }
        for each, y in costs.items()
        if None not in y
    ]
    if sweep.best is not None:
        ring = {"symbol": "circle-open", "size": 16, "color": "$ink", "line": {"width": 2}}
        lowest = costs["Held-out"][values.index(sweep.best)]
        traces.append(
            {"x": [sweep.best], "y": [lowest], "name": "best", "mode": "markers", "marker": ring, "hoverinfo": "skip"}
        )
    layout: Dict = {
        "showlegend": True,
        "xaxis": {"title": name, **axis},
        "yaxis": {"title": "cost", "rangemode": "tozero"},
    }
    if now:
        upright = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "x0": now, "x1": now}
        layout["shapes"] = [upright | {"line": {"color": "$faint", "width": 1, "dash": "dash"}}]
    separable = [f"{trial.value:g}" for trial in sweep.trials if trial.status is Status.SEPARABLE]
    note = sentences(
        now and f"The dashed line is the board's {name}.",
        separable and f"At {name} {listed(separable)} the training points are separable, and no best fit exists.",
        sweep.skipped and f"No minimum was reached at {name} {listed([f'{each:g}' for each in sweep.skipped])}.",
        sampled(sweep.sample_size),
    )
    title = f"Cost against {name}"
    return figure(traces, layout, height=260, label=title, title=f"{title}, {fixed}", note=note)


def _best(training: Training, results: list[Sweep] | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        if training.held.any():
            for index, (setting, name) in enumerate({"lam": "λ", "degree": "degree"}.items()):
                best = results[index].best if results else None
                label = f"Use the best {name}" + ("" if best is None else f", {best:g}")
                _button(label, setting, best, disabled=best in (None, dict(training.settings)[setting]))
        elif training.holdout[0]:
            st.caption("No point is held out: the classes are too small for this share.")
        else:
            _button(f"Hold out {USUAL_SHARE:.0%}", "holdout", USUAL_SHARE, disabled=False)
            st.caption("Training cost favours the most flexible model. Only held-out points can tell which is best.")


def _button(label: str, setting: str, value: float | None, *, disabled: bool) -> None:
    def use(visit: Visit) -> None:
        visit.show(visit.scene.with_settings({setting: value}))

    st.button(label, key=f"use-{setting}", on_click=pressing(use), disabled=disabled)
