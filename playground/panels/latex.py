"""The fitted formula in LaTeX, as inline maths so that a long one wraps."""

from core.analysis.formula import Formula, Number, Substitution, Term
from core.points import DEFAULT_AXES
from playground.panels.naming import short

NAMED_TERMS = 6  # a longer formula is easier to read in x₁ and x₂
NAMED_LENGTH = 24


def text(name: str) -> str:
    """Any name, letter for letter. Characters go by number, so that neither LaTeX nor Markdown can read them."""
    letters = (
        each if each.isascii() and (each.isalnum() or each == " ") else f'{{\\char"{ord(each):X}}}'
        for each in short(" ".join(name.split()), 60)
    )
    return f"\\text{{{''.join(letters)}}}"


def typeset(formula: Formula, axes: tuple[str, str], target: str) -> str:
    """Markdown for the first row of a formula: z, then h and what the letters stand for."""
    terms, names = formula.rows[0], [text(name) for name in axes]
    has_names = axes != DEFAULT_AXES
    if formula.substitutions:
        inputs, own = ["u_1", "u_2"], names if has_names else ["x_1", "x_2"]
        legend = [f"{u} = {_scaled(x, each)}" for u, x, each in zip(inputs, own, formula.substitutions, strict=True)]
    elif has_names and len(terms) <= NAMED_TERMS and max(map(len, axes)) <= NAMED_LENGTH:
        inputs, legend = [f"({name})" for name in names], []
    else:
        inputs = ["x_1", "x_2"]
        legend = [f"{x} = {name}" for x, name in zip(inputs, names, strict=True) if has_names]
    # Braces keep a sign with its term when the line breaks.
    total = "\\allowbreak ".join(_term(term, inputs, is_first=not index) for index, term in enumerate(terms))
    h = f"h = P({text(target)}) = \\dfrac{{1}}{{1 + e^{{-z}}}}"
    return f"$z = {total}$\n\n" + " ".join(f"${{{each}}}$" for each in (h, *legend))


def _term(term: Term, inputs: list[str], *, is_first: bool) -> str:
    factors = (
        f"\\,{name}" + f"^{{{power}}}" * (power > 1) for name, power in zip(inputs, term.powers, strict=True) if power
    )
    signed = _number(term.coefficient)
    if not is_first:
        signed = "{}" + "+" * (signed[0] != "-") + signed
    return f"{{{signed}{''.join(factors)}}}"


def _scaled(name: str, substitution: Substitution) -> str:
    centre = _number(substitution.centre)
    shift = f"+ {centre[1:]}" if centre[0] == "-" else f"- {centre}"
    return f"\\dfrac{{{name} {shift}}}{{{_number(substitution.half_range)}}}"


def _number(value: Number) -> str:
    return value.mantissa + f"{{\\times}}10^{{{value.exponent}}}" * bool(value.exponent)
