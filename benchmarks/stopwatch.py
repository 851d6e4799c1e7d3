"""Clocks that run inside the page, so that the driver's own delays are not counted."""

from collections.abc import Callable

from playwright.sync_api import Page

OUR_FIT = "document.querySelector('[data-testid=board]')?.dataset.redraws"
BASELINE_FIT = """document.querySelector('.js-plotly-plot .contourlevel')
    && document.querySelector('.js-plotly-plot').layout.meta.n"""

# A message posted in an animation frame arrives once that frame has been painted.
_PAINTED = """(signal, before) => new Promise((done) => {
    const look = () => {
        if (!signal() || signal() === before) return requestAnimationFrame(look);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(performance.now());
        channel.port2.postMessage(0);
    };
    requestAnimationFrame(look);
})"""

_GESTURE = """async ({ seconds, x, y, slider, empty, still, reruns }) => {
    const [area, { wire }] = [document.querySelector('[data-testid=board]'), logitPlayground['main.js']];
    const input = slider && document.querySelector(slider);
    if (reruns) wire.shortcut.send = () => false;
    let [count, step, running] = [0, 0, true];
    const counter = new MutationObserver(() => count++);
    const onReply = () => {
        count++;
        if (running) wire.ask({ empty: true });
    };
    if (empty) {
        wire.addEventListener('reply', onReply);
        wire.ask({ empty: true });
    } else {
        counter.observe(area, { attributeFilter: ['data-redraws'] });
    }
    const began = performance.now();
    while (performance.now() - began < 1000 * seconds) {
        await new Promise(requestAnimationFrame);
        step++;
        if (empty || still) continue;
        if (input) {
            input.value = 20 + Math.abs((step % 60) - 30);
            input.dispatchEvent(new Event('input'));
        } else {
            const [clientX, clientY] = [x + 60 * Math.sin(step / 9), y + 60 * Math.cos(step / 9)];
            area.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, buttons: 1, clientX, clientY }));
        }
    }
    running = false;
    counter.disconnect();
    wire.removeEventListener('reply', onReply);
    wire.ask({ empty: undefined });
    delete wire.shortcut.send;
    return count / ((performance.now() - began) / 1000);
}"""


def until_painted(page: Page, signal: str, act: Callable[[], object], event: str = "pointerup") -> float:
    """Milliseconds from the event that `act` causes to the painted frame in which the expression `signal` is new."""
    page.evaluate(
        f"""() => {{
            const signal = () => {signal};
            const before = signal();
            window.lap = new Promise((done) => addEventListener('{event}', async ({{ timeStamp }}) =>
                done(await ({_PAINTED})(signal, before) - timeStamp), {{ once: true, capture: true }}));
        }}"""
    )
    act()
    return float(page.evaluate("Promise.race([lap, new Promise((_, fail) => setTimeout(fail, 60000, 'no redraw'))])"))


def first_painted(page: Page, signal: str) -> None:
    page.evaluate(f"({_PAINTED})(() => {signal})")


def click(page: Page, signal: str, x: float, y: float) -> float:
    page.mouse.move(x, y)
    page.wait_for_timeout(250)  # a hand comes to rest, and Plotly needs a hover before it takes a click
    page.mouse.down()
    return until_painted(page, signal, page.mouse.up)


def rate(page: Page, seconds: float, *, at: tuple[float, float] = (0, 0), **mode: str | bool) -> float:
    """Redraws a second while the point at a pixel moves in every frame.

    With `slider=` that slider moves instead, and with `still=True` nothing does. `empty=True` counts empty replies.
    With `reruns=True` the requests go by Streamlit's reruns instead of the shortcut.
    """
    page.mouse.move(*at)
    page.mouse.down()
    measured = page.evaluate(_GESTURE, {"seconds": seconds, "x": at[0], "y": at[1], **mode})
    page.mouse.up()
    page.wait_for_timeout(800)
    return float(measured)
