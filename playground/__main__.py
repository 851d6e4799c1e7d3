"""`python -m playground` is the `logit-playground` command."""

from playground.command import main

main()
