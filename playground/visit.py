"""One visitor's state. It lives in their Streamlit session and nowhere else."""

from dataclasses import dataclass, field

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
    _training: Training | None = None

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


def current() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    visit: Visit = st.session_state["visit"]
    return visit
