"""The lessons, in order."""

from collections.abc import Callable
from dataclasses import dataclass

from playground.scene import Scene, opening_scene


@dataclass(frozen=True)
class Lesson:
    title: str
    scene: Callable[[], Scene]


LESSONS = (Lesson("A round boundary", opening_scene),)
