"""Lists English that is not marked for translation: python -m tests.languages.unmarked PATH...

In Python, a comment `# English: reason` excuses its line, or the statement below if it stands alone.
`# English throughout: reason` excuses the file.
"""

import ast
import re
import sys
from pathlib import Path

from django.template.base import Lexer, TokenType

from tests.languages.english import english_in_markup, latin_words

QUOTED = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
PROSE = re.compile(r"(?<![\w./#%-])(([A-Za-z][a-z']*[,:.]?|\d,) [a-z]{2,}|[A-Z][a-z]+)(?![\w/=(-]|\.\w)")
WORD_BESIDE_VALUE = re.compile(r"\0 [a-z]+(?![\w/=(-])|(?<!\S)[a-z]{2,} \0")
SQL = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|PRAGMA|CREATE|DROP|ALTER|WHERE|SET|BEGIN|LOCK)\b")

MARKED_OR_FORMAT = rf"(_\(|\b(context|translate|trans) |\|(date|time|\w+format|slice|cut|say):)({QUOTED})"
TAGS_WITHOUT_TEXT = {"if", "elif", "url", "static", "extends", "now", "headings"}
MARKING_CALLS = re.compile(r"_|Phrase|Plural|Text|n?p?gettext(_lazy|_noop)?")
# Their arguments are names in the code, or are read by a programmer or the operator.
CALLS_WITHOUT_TEXT = re.compile(
    r"(re|log|logger|logging|warnings)\.\w+|(request|response)\.get|.*\.(execute|add_argument|std(out|err)\.write|headers\.\w+)"
    r"|(.*\.)?(TypeVar|NewType|ForeignKey|OneToOneField|ManyToManyField|Http404|ImproperlyConfigured|cast|Throttle)"
    r"|(Assertion|Attribute|Command|Key|Lookup|NotImplemented|Runtime|Type)Error|print"
)
SHOWN_NAMES = {"verbose_name", "verbose_name_plural", "label", "help_text", "description", "empty_label"}
NOT_FOR_USERS = re.compile(r"/(migrations|management)/|trainer/(cli|settings)\.py|robots\.txt")


def is_prose(literal):
    """Whether a string in code looks like a text for people. A NUL stands for a value put into it."""
    text = re.sub(r"<[^<>]*>|<[^<>]*$|^[^<>]*>|[\w-]+=\"[^\"]*\"", "\n", literal)
    if SQL.search(text) or not latin_words(text):
        return False
    return bool(PROSE.search(text) or WORD_BESIDE_VALUE.search(text))


def in_template(source):
    markup, closing_tag = [], None
    for token in Lexer(source).tokenize():
        is_text = token.token_type == TokenType.TEXT
        tag = token.contents.split()[0] if token.token_type == TokenType.BLOCK else None
        if closing_tag:
            markup.append("\n" * token.contents.count("\n"))
            closing_tag = None if tag == closing_tag else closing_tag
        elif is_text:
            markup.append(token.contents)
        elif token.token_type != TokenType.COMMENT:
            contents = re.sub(MARKED_OR_FORMAT, "", token.contents)
            literals = [text[1:-1] for text in re.findall(QUOTED, contents)]
            # A variable's literals land in the page, where the markup tells a class name from a text.
            markup.append(" " if tag else f" {' '.join(literals)} ")
            if tag in ("blocktranslate", "blocktrans", "comment") or contents == "block body_class":
                closing_tag = f"end{tag}"
            if "|pluralize" in contents or (
                tag and tag not in TAGS_WITHOUT_TEXT and any(map(is_prose, literals))
            ):
                yield token.lineno, token.contents
    yield from english_in_markup("".join(markup))


def in_python(source):
    if "# English throughout: " in source:
        return
    excused = {
        number + line.lstrip().startswith("#")
        for number, line in enumerate(source.splitlines(), 1)
        if "# English: " in line
    }

    # A type may be named in quotes.
    classes = re.findall(r"^class (\w+)", source, re.MULTILINE)

    def visit(node, shown=False):
        if getattr(node, "lineno", None) in excused or _holds_no_text(node):
            return
        if (text := _literal(node)) is not None:
            is_type = text.removesuffix(" | None") in classes
            if not is_type and (is_prose(text) or (shown and latin_words(text))):
                yield node.lineno, text.replace("\0", "{}")
            children = [part for part in getattr(node, "values", []) if isinstance(part, ast.FormattedValue)]
        else:
            children = ast.iter_child_nodes(node)
        named = node.targets[0] if isinstance(node, ast.Assign) else node
        name = getattr(named, "id", None) or getattr(named, "arg", None)
        for child in children:
            if child is not getattr(node, "slice", None) and child is not getattr(node, "annotation", None):
                yield from visit(child, name in SHOWN_NAMES)

    yield from visit(ast.parse(source))


def _literal(node):
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(part.value if isinstance(part, ast.Constant) else "\0" for part in parts)
    return None


def _holds_no_text(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.Assign(targets=[ast.Name(id="__all__")]):
            return True
        case ast.FunctionDef(name="__repr__") | ast.keyword(arg="headers" | "samesite"):
            return True
        case ast.Call(func=function, args=arguments):
            name = ast.unparse(function)
            if MARKING_CALLS.fullmatch(name.rpartition(".")[2]):
                # An f-string is filled in before it is looked up, so no catalogue can have it.
                return not any(isinstance(argument, ast.JoinedStr) for argument in arguments)
            return bool(CALLS_WITHOUT_TEXT.fullmatch(name))
    return False


def in_script(source):
    for found in re.finditer(rf"//.*|/\*[\s\S]*?\*/|({QUOTED}|`[^`]*`)", source):
        text = re.sub(r"\$\{[^}]*\}", "\0", (found[1] or "")[1:-1])
        before = source[: found.start()].rpartition("\n")[2]
        is_name = re.search(r"([=!]==? |case |(querySelector(All)?|closest|matches|Header)\()$", before)
        if is_prose(text) and not is_name and text != "use strict":
            yield source.count("\n", 0, found.start()) + 1, found[1]


def in_style_sheet(source):
    for number, line in enumerate(source.splitlines(), 1):
        for value in re.findall(r"(?<![\w-])content:([^;}]*)", line):
            if any(latin_words(re.sub(r"\\\w+", "", text)) for text in re.findall(QUOTED, value)):
                yield number, value.strip()


CHECKS = {
    ".html": in_template,
    ".txt": in_template,
    ".py": in_python,
    ".js": in_script,
    ".css": in_style_sheet,
}


def unmarked(*paths):
    return [
        f"{file}:{line}: {text[:100]!r}"
        for path in map(Path, paths)
        for file in (sorted(path.rglob("*")) if path.is_dir() else [path])
        if file.suffix in CHECKS and not NOT_FOR_USERS.search(file.as_posix())
        for line, text in sorted(CHECKS[file.suffix](file.read_text(encoding="utf-8")))
    ]


if __name__ == "__main__":
    findings = unmarked(*sys.argv[1:])
    print(*findings, f"{len(findings)} unmarked", sep="\n")
    sys.exit(bool(findings))
