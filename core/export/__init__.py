"""Ways to take the points and the fit out."""
