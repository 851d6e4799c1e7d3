"""Undo and redo, bounded in steps and in memory."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from playground.scene import Scene
from playground.settings import Settings

MAX_STEPS = 200
MAX_KEPT_POINTS = 1_000_000  # over all steps: 24 MB


class Step(NamedTuple):
    before: Scene
    after: Scene
    gesture: object = None  # the edits of one drag, spray or erase share this, and are undone together


@dataclass
class History:
    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)

    def record(self, step: Step) -> None:
        if step.gesture is not None and self.done and self.done[-1].gesture == step.gesture:
            step = step._replace(before=self.done.pop().before)
        self.done.append(step)
        self.undone.clear()
        kept = sum(len(each.before.points) for each in self.done)
        while len(self.done) > MAX_STEPS or kept > MAX_KEPT_POINTS:
            kept -= len(self.done.pop(0).before.points)

    def undo(self, scene: Scene) -> Scene:
        return _reverse(self.done, self.undone, scene)

    def redo(self, scene: Scene) -> Scene:
        return _reverse(self.undone, self.done, scene)


def _reverse(source: list[Step], target: list[Step], scene: Scene) -> Scene:
    if not source:
        return scene
    step = source.pop()
    restored: Scene = _revert(step.before, step.after, scene)
    target.append(Step(scene, restored))
    return restored


def _revert(before: Any, after: Any, now: Any) -> Any:
    """Put back what the step changed. A slider that was moved since then, or the view, stays as it is."""
    changes = {}
    for name in (each.name for each in fields(now)):
        if (old := getattr(before, name)) != (new := getattr(after, name)):
            changes[name] = _revert(old, new, getattr(now, name)) if isinstance(old, Settings) else old
    return replace(now, **changes)
