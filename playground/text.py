"""Numbers and users' names, as the page writes them."""

import html
import re

from core.classifier import Classifier
from core.scaling import UNSCALED

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def in_markdown(text: str) -> str:
    """Text that Streamlit's Markdown shows letter for letter."""
    # A backslash stops Markdown's own syntax. Streamlit then looks through the plain text for links, emoji, icons
    # and arrows, which an invisible word joiner after the sign breaks up.
    escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"\\[:@<>-]|(?<=www)\\\.", "\\g<0>\u2060", escaped)


def in_plotly(text: str) -> str:
    """Text for a Plotly label, which would read tags and entities in it."""
    return html.escape(text, quote=False)


def number(value: float) -> str:
    """Four significant digits."""
    return f"{value + 0.0:#.4g}".rstrip(".").replace("-", "−")


def percent(share: float) -> str:
    """To one decimal, and never rounded to all or nothing."""
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def probability(h: float) -> str:
    """With its sign, as in "= 0.312". Logistic regression is never certain, so it is never rounded to 0 or 1."""
    return "< 0.001" if h < 0.0005 else "> 0.999" if h >= 0.9995 else f"= {h:.3f}"


def feature_name(a: int, b: int, letter: str) -> str:
    """x₁^a·x₂^b in plain text, such as x₁²x₂."""
    factors = (
        f"{letter}{index}{str(power).translate(_RAISED) * (power > 1)}"
        for index, power in (("₁", a), ("₂", b))
        if power
    )
    return "".join(factors) or "1"


def feature_names(classifier: Classifier) -> list[str]:
    """Of the features that the weights multiply: u stands for a scaled input."""
    letter = "x" if classifier.scaling == UNSCALED else "u"
    powers = zip(classifier.features.a.tolist(), classifier.features.b.tolist(), strict=True)
    return [feature_name(a, b, letter) for a, b in powers]


def subscript(index: int) -> str:
    return str(index).translate(_LOWERED)
