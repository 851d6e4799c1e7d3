"""What several tabs say about classes, weights and samples."""

import streamlit as st

from core.classifier import Classifier


def short(name: str, length: int = 18) -> str:
    return name if len(name) <= length else f"{name[: length - 1]}…"


def chosen_row(classifier: Classifier, key: str) -> int:
    """The row of weights to show. With many classes the visitor picks it."""
    if classifier.is_binary:
        return 0
    names = [f"{classifier.classes[target]} against the rest" for target in classifier.targets]
    return names.index(st.selectbox("Class", names, key=key, width=260))


def sampled(size: int | None) -> str:
    return f"From a sample of {size:,} points." if size else ""


def sentences(*parts: object) -> str:
    """Those of the parts that apply."""
    return " ".join(str(part) for part in parts if part)
