"""One visitor's state. It lives in their Streamlit session and nowhere else."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import RLock
from typing import Any

import numpy as np
import streamlit as st

from core.classifier import Classifier
from playground.history import History, Step
from playground.scene import Scene, opening_scene
from playground.training import Training
from playground.upload import Upload


@dataclass
class Visit:
    scene: Scene = field(default_factory=opening_scene)
    history: History = field(default_factory=History)
    upload: Upload | None = None  # the last file or pasted text
    address: dict[str, str] | None = None  # our parameters in the address bar, once they have been read
    addressed: Scene | None = None  # the scene that they stand for
    notices: tuple[str, ...] = ()  # what was wrong with them
    is_embedded: bool = False
    lock: RLock = field(default_factory=RLock)  # Streamlit's runs and the board's shortcut take turns with it
    _training: Training | None = None
    _own: dict[type, Any] = field(default_factory=dict)

    def own[T](self, kind: type[T]) -> T:
        """This visitor's one instance of a class, in which a part of the page keeps what it must remember."""
        if kind not in self._own:
            self._own[kind] = kind()
        found: T = self._own[kind]
        return found

    def show(self, scene: Scene) -> None:
        """Change settings or the view, which undo passes over."""
        self.scene = scene.without_misfit_weights()

    def change(self, scene: Scene, gesture: object = None) -> None:
        """Change the points, as a step that can be undone."""
        before = self.scene
        self.show(scene)
        if self.scene != before:
            self.history.record(Step(before, self.scene, gesture))

    @property
    def training(self) -> Training:
        if (training := Training.of(self.scene)) != self._training:
            self._training = training
        return self._training

    @property
    def classifier(self) -> Classifier | None:
        """What the board shows: θ set by hand, or else the fit."""
        model, hand = self.training.model, self.scene.hand
        return model.with_weights(np.array(hand)) if model and hand else model


@contextmanager
def current() -> Iterator[Visit]:
    """The visit of this Streamlit run. No edit from the board changes it inside the block."""
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    visit: Visit = st.session_state["visit"]
    with visit.lock:
        yield visit
