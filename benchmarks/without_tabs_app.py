"""The page with its tabs left out, to measure what they cost."""

from playground import page

vars(page)["tabs"] = lambda: None
page.show()
