"""The page has words of its own for every refusal, and none outside its catalogue."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "web" / "src"
CODE = re.compile(r"[a-z]+(_[a-z]+)*")
# The framework's own answers, which server/errors.py names after their HTTP status.
HTTP_CODES = {"not_found", "method_not_allowed"}


def error_codes():
    """Every text passed as `code`: to a refusal, or to anything that hands it on to one."""
    folders = [ROOT / "src" / "hayya" / name for name in ("club", "games", "server", "store")]
    files = [file for folder in folders for file in folder.rglob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]

    places = {"Reason": 0}
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            places |= code_place(node.name, node)
        elif isinstance(node, ast.ClassDef):
            if any(ast.unparse(base) == "Refusal" for base in node.bases):
                places[node.name] = 0
            for part in node.body:
                if isinstance(part, ast.FunctionDef) and part.name == "__init__":
                    places |= code_place(node.name, part)

    given = []
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        place = places.get(ast.unparse(call.func).split(".")[-1])
        given += [] if place is None else call.args[place : place + 1]
        given += [keyword.value for keyword in call.keywords if keyword.arg == "code"]
    texts = {str(node.value) for node in given if isinstance(node, ast.Constant)}
    return {text for text in texts if CODE.fullmatch(text)} | HTTP_CODES


def code_place(name, function):
    names = [argument.arg for argument in function.args.args if argument.arg != "self"]
    return {name: names.index("code")} if "code" in names and name != "__init__" else {}


def test_codes_are_found_however_they_are_raised():
    assert {"no_table", "must_beat", "wrong_sum", "bad_name", "too_many_codes"} <= error_codes()


def test_every_error_code_has_a_message():
    english = "".join(file.read_text() for file in (PAGE / "i18n" / "en").glob("*.ts"))
    assert sorted(error_codes() - set(re.findall(r'"error\.(\w+)":', english))) == []


def test_no_component_has_words_of_its_own():
    # A message's key has a dot between letters, which words do not.
    label = r'\b(?:aria-label|label|title|placeholder|alt)="(?![\w-]+\.\w)[^"]*[A-Za-z]{2}[^"]*"'
    text = r"(?<!=)>\s*[A-Za-z][A-Za-z ,.!?'’]+\s*</(?!code)"
    found = [
        f"{file.name}: {words}"
        for file in PAGE.rglob("*.tsx")
        for words in re.findall(f"{label}|{text}", file.read_text())
    ]
    assert found == []
