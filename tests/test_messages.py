"""The client has a message for every error code, and no text outside its catalogues."""

import ast
import json
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
CLIENT = ROOT / "web" / "src"
CODE = re.compile(r"[a-z]+(_[a-z]+)*")
# The framework's own errors, which the server names after their HTTP status.
HTTP_CODES = {"not_found", "method_not_allowed"}


def error_codes():
    """Every string passed as `code` to an error, or to a function that passes it on to one."""
    folders = [ROOT / "src" / "hayya" / name for name in ("club", "games", "server", "store")]
    files = [file for folder in folders for file in folder.rglob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]

    positions = {"Reason": 0}
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            positions |= code_position(node.name, node)
        elif isinstance(node, ast.ClassDef):
            if any(ast.unparse(base) == "Refusal" for base in node.bases):
                positions[node.name] = 0
            for part in node.body:
                if isinstance(part, ast.FunctionDef) and part.name == "__init__":
                    positions |= code_position(node.name, part)

    given = []
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        position = positions.get(ast.unparse(call.func).split(".")[-1])
        given += [] if position is None else call.args[position : position + 1]
        given += [keyword.value for keyword in call.keywords if keyword.arg == "code"]
    texts = {str(node.value) for node in given if isinstance(node, ast.Constant)}
    return {text for text in texts if CODE.fullmatch(text)} | HTTP_CODES


def code_position(name, function):
    names = [argument.arg for argument in function.args.args if argument.arg != "self"]
    return {name: names.index("code")} if "code" in names and name != "__init__" else {}


def test_codes_are_found_however_they_are_raised():
    assert {"no_table", "must_beat", "wrong_sum", "bad_name", "too_many_codes"} <= error_codes()


def test_every_error_code_has_a_message():
    # A code that only a lazy page can meet has its message in that page's catalogue.
    files = (CLIENT / "i18n/locales/en").glob("*.json")
    english = {key for file in files for key in json.loads(file.read_text(encoding="utf-8"))}
    assert sorted(code for code in error_codes() if f"error.{code}" not in english) == []


def test_no_component_has_hard_coded_text():
    # A message's key has a dot between letters, which plain text does not.
    label = r'\b(?:aria-label|label|title|placeholder|alt)="(?![\w-]+\.\w)[^"]*[A-Za-z]{2}[^"]*"'
    text = r"(?<!=)>\s*[A-Za-z][A-Za-z ,.!?'’]+\s*</(?!code)"
    found = [
        f"{file.name}: {words}"
        for file in CLIENT.rglob("*.tsx")
        for words in re.findall(f"{label}|{text}", file.read_text())
    ]
    assert found == []
