import re

from hypothesis import given
from hypothesis import strategies as st

from core.analysis.formula import Formula, Number, Substitution, Term
from core.points import DEFAULT_AXES
from playground.panels.latex import text, typeset

TERMS = (Term(Number("-3"), (0, 0)), Term(Number("1.5", -7), (1, 0)), Term(Number("-2"), (1, 12)))


def compact(latex):
    return re.sub(r"\\allowbreak|\\text|\\,|[{} ]", "", latex)


@given(st.text(max_size=40))
def test_a_name_has_no_character_that_latex_or_markdown_would_read(name):
    inside = re.fullmatch(r'\\text\{((?:[A-Za-z0-9 ]|\{\\char"[0-9A-F]+\})*)\}', text(name))[1]
    assert re.sub(r'\{\\char"(\w+)\}', lambda code: chr(int(code[1], 16)), inside) == " ".join(name.split())


def test_a_short_formula_is_written_in_the_users_names():
    written = compact(typeset(Formula((TERMS,), (), 4), ("age", "pay"), "yes"))
    assert written.startswith(r"$z=-3+1.5\times10^-7(age)-2(age)(pay)^12$")
    assert "h=P(yes)" in written


def test_a_long_formula_says_what_its_letters_stand_for():
    long = Formula((TERMS * 3,), (), 4)
    assert compact(typeset(long, ("age", "pay"), "yes")).endswith("$x_1=age$$x_2=pay$")
    assert "x_1=" not in compact(typeset(long, DEFAULT_AXES, "yes"))


def test_scaled_inputs_come_with_their_constants():
    scaled = Substitution(Number("2000"), Number("25")), Substitution(Number("-4"), Number("2"))
    written = typeset(Formula((TERMS,), scaled, 4), ("year", "cold"), "yes")
    assert "-2u_1u_2^12" in compact(written)
    assert r"u_1 = \dfrac{\text{year} - 2000}{25}" in written and r"u_2 = \dfrac{\text{cold} + 4}{2}" in written
